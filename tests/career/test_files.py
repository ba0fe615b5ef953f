"""A new commission is a file, as the manual shows it."""

import json
import re
from pathlib import Path

import pytest
import tomli_w

import rokoko
from benchmarks.commissions import position_at
from rokoko.career.commission import read, season
from rokoko.errors import InputError
from tests.cli.conftest import games_folder, run  # noqa: F401
from tests.coach.games import played

MANUAL = (Path(__file__).parents[2] / "docs" / "commissions.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1]


@pytest.fixture
def saved(tmp_path):
    def saved(text, encoding="utf-8"):
        (file := tmp_path / "mine.toml").write_text(text, encoding)
        return read(file)

    return saved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_manuals_example_starts_as_it_says(saved, encoding):
    commission = saved(EXAMPLE, encoding)
    components, own = commission.components, commission.start.view(0)["players"][0]
    assert {"r33", "r34"}.isdisjoint(tile.id for tile in components.resources)
    assert next(it for it in components.dresses if it.id == "d39").prestige == 6
    assert components.board(2).halls[0].majority == (8, 3)
    assert (own["livres"], own["silk"], len(own["supply"])) == (30, ["r39"], 5)
    assert commission.brief("es")["goals"][1] == ["Al menos 2 vestidos azules en el baile"]
    assert not commission.has_hints


def test_a_position_from_a_record_is_that_position(saved):
    game = played(2, 3, lambda game: game.round == 5)
    text = EXAMPLE.partition("[changes]")[0].replace('"balanced"', '"standard"')
    start = saved(text + tomli_w.dumps({"position": position_at(game, 5)})).start
    assert start.scores() == game.scores()
    assert start.view(0)["players"] == game.view(0)["players"]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('count = "blue"', 'count = "bleu"', r'mine.toml: bronze\[1\].count: .*"blue"'),
        ("least = 1", "least = 1, most = 2", "either least or most"),
        ('"level4"', '"master"', r"rivals\[1\]"),
        ("story.es", "story.fr", "story"),
    ],
)
def test_a_mistake_is_named_with_its_place(saved, old, new, told):
    with pytest.raises(InputError, match=told):
        saved(EXAMPLE.replace(old, new, 1))


def test_the_command_gives_a_finished_record_of_each(run, tmp_path):  # noqa: F811
    listed = json.loads(run("commissions", "--json").stdout)["commissions"]
    assert [(it["id"], it["chapter"]) for it in listed] == [(it.id, it.chapter) for it in season()]
    for commission in listed:
        (file := tmp_path / "gold.json").write_text(json.dumps(commission["record"]))
        assert rokoko.load(file).is_over
    assert len(run("commissions", "--lang", "es").stdout.splitlines()) == len(listed) + 1
