from xml.etree import ElementTree

import pytest

import rokoko
from rokoko.picture import picture
from tests.lab.drawings import dangling_references


def words(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.mark.parametrize(("players", "lang"), [(2, "en"), (5, "es")])
def test_every_step_of_a_game_is_a_whole_picture(players, lang):
    game, bot, drawn = rokoko.Game(players, 1), rokoko.bot("apprentice", seed=1), set()
    while True:
        view = game.view()
        if view["step"] not in drawn:
            drawn.add(view["step"])
            svg = picture(game, lang)
            assert dangling_references(svg) == set()
            assert {*view["hire"], *view["warehouse"][0], *view["workshop"]} <= {None, *words(svg)}
        if game.is_over:
            break
        game.play(bot.choose(game))
    assert {"pick", "pay", "place", "over"} <= drawn


def test_a_notebook_is_shown_no_secret():
    one, other = rokoko.Game(2, 1), rokoko.Game(2, 1)
    before = one._repr_svg_()
    for game, picks in ((one, "m1 m2 j1"), (other, "a1 a2 m1")):
        for card in picks.split():
            game.play(f"pick {card}")
    assert one._repr_svg_() == other._repr_svg_() != before
