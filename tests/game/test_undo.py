from rokoko import Game
from rokoko.game.undo import undo_point
from tests.positions import bonus, pass_round, pick_hands, play, position


def from_here(game):
    return game.sample(0, 1)


def test_undo_goes_back_to_the_last_real_choice():
    game = play(from_here(position("a2")), "depute", "collect")
    assert undo_point(game, 0) == 0
    assert undo_point(game, 0, choices_only=False) == 1


def test_there_is_nothing_to_undo_at_the_start():
    assert undo_point(Game(2, 1), 0) is None


def test_undo_is_refused_once_another_person_has_moved_but_not_after_a_bots_pick():
    game = play(Game(2, 1), "pick m1")
    game.play("pick m1", 1)
    assert undo_point(game, 0) is None
    assert undo_point(game, 0, bots={1}) == 0


def test_undo_is_refused_once_a_bot_has_shown_a_card_it_picked():
    game = play(pick_hands(Game(2, 1)), "use m1", "favour", "use m1")
    assert undo_point(game, 0, bots={1}) is None


def test_a_card_that_all_knew_reveals_nothing():
    game = play(pick_hands(pass_round(Game(2, 1))), "use m1", "favour")
    before = game.move_count - 1
    assert undo_point(play(game, "use a1"), 0, bots={1}) == before


def test_undo_is_refused_after_a_draw_but_the_choice_about_the_tile_goes_back():
    game = play(from_here(bonus("e05")), "draw")
    assert undo_point(game, 0) is None
    assert undo_point(play(game, "keep"), 0) == 1


def test_undo_is_refused_once_a_new_round_is_dealt():
    assert undo_point(pass_round(Game(2, 1)), 1) is None


def test_a_hand_goes_back_whole():
    game = play(Game(2, 1), "pick m1", "pick j1", "pick a1")
    assert undo_point(game, 0) == 0
    assert undo_point(game, 0, choices_only=False) == 2


def test_a_takeback_goes_past_what_has_been_seen():
    game = play(pick_hands(Game(2, 1)), "use m1", "favour", "use m1")
    assert undo_point(game, 0, bots={1}, takeback=True) == game.move_count - 2


def test_a_choice_is_found_however_many_moves_of_bots_lie_after_it():
    game = play(Game(5, 1), "pick m1")
    for seat in (1, 2, 3, 4):
        for card in ("m1", "j1", "a1"):
            game.play(f"pick {card}", seat)
    game.play("pick j1", 0)
    game.play("pick a1", 0)
    play(game, "use m1", "favour", *["use m1", "pass"] * 4)
    assert undo_point(game, 0, bots={1, 2, 3, 4}, takeback=True) == 16
    assert undo_point(game.at(15), 0, bots={1, 2, 3, 4}) == 0
