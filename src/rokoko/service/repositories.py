"""Where a use case finds a table: a game is stored, and a study is read from its own id."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from rokoko.service.ports import Context, Tables
from rokoko.table.contract import Lobby, State
from rokoko.table.states import Cursor
from rokoko.table.study import puzzle
from rokoko.table.study import table as studies
from rokoko.table.table import Table

T = TypeVar("T")


class Studies(Tables):
    """Stands in for the repository. Each change gives the study a new id, which the page keeps."""

    def __init__(self, context: Context) -> None:
        self._context = context

    async def read(self, study_id: str) -> Table:
        return studies.read(study_id)

    async def change(self, study_id: str, edit: Callable[[Table], T]) -> tuple[Table, T]:
        study = studies.read(study_id)
        draft = study.draft()
        result = edit(draft)
        after = studies.after_edit(study, draft)
        if puzzle.awaits_answer(study, draft):
            after = studies.build(await self._context.think(partial(puzzle.answer, after.line)))
        return after, result


def repository(context: Context, table_id: str) -> Tables:
    return Studies(context) if table_id.startswith(studies.ID_PREFIX) else context.tables


def state_of(context: Context, table: Table, cursor: Cursor) -> State | Lobby:
    """What the caller sees at a table of either kind."""
    if isinstance(table, studies.Study):
        return study_state(context, table, cursor)
    return context.state(table, cursor)


def study_state(context: Context, study: studies.Study, cursor: Cursor) -> puzzle.StudyState:
    state = cast(State, context.state(study, cursor))
    return {**state, "puzzle": puzzle.verdict(study, context.lang)}
