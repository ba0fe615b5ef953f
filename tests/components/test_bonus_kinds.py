"""A kind of bonus that the schema declares fails here until every layer knows it."""

import re
from pathlib import Path

import pytest

import rokoko
from rokoko.components.schema import BONUS_KINDS
from rokoko.engine.box import KINDS
from rokoko.game.offers import offers
from rokoko.words import LANGUAGES, catalogue
from rokoko.words.narrator import Narrator
from tests.any_set import any_bonus, set_with
from tests.positions import bonus

every_kind = pytest.mark.parametrize("kind", BONUS_KINDS)


def at_the_bonus_of(kind):
    """Rich enough to use any bonus."""
    components = set_with(any_bonus(kind, seed=0))
    return bonus("x0", components=components, livres=1000, silk=["r01"], workshop=["d01"])


def test_the_engine_has_a_number_of_its_own_for_each_kind():
    assert set(KINDS) == set(BONUS_KINDS)
    assert len(set(KINDS.values())) == len(KINDS)


def test_the_client_declares_the_same_kinds():
    """Its type checker then asks for each kind's picture, and for its fields in the editor."""
    types = (Path(rokoko.__file__).parent / "web/types.d.ts").read_text(encoding="utf-8")
    declared = re.search(r"type BonusKind =([^;]*);", types)[1]
    assert set(re.findall(r"\w+", declared)) == set(BONUS_KINDS)


@every_kind
def test_its_moves_are_offered_and_each_does_something(kind):
    game = at_the_bonus_of(kind)
    legal = set(game.legal_moves())
    assert legal > {"pass"}
    assert {offer["move"] for offer in offers(game, 0) if "reason" not in offer} == legal
    for move in legal:
        after = game.copy()
        after.play(move)
        assert after.view(0) != game.view(0)


@every_kind
@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_is_worded_and_has_a_prompt(kind, lang):
    narrator = Narrator(at_the_bonus_of(kind).components, 3, lang)
    assert narrator.bonus("x0") != narrator.bonus("m1")
    assert f"table.prompt_bonus_{kind}" in catalogue(lang)


@every_kind
@pytest.mark.parametrize("level", ["apprentice", "master"])
def test_the_bots_can_weigh_it(kind, level):
    game = at_the_bonus_of(kind)
    assert rokoko.bot(level, seed=1, nodes=20).choose(game, 0) in game.legal_moves()
