"""What a turn does, as facts that the player could check on the table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rokoko.engine.rounds import ROUNDS
from rokoko.game.contract import Event, Good, Majority
from rokoko.game.game import Game
from rokoko.game.standings import standings
from rokoko.words import phrases, say
from rokoko.words.narrator import Narrator

_GAINS: tuple[Good, ...] = ("livres", "prestige")
_LIVRE = 0.2  # In points, only to put the weightier facts first.
_PLAIN_PARTS = ("tokens", "employees", "terrace", "statues", "dresses", "decorations", "all_halls")


class Fact(NamedTuple):
    weight: float
    text: str


def facts(game: Game, seat: int, moves: Sequence[str], narrator: Narrator) -> list[str]:
    """The weightiest first. They are found in a world dealt anew from what the seat sees, so
    none can tell of a hidden card or of the next draw."""
    change = _Change(game.sample(seat, 0), seat, moves, narrator)
    found = change.of_a_hand() if moves[0].startswith("pick ") else change.of_a_turn()
    ranked = [fact.text for fact in sorted(found, key=lambda fact: -fact.weight)]
    return list(dict.fromkeys(ranked)) or [change.purse()]


def advantages(
    game: Game, seat: int, better: Sequence[str], played: Sequence[str], narrator: Narrator
) -> list[str]:
    """The facts of the better turn, less those of the one played: they explain nothing."""
    did = facts(game, seat, played, narrator)
    found = [fact for fact in facts(game, seat, better, narrator) if fact not in did]
    would_gain, gained = (
        _Change(game.sample(seat, 0), seat, moves, narrator).net("livres")
        for moves in (better, played)
    )
    if gained < would_gain <= 0:
        livres = phrases.amount(narrator.lang, "livres", would_gain - gained)
        found.append(say(narrator.lang, "coach.fact.cheaper", livres=livres))
    return found


class _Change:
    """The table before and after some moves."""

    def __init__(self, world: Game, seat: int, moves: Sequence[str], narrator: Narrator) -> None:
        self.seat, self.narrator, self.pieces = seat, narrator, narrator.pieces
        self.before, self.stood = world.view(seat), standings(world)
        for move in moves[: moves.index("draw") + 1] if "draw" in moves else moves:
            world.play(move, seat)
        self.after, self.stands = world.view(seat), standings(world)
        self.was, self.now = self.before["players"][seat], self.after["players"][seat]
        self.deeds = [
            event
            for event in world.events(seat)
            if event["seat"] == seat and event["type"] not in ("income", "round")
        ]
        # The end of a round may bring new dresses, which in this world are made up.
        self.on_show = [d for d in self.after["workshop"] if d and d in self.before["workshop"]]
        self.rounds_left = ROUNDS - self.before["round"]

    def of_a_turn(self) -> Iterator[Fact]:
        yield from self._points()
        yield from self._majorities()
        yield from self._money()
        yield from self._staff()
        yield from self._materials()
        yield from self._rivals()

    def of_a_hand(self) -> Iterator[Fact]:
        hand, cards = self.now["hand"] or [], self.pieces.cards
        masters = sum(cards[card].rank == "master" for card in hand)
        if masters and self.before["hire"]:
            yield self._fact(1, "masters", n=masters)
        for dress in self._richest_first(self.on_show):
            ranks = ["master"] if self.pieces.dresses[dress].thimble else ["master", "journeyman"]
            if not self._lacks(self.now, dress) and any(cards[c].rank in ranks for c in hand):
                yield self._fact(2, "can_sew", dress=self._dress(dress))
                break
        gains = self.stands["card_gains"][self.seat]
        paid: dict[str, int] = {
            good: sum(gains[c].get(good, 0) for c in hand if c in gains and not cards[c].crown)
            for good in _GAINS
        }
        if worth := paid["prestige"] + _LIVRE * paid["livres"]:
            yield self._fact(worth, "bonuses_pay", gains=self.narrator.changes(paid))
        for card in hand:
            if cards[card].bonus and not cards[card].crown and card not in gains:
                yield self._fact(0.8, "bonus", bonus=self.pieces.bonus(card))
        saved = any(cards[card].rank == "master" for card in self.now["supply"] or [])
        if saved and self.rounds_left:
            yield self._fact(0.9, "saves_master")

    def net(self, good: Good) -> int:
        return sum(deed.get(good, 0) for deed in self.deeds)

    def purse(self) -> str:
        livres = self.was["livres"] + self.net("livres")
        return self._fact(0, "purse", livres=self._amount("livres", livres)).text

    def _points(self) -> Iterator[Fact]:
        for part in _PLAIN_PARTS:
            if (gain := self._gain(self.seat, part)) > 0:
                yield self._fact(gain, part, points=gain)

    def _majorities(self) -> Iterator[Fact]:
        board = self.pieces.board
        contests = [
            (self.pieces.hall(number + 1, "the_"), hall.majority, stood, stands)
            for number, (hall, stood, stands) in enumerate(
                zip(board.halls, self.stood["halls"], self.stands["halls"], strict=True)
            )
        ]
        rockets = say(self.narrator.lang, "coach.fact.the_fireworks")
        contests.append(
            (rockets, board.fireworks_majority, self.stood["fireworks"], self.stands["fireworks"])
        )
        for place, prizes, stood, stands in contests:
            gain = self._prize(stands, prizes) - self._prize(stood, prizes)
            alone = stands["first"] == [self.seat]
            if gain > 0:
                key = "lead" if alone else "level" if self.seat in stands["first"] else "second"
                yield self._fact(gain + 0.1, key, place=place, points=gain)
            elif alone and stood["first"] != [self.seat]:
                yield self._fact(1, "lead_alone", place=place)

    def _money(self) -> Iterator[Fact]:
        if (more := self.now["income"] - self.was["income"]) > 0:
            times = self.rounds_left + 1
            livres = self._amount("livres", more)
            yield self._fact(_LIVRE * more * times, "income", livres=livres, n=times)
        if (gain := self.net("livres")) > 0:
            total = self.was["livres"] + gain
            livres = self._amount("livres", gain)
            yield self._fact(_LIVRE * gain, "earns", livres=livres, total=total)
        if self._did("favour"):
            if self.rounds_left:
                yield self._fact(0.9, "starts")
            else:
                yield self._fact(3, "last_favour", points=self._gain(self.seat, "favour"))

    def _staff(self) -> Iterator[Fact]:
        cards = self.pieces.cards
        for deed in self._did("hire"):
            yield self._fact(2, "extra_turn")
            card = cards[deed["card"]]
            pays = self.narrator.changes(self.stands["card_gains"][self.seat].get(card.id, {}))
            if pays and not card.crown:
                yield self._fact(1.5, "hire_pays", gains=pays)
            if self.rounds_left and card.rank != "apprentice":
                sewers = self._of_rank("master") + self._of_rank("journeyman")
                yield self._fact(1, "sewers", n=sewers, staff=len(self.now["staff"]))
        if self.rounds_left and (self._did("depute") or self._did("dismiss")):
            yield self._fact(0.7, "thins", n=len(self.now["staff"]))
            if not self._of_rank("master"):
                yield self._fact(9, "no_master")

    def _materials(self) -> Iterator[Fact]:
        trim = {good: n for good in ("yarn", "lace") if (n := self.net(good)) > 0}
        if trim:
            goods = [self._amount(good, n) for good, n in trim.items()]
            yield self._fact(0.4, "gains", goods=phrases.listed(self.narrator.lang, goods))
        for deed in self._did("keep"):
            yield self._fact(0.5, "gains", goods=self.pieces.silk(deed["tile"]))
        if not self.rounds_left and not self.now["hand"]:
            return
        closer = [
            (lack, dress)
            for dress in self._richest_first(self.on_show)
            if (lack := self._lacks(self.now, dress)).total() < self._lacks(self.was, dress).total()
        ]
        if not closer:
            return
        lack, dress = min(closer, key=lambda pair: pair[0].total())
        if not lack:
            yield self._fact(2.2, "completes", dress=self._dress(dress))
        elif lack.total() == 1:
            missing = say(self.narrator.lang, f"coach.fact.one.{next(iter(lack))}")
            yield self._fact(1.5, "one_short", missing=missing, dress=self._dress(dress))

    def _rivals(self) -> Iterator[Fact]:
        for rival, player in enumerate(self.before["players"]):
            if rival == self.seat:
                continue
            name = self.narrator.name(rival)
            if (lost := -self._gain(rival, "halls") - self._gain(rival, "fireworks")) > 0:
                yield self._fact(0.7 * lost, "costs_rival", name=name, n=lost)
            for deed in self._did("sew"):
                if not self._lacks(player, deed["dress"]):
                    yield self._fact(1, "forestalls", name=name)

    def _lacks(self, player: Mapping[str, Any], dress: str) -> Counter[str]:
        """The bales and trim that the player is short of."""
        face = self.pieces.dresses[dress]
        lack = Counter[str]({**dict(face.silk), "yarn": face.yarn, "lace": face.lace})
        lack.subtract({good: player[good] for good in ("yarn", "lace")})
        for tile in player["silk"]:
            lack.subtract(dict(self.pieces.tiles[tile].silk))
        return +lack

    def _of_rank(self, rank: str) -> int:
        return sum(self.pieces.cards[card].rank == rank for card in self.now["staff"])

    def _prize(self, leaders: Majority, prizes: Sequence[int]) -> int:
        places = zip((leaders["first"], leaders["second"]), prizes, strict=False)
        return sum(prize for seats, prize in places if self.seat in seats)

    def _richest_first(self, dresses: list[str]) -> list[str]:
        return sorted(dresses, key=lambda dress: -self.pieces.dresses[dress].prestige)

    def _gain(self, seat: int, part: str) -> int:
        return int(self.stands["scores"][seat][part] - self.stood["scores"][seat][part])

    def _did(self, verb: str) -> list[Event]:
        return [deed for deed in self.deeds if deed["type"] == verb]

    def _amount(self, good: str, n: int) -> str:
        return phrases.amount(self.narrator.lang, good, n)

    def _dress(self, dress: str) -> str:
        return the_dress(self.narrator, dress)

    def _fact(self, weight: float, key: str, **args: object) -> Fact:
        return Fact(weight, say(self.narrator.lang, f"coach.fact.{key}", **args))


def the_dress(narrator: Narrator, dress: str) -> str:
    """`the 4-point red gown`"""
    face = narrator.pieces.dresses[dress]
    return say(narrator.lang, f"coach.dress.{face.colour}", n=face.prestige)
