"""Checks a fact that the coach states in English, by replaying both turns.

It reads only the sentence and the public `Game`, so it shares no code with the wording.
"""

import re
from collections import Counter

PARTS = {
    "prestige won in play": "tokens",
    "crown cards": "employees",
    "the Queen's favour": "favour",
    "the terrace": "terrace",
    "being in all five halls": "all_halls",
}


class After:
    """The table when a turn ends, less any income and new round."""

    def __init__(self, game, seat, moves):
        self.seat, self.data, before = seat, game.components.data(), game.view(seat)
        game = game.copy()
        start = game.move_count
        for move in moves:
            game.play(move, seat)
        self.view, self.scores = game.view(seat), game.scores()
        self.own = dict(self.view["players"][seat])
        self.deeds = [it for it in game.events(seat, start) if it["seat"] == seat]
        self.own["livres"] -= sum(it["livres"] for it in self.deeds if it["type"] == "income")
        if self.view["round"] > before["round"]:
            self.own["hand"] = []
        sewn = [it["dress"] for it in self.deeds if it["type"] == "sew"]
        self.on_show = [it for it in before["workshop"] if it and it not in sewn]

    def face(self, *kinds_and_id):
        *kinds, name = kinds_and_id
        return next(it for kind in kinds for it in self.data[kind] if it["id"] == name)

    def silk(self):
        return sum(
            (Counter(self.face("resources", it)["silk"]) for it in self.own["silk"]), Counter()
        )

    def cards(self, where):
        faces = (self.face("starting_staff", "employees", it) for it in self.own[where])
        return Counter((it["rank"], str(it.get("bonus")), it.get("crown")) for it in faces)

    def guests(self, hall, seat):
        guests = self.view["guests"].items()
        return [at for at, it in guests if at.startswith(f"hall{hall}.") and it["seat"] == seat]

    def leads(self, hall):
        owners = self.view["decorations"]
        board = next(it for it in self.data["boards"] if len(self.scores) in it["players"])

        def claim(seat):
            if hall is None:
                own = [int(at[10:]) for at in owners if at[:4] == "fire" and owners[at] == seat]
                return len(own), max(own, default=0)
            spaces = [
                board["halls"][hall - 1]["guests"][int(at[6:]) - 1]
                for at in self.guests(hall, seat)
            ]
            masters = sum(it.get("master", False) for it in spaces)
            return len(spaces), masters, owners.get(f"musician.{hall}") == seat

        return claim(self.seat)[0] > 0 and claim(self.seat) == max(
            map(claim, range(len(self.scores)))
        )

    def can_sew(self, dress):
        face = self.face("dresses", dress)
        trim = all(self.own[good] >= face.get(good, 0) for good in ("yarn", "lace"))
        return dress in self.on_show and trim and not Counter(face["silk"]) - self.silk()


def is_true(text, game, seat, moves, others):
    shared = moves.index("draw") + 1 if "draw" in moves else 0
    if not shared or moves[:shared] != others[:shared]:
        moves, others = (
            it[: it.index("draw") + 1] if "draw" in it else it for it in (moves, others)
        )
    one, two = After(game, seat, moves), After(game, seat, others)
    number = re.match(r"\d+", text)
    head = text.partition(":")[0]
    sign = -1 if re.search(r"\b(less|fewer|not|no|lacks|leaves)\b", head) else 1
    claimed = sign * (int(number[0]) if number else 1)
    hall = re.search(r"hall (\d)|King's hall", text)
    hall = hall and int(hall[1] or 1)

    def differs(measure):
        return measure(one) - measure(two) == claimed

    if found := re.fullmatch(r"\d+ (?:more points?|points? fewer) from (.*)", text):
        return differs(lambda it: it.scores[seat][PARTS.get(found[1], found[1])])
    if found := re.search(r"in majorities for Player (\d)", text):
        rival = int(found[1]) - 1
        return differs(lambda it: it.scores[rival]["halls"] + it.scores[rival]["fireworks"])
    if re.match(r"is (not )?first in", text):
        return differs(lambda it: it.leads(hall))
    if re.match(r"(a|\d+) dress(es)? ", text):
        return differs(lambda it: len(it.guests(hall, seat)))
    if "a space" in head:
        row = re.search(r"musician|fireworks|statue|upper|lower", text.lower())[0]
        place = hall or int(re.search(r"\d+", text)[0])
        return differs(lambda it: it.view["decorations"].get(f"{row}.{place}") == seat)
    if text.endswith("at each income"):
        return differs(lambda it: it.own["income"])
    if found := re.fullmatch(r"\d+ (livre|yarn|lace)s? (more|less)", text):
        return differs(lambda it: it.own[found[1].replace("livre", "livres")])
    if found := re.fullmatch(r"\d+ (\w+) silk (more|less)", text):
        return differs(lambda it: it.silk()[found[1]])
    if found := re.search(r"materials for the (\d+)-point (\w+)", text):
        named = [
            it["id"]
            for it in one.data["dresses"]
            if (str(it["prestige"]), it["colour"]) == found.groups()
        ]
        shown = set(named) & set(one.on_show) & set(two.on_show)
        return any(differs(lambda it, dress=dress: it.can_sew(dress)) for dress in shown)
    if text.endswith("this round"):
        return differs(lambda it: len(it.own["hand"]))
    if found := re.search(r"(staff|hand): an? (\w+)", text):
        faces = [face for face in one.cards(found[1]) + two.cards(found[1]) if face[0] == found[2]]
        return any(differs(lambda it, face=face: it.cards(found[1])[face]) for face in faces)
    if re.match(r"has (a|no) master", text):
        return differs(lambda it: any(face[0] == "master" for face in it.cards("staff")))
    if text in ("starts the next round", "does not take the Queen's favour"):
        return differs(lambda it: any(deed["type"] == "favour" for deed in it.deeds))
    raise AssertionError(f"no check for: {text}")
