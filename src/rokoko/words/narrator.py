"""A game in words: its pieces, moves, events and prompts, with never an id."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from rokoko.components import ComponentSet
from rokoko.words import phrases, say
from rokoko.words.phrases import capitalised, listed
from rokoko.words.pieces import Pieces, guest_place

Data = Mapping[str, Any]

_HAND_SIZE = 3
_TRIM_MOVES = ("yarn", "lace", "both")

# A server makes a narrator for each seat after each move.
_pieces = lru_cache(maxsize=64)(Pieces)


def _heading(phrase: Callable[[Pieces, Any], str]) -> Callable[["Narrator", Any], str]:
    """A method that gives a piece's phrase with a capital letter."""
    return lambda self, piece: capitalised(phrase(self.pieces, piece))


class Narrator:
    """Words one table's game in one language. Players' names are used just as they are given."""

    def __init__(
        self, components: ComponentSet, players: int, lang: str, names: Sequence[str] | None = None
    ) -> None:
        self.lang, self._say = lang, partial(say, lang)
        self.pieces = _pieces(components, players, lang)
        self.names = list(names or (say(lang, "game.player", number=n + 1) for n in range(players)))

    def name(self, seat: int) -> str:
        return self.names[seat]

    card = _heading(Pieces.rank)  # Master
    bonus = _heading(Pieces.bonus)  # Gain 2 livres
    tile = _heading(Pieces.tile)  # 2 yellow silk / yarn or lace
    dress_name = _heading(Pieces.dress)  # Yellow gown
    hall = _heading(Pieces.hall)
    space = _heading(Pieces.space)  # Hall 3, guest 2
    space_note = _heading(Pieces.space_note)  # What it asks, gives or does, if anything.

    def card_in_full(self, card: str) -> str:
        """`Apprentice (gain 2 livres)`"""
        return f"{self.card(card)} ({self.pieces.bonus(card)})"

    def dress(self, dress: str) -> str:
        """`Yellow gown: needs 2 yellow silk; sells for 14 livres or rents for 2 prestige`"""
        return capitalised(self.pieces.dress_in_full(dress, self.pieces.dress(dress)))

    def part(self, part: str) -> str:
        """A part of the score, or `total`."""
        return self._say(f"game.part.{part}")

    def changes(self, signed: Data) -> str:
        """`−2 livres, +1 yarn`, for an event or an offer."""
        return phrases.changes(self.lang, signed)

    def reason(self, reason: Data) -> str:
        """Why a move is barred."""
        return capitalised(say(self.lang, reason["key"], **reason["args"]))

    def move(self, move: str, view: Data | None = None) -> str:
        """A move as a choice. With the view, it is worded for the step that it is made in."""
        verb, _, target = move.partition(" ")
        step = view["step"] if view else None
        pieces, args = self.pieces, {}
        match verb:
            case "pick" | "use" | "hire" | "dismiss":
                args = {"card": pieces.a_card_in_full(target)}
            case "buy":
                verb, args = "gift" if step == "gift" else verb, {"tile": pieces.tile(target)}
            case "pay" | "donate":
                args = {"silk": pieces.silk(target)}
            case "sew":
                args = {"dress": pieces.dress_in_full(target, pieces.a_dress(target))}
            case "rent" | "fund":
                args = {"space": pieces.space(target)}
            case "waive":
                args = {"colour": self._say(f"game.silk.of.{target}")}
            case "pass" if step in ("action", "bonus"):
                verb = f"pass_{step}"
        return self._say(f"game.move.{verb}", **args)

    def event(self, event: Data) -> str | None:
        """A line of the log, or None for what is not worth one."""
        if event["type"] == "over":
            return self._say("game.event.over")
        name = self.name(event["seat"])
        if event["type"] == "round":
            return self._say("game.event.round", round=event["round"], name=name)
        deed = self.deed(event)
        return deed and f"{name} {deed}"

    def deed(self, event: Data) -> str | None:
        """What a player did, without their name: `takes the Queen's favour (+5 livres)`."""
        kind, pieces = event["type"], self.pieces
        aside, args = self.changes(event), {}
        match kind:
            case "pick" | "round" | "over":
                return None
            case "pass" if event.get("bonus"):
                return None
            case "use" | "depute":
                args = {"card": pieces.a_card(event["card"])}
            case "hire" | "dismiss":
                args = {"card": pieces.a_card(event["card"])}
                aside = "; ".join(filter(None, (pieces.bonus(event["card"]), aside)))
            case "buy" | "draw":
                kind = "buy_free" if kind == "buy" and not aside else kind
                args = {"tile": pieces.tile(event["tile"])}
            case "pay" | "donate":
                args = {"silk": pieces.silk(event["tile"])}
            case "sew" | "sell":
                args = {"dress": pieces.a_dress(event["dress"])}
            case "rent":
                hall, number = pieces.the_hall_of(event["space"]), guest_place(event["space"])[1]
                args = {"dress": pieces.a_dress(event["dress"]), "hall": hall, "guest": str(number)}
            case "fund":
                args = {"space": pieces.the_decoration(event["space"])}
            case "waive":
                args = {"colour": self._say(f"game.silk.of.{event['colour']}")}
            case _ if kind in _TRIM_MOVES:
                args = {"trim": self._say(f"game.trim.{kind}")}
                kind, aside = "trim", self.changes({"livres": event.get("livres")})
        deed = self._say(f"game.event.{kind}", **args)
        return f"{deed} ({aside})" if aside else deed

    def prompt(self, view: Data) -> str:
        """What the viewer is asked for, or whom the table is waiting for."""
        step, pieces = view["step"], self.pieces
        if step != "over" and view["seat"] not in view["to_move"]:
            names = listed(self.lang, map(self.name, view["to_move"]))
            return self._say("game.prompt.waiting", names=names)
        args: dict[str, object] = {}
        match step:
            case "pick":
                held = view["players"][view["seat"]]["hand_size"]
                step, args = "pick_more" if held else step, {"n": picks_left(view)}
            case "action":
                args = {"rank": pieces.rank(view["card"])}
            case "bonus":
                args = {"bonus": pieces.bonus(view["bonus"])}
            case "take":
                args = {"silk": pieces.silk(view["tile"]), "trim": pieces.trim(view["tile"])}
            case "pay":
                args = {"silk": phrases.silk(self.lang, view["owed"])}
            case "place":
                args = {"dress": pieces.a_dress(view["dress"])}
        return self._say(f"game.prompt.{step}", **args)

    def result(self, scores: Sequence[Data], winners: Sequence[int]) -> str:
        """Who won, and what broke the tie if there was one."""
        points = scores[winners[0]]["total"]
        names = listed(self.lang, map(self.name, winners))
        result = self._say("game.result.winners", n=len(winners), names=names, points=points)
        if sum(score["total"] == points for score in scores) > len(winners):
            result += " " + self._say("game.result.on_livres")
        return result


def picks_left(view: Data) -> int:
    player = view["players"][view["seat"]]
    return int(min(_HAND_SIZE - player["hand_size"], player["supply_size"]))
