import pytest

from tests.positions import me, play, position, refusal


@pytest.mark.parametrize("card", ["m1", "j1"])
def test_a_master_or_journeyman_takes_the_favour_and_5_livres(card):
    game = play(position(card), "favour")
    assert (game.view(None)["favour"], me(game)["livres"]) == (0, 20)


def test_an_apprentice_cannot():
    assert refusal(position("a1"), "favour") == "an apprentice cannot ask for the Queen's favour"


def test_the_favour_is_taken_once_a_round():
    assert "already taken" in refusal(play(position("m1"), "favour", "use m1"), "favour")
