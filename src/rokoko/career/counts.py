"""What a goal can count, and how high a count can still go. All of it is open to every seat."""

from collections.abc import Callable

from rokoko.engine import box, scoring
from rokoko.engine.bits import NONE, bit, count, members
from rokoko.engine.bonuses import tally
from rokoko.engine.box import FIREWORKS, FUNDS, HALLS, KINGS_HALL, MUSICIANS, SEWS, STATUES
from rokoko.engine.palace import is_present
from rokoko.engine.rounds import HAND_SIZE, income
from rokoko.engine.silk import COLOUR_NAMES, COLOURS, silk_of
from rokoko.engine.state import PICKING, Player, State
from rokoko.game.game import Game, state_of

SEAT = 0
"""The player's."""
Count = Callable[[State, Player], int]


def _lead(state: State, _: Player) -> int:
    totals = [scoring.total(state, seat) for seat in range(state.box.seats)]
    return totals.pop(SEAT) - max(totals)


def _halls_led(state: State, own: Player) -> int:
    rivals = [state.players[seat] for seat in range(state.box.seats) if seat != SEAT]
    return sum(
        all(scoring.claim(state, own, hall) > scoring.claim(state, it, hall) for it in rivals)
        for hall in range(HALLS)
    )


def _as_a_bonus_counts(what: int) -> Count:
    return lambda state, own: tally(state.box, own, what)


_IN_THE_PALACE: dict[str, Count] = {
    **{name: _as_a_bonus_counts(colour) for colour, name in enumerate(COLOUR_NAMES)},
    "dresses": _as_a_bonus_counts(box.DRESSES),
    "couples": _as_a_bonus_counts(box.COUPLES),
    "master_guests": _as_a_bonus_counts(box.MASTER_GUESTS),
    "kings_hall": lambda _, own: count(own.guests & KINGS_HALL),
    "terrace": lambda _, it: min(count(it.guests & KINGS_HALL), count(it.decorations & FIREWORKS)),
    "halls": lambda _, own: sum(is_present(own, hall) for hall in range(HALLS)),
    "halls_led": _halls_led,
    "decorations": lambda _, own: count(own.decorations),
    "musicians": lambda _, own: count(own.decorations & MUSICIANS),
    "fireworks": lambda _, own: count(own.decorations & FIREWORKS),
    "statues": lambda _, own: count(own.decorations & STATUES),
}
"""Each rises only when the player rents a dress or funds a space, and then by one at most."""

STANDING: dict[str, Count] = _IN_THE_PALACE | {
    "lead": _lead,
    "total": lambda state, _: scoring.total(state, SEAT),
    "tokens": lambda _, own: own.prestige,
    "terrace_points": scoring.terrace_points,
    "statue_points": lambda _, own: scoring.statue_points(own),
    "crown_points": scoring.crown_points,
    "livres": lambda _, own: own.livres,
    "income": lambda _, own: income(own),
    "staff": lambda _, own: count(own.staff),
}
MOVES = {"sold": "sell", "hired": "hire", "deputed": "depute", "favours": "favour"}
"""These and `spent` count from the commission's start."""
COUNTS = (*STANDING, *MOVES, "spent")
NEVER_FALL = {*_IN_THE_PALACE, *MOVES, "spent", "tokens"} - {"halls_led"}
RAISED_BY = MOVES | {"decorations": "fund"}
"""The verb of the only moves that raise a count. A goal that keeps it at 0 bans them."""


def value(name: str, game: Game) -> int:
    if name in MOVES:
        return sum(seat == SEAT and move.split()[0] == MOVES[name] for seat, move in game.moves)
    if name == "spent":
        paid = (it for it in game.events() if it["type"] in ("buy", "draw", "hire", "sew"))
        return -sum(event.get("livres", 0) for event in paid if event["seat"] == SEAT)
    return STANDING[name](state := state_of(game), state.players[SEAT])


def ceiling(name: str, game: Game, last_round: int) -> int | None:
    """A figure that the count cannot pass by the end of that round; None if none is known."""
    state, rounds = state_of(game), last_round - game.round
    if name == "favours":
        return value(name, game) + rounds + (state.favour == NONE)
    if name not in _IN_THE_PALACE:
        return None
    with_every_space = state.players[SEAT].copy()
    with_every_space.guests |= state.free_guests
    with_every_space.decorations |= state.free_decorations
    with_every_space.colours += sum(silk_of(it, count(state.free_guests)) for it in range(COLOURS))
    by_turns = value(name, game) + _most_placements(state, rounds)
    return min(by_turns, STANDING[name](state, with_every_space))


def _most_placements(state: State, rounds: int) -> int:
    """The most dresses and decorations that the rest of this round and `rounds` more can bring:
    one for each card in a hand, since a hire only replaces the card that it took, and one for
    each bonus that may give another."""
    own, cards = state.players[SEAT], state.box.cards

    def bonuses(among: int) -> int:
        return sum(cards[it].kind in (SEWS, FUNDS) or cards[it].use_bonus for it in members(among))

    hand = HAND_SIZE if state.step == PICKING else count(own.hand)
    playable = (own.staff & ~own.discard | state.for_hire) if hand else 0
    if state.seat == SEAT and state.card != NONE:
        hand, playable = hand + 1, own.staff & ~own.discard | state.for_hire | bit(state.card)
    later = HAND_SIZE + bonuses(state.box.starting_staff | state.box.employees)
    return hand + bonuses(playable) + rounds * later
