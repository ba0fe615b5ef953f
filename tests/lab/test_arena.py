from collections import Counter
from dataclasses import replace

import pytest

from rokoko.lab.arena import Match, play_game, play_match
from rokoko.lab.cluster import Cluster
from rokoko.lab.entrants import entrant
from rokoko.lab.rates import Rate


def match_of(*bots, games=6, **options):
    return Match(tuple(map(entrant, bots)), games, seed=5, **options)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_bot_plays_every_deal_from_every_seat(players):
    match = match_of(*["random"] * players)
    seen = Counter(
        (match.deal(number).seed, seat, bot)
        for number in range(3 * players)
        for seat, bot in enumerate(match.seating(number))
    )
    assert len(seen) == 3 * players * players
    assert len({seed for seed, _, _ in seen}) == 3


def test_a_bot_does_not_always_follow_the_same_one():
    match = match_of("random", "random", "random")
    assert len({match.seating(number) for number in range(6)}) == 6


def test_the_games_are_the_same_however_they_are_spread():
    match = match_of("apprentice", "tests.lab.bots:Whimsical", "random", games=9)
    backwards = [play_game(match, number) for number in reversed(range(9))]
    with Cluster(jobs=2) as cluster:
        assert list(play_match(match, cluster)) == backwards[::-1]
    assert all(outcome.game(match).is_over for outcome in backwards)


def test_a_users_bot_gets_a_sample_and_its_own_settings():
    match = match_of("tests.lab.bots:Inspector,nodes=7", "random")
    assert play_game(match, 0).forfeit is None


@pytest.mark.parametrize(
    ("bot", "cause", "detail"),
    [
        ("Raises", "crash", "KeyError"),
        ("Exits", "crash", "exit(3)"),
        ("Stalls", "stall", "1.5 s"),
        ("Cheats", "illegal", "fund statue.1"),
        ("SaysNothing", "illegal", "None"),
        ("CannotStart", "crash", "no weights"),
    ],
)
def test_a_bot_that_misbehaves_forfeits_and_the_others_share_the_win(bot, cause, detail):
    timeout = 1.5 if cause == "stall" else None
    match = match_of("random", f"tests.lab.bots:{bot}", "random", timeout=timeout)
    outcome = play_game(match, 0)
    assert (outcome.forfeit.seat, outcome.forfeit.cause) == (1, cause)
    assert detail in outcome.forfeit.detail
    assert [outcome.share(seat) for seat in range(3)] == [0.5, 0, 0.5]


def test_a_bots_own_setting_comes_before_the_matchs():
    own, plain = (entrant(typed, seconds=2) for typed in (" Random , Nodes = 50", "random"))
    assert (own.bot, own.seconds, own.nodes) == ("random", None, 50)
    assert (plain.seconds, plain.nodes) == (2, None)


@pytest.mark.parametrize(
    ("hits", "tries", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_intervals_are_wilsons(hits, tries, interval):
    assert Rate(hits, tries).interval == pytest.approx(interval, abs=1e-4)


def test_numpy_is_seeded_for_a_bot_that_imports_it_late():
    match = match_of("random", "tests.lab.bots:LateImporter")
    first, second = (play_game(replace(match, run=run), 0) for run in ("one", "another"))
    assert (first.forfeit, first.moves) == (None, second.moves)


def test_a_users_bot_takes_settings_of_its_own():
    typed = "tests.lab.bots:Tuned,depth=3, Greed=0.5,bold=False,style=wild,weights=my.pt"
    assert play_game(match_of(typed, "random"), 0).forfeit is None


def test_a_users_bot_may_ask_for_the_events_of_each_game():
    match = match_of("tests.lab.bots:Attentive", "random")
    assert [play_game(match, number).forfeit for number in (0, 1)] == [None, None]
