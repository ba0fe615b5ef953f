"""The root command: its subcommands, `--lang` from anywhere, and one message for any bad input."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from rokoko.cli.common import chosen_language, fail, language
from rokoko.errors import InputError
from rokoko.table.errors import WordedError
from rokoko.terminal.streams import discard_output, is_closed_pipe
from rokoko.words import LANGUAGES, catalogue, say

COMMANDS = (
    *("play", "replay", "review", "puzzles", "commissions", "serve", "components", "database"),
    *("club", "arena", "rate", "balance", "compare", "train"),
)
"""Each is a function, or a `Typer` of several, in the file of its name."""

_HELP = {"-h", "--help"}


def load_command(name: str) -> Any:
    found = getattr(import_module(f"rokoko.cli.{name}"), name)
    holder = typer.Typer(rich_markup_mode=None)
    if isinstance(found, typer.Typer):
        holder.add_typer(found, name=name)
    else:
        holder.command()(found)
    return typer.main.get_group(holder).commands[name]


class RokokoGroup(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        chosen_language.set(None)
        args = _take_language(args)
        # `rokoko` alone serves, so it takes the flags of `serve` too.
        if not args or (args[0].startswith("-") and args[0] not in {*_HELP, "--version"}):
            args = ["serve", *args]
        # Only the one that is run is imported. To list the others, their names are enough.
        for name in COMMANDS:
            self.add_command(load_command(name) if name == args[0] else TyperCommand(name))
        if _HELP & set(args):
            _translate_help(self)
        with _without_tracebacks():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _without_tracebacks():
            return super().invoke(ctx)


@contextmanager
def _without_tracebacks() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        fail(error.say(language()))
    except WordedError as error:
        fail(error.text(language()))
    except typer.TyperException as error:
        command = context.command_path if (context := getattr(error, "ctx", None)) else "rokoko"
        fail(f"{error.format_message()}\n{say(language(), 'cli.try_help', command=command)}")
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        # As with `rokoko replay FILE | head`: the reader has all that they wanted.
        discard_output()
        raise typer.Exit from None


def _take_language(args: list[str]) -> list[str]:
    rest: list[str] = []
    words = iter(args)
    for word in words:
        option, equals, value = word.partition("=")
        if word == "--":
            rest += [word, *words]
        elif option == "--lang":
            given = value if equals else next(words, "")
            if (code := given.strip().lower()) not in LANGUAGES:
                fail(say(language(), "cli.unknown_language", given=given))
            chosen_language.set(code)
        else:
            rest.append(word)
    return rest


def _translate_help(command: Any, key: str = "help") -> None:
    """The catalogue has `help.COMMAND.about` and `help.COMMAND.PARAMETER`. Typer's own few phrases
    stay English: it has no translations."""
    words = catalogue(language())
    command.help = words.get(f"{key}.about", command.help)
    for parameter in command.params:
        parameter.help = words.get(f"{key}.{parameter.name}", parameter.help)
        if parameter.param_type_name == "argument":
            # Typer would add its Python type, such as <list[str]>.
            parameter.display_type = lambda context: None
    for name, subcommand in getattr(command, "commands", {}).items():
        _translate_help(subcommand, f"{key}.{name}")
