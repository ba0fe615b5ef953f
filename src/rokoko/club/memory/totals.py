"""What a player's finished games add up to: the figures, the crowns and the level to play next.

Totals are a cache. Each new result is added to them, so the pages that show them cost the same
after any number of games, and they are worked out anew from the results when they are stale.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from rokoko.bots import LADDER
from rokoko.club import contract, ratings
from rokoko.club.memory.entries import FinishedGame, LadderGame
from rokoko.club.ratings import Rating
from rokoko.club.results import Finish, Result, levels_beaten
from rokoko.table.contract import narrowed
from rokoko.words import say

MOMENTS = 100
RIVALS = 60
LOSSES_TO_STEP_DOWN = 3

_LEVELS = {bot: number for number, bot in enumerate(LADDER, 1)}


def rivals_at(level: int) -> list[str]:
    """Play now seats that level and the one below it."""
    return [f"level{max(1, level - 1)}", f"level{level}"]


class Totals(Struct):
    latest: str = ""
    """The id of the last result that was added."""
    best: int = 0
    places: dict[int, list[int]] = {}
    """By the size of the table, how often they took each place."""
    own: dict[str, int] = {}
    winners: dict[str, float] = {}
    rivals: dict[str, list[int]] = {}
    """Games, ahead and behind, by `bot:`, `player:` or `name:`. The latest met comes last."""
    accuracies: list[contract.Moment] = []
    ratings: list[contract.Moment] = []
    """As a server rated them."""
    pocket_rating: Rating = Rating()
    pocket_ratings: list[contract.Moment] = []
    beaten: set[str] = set()
    tallies: dict[int, list[int]] = {}
    """By the highest level at the table: games, wins, and wins with help."""
    level: int = 1
    losses: int = 0
    """In a row, at `level`."""
    last_climb: contract.Climb | None = None

    def add(self, played: FinishedGame, climbs: bool = True) -> None:
        """Results must come in the order of their ids."""
        seats, own = played.seats, played.seats[played.seat]
        others = [seat for seat in seats if seat is not own]
        first = min(seat["place"] for seat in seats)  # If everybody left, nobody has place 1.
        winners = [seat["score"] for seat in seats if seat["place"] == first]
        self.latest, self.best = played.id, max(self.best, own["score"]["total"])
        self.places.setdefault(len(seats), [0] * len(seats))[own["place"] - 1] += 1
        for part, points in own["score"].items():
            mean = sum(score.get(part, 0) for score in winners) / len(winners)
            self.own[part] = self.own.get(part, 0) + points
            self.winners[part] = self.winners.get(part, 0) + mean
        for other in others:
            self._count_rival(other, own["place"])
        self.beaten.update(levels_beaten(_result(played), played.seat))
        bots = sorted((it["bot"] or "" for it in others), key=lambda bot: _LEVELS.get(bot, 0))
        if climbs and not played.known_deal and bots[0] in _LEVELS:
            level = _LEVELS[bots[-1]]
            self._move_on_ladder(level, own["place"] == 1, own["helped"], bots == rivals_at(level))
            self.last_climb = {"game": played.table, "level": level}
        _note(self.ratings, played, own["rating"])
        if played.anchors:
            self._rate(played)
        self.add_review(played)

    def add_review(self, played: FinishedGame) -> None:
        """It may come long after the game, and adding it again changes nothing."""
        _note(self.accuracies, played, played.accuracy)

    def add_ladder_game(self, game: LadderGame) -> None:
        self._move_on_ladder(game.level, game.won, game.helped, chosen=True)
        if game.won and not game.helped:
            self.beaten.update(rivals_at(game.level))

    def _move_on_ladder(self, level: int, won: bool, helped: bool, chosen: bool) -> None:
        """Moves the suggested level: up after a win, or to a higher one that was `chosen`. Only
        losses at the suggested level lead down, so no game at a lower one can undo the climb."""
        games, wins, helped_wins = self.tallies.get(level, (0, 0, 0))
        self.tallies[level] = [games + 1, wins + won, helped_wins + (won and helped)]
        if level >= self.level and won:
            self.level, self.losses = min(level + 1, len(LADDER)), 0
        elif level > self.level and chosen:
            self.level, self.losses = level, 1
        elif level == self.level:
            self.losses += 1
        if self.losses == LOSSES_TO_STEP_DOWN:
            self.level, self.losses = max(1, self.level - 1), 0

    def _rate(self, played: FinishedGame) -> None:
        """The pocket edition has no profiles, so its one rating follows from its own games."""
        result, before = _result(played), self.pocket_rating
        result["seats"] = [
            {**seat, "anchor": anchor, "rated": False, "player": None}
            for seat, anchor in zip(played.seats, played.anchors, strict=True)
        ]
        result["seats"][played.seat].update({"rated": True, "player": "owner"})
        if after := ratings.rate(result, {"owner": before}).get("owner"):
            self.pocket_rating = after
            _note(self.pocket_ratings, played, round(after.mu))

    def _count_rival(self, other: Finish, place: int) -> None:
        known = {"bot": other["bot"], "player": other["player"], "name": other["name"]}
        if key := next((f"{kind}:{who}" for kind, who in known.items() if who), None):
            games, ahead, behind = self.rivals.pop(key, (0, 0, 0))
            self.rivals[key] = [
                games + 1,
                ahead + (place < other["place"]),
                behind + (place > other["place"]),
            ]
        for key in [key for key in self.rivals if not key.startswith("bot:")][:-RIVALS]:
            del self.rivals[key]

    @property
    def games(self) -> int:
        return sum(map(sum, self.places.values()))

    def players_met(self) -> list[str]:
        return [key.removeprefix("player:") for key in self.rivals if key.startswith("player:")]

    def ladder(self) -> list[contract.Rung]:
        rungs: list[contract.Rung] = []
        for bot, number in _LEVELS.items():
            games, wins, helped = self.tallies.get(number, (0, 0, 0))
            tally: contract.Tally = {"games": games, "wins": wins, "helped_wins": helped}
            rating, beaten = LADDER[bot].rating, bot in self.beaten
            rungs.append({"bot": bot, "rating": rating, "beaten": beaten, **tally})
        return rungs

    def profile(self, rating: Rating | None, names: Mapping[str, str]) -> contract.Profile:
        """`rating` is a server's. Of the `players_met`, one that `names` lacks is left out."""
        rivals: list[contract.Rival] = []
        for key, (met, ahead, behind) in self.rivals.items():
            kind, _, who = key.partition(":")
            if name := names.get(who) if kind == "player" else who:
                bot = who if kind == "bot" else None
                rivals.append(
                    {"name": name, "bot": bot, "games": met, "ahead": ahead, "behind": behind}
                )
        return {
            **(rating or self.pocket_rating).shown(),
            "games": self.games,
            "wins": sum(places[0] for places in self.places.values()),
            "best": self.best,
            "ratings": self.ratings if rating else self.pocket_ratings,
            "accuracies": self.accuracies,
            "parts": [
                {"part": part, "own": own / self.games, "winners": self.winners[part] / self.games}
                for part, own in self.own.items()
            ],
            "sizes": [{"players": size, "places": it} for size, it in sorted(self.places.items())],
            "rivals": sorted(rivals, key=lambda rival: -rival["games"]),
            "ladder": self.ladder(),
        }


def line(
    played: FinishedGame, names: Mapping[str, str], rated: Sequence[contract.Moment], lang: str
) -> contract.PastGame:
    """Returns a line of History. `rated` has the pocket edition's ratings, which are not stored."""
    own = played.seats[played.seat]
    rating, change = own["rating"], own["change"]
    before = None if len(rated) == MOMENTS else round(Rating().mu)
    for moment in rated:
        if moment["at"] == played.at and before is not None:
            rating, change = moment["value"], moment["value"] - before
        before = moment["value"]
    seats = []
    for n, it in enumerate(played.seats, 1):
        name = names.get(it["player"] or "") or it["name"] or say(lang, "game.player", number=n)
        seats.append(narrowed(contract.Finisher, dict(it, name=name, total=it["score"]["total"])))
    derived = {"seats": seats, "helped": own["helped"], "rating": rating, "change": change}
    return narrowed(contract.PastGame, asdict(played) | derived)


def _result(played: FinishedGame) -> Result:
    return {"game": played.id, "at": played.at, "seats": played.seats}


def _note(moments: list[contract.Moment], played: FinishedGame, value: int | None) -> None:
    if value is not None and all(moment["at"] != played.at for moment in moments):
        moments.append({"game": played.origin, "at": played.at, "value": value})
        moments[:] = sorted(moments, key=lambda moment: moment["at"])[-MOMENTS:]
