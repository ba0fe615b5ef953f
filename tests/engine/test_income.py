import pytest

from tests.positions import me, pass_round, position


@pytest.mark.parametrize(
    ("funded", "rented", "income"),
    [
        (["statue.1"], ["hall1.1"], 5),
        (["lower.1"], ["hall1.1", "hall1.4", "hall2.2"], 8),
        (["upper.1", "lower.1", "statue.1"], ["hall1.1"], 9),
        (["upper.1"], ["hall1.1", "hall1.4"], 6),
    ],
)
def test_worked_cases_of_income(funded, rented, income):
    game = position(livres=0, funded={0: funded}, rented={0: rented})
    assert me(pass_round(game))["livres"] == income


def test_income_is_paid_in_round_seven_too():
    game = pass_round(position(round=7, livres=0))
    assert (game.is_over, me(game)["livres"]) == (True, 5)
