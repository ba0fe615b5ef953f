"""What every command shares: some options, the language, and how bad input is refused."""

import sys
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from rokoko.words import locale_language, say
from rokoko.words.typed import printable

BAD_INPUT = 2

Json = Annotated[bool, typer.Option("--json")]
FileArgument = Annotated[Path, typer.Argument(metavar="FILE")]

chosen_language: ContextVar[str | None] = ContextVar("chosen_language", default=None)


def language() -> str:
    """The language that `--lang` names, or else the locale's."""
    return chosen_language.get() or locale_language()


def tell(key: str, **args: object) -> None:
    """Prints a message, which may hold a user's text."""
    print(printable(say(language(), key, **args)))


def fail(message: str) -> NoReturn:
    """Refuse bad input: one message on standard error, and exit status 2."""
    print("rokoko:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    raise typer.Exit(BAD_INPUT)
