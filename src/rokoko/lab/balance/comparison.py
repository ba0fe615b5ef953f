"""Two sets on the same deals: what differs between them, and what that did to the games."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rokoko.components import ComponentSet
from rokoko.game.game import Game
from rokoko.lab.arena import Match, Outcome, play_match
from rokoko.lab.balance.survey import Data
from rokoko.lab.cluster import Cluster
from rokoko.lab.pairs import Pairs

# The lists of a set whose pieces have ids, and the move that takes such a piece.
TAKEN_BY = {"starting_staff": "", "employees": "hire", "dresses": "sew", "resources": "buy"}
MEASURES = ("winner", "lead", "sold", "all_halls")
_GAMES_A_WORKER = 16


def play_pairs(a: Match, b: Match, cluster: Cluster) -> Iterator[tuple[Outcome, Outcome]]:
    """Yields each deal played with both sets. They alternate, so a run cut short has pairs."""
    b, size = replace(b, run=a.run), _GAMES_A_WORKER * cluster.workers
    for start in range(0, a.games, size):
        numbers = range(start, min(a.games, start + size))
        first = list(play_match(a, cluster, numbers))
        yield from zip(first, play_match(b, cluster, numbers), strict=True)


class Comparison:
    """Sums up pairs of games with the same number of players."""

    def __init__(self, a: ComponentSet, b: ComponentSet, players: int) -> None:
        self.players = players
        self.games = 0
        self.forfeited = 0
        self._seats = [Pairs(event=True) for _ in range(players)]
        self._measures = {name: Pairs() for name in MEASURES}
        edited = {(it["kind"], it["id"]) for it in changes(a, b) if TAKEN_BY.get(it["kind"])}
        self._pieces = {piece: Pairs(event=True) for piece in sorted(edited)}

    def add(self, a: Game, b: Game) -> None:
        self.games += 1
        for seat, wins in enumerate(self._seats):
            wins.add(*((seat in it.winners) / len(it.winners) for it in (a, b)))
        before, after = _measures(a), _measures(b)
        for name in before.keys() & after.keys():
            self._measures[name].add(before[name], after[name])
        played = [{move for _, move in game.moves} for game in (a, b)]
        for (kind, name), taken in self._pieces.items():
            taken.add(*(f"{TAKEN_BY[kind]} {name}" in moves for moves in played))

    def data(self) -> Data:
        """The figures, as JSON data. Only after a pair has been added."""
        seats = [it.data() or {} for it in self._seats]
        return {
            "players": self.players,
            "games": self.games,
            "forfeited": self.forfeited,
            "seats": seats,
            **_fairness(seats),
            **{name: pairs.data() for name, pairs in self._measures.items()},
            "pieces": [
                {"kind": kind, "id": name, "taken": taken.data()}
                for (kind, name), taken in self._pieces.items()
            ],
        }


def _measures(game: Game) -> dict[str, float]:
    *_, second, first = sorted(sheet["total"] for sheet in game.scores())
    verbs = [move.partition(" ")[0] for _, move in game.moves]
    everywhere = sum(it["all_halls"] is not None for it in game.view()["players"])
    measures = {"winner": first, "lead": first - second, "all_halls": everywhere / game.players}
    return measures | ({"sold": verbs.count("sell") / verbs.count("sew")} if "sew" in verbs else {})


def _fairness(seats: list[Data]) -> Data:
    """A set is as unfair as its seat that is furthest from a fair share. The other is called
    fairer only if all its seats are nearer than that, wherever in their intervals they lie."""
    fair = 1 / len(seats)
    gaps = {side: max(abs(seat[side] - fair) for seat in seats) for side in "ab"}
    worse, sign = ("a", 1) if gaps["a"] > gaps["b"] else ("b", -1)
    others = [seat[worse] + sign * end for seat in seats for end in seat["interval"]]
    if all(abs(other - fair) < gaps[worse] for other in others):
        verdict = "fairer" if worse == "a" else "less_fair"
    else:
        verdict = "shifted" if any(seat["significant"] for seat in seats) else "unclear"
    return {"unfairness": gaps, "verdict": verdict}


def changes(a: ComponentSet, b: ComponentSet) -> list[Data]:
    """Each piece that was edited, added or removed, and each other value that differs."""
    before, after = a.data(), b.data()
    found: list[Data] = []
    for kind in TAKEN_BY:
        sides: dict[str, Data] = defaultdict(lambda: {"a": None, "b": None})
        for side, data in (("a", before), ("b", after)):
            for piece in data.pop(kind, []):
                sides[piece["id"]][side] = piece
        found += [{"kind": kind, "id": id_} | it for id_, it in sides.items() if it["a"] != it["b"]]
    for data in (before, after):
        data.pop("name", None)
    return found + [
        {"kind": "other", "id": place.lstrip("."), "a": was, "b": now}
        for place, was, now in _differences(before, after, "")
    ]


def _differences(a: Any, b: Any, place: str) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(a, dict) and isinstance(b, dict):
        for key in a | b:
            yield from _differences(a.get(key), b.get(key), f"{place}.{key}")
    elif isinstance(a, list) and isinstance(b, list) and any(isinstance(it, dict) for it in a + b):
        for index in range(max(len(a), len(b))):
            was, now = (it[index] if index < len(it) else None for it in (a, b))
            yield from _differences(was, now, f"{place}[{index + 1}]")
    elif a != b:
        yield place, a, b
