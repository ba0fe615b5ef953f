"""Where the player stands: their history, the level to play next, and the day's deal."""

from datetime import date, timedelta
from typing import Annotated, TypedDict

from msgspec import Meta

from rokoko.club.contract import Climb, PastGames, Profile, Rung
from rokoko.club.memory import streaks
from rokoko.club.memory.entries import Day, DealResult, FinishedGame, Id, Level
from rokoko.club.memory.totals import line, rivals_at
from rokoko.components import requested_set
from rokoko.service.fields import RequestKey
from rokoko.service.memory import Memory
from rokoko.service.new_games import store_new
from rokoko.service.ports import Context
from rokoko.service.registry import use_case
from rokoko.table import daily, factory
from rokoko.table.box import SetData
from rokoko.table.contract import Created
from rokoko.table.errors import Conflict, Invalid
from rokoko.table.table import Options

Date = Annotated[str, Meta(pattern=r"^2\d{3}-\d\d-\d\d\Z")]
"""The player's own date, wherever they are."""

_LINES = 20
_DAYS_AT_ONCE = 20


class Deal(TypedDict):
    """A day's deal. `game` is its game's id, once begun, and `round` is that game's round."""

    date: str
    rivals: list[str]
    game: str | None
    round: int
    result: DealResult | None


class Progress(TypedDict):
    """`level` is what Play now offers, and `streak` counts days."""

    games: int
    level: int
    last_climb: Climb | None
    ladder: list[Rung]
    deal: Deal
    streak: int


def checked_date(text: str, today: str) -> date:
    try:
        if text <= today:
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise Invalid("no_such_day")


async def recent_days(memory: Memory, today: date) -> dict[str, Day]:
    """Today, yesterday and the streak before them. Reading stops at the day that broke it."""
    days: dict[str, Day] = {}
    async for day in memory.each(Day, str(today + timedelta(1)), True, _DAYS_AT_ONCE):
        ago = len(days) + (str(today) not in days)  # Of the next one, if no day is missing.
        if day.id < str(today - timedelta(ago)) or (ago > 1 and not streaks.counts(day)):
            break
        days[day.id] = day
    return days


async def deal_of(context: Context, day: Day) -> Deal:
    found = await context.tables.read_all([day.table] if day.table else [])
    return {
        "date": day.id,
        "rivals": list(daily.RIVALS),
        "game": found[0].id if found else None,
        "round": found[0].game.round if found else 0,
        "result": day.result,
    }


@use_case
async def progress(context: Context, today: Date) -> Progress:
    memory, now = await context.memory(), checked_date(today, today)
    totals, days = await memory.totals(), await recent_days(memory, now)
    return {
        "games": totals.games,
        "level": totals.level,
        "last_climb": totals.last_climb,
        "ladder": totals.ladder(),
        "deal": await deal_of(context, days.get(today, Day(id=today))),
        "streak": streaks.day_streak(days, now),
    }


@use_case
async def play_level(
    context: Context,
    name: str,
    level: Level | None = None,
    components: SetData | str | None = None,
    request: RequestKey | None = None,
) -> Created:
    """Starts a game against `level`, by default the one that Play now suggests."""
    level = level or (await (await context.memory()).totals()).level
    seats = [factory.seat_for(name), *(factory.seat_for(bot=bot) for bot in rivals_at(level))]
    options, chosen = Options(takebacks=True), requested_set(components)
    return await store_new(context, factory.new_game(seats, options, None, chosen, request=request))


@use_case
async def start_deal(
    context: Context, name: str, day: Date, today: Date, request: RequestKey | None = None
) -> Created:
    """Starts the day's deal. If it is already begun, returns that game with no new token."""
    memory, when = await context.memory(), checked_date(day, today)
    deal = await deal_of(context, await memory.get(Day, day) or Day(id=day))
    if deal["game"]:
        return {"id": deal["game"], "seats": []}
    if deal["result"]:
        raise Conflict("deal_played")
    created = await store_new(context, daily.deal(when, name, request))
    await memory.keep(Day(id=day, on_time=day == today, table=created["id"]))
    return created


@use_case
async def profile(context: Context) -> Profile:
    memory = await context.memory()
    totals = await memory.totals()
    return totals.profile(await memory.rating(), await memory.names(totals.players_met()))


@use_case
async def history(context: Context, before: Id | None = None) -> PastGames:
    """Returns a page of finished games, latest first, that starts after the id `before`."""
    memory = await context.memory()
    found = await memory.some(FinishedGame, _LINES + 1, before or "", backwards=True)
    met = {seat["player"] for played in found for seat in played.seats if seat["player"]}
    names = await memory.names(met)
    rated = [] if await memory.rating() else (await memory.totals()).pocket_ratings
    games = [line(played, names, rated, context.lang) for played in found[:_LINES]]
    return {"games": games, "more": len(found) > _LINES}
