import base64
import json

import pytest

from rokoko import Game, workbench
from rokoko.components import shipped, standard
from rokoko.errors import InputError
from rokoko.workbench import trial
from tests.games import finished, varied_game
from tests.workbench.sheets import sheet_of


def use(tool, lang="en", **args):
    return json.loads(json.dumps(workbench.use(tool, args, lang)))


@pytest.mark.parametrize("seed", range(24))
def test_the_pad_scores_a_table_as_its_game_did_and_the_reasons_add_up(seed):
    game = finished(varied_game(seed), seed)
    result = use("score", "es" if seed % 2 else "en", sheet=sheet_of(game))
    assert (result["scores"], result["winners"]) == (game.scores(), game.winners)
    for part, lines in result["why"].items():
        for seat, score in enumerate(game.scores()):
            assert sum(line["points"] for line in lines if line["seat"] == seat) == score[part]


def test_the_pad_says_what_broke_a_tie_in_a_hall():
    sheet = sheet_of(Game(3, 1))
    dress = {"colour": "red", "prestige": 3}
    sheet["halls"][0]["guests"] = [dress | {"owner": 0}, dress | {"owner": 2, "master": True}]
    assert use("score", sheet=sheet)["why"]["halls"] == [
        {"seat": 0, "text": "King's hall: second, with 1 dress", "points": 1},
        {"seat": 2, "text": "King's hall: first, with 1 dress, 1 on a master space", "points": 3},
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"favour": 3}, "not at the table"),
        ({"all_halls": [{"prestige": 5, "owner": 1}] * 2}, "only one prize"),
        ({"statues": [{"prestige": 1}] * 11}, "from 0 to 10"),
    ],
)
def test_a_table_that_cannot_be_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        use("score", sheet=sheet_of(Game(3, 1)) | change)


def test_a_review_gives_each_finding_its_path():
    data = standard().data()
    data["dresses"][2]["livres"] = 140
    assert [it["path"] for it in use("review", components=data)["warnings"]] == [
        ["dresses", 2, "livres"]
    ]
    data["dresses"][4]["id"] = "d01"
    assert use("review", "es", components=data)["mistakes"] == [
        {"path": ["dresses", 4, "id"], "text": 'el id "d01" se usa dos veces'}
    ]


@pytest.mark.parametrize("ending", ["toml", "xlsx"])
def test_what_is_exported_is_read_back(ending):
    data = use("shipped", name="balanced")["components"]
    content = base64.b64decode(use("export", components=data, ending=ending)["base64"])
    assert workbench.read_set(content, "en") == {
        "components": shipped("balanced").data(),
        "mistakes": [],
    }


def test_a_trial_goes_on_from_where_the_last_one_stopped(monkeypatch):
    asked = {"components": standard().data(), "players": 2}
    monkeypatch.setattr(trial, "SECONDS", 0)
    first, second = (use("trial", **asked, seed=seed, games=50) for seed in (0, 1))
    monkeypatch.setattr(trial, "SECONDS", 600)
    both = use("trial", **asked, games=2)
    assert (first["games"], both["games"], sum(both["wins"])) == (1, 2, 2)
    assert both["made"] == first["made"] + second["made"] > both["sold"]


@pytest.mark.parametrize("tool", ["shipped", "export", "trial", "score", "juggle"])
def test_a_request_that_lacks_its_arguments_is_refused(tool):
    with pytest.raises(InputError):
        use(tool)
