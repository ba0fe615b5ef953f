import re

import pytest

from rokoko.coach import lesson
from rokoko.coach.facts import facts
from rokoko.coach.telling import tell_hints
from rokoko.game.turns import turns_of
from rokoko.words import LANGUAGES
from rokoko.words.narrator import Narrator
from tests.coach.games import after, played
from tests.coach.test_lesson import walk


def narrator(game, lang="en"):
    return Narrator(game.components, game.players, lang)


def why(game, *moves):
    return facts(game, lesson.LEARNER, moves, narrator(game))


@pytest.fixture(scope="module")
def at():
    return {step.key: game for step, game in walk()}


@pytest.mark.parametrize("move_count", [0, 9, 40, 121, 200])
def test_the_hints_are_whole_turns_best_first_and_leave_the_game_alone(move_count):
    game = played(3, 2, lambda game: game.move_count == move_count)
    seat, before = game.to_move[0], game.record()
    hints = tell_hints(game, seat, narrator(game))
    chances = [hint["chance"] for hint in hints]
    assert chances == sorted(chances, reverse=True)
    assert min(3, len(game.legal_moves(seat))) <= len(hints) <= 3
    for hint in hints:
        trial = game.copy()
        for step in hint["steps"]:
            trial.play(step["move"], seat)
        assert step["move"] == "draw" or turns_of(trial)[-1].end == trial.move_count
        assert hint["reasons"]
    assert game.record() == before


def test_a_hint_is_the_same_whatever_the_others_picked():
    own = [(0, "pick m1"), (0, "pick j1"), (0, "pick a1")]

    def hints(*cards):
        game = after(*own, *((seat, f"pick {card}") for seat in (1, 2) for card in cards))
        return tell_hints(game, 0, narrator(game))

    assert hints("m1", "m2", "j1") == hints("a1", "a2", "j1")


def test_a_hint_for_a_rounds_last_turn_is_the_same_whatever_the_piles_hold():
    def is_last_card(game):
        view = game.view(None)
        return view["step"] == "use" and sum(p["hand_size"] for p in view["players"]) == 1

    game = played(3, 4, is_last_card)
    seat = game.to_move[0]
    worlds = [game, game.sample(seat, 1), game.sample(seat, 2)]
    first, *others = (tell_hints(world, seat, narrator(game)) for world in worlds)
    assert others == [first, first]


def test_a_rented_dress_is_explained_by_its_hall_and_its_prestige(at):
    assert why(at["rent"], "rent hall1.1", "pass")[:2] == [
        "takes the lead in the King's hall: +3",
        "adds to your dresses at the ball: +3",
    ]


def test_silk_is_explained_by_the_dress_that_it_brings_nearer(at):
    one_red, two_red = (why(at["buy"], f"buy {tile}", "keep", "pass") for tile in ("r28", "r31"))
    assert one_red[0] == "leaves you one blue silk from the 4-point blue coat"
    assert two_red[0] == "gives you all the materials for the 3-point red gown"


def test_a_fountain_is_explained_by_the_income_that_is_left(at):
    assert "adds 1 livre to each of the 6 incomes left" in why(at["fund"], "fund upper.1", "pass")


def test_the_income_at_a_rounds_end_is_not_credited_to_the_turn():
    game = played(2, 3, lambda game: game.view(None)["round"] == 2)
    last = turns_of(game)[-1]
    before = game.at(last.at + 1)
    livres = before.view(None)["players"][last.seat]["livres"]
    passes = ["pass"] * (1 + bool(narrator(game).pieces.cards[before.view(None)["card"]].bonus))
    assert facts(before, last.seat, passes, narrator(game)) == [
        f"leaves you {livres} livres to spend"
    ]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("level", ["random", "journeyman"])
def test_every_turn_of_a_game_has_a_reason_with_no_id_in_it(lang, level):
    for players in (2, 5):
        game = played(players, 1, level=level)
        for turn in turns_of(game):
            reasons = facts(game.at(turn.at), turn.seat, turn.moves, narrator(game, lang))
            assert reasons
            assert not re.search(r"\b[edr]\d\d\b|[{}]|\+0", " ".join(reasons))
