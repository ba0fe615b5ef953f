import json
import random
import re
from pathlib import Path

import pytest
import tomli_w

from rokoko.components import standard
from rokoko.lab.balance.comparison import changes
from rokoko.lab.pairs import Pairs
from tests.lab.drawings import dangling_references
from tests.positions import changed_set

QUICK = "--bot apprentice --seed 1 --jobs 1"


@pytest.fixture
def rigged(rokoko_command):
    """Whoever hires first gets 100 points, and the only card that there is."""
    gift = {"kind": "collect", "gains": [{"prestige": 100}]}
    card = {"id": "e01", "level": 1, "rank": "master", "crown": True, "bonus": gift}
    data = standard().data() | {"employees": [card]}
    Path("<rigged>.toml").write_text(tomli_w.dumps(data), encoding="utf-8")
    return "<rigged>.toml"


def test_a_set_is_no_different_from_itself(rokoko_command):
    data = json.loads(rokoko_command(f"compare standard standard {QUICK} --games 4 --json").stdout)
    assert ([it["players"] for it in data["tables"]], data["changes"]) == ([2, 3, 4, 5], [])
    for table in data["tables"]:
        assert (len(table["seats"]), table["verdict"]) == (table["players"], "unclear")
        for seat in table["seats"]:
            assert (seat["a"], seat["difference"]) == (seat["b"], 0)
            assert seat["interval"][0] < 0 < seat["interval"][1]
    page = Path("compare.html").read_text(encoding="utf-8")
    assert ("Could be chance" in page, "Lower in B" in page) == (True, False)


def test_a_rigged_set_is_called_less_fair_and_mending_it_fairer(rokoko_command, rigged):
    options = f"{QUICK} --players 2 --games 60"
    (table,) = json.loads(rokoko_command(f"compare standard {rigged} {options} --json").stdout)[
        "tables"
    ]
    first = table["seats"][0]
    assert (table["verdict"], first["significant"]) == ("less_fair", True)
    assert first["difference"] == pytest.approx(first["b"] - first["a"])
    alone = json.loads(rokoko_command(f"balance {options} --pairs 0 --json").stdout)
    assert first["a"] == alone["tables"][0]["seats"][0]["wins"]["rate"]

    assert "B is fairer" in rokoko_command(f"compare {rigged} standard {options}").stdout
    page = Path("compare.html").read_text(encoding="utf-8")
    assert all(it in page for it in ("Lower in B", "B es más equilibrado", "&lt;rigged&gt;"))
    assert not re.search(r'(src|href)="(?!#|data:)|https?:', page)
    assert dangling_references(page) == set()


def test_each_edit_is_listed_with_its_place():
    data = standard().data()
    data["dresses"][4]["livres"] += 1
    data["boards"][0]["statues"][1]["cost"] = 99
    data["employees"].pop()
    found = changes(standard(), changed_set(**data | {"name": "mine"}))
    places = [(it["id"], it["b"] is None) for it in found]
    assert places == [("e28", True), ("d05", False), ("boards[1].statues[2].cost", False)]


@pytest.mark.parametrize(("event", "count"), [(True, 10), (True, 100), (False, 2), (False, 5)])
def test_an_interval_holds_the_true_difference_about_95_times_in_100(event, count):
    chance, held = random.Random(1), 0
    for _ in range(2000):
        pairs = Pairs(event)
        for _ in range(count):
            if event:
                pairs.add(chance.random() < 0.5, chance.random() < 0.7)
            else:
                pairs.add(base := chance.gauss(80, 20), base + chance.gauss(0.2, 5))
        held += pairs.interval[0] <= 0.2 <= pairs.interval[1]
    assert 0.93 < held / 2000 < 0.975


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("standard none.toml", "none.toml"),
        ("standard standard --players 1", "--players"),
        ("standard standard --games 0", "--games"),
        ("standard <rigged>.toml --out <rigged>.toml", "over the component set"),
        ("standard standard --games 1 --players 2 --bot tests.lab.bots:Cheats", "fund statue.1"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_no_report(rokoko_command, rigged, line, cause):
    result = rokoko_command(f"compare {QUICK} {line}")
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
    assert [path.name for path in Path().iterdir()] == [rigged]
