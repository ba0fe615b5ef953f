"""A league as it is stored, and its members. A new field needs a default."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypedDict

from rokoko.club import contract
from rokoko.table import tokens
from rokoko.table.errors import Conflict, Forbidden, Missing
from rokoko.words.typed import look

MEMBERS = 32
MEMBERS_EVER = 200
LEAGUES_OF_A_PLAYER = 20


class Member(TypedDict):
    """A member with no player has only real-table results. Matches name members by index."""

    name: str
    player: str | None
    active: bool


@dataclass
class League:
    id: str
    name: str
    invitation: str
    members: list[Member]
    table_size: int
    turn_seconds: int
    rated: bool
    founder: int = 0
    season: int = 1
    rounds: int = 0
    """How many rounds this season is to have on the server."""
    closing: bool = False
    """Whether the season closes when the round being played ends."""
    matches: list[contract.LeagueMatch] = field(default_factory=list)
    unopened: list[str] = field(default_factory=list)
    """The matches whose tables the adapter has yet to store."""
    past: list[contract.PastSeason] = field(default_factory=list)

    @property
    def players(self) -> list[str]:
        return [it["player"] for it in self.members if it["player"] and it["active"]]

    @property
    def round(self) -> int:
        return max((match["round"] or 0 for match in self.matches), default=0)

    @property
    def is_playing(self) -> bool:
        return any(not match["places"] for match in self.matches)

    def find(self, player: str | None) -> int | None:
        if player not in self.players:
            return None
        return [member["player"] for member in self.members].index(player)

    def member(self, player: str) -> int:
        if (number := self.find(player)) is None:
            raise Forbidden("members_only")
        return number

    def check_founder(self, player: str) -> None:
        if self.member(player) != self.founder:
            raise Forbidden("founder_only")


def found(
    name: str, founder: Member, table_size: int, turn_seconds: int, rated: bool, request: str
) -> League:
    """Returns a new league. The same `request`, a random secret, makes the same one."""
    league_id, invitation = (tokens.derive(what, request) for what in ("league", "members"))
    return League(league_id, name, invitation, [founder], table_size, turn_seconds, rated)


def join(league: League, invitation: str, player: str, name: str) -> None:
    """A player whose name is already in a real-table result takes over that member's line."""
    if league.find(player) is not None:
        return
    if invitation != league.invitation:
        raise Forbidden("wrong_league_invitation")
    before = next((it for it in league.members if it["player"] == player), None)
    namesake = _by_name(league, name)
    if namesake and namesake["player"] not in (None, player):
        raise Conflict("member_name_taken", name=namesake["name"])
    member = before or namesake or league.members[_add(league, name)]
    _activate(league, member)
    member["player"] = player


def named(league: League, name: str) -> int:
    """The member of that name, added if there is none."""
    member = _by_name(league, name)
    return league.members.index(member) if member else _add(league, name)


def forget_unused(league: League, numbers: Iterable[int]) -> None:
    """Drops the names that only a result had brought in, once no result has them."""
    used = {number for match in league.matches for number in match["members"]}
    used |= {row["member"] for season in league.past for row in season["standings"]}
    for number in set(numbers) - used:
        if league.members[number]["player"] is None:
            league.members[number] = Member(name="", player=None, active=False)


def _by_name(league: League, name: str) -> Member | None:
    return next((it for it in league.members if look(it["name"]) == look(name)), None)


def _add(league: League, name: str) -> int:
    if len(league.members) >= MEMBERS_EVER:
        raise Conflict("league_full", n=MEMBERS_EVER)
    member = Member(name=name, player=None, active=False)
    _activate(league, member)
    league.members.append(member)
    return len(league.members) - 1


def _activate(league: League, member: Member) -> None:
    if not member["active"] and sum(it["active"] for it in league.members) >= MEMBERS:
        raise Conflict("league_full", n=MEMBERS)
    member["active"] = True


def remove(league: League, by: str, number: int) -> None:
    """Their results stay. Anyone may leave. If the founder removes them, the invitation changes."""
    if not 0 <= number < len(league.members):
        raise Missing("no_such_member")
    if league.member(by) != number:
        league.check_founder(by)
        if league.members[number]["player"] and league.members[number]["active"]:
            league.invitation = tokens.derive("members", tokens.new_secret())
    league.members[number]["active"] = False
    if number == league.founder and league.players:
        league.founder = league.member(league.players[0])


def rename(league: League, player: str, name: str) -> None:
    """Renames the player's member, unless another member has that name."""
    for number, member in enumerate(league.members):
        if member["player"] == player and (not name or _by_name(league, name) in (None, member)):
            member["name"] = name
            for row in (row for season in league.past for row in season["standings"]):
                if row["member"] == number:
                    row["name"] = name


def erase(league: League, player: str) -> None:
    if (number := league.find(player)) is not None:
        remove(league, player, number)
    rename(league, player, "")
    for member in league.members:
        if member["player"] == player:
            member["player"] = None


def hand_over(league: League, player: str, heir: str) -> None:
    """Gives `player`'s membership to `heir`. If both are members, each keeps its own results."""
    member = next(it for it in league.members if it["player"] == player)
    if own := next((it for it in league.members if it["player"] == heir), None):
        own["active"] = own["active"] or member["active"]
        if league.members[league.founder] is member:
            league.founder = league.members.index(own)
        member["active"] = False
    member["player"] = None if own else heir
