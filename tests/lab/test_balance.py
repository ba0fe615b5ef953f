import json
import re
from collections import Counter
from pathlib import Path

import pytest
import tomli_w

import rokoko
from rokoko.components import shipped_text, standard
from rokoko.lab.balance.survey import Piece, Survey, verdict
from rokoko.lab.rates import Rate
from tests.lab.drawings import dangling_references

QUICK = "balance --bot apprentice --seed 1 --jobs 1"


@pytest.fixture(scope="module")
def games():
    played = [rokoko.Game(3, seed) for seed in range(20)]
    bot = rokoko.bot("apprentice", seed=1)
    for game in played:
        while not game.is_over:
            game.play(bot.choose(game))
    return played


@pytest.fixture(scope="module")
def figures(games):
    survey = Survey(standard(), 3)
    for game in games:
        survey.add(game)
    return survey.data()


def share(game, seat):
    return (seat in game.winners) / len(game.winners)


def test_seats_and_points_add_up_to_the_games(games, figures):
    for seat, row in enumerate(figures["seats"]):
        assert row["wins"]["rate"] == pytest.approx(sum(share(it, seat) for it in games) / 20)
    best = sum(max(sheet["total"] for sheet in game.scores()) for game in games) / 20
    assert sum(figures["points"]["winners"].values()) == pytest.approx(best)
    assert sum(figures["actions"].values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("kind", "verbs"), [("employees", "hire"), ("dresses", "sew"), ("spaces", "rent fund")]
)
def test_each_piece_is_counted_as_the_moves_tell(games, figures, kind, verbs):
    for piece in figures[kind]:
        wanted = {f"{verb} {piece['id']}" for verb in verbs.split()}
        takers = [{seat for seat, move in game.moves if move in wanted} for game in games]
        wins = [
            share(game, seat) for game, seats in zip(games, takers, strict=True) for seat in seats
        ]
        assert piece["taken"]["rate"] * piece["taken"]["of"] == pytest.approx(
            sum(map(bool, takers))
        )
        assert piece["wins"]["of"] == len(wins)
        assert piece["wins"]["rate"] * len(wins) == pytest.approx(sum(wins))


def test_sales_all_halls_and_openings_are_counted_as_the_games_tell(games, figures):
    verbs = Counter(move.split()[0] for game in games for _, move in game.moves)
    assert figures["sold"]["rate"] == pytest.approx(verbs["sell"] / verbs["sew"])
    everywhere = sum(sheet["all_halls"] > 0 for game in games for sheet in game.scores())
    assert figures["all_halls"]["rate"] == pytest.approx(everywhere / 60)
    assert [card["id"] for card in figures["openings"]] == [f"e0{n}" for n in range(1, 7)]
    with_it = [share(game, 0) for game in games if "e02" in game.at(0).view()["hire"]]
    assert figures["openings"][1]["offered"]["rate"] == pytest.approx(sum(with_it) / len(with_it))


@pytest.mark.parametrize(
    ("taken", "wins", "wanted"),
    [
        ((2, 200), (2, 2), "dead"),
        ((0, 10), (0, 0), None),
        ((200, 200), (150, 200), "dominant"),
        ((8, 200), (7, 8), "dead"),
        ((10, 10), (8, 10), None),
        ((200, 200), (50, 200), "weak"),
        ((200, 200), (105, 200), None),
    ],
)
def test_a_verdict_needs_enough_games(taken, wins, wanted):
    assert verdict(Piece(Rate(*taken), Rate(*wins)), fair=0.5) == wanted


def test_the_report_is_one_file_in_both_languages_for_every_table(rokoko_command):
    result = rokoko_command(f"{QUICK} --games 2 --json")
    page = Path("balance.html").read_text(encoding="utf-8")
    assert [table["players"] for table in json.loads(result.stdout)["tables"]] == [2, 3, 4, 5]
    assert page.count("Where points come from") == page.count("De dónde salen los puntos") == 4
    assert not re.search(r'(src|href)="(?!#|data:)|url\((?![#"])|@import|https?:', page)
    assert dangling_references(page) == set()


def test_a_designers_set_shows_its_dead_dress_and_its_name_stays_text(rokoko_command):
    text = shipped_text("standard").replace('"standard"', '"<script>&"')
    text = text.replace("silk = { yellow = 2 }, livres = 14", "silk = { blue = 99 }, livres = 14")
    Path("mine.toml").write_text(text, encoding="utf-8")
    result = rokoko_command(
        f"{QUICK} --components mine.toml --players 5 --games 50 --pairs 0 --json"
    )
    (table,) = json.loads(result.stdout)["tables"]
    assert (table["dresses"][0]["taken"]["rate"], table["dresses"][0]["verdict"]) == (0, "dead")
    assert "“&lt;script&gt;&amp;”" in Path("balance.html").read_text(encoding="utf-8")


def test_a_space_just_like_an_earlier_one_is_never_called_dead():
    survey = Survey(standard(), 2)
    game = rokoko.Game(2, 1)
    while not game.is_over:
        legal = game.legal_moves()
        game.play("pass" if "pass" in legal else legal[0])
    for _ in range(40):
        survey.add(game)
    spaces = {it["id"]: (it["verdict"], it["twin"]) for it in survey.data()["spaces"]}
    assert (spaces["hall1.1"], spaces["hall1.4"]) == (("dead", None), (None, "hall1.1"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--players 6", "--players"),
        ("--players 23", "--players"),
        ("--games 0", "--games"),
        ("--pairs -1", "--pairs"),
        ("--out no/such.html", "such.html"),
        ("--components mine.toml --out mine.toml", "over the component set"),
        ("--games 1 --players 2 --bot tests.lab.bots:Cheats", "fund statue.1"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_no_report(rokoko_command, line, cause):
    Path("mine.toml").write_text(shipped_text("standard"), encoding="utf-8")
    result = rokoko_command(f"{QUICK} {line}")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert [path.name for path in Path().iterdir()] == ["mine.toml"]


def test_the_page_warns_of_a_bot_that_learnt_with_another_set(rokoko_command):
    Path("mine.toml").write_text(
        shipped_text("standard").replace("cost = 1", "cost = 2", 1), "utf-8"
    )
    for line, warned in (
        ("balance --pairs 0", False),
        ("balance --pairs 0 --components mine.toml", True),
        ("compare standard mine.toml", True),
    ):
        rokoko_command(f"{line} --players 2 --games 1 --jobs 1 --out page.html")
        page = Path("page.html").read_text(encoding="utf-8")
        assert ("did not learn with your set" in page) == warned


def test_an_employees_worth_is_what_it_adds_not_what_goes_with_it(rokoko_command):
    gift = {"kind": "collect", "gains": [{"prestige": 200}]}
    crown = {"level": 1, "rank": "apprentice", "crown": True, "bonus": gift}
    cards = [{"id": "plain", "level": 1, "rank": "apprentice"}, crown | {"id": "rich"}]
    Path("mine.toml").write_text(tomli_w.dumps(standard().data() | {"employees": cards}), "utf-8")
    line = f"{QUICK} --components mine.toml --players 3 --games 2 --pairs 30 --json"
    (table,) = json.loads(rokoko_command(line).stdout)["tables"]
    plain, rich = (card["worth"] for card in table["employees"])
    assert (plain["of"], rich["of"]) == (30, 30)
    assert 190 < rich["interval"][0] < rich["points"] < rich["interval"][1] < 215
    assert "+20" in Path("balance.html").read_text(encoding="utf-8")
    assert abs(plain["points"]) < 10


def test_worth_can_be_left_out(rokoko_command):
    (table,) = json.loads(rokoko_command(f"{QUICK} --players 2 --games 2 --pairs 0 --json").stdout)[
        "tables"
    ]
    assert {card["worth"] for card in table["employees"]} == {None}
    assert "What each employee is worth" not in Path("balance.html").read_text(encoding="utf-8")
