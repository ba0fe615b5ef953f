"""The commissions that ship. `python -m benchmarks.commissions gold` mends their records."""

import random
import re
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

import rokoko
from benchmarks.commissions import at_random, idle, play, replayed
from rokoko.career import goals
from rokoko.career.commission import GOLD, ids, season
from rokoko.words import LANGUAGES
from tests.words.test_glossary import GLOSSARY, NO_PERSONAL_A, slips

each = pytest.mark.parametrize("commission", season(), ids=lambda it: it.id)


def test_six_chapters_have_six_each_at_least_and_most_start_late():
    assert Counter(it.chapter for it in season()) >= Counter(dict.fromkeys(range(1, 7), 6))
    assert 2 * sum(it.start.round >= 5 for it in season()) >= len(season())
    assert {file.stem for file in GOLD.iterdir()} == ids()


@each
def test_the_record_earns_gold_against_the_moves_that_the_rivals_really_play(commission):
    record = rokoko.game.records.from_record(commission.gold_game().record())
    assert record.is_over
    assert replayed(commission, record).moves == record.moves
    standing = goals.progress(commission.medals, record, "en")
    assert {goal["status"] for medal in standing["goals"] for goal in medal} == {"met"}


@each
def test_no_medal_of_the_record_is_ever_called_lost(commission):
    record = commission.gold_game()
    for at in range(record.move_count):
        assert all(goal.judge(record.at(at))[1] != "lost" for goal in commission.gold), at


@each
@pytest.mark.parametrize("player", [idle, at_random])
def test_idle_or_random_play_seldom_earns_a_medal(commission, player):
    tries = (play(commission, partial(player, aim=()), random.Random(n)) for n in range(4))
    assert sum(goals.medal(commission.medals, game) > 0 for game in tries) <= 1


@each
def test_it_is_told_whole_in_both_languages(commission):
    for lang in LANGUAGES:
        brief = commission.brief(lang)
        assert 2 <= len(re.findall(r"[.!?][”»]?(?: |$)", brief["story"])) <= 4
        assert len({tuple(medal) for medal in brief["goals"]}) == 3
    parts = (commission.story, commission.note, commission.thanks)
    texts = [(commission.id, it.en, it.es) for it in parts]
    assert [slip for english, _, ours in GLOSSARY for slip in slips(ours, texts, english)] == []
    assert slips(NO_PERSONAL_A, texts) == []


def test_every_portrait_is_made_of_parts_that_are_drawn():
    art = Path(rokoko.__file__).parent / "web" / "art"
    symbols, script = ((art / f"portraits.{it}").read_text("utf-8") for it in ("svg", "js"))
    for commission in season():
        head, clothes, prop, skin, *dyes = commission.portrait.split()
        parts = (f"head-{head}", f"clothes-{clothes}", f"prop-{prop}")
        assert all(f'id="{part}"' in symbols for part in parts), commission.id
        assert skin in "0123"
        assert [f'  {dye}: "#' in script for dye in dyes] == [True] * 3, commission.id
