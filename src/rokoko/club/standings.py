"""A league's standings, and its page."""

from rokoko.club import contract
from rokoko.club.leagues import League
from rokoko.table.contract import narrowed
from rokoko.table.outcome import rank

WIN = 12
"""League points for being ahead of everyone. It is shared out evenly at any size of table."""


def points(place: int, places: list[int]) -> float:
    """An equal share for each rival left behind, and half of one for a tie."""
    behind, level = sum(other > place for other in places), places.count(place) - 1
    return WIN * (behind + level / 2) / (len(places) - 1)


def standings(league: League) -> list[contract.LeagueRow]:
    """By points, then by wins."""
    rows = [
        contract.LeagueRow(
            member=number, name=it["name"], place=0, points=0, games=0, on_paper=0, wins=0, mean=0
        )
        for number, it in enumerate(league.members)
    ]
    for match in league.matches:
        left = match.get("left") or [False] * len(match["places"])
        for member, place, total, gone in zip(
            match["members"], match["places"], match["totals"], left, strict=False
        ):
            row = rows[member]
            row["points"] += 0 if gone else points(place, match["places"])
            row["games"] += 1
            row["on_paper"] += match["round"] is None
            row["wins"] += place == 1
            row["mean"] += total
    rows = [row for row in rows if row["games"] or league.members[row["member"]]["active"]]
    merits = [(round(2 * row["points"]), row["wins"]) for row in rows]
    for row, place in zip(rows, rank(merits), strict=True):
        row["place"], row["mean"] = place, round(row["mean"] / (row["games"] or 1), 1)
    return sorted(rows, key=lambda row: row["place"])


def league_page(league: League, player: str | None) -> contract.LeaguePage:
    me = league.find(player)
    members = [{**it, "online": it["player"] is not None} for it in league.members]
    derived = {
        "members": [narrowed(contract.LeagueMember, it) for it in members],
        "me": me,
        "invitation": None if me is None else league.invitation,
        "round": league.round,
        "standings": standings(league),
        "matches": league.matches[::-1],
    }
    return narrowed(contract.LeaguePage, vars(league) | derived)
