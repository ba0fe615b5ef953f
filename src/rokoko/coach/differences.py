"""How the table differs after one turn and after another: facts that a player could check."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from rokoko.engine.bits import bit, first
from rokoko.engine.rounds import ROUNDS
from rokoko.game.game import Game, state_of
from rokoko.game.outlook import outlook
from rokoko.game.standings import standings
from rokoko.game.turns import after_moves
from rokoko.words.pieces import Pieces, guest_place

# Each kind's rough worth in points, only to put the weightier differences first.
_WORTH = {
    "points": 1.0,
    "leads": 2.0,
    "leads_fireworks": 2.0,
    "guests": 0.3,
    "funds": 0.35,
    "livres": 0.25,
    "income": 0.7,
    "yarn": 0.3,
    "lace": 0.3,
    "silk": 0.3,
    "can_sew": 1.6,
    "turns": 2.5,
    "staff": 1.5,
    "master": 9.0,
    "holds": 0.45,
    "starts": 0.9,
    "rival": -0.7,
}
_FROM_THE_SCORE = (
    *("tokens", "employees", "favour", "terrace", "statues", "dresses", "decorations", "all_halls"),
)
_FOR_A_LATER_TURN = ("master", "can_sew")


class Difference(NamedTuple):
    kind: str
    subject: str  # A part of the score, a piece, a colour, a hall or a seat; or nothing.
    amount: int

    @property
    def worth(self) -> float:
        return self.amount * _WORTH[self.kind]


def differences(
    game: Game, seat: int, one: Sequence[str], other: Sequence[str], pieces: Pieces
) -> list[Difference]:
    """Returns what `one` has more or less of than `other`, the most important first."""
    # The turns are played on a sample of what the seat sees, so no fact can reveal a hidden card.
    world = game.sample(seat, 0)
    counts, others = (_counts(world, seat, moves, pieces) for moves in (one, other))
    both_go_on = game.round < ROUNDS or (counts["turns", ""] and others["turns", ""])
    counts.subtract(others)
    found = [Difference(*key, amount) for key, amount in counts.items() if amount]
    found = [it for it in found if both_go_on or it.kind not in _FOR_A_LATER_TURN]
    # A card that joins or leaves the staff is not listed a second time, as part of the hand.
    moved = {it.subject for it in found if it.kind == "staff"}
    found = [it for it in found if it.kind != "holds" or it.subject not in moved]
    # A dress that either turn has made is not listed as one that can or cannot be sewn.
    made = {move.removeprefix("sew ") for move in (*one, *other)}
    found = [it for it in found if it.kind != "can_sew" or it.subject not in made]
    return sorted(found, key=lambda it: -abs(it.worth))


def up_to_draw(moves: Sequence[str]) -> Sequence[str]:
    """Cuts the moves after a draw: the rest depend on the tile, which differs in a sample."""
    return moves[: moves.index("draw") + 1] if "draw" in moves else moves


def _counts(
    world: Game, seat: int, moves: Sequence[str], pieces: Pieces
) -> Counter[tuple[str, str]]:
    world = world.copy()
    # A rival is given a card so that the round cannot end: income and a new deal would be counted
    # as the turn's doing.
    rival = state_of(world).players[seat - 1 if seat else 1]
    rival.hand |= bit(first(rival.staff))
    after = after_moves(world, seat, up_to_draw(moves))
    view, stands = after.view(seat), standings(after)
    player, scores = view["players"][seat], stands["scores"]
    hand, goes_on = player["hand"] or [], view["round"] < ROUNDS
    counts = Counter({(good, ""): player[good] for good in ("livres", "yarn", "lace", "income")})
    for part in _FROM_THE_SCORE:
        counts["points", part] = scores[seat][part] * (part != "favour" or not goes_on)
    for other, score in enumerate(scores):
        counts["rival", str(other)] = (other != seat) * (score["halls"] + score["fireworks"])
    for number, majority in enumerate(stands["halls"], 1):
        counts["leads", str(number)] = seat in majority["first"]
    counts["leads_fireworks", ""] = seat in stands["fireworks"]["first"]
    counts.update(
        ("guests", str(guest_place(space)[0]))
        for space, guest in view["guests"].items()
        if guest["seat"] == seat
    )
    counts.update(("funds", space) for space, by in view["decorations"].items() if by == seat)
    for tile in player["silk"]:
        counts.update({("silk", colour): n for colour, n in pieces.tiles[tile].silk})
    counts["turns", ""] = len(hand)
    counts.update(("holds", _twin(card, pieces)) for card in hand)
    counts.update(("staff", _twin(card, pieces)) for card in player["staff"])
    counts["master", ""] = any(pieces.cards[it].rank == "master" for it in player["staff"])
    for dress, it in outlook(after, seat)["dresses"].items():
        if lack := it["lacking"]:
            counts["can_sew", dress] = not (lack["silk"] or lack["yarn"] or lack["lace"])
    counts["starts", ""] = goes_on and view["favour"] == seat
    return counts


def _twin(card: str, pieces: Pieces) -> str:
    """Returns the first card with the same face, so that identical cards count as one."""
    cards, face = pieces.cards, attrgetter("rank", "crown", "bonus")
    return next(name for name, it in cards.items() if face(it) == face(cards[card]))
