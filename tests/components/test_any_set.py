"""Whatever the reader accepts can be played, told, drawn, saved and loaded."""

import json
import re
from xml.etree import ElementTree

import pytest

from rokoko import Game
from rokoko.game.offers import offers
from rokoko.game.records import parse_seated_record, record_text
from rokoko.game.standings import standings
from rokoko.words import LANGUAGES
from rokoko.words.narrator import Narrator
from tests.any_set import any_set, set_with
from tests.games import steps


@pytest.mark.parametrize("seed", range(16))
def test_a_game_of_any_set_is_offered_worded_drawn_and_recorded(seed):
    box = any_set(seed)
    game = Game(2 + seed % 4, seed, box)
    words = Narrator(box, game.players, LANGUAGES[seed // 4 % 2])
    texts = [words.card_in_full(card.id) for card in box.cards]
    texts += [words.dress(it.id) for it in box.dresses]
    texts += [words.tile(it.id) for it in box.resources]
    for seat, move in steps(game, seed):
        offered = [offer["move"] for offer in offers(game, seat) if "reason" not in offer]
        assert sorted(offered) == sorted(game.legal_moves(seat))
        texts.append(words.move(move))
    texts += filter(None, map(words.event, game.events(0)))
    assert [text for text in texts if re.search(r"^$|[{}]|  | [,.)]|\(\)|None", text)] == []
    assert json.loads(json.dumps(standings(game)))["scores"] == game.scores()
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert parse_seated_record(record_text(game).encode())[0].scores() == game.scores()


@pytest.mark.parametrize(
    ("bonus", "english"),
    [
        ({"kind": "staff", "livres": [0, 0, 0, 0]}, "Gain nothing"),
        (
            {"kind": "staff", "livres": [1, 2, 3, 4], "prestige": [0, 0, 1, 2]},
            "Gain 1/2/3/4 livres and 0/0/1/2 prestige with 5/7/9/11+ employees",
        ),
        ({"kind": "dismiss", "livres": {"master": 0}}, "Dismiss an employee"),
        (
            {"kind": "dismiss", "livres": {"apprentice": 2, "master": 8}},
            "Dismiss an employee for 8, 0 or 2 livres, by rank",
        ),
    ],
)
def test_a_bonus_with_noughts_or_two_goods_is_worded_truly(bonus, english):
    assert Narrator(set_with(bonus), 2, "en").bonus("x0") == english
