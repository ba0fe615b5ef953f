import random

from rokoko.engine import bits, silk
from rokoko.engine.chance import Dice


def test_sets_agree_with_python_up_to_the_top_bit():
    chance = random.Random(1)
    for size in range(1, 65):
        pieces = sorted(chance.sample(range(64), size))
        word = sum(1 << piece for piece in pieces)
        assert bits.members(word) == pieces
        assert [bits.nth(word, index) for index in range(size)] == pieces
        assert (bits.count(word), bits.first(word), bits.last(word)) == (
            size,
            pieces[0],
            pieces[-1],
        )


def test_packed_silk_agrees_with_four_numbers_up_to_the_most_a_set_allows():
    chance = random.Random(2)

    def pack(amounts):
        return sum(silk.silk_of(colour, amount) for colour, amount in enumerate(amounts))

    for _ in range(500):
        have, need = ([chance.choice([0, 1, 2, 999, 64 * 999]) for _ in range(4)] for _ in range(2))
        missing = [max(n - h, 0) for n, h in zip(need, have, strict=True)]
        assert silk.less(pack(need), pack(have)) == pack(missing)
        assert silk.covers(pack(have), pack(need)) == (not any(missing))


def test_the_generator_is_splitmix64():
    dice = Dice(0)
    assert [dice.word(), dice.word()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
