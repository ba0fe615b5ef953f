"""Opening studies and puzzles. They are played through the use cases of any other game."""

from functools import partial

from rokoko.service.fields import Count
from rokoko.service.new_games import GameId
from rokoko.service.ports import Context
from rokoko.service.registry import use_case
from rokoko.service.repositories import repository, study_state
from rokoko.table.states import Cursor
from rokoko.table.study import links, puzzle
from rokoko.table.study import table as studies
from rokoko.table.study.puzzle import StudyState
from rokoko.table.study.table import Line, Moves, Study


@use_case
async def open_study(
    context: Context,
    position: str = "",
    puzzle: str = "",
    name: str = "",
    moves: Moves | None = None,
    choices: list[Count] | None = None,
) -> GameId:
    """Returns the id of a study of a link's `position`, or of the `puzzle` with that id."""
    return {"id": studies.build(Line(position, puzzle, name, moves or [], choices or [])).id}


@use_case
async def restart_study(context: Context, id: str) -> StudyState:
    return study_state(context, studies.restarted(studies.read(id)), Cursor())


@use_case
async def solve_puzzle(context: Context, id: str) -> StudyState:
    """Returns the solved puzzle with every frame from its start, so the page can show each move."""
    start = studies.read(id)
    solved = studies.build(await context.think(partial(puzzle.solution, start.line)))
    return study_state(context, solved, Cursor(start.game.move_count, start.epoch))


@use_case
async def study_link(context: Context, id: str, at: Count) -> str:
    """Returns a link's position. A running game that is studied is marked as helped."""
    table = await repository(context, id).read(id)
    if isinstance(table, Study):
        return links.write(table.game, table.viewer(None))
    position = links.link_to(table, context.token, at)
    if table.status != "over":
        await context.tables.change(id, lambda draft: links.count_study(draft, context.token))
    return position
