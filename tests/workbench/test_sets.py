import base64
import tomllib

import pytest
import tomli_w
from hypothesis import given, settings

from rokoko.components import shipped, shipped_text, standard
from rokoko.workbench import sets, trial
from tests.files import damaged

ENDINGS = ["toml", "xlsx"]


def reopened(data, ending):
    return sets.read_file(base64.b64decode(sets.file_in_base64(data, ending, "es")), "en")


def test_a_review_gives_each_finding_its_path_and_its_place():
    data = standard().data()
    data["boards"][1]["halls"][2]["musician"]["cost"] = 140
    [warning] = sets.review(data, "en")["warnings"]
    assert warning["path"] == ["boards", 1, "halls", 2, "musician", "cost"]
    assert warning["place"] == "Hall 3 · Musician: cost"
    data["dresses"][4]["id"] = "d01"
    assert sets.review(data, "es")["mistakes"] == [
        {"path": ["dresses", 4, "id"], "place": "Id", "text": 'el id "d01" se usa dos veces'}
    ]


@pytest.mark.parametrize("ending", ENDINGS)
def test_what_is_exported_is_read_back(ending):
    data = shipped("balanced").data()
    assert reopened(data, ending) == {"components": data, "mistakes": []}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_set_is_saved_and_opened_with_all_its_mistakes(ending):
    data = standard().data()
    data["dresses"][0] |= {"livres": "1.5", "yarn": "=1+1", "colour": "purple"}
    data["dresses"][1]["id"] = ""
    data["dresses"][3]["id"] = "d03"
    data["employees"][0]["crown"] = True
    data["boards"][0]["fireworks"][0]["multiplier"] = "0"
    data["boards"][0]["statues"] *= 4
    data["boards"][1] |= {"players": []}
    data["windows"] = []
    found = reopened(data, ending)
    assert found["components"] == data
    assert len(found["mistakes"]) == len(sets.review(data, "en")["mistakes"]) == 10


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("thimble = true", "thimbel = true", "did you mean"),
        ("majority = [3, 1]", "majority = [3]", "exactly 2"),
        ('kind = "buy"', 'kind = "juggle"', "juggle"),
        ("format = 1", "format = 2", "later version"),
        ("format = 1", "format 1", "line 11"),
    ],
)
def test_a_mistake_that_has_no_field_in_the_editor_keeps_the_file_out(right, wrong, message):
    found = sets.read_file(shipped_text("standard").replace(right, wrong).encode(), "en")
    assert found["components"] is None
    assert message in found["mistakes"][0]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(damaged(tomllib.loads(shipped_text("standard")), tomli_w.dumps))
def test_whatever_file_opens_is_reviewed_and_saved_as_it_is(content):
    found = sets.read_file(content, "en")
    if data := found["components"]:
        assert found["mistakes"] or not sets.review(data, "es")["mistakes"]
        assert reopened(data, "toml")["components"] == data
    else:
        assert found["mistakes"]


def test_a_trial_goes_on_from_where_the_last_one_stopped(monkeypatch):
    monkeypatch.setattr(trial, "SECONDS", 0)
    first = trial.trial(standard(), 2, 50, None)
    second = trial.trial(standard(), 2, 50, first)
    monkeypatch.setattr(trial, "SECONDS", 600)
    assert second == trial.trial(standard(), 2, 2, None)
    assert (first["games"], second["games"], sum(second["wins"])) == (1, 2, 2)


@pytest.mark.parametrize(
    ("wins", "verdict", "seat"),
    [
        ([160, 40], "favoured", 0),
        ([120, 130, 50], "hindered", 2),
        ([7, 3], "open", 0),
        ([205, 195], "fair", 0),
    ],
)
def test_a_seat_is_called_favoured_only_past_what_chance_explains(wins, verdict, seat):
    found = {"games": sum(wins), "wins": wins}
    trial.judge(found)
    assert (found["verdict"], found["seat"]) == (verdict, seat)
