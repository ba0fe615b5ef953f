"""Whatever a designer may write, from a set with no pieces to one at the limits."""

from pathlib import Path

import pytest
import tomli_w

import rokoko
from rokoko.lab.balance.report import report
from rokoko.lab.balance.survey import Survey
from rokoko.picture import picture
from tests.games import finished, made_up_set
from tests.lab.drawings import dangling_references
from tests.positions import changed_set
from tests.research.extras import needs

SETS = {
    "empty": lambda: changed_set(employees=[], dresses=[], resources=[]),
    "largest": lambda: made_up_set(1, dresses=200, tiles=64, row=10),
    "made up": lambda: made_up_set(2),
}


@pytest.fixture(params=SETS)
def components(request):
    return SETS[request.param]()


def test_it_has_a_picture_and_a_report(components):
    game, survey = finished(rokoko.Game(5, 1, components)), Survey(components, 5)
    survey.add(game)
    data = {"set": "", "bot": "", "seed": 1, "warehouse": "keep", "tables": [survey.data()]}
    assert dangling_references(report(data, components, "es")) == set()
    assert dangling_references(picture(game) + picture(game.at(0))) == set()


def test_it_is_an_environment_that_can_replay_its_games(components):
    table = needs("rokoko.pettingzoo").env(5, components=components)
    table.reset(seed=1)
    for seat, move in finished(rokoko.Game(5, 1, components)).moves:
        table.game.play(move, seat)
        assert move in table.actions
    seen = table.observe("player_0")
    assert table.observation_space("player_0").contains(seen)
    assert sum(part.size for part in table.sections(seen["observation"]).values()) == len(
        seen["observation"]
    )


def test_its_employees_are_tried_and_it_is_compared_with_another(components, rokoko_command):
    Path("odd.toml").write_text(tomli_w.dumps(components.data()), encoding="utf-8")
    options = "--bot apprentice --players 2 --games 2 --seed 1 --jobs 1"
    for line in ("balance --components odd.toml", "compare standard odd.toml"):
        assert rokoko_command(f"{line} {options}").exit_code == 0
