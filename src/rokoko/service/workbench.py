"""Component sets, the editor and the score pad.

A set or a table comes as plain data, since the answer is to say what is wrong with it, and where.
"""

from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta

from rokoko.components import requested_set, validate_components
from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS
from rokoko.service.ports import Context
from rokoko.service.registry import use_case
from rokoko.words.unusual import unusual
from rokoko.workbench import pad, sets
from rokoko.workbench.contract import PadAnswer, SetFile, SetReview, Trial
from rokoko.workbench.trial import trial

Data = dict[str, Any]
Name = Annotated[str, Meta(max_length=200)]


@use_case
async def named_set(context: Context, name: Name) -> Data:
    return requested_set(name).data()


@use_case
async def unusual_in_set(
    context: Context, name: Annotated[str, Meta(pattern="^fresh-[0-9]{1,9}$")]
) -> list[str]:
    return unusual(requested_set(name), context.lang)


@use_case
async def review_set(context: Context, components: Data) -> SetReview:
    return sets.review(components, context.lang)


@use_case
async def check_set(context: Context, file: bytes) -> SetFile:
    return await context.work(partial(sets.read_file, file, context.lang))


@use_case
async def export_set(context: Context, components: Data, ending: Literal["toml", "xlsx"]) -> str:
    """Returns the file in base64."""
    return await context.work(partial(sets.file_in_base64, components, ending, context.lang))


@use_case
async def try_set(
    context: Context,
    components: Data,
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)],
    games: Annotated[int, Meta(ge=1, le=1000)],
    before: Trial | None = None,
) -> Trial:
    box = validate_components(components)
    return await context.work(partial(trial, box, players, games, before))


@use_case
async def score_table(
    context: Context,
    position: Data,
    names: Annotated[list[Name], Meta(max_length=MAX_PLAYERS)] | None,
) -> PadAnswer:
    return pad.score(position, names, context.lang)
