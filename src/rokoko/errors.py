"""The errors that bad input raises. Each can be worded in either language."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypedDict

from rokoko.messages import say


class Reason(TypedDict):
    """A message of the catalogue, not yet in any language."""

    key: str
    args: dict[str, Any]


def reason(key: str, **args: Any) -> Reason:
    return {"key": key, "args": args}


class InputError(ValueError):
    """Something a user gave is wrong. `str()` says what in English, `say()` in any language."""

    def __init__(self, reason: Reason, *places: str) -> None:
        super().__init__(reason, *places)
        self.reason = reason
        self.places = places

    def say(self, lang: str) -> str:
        text = ": ".join([*self.places, say(lang, self.reason["key"], **self.reason["args"])])
        # Parts of the message are quoted from a user's file, and it may end up in a terminal.
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)

    def __str__(self) -> str:
        return self.say("en")


@contextmanager
def raising(kind: type[InputError], *places: str) -> Iterator[None]:
    """Any fault in the input comes out as `kind`, within `places`."""
    try:
        yield
    except InputError as error:
        raise kind(error.reason, *places, *error.places) from None


class WrongType(InputError, TypeError):
    """Such as a seed of 7.0. Programs catch it as either kind."""


class IllegalMove(InputError):
    """A move that the rules do not allow now."""


class ComponentError(InputError):
    """A component set that cannot be used."""


class RecordError(InputError):
    """A record that cannot be read, replayed or made."""
