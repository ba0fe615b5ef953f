"""A league's season: rounds whose tables open by themselves, and results from the real table."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from rokoko.club import contract, leagues, pairings, results, standings
from rokoko.club.leagues import League
from rokoko.components import shipped
from rokoko.components.schema import MIN_PLAYERS
from rokoko.game.game import Game
from rokoko.table import tokens
from rokoko.table.errors import Conflict, Invalid, Missing
from rokoko.table.names import cleaned
from rokoko.table.outcome import rank
from rokoko.table.table import Options, Seat, Table

ROUNDS = 20
ON_PAPER = 200
SEASONS = 50
SET = "balanced"


class ResultEntry(Struct, forbid_unknown_fields=True):
    """A line of the score pad. Among equal totals, one marked as the winner goes first."""

    name: str
    total: Annotated[int, Meta(ge=0, le=9999)]
    won: bool = False
    member: int | None = None
    """In a correction, stands for a member who has been deleted, and so has no name."""


def plan(league: League, by: str, rounds: int, now: float) -> None:
    """Sets how many rounds the season has. It cannot take back one that has begun."""
    league.check_founder(by)
    if rounds > league.round and len(league.players) < MIN_PLAYERS:
        raise Conflict("too_few_members")
    league.rounds = max(rounds, league.round)
    league.closing &= rounds <= league.round
    _advance(league, now)


def record(league: League, result: results.Result) -> None:
    """A table of an earlier season counts for nothing here."""
    for match in league.matches:
        if match["id"] == result["game"] and not match["places"]:
            match["places"] = [seat["place"] for seat in result["seats"]]
            match["totals"] = [seat["score"]["total"] for seat in result["seats"]]
            match["left"] = [seat["left"] for seat in result["seats"]]
            match["at"] = result["at"]
            _advance(league, result["at"])
            return


def _advance(league: League, now: float) -> None:
    members = [league.member(player) for player in league.players]
    if league.closing and not league.is_playing:
        _archive(league, now)
    if league.is_playing or league.round >= league.rounds or len(members) < MIN_PLAYERS:
        return
    round_ = league.round + 1
    name, draw = f"season {league.season} round {round_}", f"{league.id} {league.season}"
    earlier = [match["members"] for match in league.matches if match["round"]]
    for number, seats in enumerate(pairings.pair(members, league.table_size, earlier, draw)):
        game_id = tokens.derive(f"{name} table {number}", league.id)
        league.matches.append(_match(game_id, round_, now, seats))
        league.unopened.append(game_id)


def _match(name: str, round_: int | None, at: float, members: list[int]) -> contract.LeagueMatch:
    return contract.LeagueMatch(
        id=name, round=round_, at=at, members=members, places=[], totals=[], corrected=False
    )


def tables_to_open(league: League) -> list[Table]:
    """The new round's tables. Their seats have no tokens: members reach them by their profiles."""
    options = Options(
        turn_seconds=league.turn_seconds, online=True, rated=league.rated, league=league.id
    )
    tables = []
    for match in league.matches:
        if match["id"] in league.unopened:
            members = [league.members[number] for number in match["members"]]
            seats = [
                Seat(it["name"] or None, key="", player=it["player"], rated=league.rated)
                if it["player"] and it["active"]
                else Seat(key="", away="left")
                for it in members
            ]
            game = Game(len(seats), None, shipped(SET))
            tables.append(Table(match["id"], options, seats, game, True, owner=league.id))
    return tables


def release(table: Table, player: str) -> None:
    """Takes a member who has left the league out of a league game in which they have not moved."""
    number = table.find(tokens.PlayerId(player))
    if number is None or table.status != "playing":
        return
    if (seat := table.seats[number]).chose_at is None:
        table.seats[number] = Seat(
            key="", away="left", version=seat.version, stood_in=seat.stood_in
        )


def enter(
    league: League, by: str, entries: Sequence[ResultEntry], request: str, now: float
) -> None:
    """Adds a real-table result, for any member. The same `request` adds it only once."""
    league.member(by)
    name = tokens.derive("paper", request)
    entered = next((match for match in league.matches if match["id"] == name), None)
    if entered is None:
        if sum(match["round"] is None for match in league.matches) >= ON_PAPER:
            raise Conflict("season_full", n=ON_PAPER)
        league.matches.append(_match(name, None, now, []))
        _fill(league, league.matches[-1], entries)
    elif entered["totals"] != [entry.total for entry in entries]:
        raise Conflict("result_entered")


def correct(league: League, by: str, name: str, entries: Sequence[ResultEntry]) -> None:
    """With no entries, the result is struck out."""
    league.check_founder(by)
    match = next((it for it in league.matches if it["id"] == name and not it["round"]), None)
    if match is None:
        if entries:
            raise Missing("no_such_result")
        return
    before, match["members"] = match["members"], []
    kept = {entry.name or entry.member for entry in entries}
    leagues.forget_unused(league, (n for n in before if not {n, league.members[n]["name"]} & kept))
    if entries:
        _fill(league, match, entries, before)
        match["corrected"] = True
    else:
        league.matches.remove(match)


def _fill(
    league: League,
    match: contract.LeagueMatch,
    entries: Sequence[ResultEntry],
    before: Sequence[int] = (),
) -> None:
    match["members"] = [
        entry.member
        if not entry.name and entry.member is not None and entry.member in before
        else leagues.named(league, cleaned(entry.name))
        for entry in entries
    ]
    if not MIN_PLAYERS <= len(entries) == len(set(match["members"])):
        raise Invalid("different_members")
    match["totals"] = [entry.total for entry in entries]
    match["places"] = rank([(entry.total, entry.won) for entry in entries])


def close(league: League, by: str, season: int, now: float) -> None:
    """Ends the season as soon as no round is being played, so that a founder cannot escape a
    game by closing it. `season` makes a repeated request harmless."""
    league.check_founder(by)
    if season == league.season:
        if season >= SEASONS:
            raise Conflict("last_season", n=SEASONS)
        league.closing, league.rounds = True, league.round
        _advance(league, now)


def _archive(league: League, now: float) -> None:
    final = [row for row in standings.standings(league) if row["games"]]
    league.past.insert(0, {"number": league.season, "ended": now, "standings": final})
    league.season += 1
    league.rounds, league.closing, league.matches, league.unopened = 0, False, [], []
