"""Worlds that a seat cannot tell from the true one, with the hands that good rivals would pick."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rokoko.bots.native.chances import softmax, uniform
from rokoko.bots.native.picker import MovePicker
from rokoko.bots.native.staff_features import hand_size
from rokoko.engine.bits import Pieces, bit, count, nth
from rokoko.engine.chance import Dice
from rokoko.engine.sampling import known_hand, sample
from rokoko.engine.state import State

_HANDS_TRIED: Final = 24


def likely_worlds(
    picker: MovePicker, state: State, seat: i64, number: i64, chance: Dice
) -> list[State]:
    """In them every rival has a full hand, even while `seat` is still choosing."""
    worlds = [sample(state, seat, chance) for _ in range(number)]
    for rival in range(state.box.seats):
        if rival == seat:
            continue
        hands = _possible_picks(state, rival, chance)
        odds = _odds(picker, state, rival, hands)
        # Evenly spaced draws: a few worlds then hold each hand about as often as it is likely.
        offset = uniform(chance)
        turn = chance.roll(number)
        hand: i64 = 0
        reached = odds[0]
        for index in range(number):
            while reached < (float(index) + offset) / float(number) and hand < len(hands) - 1:
                hand += 1
                reached += odds[hand]
            _give(worlds[(index + turn) % number], rival, hands[hand])
    return worlds


def _possible_picks(state: State, rival: i64, chance: Dice) -> list[Pieces]:
    player = state.players[rival]
    secret = hand_size(state, rival) - count(known_hand(player))
    pool = player.supply | (player.hand & player.picked)
    found: list[Pieces] = []
    for _ in range(_HANDS_TRIED if secret else 1):
        picks: Pieces = 0
        while count(picks) < secret:
            picks |= bit(nth(pool, chance.roll(count(pool))))
        if picks not in found:
            found.append(picks)
    return found


def _odds(picker: MovePicker, state: State, rival: i64, hands: list[Pieces]) -> vec[float]:
    margins = vec[float]([0.0] * len(hands))
    for index in range(len(hands)):
        if len(hands) > 1 and not picker.limits.reached():
            world = state.copy()
            _give(world, rival, hands[index])
            margins[index] = picker.margin(world, rival, False)
    return softmax(margins, picker.tuning.prior_temperature)


def _give(world: State, rival: i64, picks: Pieces) -> None:
    player = world.players[rival]
    pool = player.supply | (player.hand & player.picked)
    player.hand = known_hand(player) | picks
    player.supply = pool & ~picks
    player.picked = picks
    world.picking &= ~bit(rival)
