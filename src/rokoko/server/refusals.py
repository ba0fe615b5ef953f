"""Why the server says no, and the HTTP status of each refusal, a table's too."""

from rokoko.table.errors import Conflict, Forbidden, Invalid, Missing, Stranger, WordedError

_STATUSES = {Stranger: 401, Forbidden: 403, Missing: 404, Conflict: 409, Invalid: 422}


class SetupError(WordedError):
    """The server or a database command cannot start as it was asked to."""

    area = "server"


class Refusal(WordedError):
    area = "server"

    def __init__(self, status: int, key: str, /, **details: object) -> None:
        super().__init__(key, **details)
        self.status = status


def status_of(error: WordedError) -> int:
    return error.status if isinstance(error, Refusal) else _STATUSES[type(error)]
