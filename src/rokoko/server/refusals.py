"""Why the server says no, in either language."""

from rokoko.errors import InputError
from rokoko.words import say


class WordedError(Exception):
    """An error whose text is the catalogue's `server.KEY`."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def text(self, lang: str) -> str:
        details = {
            name: detail.say(lang) if isinstance(detail, InputError) else detail
            for name, detail in self.details.items()
        }
        return say(lang, f"server.{self.key}", **details)

    def __str__(self) -> str:
        return self.text("en")


class SetupError(WordedError):
    """The server or a database command cannot start as it was asked to."""


class Refusal(WordedError):
    """A request that changes nothing, and the HTTP status that says so."""

    def __init__(self, status: int, key: str, /, **details: object) -> None:
        super().__init__(key, **details)
        self.status = status
