"""The root command, which takes `--lang` from anywhere on the line."""

from typing import Any

from typer.core import TyperGroup

from rokoko.cli.common import chosen_language, fail, language
from rokoko.words import LANGUAGES, say


class RokokoGroup(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        chosen_language.set(None)
        return super().parse_args(ctx, _take_language(args))


def _take_language(args: list[str]) -> list[str]:
    rest: list[str] = []
    words = iter(args)
    for word in words:
        option, equals, value = word.partition("=")
        if word == "--":
            rest += [word, *words]
        elif option == "--lang":
            _choose(value if equals else next(words, ""))
        else:
            rest.append(word)
    return rest


def _choose(given: str) -> None:
    code = given.strip().lower()
    if code not in LANGUAGES:
        fail(say(language(), "cli.unknown_language", given=given))
    chosen_language.set(code)
