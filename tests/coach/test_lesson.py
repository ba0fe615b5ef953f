import re

import pytest

import rokoko
from rokoko.coach import lesson
from rokoko.game.turns import automatic_move
from rokoko.words import LANGUAGES, say


def let_the_rival_play(game):
    while lesson.RIVAL in game.to_move:
        for move in lesson.rivals_turn(game, lesson.RIVAL):
            game.play(move, lesson.RIVAL)


def walk():
    """Each step, with the game as it stands when the coach speaks."""
    game = rokoko.Game(players=2, seed=lesson.SEED)
    for step in lesson.STEPS:
        for move in step.first:
            let_the_rival_play(game)
            assert automatic_move(game, 0) == move
            game.play(move, 0)
        let_the_rival_play(game)
        yield step, game.copy()
        for move in step.moves:
            game.play(move, 0)


@pytest.fixture(scope="module")
def at():
    return {step.key: game for step, game in walk()}


def test_the_lesson_teaches_every_main_action_and_ends_in_a_game_still_open(at):
    verbs = {move.split()[0] for _, move in at["play_on"].moves}
    assert verbs >= {"pick", "buy", "sew", "rent", "sell", "hire", "depute", "fund", "favour"}
    assert (at["play_on"].view(0)["round"], at["play_on"].to_move) == (3, [0])


def test_the_figures_in_the_coachs_words_are_those_on_the_table(at):
    def livres(key):
        return at[key].view(0)["players"][0]["livres"]

    dresses = {dress.id: dress for dress in at["goal"].components.dresses}
    gown, coat = dresses["d31"], dresses["d17"]
    assert (gown.silk.red, gown.lace, gown.livres, gown.prestige) == (2, 1, 25, 3)
    assert (coat.silk.green, coat.lace, coat.livres, coat.prestige) == (2, 1, 21, 2)
    assert livres("bonus") - livres("trim") == 1
    assert livres("skip_bonus") - livres("rent") == 3
    assert at["halls"].scores()[0]["halls"] == 5
    assert livres("hire") - livres("favour") == 3
    assert at["favour"].view(0)["favour"] == lesson.RIVAL
    incomes = [e["livres"] for e in at["ball"].events(0) if (e["type"], e["seat"]) == ("income", 0)]
    assert incomes == [5, 6]
    assert at["ball"].view(0)["decorations"]["upper.1"] == 0


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_step_is_a_sentence_or_two_and_at_most_one_thing_to_do(lang):
    for step in lesson.STEPS:
        text = say(lang, f"coach.lesson.{step.key}")
        assert len(re.findall(r"[.:]\*?$|\.\*? ", text)) in (1, 2), step.key
        assert text.count("*") == (2 if step.moves else 0), step.key
        assert say(lang, f"coach.chapter.{step.chapter}")


def test_the_rival_thinks_for_itself_once_the_learner_leaves_the_script(at):
    game = at["use_buyer"].copy()
    for move in ("use m1", "favour"):
        game.play(move, 0)
    assert lesson.rivals_turn(game, lesson.RIVAL) is None
