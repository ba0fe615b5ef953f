import csv
import io
from collections import Counter
from itertools import combinations

import pytest
from openpyxl import load_workbook

from rokoko.club import leagues, pairings, results, seasons, spreadsheets, standings
from rokoko.club.seasons import ResultEntry
from tests.club.games import finish, result
from tests.table.adapter import Adapter, refused


def league_of(*names, size=4):
    founder = leagues.Member(name=names[0], player=names[0], active=True)
    league = leagues.found("Thursdays", founder, size, 3600, False, "secret")
    for name in names[1:]:
        leagues.join(league, league.invitation, name, name)
    return league


def table_of(league):
    return {row["name"]: row["points"] for row in standings.standings(league)}


@pytest.mark.parametrize("size", [2, 3, 4, 5])
@pytest.mark.parametrize("count", [2, 3, 5, 7, 11, 32])
def test_everyone_plays_at_tables_as_even_as_can_be(count, size):
    tables = pairings.pair(range(count), size, [], "seed")
    lengths = sorted(map(len, tables))
    assert sorted(member for table in tables for member in table) == list(range(count))
    assert 2 <= lengths[0] <= lengths[-1] <= min(lengths[0] + 1, max(size, 3))


def test_rounds_rotate_opponents_and_seats():
    nine, four = [], []
    for _ in range(4):
        nine += pairings.pair(range(9), 3, nine, "season")
        four += pairings.pair(range(4), 4, four, "season")
    met = Counter(pair for table in nine for pair in combinations(sorted(table), 2))
    assert (len(met), max(met.values())) == (36, 1)
    assert all(sorted(seat) == [0, 1, 2, 3] for seat in zip(*four, strict=True))


def meetings(count, size, rounds):
    played = []
    for _ in range(rounds):
        played += pairings.pair(range(100, 100 + count), size, played, "season")
    return Counter(pair for table in played for pair in combinations(sorted(table), 2))


KNOWN = [
    *((count, 2, min(count - 1, seasons.ROUNDS)) for count in (4, 6, 8, 10, 12, 20, 32)),
    *((count, 3, rounds) for count, rounds in ((9, 4), (12, 4), (15, 7), (18, 8), (21, 10))),
    *((count, 3, rounds) for count, rounds in ((24, 11), (27, 13), (30, 14))),
    *((count, 4, rounds) for count, rounds in ((16, 5), (20, 5), (24, 7), (28, 9), (32, 10))),
    *((count, 5, 6) for count in (25, 30)),
]


@pytest.mark.parametrize(("count", "size", "rounds"), KNOWN)
def test_nobody_meets_twice_in_a_season_as_long_as_the_best_known_design(count, size, rounds):
    assert max(meetings(count, size, rounds).values()) == 1


def test_a_season_twice_as_long_has_everybody_meet_twice():
    assert list(meetings(8, 2, 14).values()) == [2] * 28


def test_every_stored_schedule_has_even_tables_and_no_repeat():
    for size in range(2, 6):
        for count in range(2, leagues.MEMBERS + 1):
            met, rounds = Counter(), pairings._schedules()[str(size)][str(count)]
            for round_ in rounds:
                assert sorted(Counter(round_).values()) == sorted(pairings.table_sizes(count, size))
                met.update(
                    it for it in combinations(range(count), 2) if len({round_[n] for n in it}) == 1
                )
            assert max(met.values()) == 1


def test_a_season_closes_only_once_its_round_has_ended():
    league = league_of("Ana", "Bo")
    seasons.plan(league, "Ana", 3, 0)
    (table,), league.unopened = seasons.tables_to_open(league), []
    seasons.close(league, "Ana", 1, 0), seasons.close(league, "Ana", 2, 0)
    assert (league.season, standings.league_page(league, "Bo")["closing"]) == (1, True)
    seasons.record(league, result({seat.player: 1 for seat in table.seats}, table.id))
    assert (league.season, league.unopened, len(league.past[0]["standings"])) == (2, [], 2)


def test_members_who_do_not_turn_up_get_no_points_and_no_win():
    league = league_of("Ana", "Bo")
    seasons.plan(league, "Ana", 1, 0)
    adapter = Adapter("Ana", "Bo")
    (adapter.table,) = seasons.tables_to_open(league)
    seasons.record(league, results.result_of(finish(adapter.wait(0).wait(3600)).table, 0))
    rows = standings.standings(league)
    assert [(row["games"], row["points"], row["wins"]) for row in rows] == [(1, 0, 0)] * 2


def test_a_correction_leaves_no_misspelt_name_and_keeps_a_deleted_members_line():
    league = league_of("Ana", "Bo")
    seasons.enter(
        league,
        "Ana",
        [ResultEntry("Bo", 3), ResultEntry("Abulea", 2), ResultEntry("cy", 1)],
        "once",
        0,
    )
    leagues.erase(league, "Bo")
    name, mended = (
        league.matches[0]["id"],
        [ResultEntry("", 1, member=1), ResultEntry("Abuela", 2), ResultEntry("Cy", 3)],
    )
    seasons.correct(league, "Ana", name, mended)
    assert table_of(league) == {"Cy": 12, "Abuela": 6, "": 0, "Ana": 0}
    assert "Abulea" not in str(standings.league_page(league, "Ana"))
    seasons.correct(league, "Ana", name, [])
    assert table_of(league) == {"Ana": 0}


def test_a_round_opens_when_the_last_table_of_the_one_before_ends():
    league = league_of("Ana", "Bo", "Cy", "Di", size=2)
    assert refused(seasons.plan, league, "Bo", 2, 0) == "founder_only"
    seasons.plan(league, "Ana", 2, 0)
    for opened in (2, 2, 0):
        tables, league.unopened = seasons.tables_to_open(league), []
        assert len(tables) == opened
        for table in tables:
            assert league.unopened == []
            ended = result({table.seats[0].player: 1, table.seats[1].player: 2}, table.id)
            seasons.record(league, ended), seasons.record(league, ended)
    assert sum(table_of(league).values()) == 4 * standings.WIN
    assert {row["games"] for row in standings.standings(league)} == {2}


def test_a_result_from_the_real_table_is_entered_once_marked_and_corrected_by_the_founder():
    league = league_of("Ana", "Bo")
    sheet = [
        ResultEntry("ana", 60),
        ResultEntry("Bo", 60, won=True),
        ResultEntry("Abuela", 41),
        ResultEntry("Cy", 41),
    ]
    seasons.enter(league, "Bo", sheet, "once", 0), seasons.enter(league, "Bo", sheet, "once", 0)
    assert table_of(league) == {"Bo": 12, "Ana": 8, "Abuela": 2, "Cy": 2}
    assert {row["on_paper"] for row in standings.standings(league)} == {1}
    name, mended = league.matches[0]["id"], [ResultEntry("Ana", 61), ResultEntry("Bo", 60)]
    assert refused(seasons.correct, league, "Bo", name, mended) == "founder_only"
    assert refused(seasons.enter, league, "Bo", mended, "once", 0) == "result_entered"
    seasons.correct(league, "Ana", name, mended)
    assert (table_of(league)["Ana"], league.matches[0]["corrected"]) == (12, True)
    seasons.correct(league, "Ana", name, [])
    assert league.matches == []
    assert refused(seasons.enter, league, "Eva", sheet, "other", 0) == "members_only"
    twice = [ResultEntry("Ana", 1), ResultEntry("Ana\u200b", 2)]
    assert refused(seasons.enter, league, "Ana", twice, "other", 0) == "different_members"


def test_whoever_played_on_paper_takes_over_their_line_but_not_anothers():
    league = league_of("Ana")
    seasons.enter(league, "Ana", [ResultEntry("Ana", 1), ResultEntry("Bo", 2)], "once", 0)
    leagues.join(league, league.invitation, "bo", "BO")
    assert league.find("bo") == 1
    assert refused(leagues.join, league, league.invitation, "x", "Аna") == "member_name_taken"


def test_one_who_is_removed_cannot_return_by_the_old_link_and_a_founder_hands_over():
    league = league_of("Ana", "Bo", "Cy")
    old = league.invitation
    assert refused(leagues.remove, league, "Cy", 1) == "founder_only"
    leagues.remove(league, "Ana", 1)
    assert refused(leagues.join, league, old, "Bo", "Bo") == "wrong_league_invitation"
    assert standings.league_page(league, "Bo")["invitation"] is None
    leagues.remove(league, "Ana", 0)
    league.check_founder("Cy")


def test_a_season_closes_once_and_its_names_stay_text_in_a_spreadsheet():
    league = league_of("Ana", "=1+1", "007", 'Núñez, "el jefe"')
    entries = [ResultEntry(member["name"], 50 - n) for n, member in enumerate(league.members)]
    seasons.enter(league, "Ana", entries, "once", 0)
    seasons.close(league, "Ana", 1, 0), seasons.close(league, "Ana", 1, 0)
    assert (league.season, set(table_of(league).values())) == (2, {0})
    text = spreadsheets.as_csv(league, 1, "es").decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text), delimiter=";"))
    assert [row[1] for row in rows] == ["Nombre", "Ana", "'=1+1", "'007", 'Núñez, "el jefe"']
    leagues.erase(league, "007")
    assert "007" not in str(vars(league) | {"id": "", "invitation": ""})


@pytest.mark.parametrize("lang", ["en", "es"])
def test_no_name_is_a_formula_under_either_separator_or_in_the_workbook(lang):
    names = ["Ana;=1+1;", "Bo,@A1", 'Cy;"-1', "Di, +1", "=1+1"]
    league = league_of(*names)
    text = spreadsheets.as_csv(league, 1, lang).decode("utf-8-sig")
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))]
    sheet = load_workbook(io.BytesIO(spreadsheets.as_workbook(league, 1, lang))).active
    assert [(cell.value, cell.data_type) for cell in sheet["B"][1:]] == [(it, "s") for it in names]


def test_a_full_league_refuses_at_once():
    league = league_of(*(f"p{number}" for number in range(leagues.MEMBERS)))
    assert refused(leagues.join, league, league.invitation, "late", "Late") == "league_full"
