"""What a use case needs of an adapter: storage, time and workers."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from rokoko.coach.contract import Judgement
from rokoko.table import contract, states
from rokoko.table.errors import WordedError
from rokoko.table.table import Seat, Table
from rokoko.table.tokens import Credential

if TYPE_CHECKING:
    from rokoko.service.memory import Memory

T = TypeVar("T")


class Tables(ABC):
    """The repository of games. It raises a `WordedError` for one that is missing or damaged."""

    @abstractmethod
    async def read(self, game_id: str, /) -> Table: ...

    @abstractmethod
    async def change(self, game_id: str, edit: Callable[[Table], T], /) -> tuple[Table, T]:
        """Applies `edit` to a draft, and returns once that is stored. If somebody else stored
        the game first, `edit` runs again on theirs."""

    async def read_all(self, ids: Iterable[str]) -> list[Table]:
        """Leaves out those that are missing or damaged, which must not hide the others."""
        found = []
        for game_id in ids:
            try:
                found.append(await self.read(game_id))
            except WordedError as refusal:
                if refusal.status not in (404, 410):
                    raise
        return found


class Context(ABC):
    """One request: who makes it, in which language, and the adapter's ports."""

    lang: str
    token: Credential | None
    tables: Tables

    def now(self) -> float:
        return time.time()

    async def player(self) -> str | None:
        """The id of the caller's profile, where there are profiles."""
        return None

    async def credential(self, token: str) -> Credential:
        """Returns the token, or the caller's profile if the token is `ME` or was revoked."""
        return token

    async def unread(self, seats: Mapping[str, list[Seat]]) -> dict[str, int]:
        """By game, how many lines of chat those seats have not read."""
        return {}

    def state(self, table: Table, cursor: states.Cursor) -> contract.State | contract.Lobby:
        """What the caller's seat may see."""
        return states.page_state(table, self.token, self.lang, cursor, self.now())

    @abstractmethod
    async def memory(self) -> "Memory":
        """All that the caller has made or earned."""

    @abstractmethod
    async def add_table(self, table: Table, tokens: Sequence[str]) -> None:
        """Stores a new game, unless its id is there already. The adapter may refuse it."""

    async def stored_tokens(self, game_id: str) -> list[str]:
        """Returns the tokens given to `add_table`. A server stores only their digests."""
        return []

    @abstractmethod
    async def work(self, job: Callable[[], T]) -> T:
        """Runs a slow job, such as reading a file, on a worker. The job must pickle."""

    @abstractmethod
    async def think(self, job: Callable[[], T], is_hint: bool = False) -> T:
        """Runs a search that the caller waits for, on a worker. The job must pickle."""

    @abstractmethod
    def seconds_to_think(self) -> float:
        """The most that a hint may take."""

    @abstractmethod
    def review(self, table: Table) -> Judgement:
        """Begins a finished game's review in the background, and returns what is found so far."""
