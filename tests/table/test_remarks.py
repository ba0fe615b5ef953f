"""The rivals' lines."""

from functools import cache

import pytest

import rokoko
from rokoko.bots import LADDER
from rokoko.game.standings import standings
from rokoko.table import states
from rokoko.words import LANGUAGES, catalogue
from tests.table.adapter import Adapter

OCCASIONS = ("taste", "hall", "dress", "won", "lost")
KEYS = {text: key for key, text in catalogue("en", "remarks").items()}


@cache
def finished(deal):
    rivals = [f"level{1 + deal % 9}", "level7"]
    table = Adapter("Ana", *rivals, deal=deal).table.draft()
    table.id = f"game{deal}"
    bots = [rokoko.bot(name, deal) for name in ("level6", *rivals)]
    while not table.game.is_over:
        table.game.play(bots[table.game.to_move[0]].choose(table.game))
    return table


def spoken(table, since=None):
    state = states.page_state(table, None, "en", states.Cursor(since, table.epoch), 0)
    return [(it["at"], *it["remark"].values()) for it in state["events"] if "remark" in it]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_level_has_short_lines_of_its_own(lang):
    lines = catalogue(lang, "remarks")
    assert set(lines) >= {f"remark.{level}.{it}" for level in LADDER for it in OCCASIONS}
    assert len(set(lines.values())) == len(lines)
    assert max(map(len, lines.values())) <= 60


def test_lines_are_rare_true_and_never_repeated():
    occasions = set()
    for table in map(finished, range(12)):
        lines, game = spoken(table), table.game
        assert 1 <= len(lines) == len({text for *_, text in lines}) <= 6
        for at, seat, text in lines:
            _, level, occasion = KEYS[text].split(".")
            occasions.add(occasion)
            assert level == table.seats[seat].bot
            if occasion in ("won", "lost"):
                assert (at, seat in game.winners) == (game.move_count, occasion == "won")
            elif occasion == "hall":
                led = [
                    {n for n, it in enumerate(standings(then)["halls"]) if seat in it["first"]}
                    for then in map(game.at, range(max(at - 60, 0), at + 1))
                ]
                assert set().union(*led) > led[-1]
    assert occasions == set(OCCASIONS)


def test_a_line_is_the_same_as_it_happens_and_after_a_reload():
    whole = finished(1)
    *lines, _ = spoken(whole)
    assert lines
    for line in lines:
        table = whole.draft()
        table.game = whole.game.at(line[0])
        assert spoken(table, since=line[0] - 1) == [line]


def test_a_bot_with_no_character_says_nothing():
    table = finished(1).draft()
    for seat in table.seats[1:]:
        seat.bot = "journeyman"
    assert spoken(table) == []
