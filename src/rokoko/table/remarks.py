"""What the rivals say: a few lines in a game, about what everybody at the table has seen.

They follow from the game's id and its moves, so nothing is stored, and all viewers get the same.
"""

from hashlib import sha256

from rokoko.bots import LADDER
from rokoko.game.outlook import outlook
from rokoko.game.standings import standings
from rokoko.game.turns import is_pick
from rokoko.table.contract import GameEvent
from rokoko.table.outcome import outcome
from rokoko.table.table import Table
from rokoko.words import say

_ONE_IN = 3  # Of the moves that could bring a line.
_SILENCE = 25  # Moves of each player after a line: well over a round.
_HOARD = 30  # Livres.

Moves = list[tuple[int, str]]


def add_remarks(table: Table, events: list[GameEvent], lang: str) -> None:
    """Gives each line to the first event of its move, and the last word to the game's end."""
    moves = table.game.moves
    # Most updates bring no occasion, and then the game's past need not be searched.
    has_occasion = any(_occasion(table, moves, it["at"]) for it in events if it["at"])
    spoken = _spoken(table, moves) if has_occasion else {}
    for event in events:
        line = _last_word(table) if event["type"] == "over" else spoken.pop(event["at"], None)
        if line:
            seat, occasion = line
            text = say(lang, f"remark.{table.seats[seat].bot}.{occasion}")
            event["remark"] = {"seat": seat, "text": text}


def _last_word(table: Table) -> tuple[int, str] | None:
    """It goes to the rival who won, or else to the strongest."""
    winners = outcome(table).winners
    levels = {n: LADDER[it.bot] for n, it in enumerate(table.seats) if it.bot in LADDER}
    seat = max(levels, key=lambda n: (n in winners, levels[n].rating), default=None)
    return None if seat is None else (seat, "won" if seat in winners else "lost")


def _spoken(table: Table, moves: Moves) -> dict[int, tuple[int, str]]:
    """Returns who speaks and why, by move. No line comes twice, nor soon after another."""
    spoken, said, quiet_until = {}, set(), 0
    for at, (seat, _) in enumerate(moves, 1):
        occasion = _occasion(table, moves, at) if at > quiet_until else None
        if occasion and (line := (table.seats[seat].bot, occasion)) not in said:
            said.add(line)
            spoken[at], quiet_until = (seat, occasion), at + _SILENCE * len(table.seats)
    return spoken


def _occasion(table: Table, moves: Moves, at: int) -> str | None:
    """What a rival might say with move `at`. It speaks of a loss as its next turn begins."""
    game, (seat, move) = table.game, moves[at - 1]
    level = LADDER.get(table.seats[seat].bot or "")
    if not level or sha256(f"{table.origin or table.id} {at}".encode()).digest()[0] % _ONE_IN:
        return None
    if not move.startswith("use "):
        return "taste" if move.startswith(level.taste.moves) else None
    own = [n for n, (who, it) in enumerate(moves[: at - 1], 1) if who == seat and not is_pick(it)]
    since = max(own, default=0)
    if sewn := [it.removeprefix("sew ") for _, it in moves[since:at] if it.startswith("sew ")]:
        then, now = game.at(since), game.at(at)
        halls = zip(standings(then)["halls"], standings(now)["halls"], strict=True)
        if any(seat in before["first"] and seat not in after["first"] for before, after in halls):
            return "hall"
        dresses = outlook(then, None)["dresses"]
        if any(seat in dresses[it]["can_pay"] for it in sewn if it in dresses):
            return "dress"
    hoards = not level.taste.moves and game.at(at).view(None)["players"][seat]["livres"] >= _HOARD
    return "taste" if hoards else None
