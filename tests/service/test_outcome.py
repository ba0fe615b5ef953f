"""Leaving, ties and weakened levels come out the same on every screen, in both editions."""

from dataclasses import replace

import pytest

import rokoko
from rokoko.table import bots, factory
from rokoko.table.table import Options
from tests.server.processes import Server, eventually
from tests.service.editions import ANA, InPocket, OnServer
from tests.service.nearly_over import against, copy_of, with_moves

DAY = "2030-01-10"


def told(seat):
    """The winners, the places and who left, which the ball, the list and History must agree on."""
    state, edition = seat.state(), seat.edition
    (line,) = edition.ask("summaries", games=[{"id": seat.id, "tokens": [seat.token]}])["games"]
    (past,) = edition.ask("history")["games"]
    ends = [[(it["place"], it["left"]) for it in shown["seats"]] for shown in (state, line, past)]
    assert ends[0] == ends[1] == ends[2]
    assert state["winners"] == line["winners"]
    return state["winners"], ends[0]


def earned(edition):
    """Wins, crowns, and the level that Play now offers."""
    progress = edition.ask("progress", today=DAY)
    crowns = [it["bot"] for it in progress["ladder"] if it["beaten"]]
    return edition.ask("profile")["wins"], crowns, progress["level"]


def brought(edition, table, tokens):
    _, (seat,) = edition.restore(copy_of(table, tokens))
    return seat


def finished(game, *names):
    """The table, and the first seat's token."""
    table, made = factory.new_game([factory.seat_for(name) for name in names], Options())
    table.game, table.changes, table.ended = game, game.move_count, 1e9
    return table, [made["seats"][0]["token"]]


def test_a_seat_that_a_stand_in_played_comes_last_though_it_scores_most(edition):
    table, tokens = against(2, 3)
    with_moves(table, wins=True).seats[0].stood_in = [(at, at + 1) for at in range(4)]
    seat = brought(edition, table, tokens)
    totals = [score["total"] for score in seat.play_out()["standings"]["scores"]]
    winners, ends = told(seat)
    assert (max(totals), ends[0], 0 in winners) == (totals[0], (3, True), False)
    assert earned(edition) == (0, [], 3)  # As after any loss there. A win would lead to 4.


def test_when_everybody_left_nobody_has_won(edition):
    game = rokoko.Game(2, 1)
    game.playout(1)
    table, tokens = finished(game, "Ana", "Bo")
    for seat in table.seats:
        seat.away, seat.stood_in = "time", [(0, game.move_count)]
    assert told(brought(edition, table, tokens)) == ([], [(2, True), (2, True)])
    assert earned(edition) == (0, [], 1)


def test_the_livres_break_a_tie_for_the_days_deal(edition):
    for seed in range(2000):
        (game := rokoko.Game(2, seed)).playout(seed)
        if len({score["total"] for score in game.scores()}) == 1 and game.winners == [1]:
            break
    table, tokens = finished(game, "Ana", "Bo")
    table.options = replace(table.options, day=DAY)
    assert told(brought(edition, table, tokens)) == ([1], [(2, False), (1, False)])
    result = edition.ask("progress", today=DAY)["deal"]["result"]
    assert (result["place"], result["lead"]) == (2, 0)


@pytest.mark.parametrize("weakened", [True, False])
def test_a_level_that_lacked_its_nodes_gives_no_crown_and_moves_no_rating(edition, weakened):
    table, tokens = against(2, rated=True)
    with_moves(table, wins=True).seats[1].weakened = weakened
    assert brought(edition, table, tokens).play_out()["winners"] == [0]
    assert earned(edition)[:2] == (1, [] if weakened else ["level2"])
    is_rated = isinstance(edition, InPocket) and not weakened  # A server rates no copy.
    assert edition.ask("profile")["rated_games"] == is_rated


def test_uncompiled_a_server_cuts_level_12_short_and_says_so(tmp_path, monkeypatch):
    uncompiled = "import rokoko.table.bots; rokoko.table.bots.COMPILED = False"
    (tmp_path / "sitecustomize.py").write_text(uncompiled)  # The workers read it too.
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Server(f"sqlite:///{tmp_path / 'games.db'}", tmp_path, bot_seconds=0.05) as server:
        (ana,) = OnServer(server).create(ANA, {"bot": "level12"}, {"bot": "level1"})
        eventually(lambda: ana.state()["view"]["to_move"] == [0], 120)
        assert [seat["weakened"] for seat in ana.state()["seats"]] == [False, True, False]


def test_uncompiled_the_pocket_edition_gives_level_12_all_its_nodes(monkeypatch):
    limits, quick = [], bots.bot("random", seed=1)
    monkeypatch.setattr(bots, "COMPILED", False)
    monkeypatch.setattr(bots, "bot", lambda _, seed, seconds: limits.append(seconds) or quick)
    (ana,) = InPocket().create(ANA, {"bot": "level12"})
    ana.edition.let_bots_play(ana.id)
    assert (limits, ana.state()["seats"][1]["weakened"]) == ([None], False)
