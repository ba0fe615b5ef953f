"""What the coach says in the lesson. It explains each thing when the script first comes to it.

Every figure in its words is read from the table. The words are the catalogue's `coach.lesson.*`.
"""

from collections.abc import Sequence
from itertools import groupby

from rokoko.coach.contract import LessonStep
from rokoko.coach.lesson import LEARNER, Script
from rokoko.coach.plans import main_verb
from rokoko.coach.reasons import the_dress
from rokoko.game.game import Game
from rokoko.game.offers import offers
from rokoko.game.turns import after_moves, automatic_move
from rokoko.words import phrases, say
from rokoko.words.narrator import Narrator

Names = Sequence[str]

_CHAPTERS = {
    "welcome": "welcome goods",
    "hand": "pick pick_again",
    "dress": "goal use_sew who_sews sew pay thimble",
    "silk": "use_buy buy buy_again gift tile which_half keep keep_again trim",
    "staff": "use_hire use_depute hire extra_turn depute about_depute",
    "decor": "use_fund fund fund_again about_fund statues musicians fireworks",
    "queen": "use_favour favour rivals_favour about_favour",
    "bonuses": "bonus bonus_again skip_bonus",
    "rent": "rent_or_sell rent sell",
    "majorities": "halls all_halls",
    "you": "plain",
    "income": "income fountains",
    "ball": "ball play_on",
}
_CHAPTER_OF = {key: chapter for chapter, keys in _CHAPTERS.items() for key in keys.split()}
_TRIM = ("yarn", "lace", "both")
# The step that says what a row of decorations does. The two other rows are the fountains.
_ROW_STEPS = {"statue": "statues", "musician": "musicians", "fireworks": "fireworks"}
# Told at the end, if the script never came to them, with the pieces that they speak of.
_TOLD_LAST = {
    "about_favour": ("favour",),
    "about_depute": (),
    "about_fund": ("space:statue.1",),
    "thimble": (),
    "all_halls": ("all_halls",),
    "fountains": ("space:upper.1", "space:lower.1"),
    "statues": ("space:statue.1",),
    "musicians": ("space:musician.5",),
    "fireworks": ("space:fireworks.1",),
    "ball": (),
    "play_on": (),
}


def steps(script: Script, lang: str) -> list[LessonStep]:
    return _Lesson(script, lang).steps


class _Lesson:
    """Plays the script. `told` has the keys of the steps so far, and `made` counts the
    learner's moves."""

    def __init__(self, script: Script, lang: str) -> None:
        self.game = Game(2, script.seed, script.components)
        self.narrator = Narrator(self.game.components, 2, lang)
        self.pieces, self.lang = self.narrator.pieces, lang
        self.steps: list[LessonStep] = []
        self.told: set[str] = set()
        self.made, self.own_moves = 0, script.moves_of(LEARNER)
        self.say("welcome")
        self.say("goods", look=["livres:0"])
        for turn in script.turns:
            seat, moves = int(turn[0]), turn[3:].split(", ")
            if seat == LEARNER:
                self._teach(moves)
            else:
                self.game = after_moves(self.game, seat, moves)
        for key, look in _TOLD_LAST.items():
            self.once(key, look=look)

    def say(self, key: str, moves: Names = (), look: Names = (), **args: object) -> None:
        self.told.add(key)
        self.steps.append(
            {
                "key": key,
                "title": say(self.lang, f"coach.chapter.{_CHAPTER_OF[key]}"),
                "text": say(self.lang, f"coach.lesson.{key}", **args),
                "after": self.made,
                "moves": list(moves),
                "look": list(look),
                "answers": [],
            }
        )

    def once(self, key: str, look: Names = (), **args: object) -> None:
        if key not in self.told:
            self.say(key, (), look, **args)

    def ask(self, key: str, right: str, names: Names, look: Names, **args: object) -> None:
        """Adds a question, unless it was asked before. Each answer has its own reply."""
        if key not in self.told:
            self.say(key, (), look, **args)
            for name in names:
                answer, is_right = f"coach.lesson.{key}_{name}", name == right
                text = say(self.lang, answer, **args)
                reply = say(self.lang, f"{answer}_{'yes' if is_right else 'no'}", **args)
                self.steps[-1]["answers"].append({"text": text, "right": is_right, "reply": reply})

    def _teach(self, turn: list[str]) -> None:
        if self.game.round == 2:
            self.once("income", look=["livres:0"])
        if self.game.view()["favour"] not in (None, LEARNER) and "about_favour" not in self.told:
            self.told.add("about_favour")
            self.say("rivals_favour", look=["favour"])
        rest = list(turn)
        while rest:
            verb, alike = next(groupby(rest, lambda move: move.split()[0]))
            moves = list(alike) if verb in ("pick", "pay") else rest[:1]
            if automatic_move(self.game, LEARNER) is None:
                self._explain(verb, moves, turn)
            self.game = after_moves(self.game, LEARNER, moves)
            self.made += len(moves)
            rest = rest[len(moves) :]
        if rented := [move[5:] for move in turn if move.startswith("rent ")]:
            hall = self.pieces.board.halls[int(rented[0][4]) - 1]
            self.once("halls", look=[f"space:{rented[0]}"], n=hall.majority[0])
        if any(move.startswith("hire ") for move in turn):
            self.once("extra_turn")

    def _explain(self, verb: str, moves: list[str], turn: list[str]) -> None:
        """Adds the step that asks for these moves, after whatever must be known first."""
        view, target = self.game.view(LEARNER), moves[0].partition(" ")[2]
        offer = next(it for it in offers(self.game, LEARNER) if it["move"] == moves[0])
        to_come = self.own_moves[self.made :]
        next_dress = next((it[4:] for it in to_come if it.startswith("sew ")), None)
        goal = view["dress"] or (next_dress if next_dress in view["workshop"] else None)
        key, look = self._key(verb, view["step"], turn), [f"dress:{goal}"]
        args: dict[str, object] = {
            "livres": phrases.amount(self.lang, "livres", abs(offer.get("livres", 0))),
            "move": self.narrator.move(moves[0], view),
            "bonus": view["bonus"] and self.pieces.bonus(view["bonus"]),
            "card": verb == "use" and self.pieces.a_card(target),
            **(self._of_dress(goal) if goal else {}),
        }
        if tile := view["tile"]:
            self.once("tile")
            args |= {"silk": self.pieces.silk(tile), "trim": self.pieces.trim(tile)}
            if goal and f"pay {tile}" in self._payment_of(goal):
                self.ask("which_half", "silk", ("silk", "trim"), look, **args)
        elif verb in ("rent", "sell"):
            self.ask("rent_or_sell", verb, ("sell", "rent"), look, **args)
        elif verb == "fund":
            about = _ROW_STEPS.get(target.partition(".")[0], "fountains")
            self.once(about, look=_TOLD_LAST[about])
            args["note"] = self.pieces.space_note(target)
        elif goal and (verb == "buy" or key == "use_buy"):
            self.once("goal", look, **args)
            if not self.pieces.dresses[goal].thimble:
                self.ask("who_sews", "skilled", ("apprentice", "skilled"), look, **args)
        self.told.add(f"about_{verb}")
        self.say(key, moves, (), **args)

    def _key(self, verb: str, step: str, turn: list[str]) -> str:
        """Which text asks for the move. Most are shorter the second time."""
        if step == "bonus":
            key = "skip_bonus" if verb == "pass" else "bonus"
        elif verb == "use":
            key = f"use_{main_verb(turn).replace('sell', 'sew')}"
        else:
            key = "gift" if step == "gift" else "trim" if verb in _TRIM else verb
        if key in self.told and key in ("bonus", verb) and key != "sell":
            key += "_again"
        return key if key in _CHAPTER_OF else "plain"

    def _payment_of(self, dress: str) -> list[str]:
        """The moves that follow its making, as far as a payment can reach."""
        return self.own_moves[self.own_moves.index(f"sew {dress}") :][:4]

    def _of_dress(self, dress: str) -> dict[str, object]:
        face, lang = self.pieces.dresses[dress], self.lang
        trims = phrases.amounts(lang, face, ("yarn", "lace"))
        return {
            "dress": the_dress(self.narrator, dress),
            "needs": phrases.listed(lang, [phrases.silk(lang, dict(face.silk)), *trims]),
            "price": phrases.amount(lang, "livres", face.livres),
            "prestige": face.prestige,
        }
