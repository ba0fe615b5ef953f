import hashlib
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import mean

import pytest

import rokoko
from rokoko import Game
from rokoko.bots import LADDER, LEARNED, LEVELS, RATINGS, learned
from rokoko.bots.levels import Taste
from rokoko.bots.native.limits import Limits
from rokoko.bots.network import shipped
from rokoko.components import read_components
from rokoko.game.turns import take_turn
from rokoko.words import LANGUAGES, say
from tests.any_set import any_set, set_with
from tests.bots.test_network import FIRST_VERSION
from tests.bots.test_simple import played


def test_every_level_has_a_name_of_its_own_and_a_higher_rating_than_the_last():
    assert list(LADDER) == [f"level{number}" for number in range(1, 14)]
    assert set(RATINGS) == set(LEVELS)
    assert all(one.rating < other.rating for one, other in pairwise(LADDER.values()))
    assert RATINGS["level1"] < RATINGS["apprentice"]
    for lang in LANGUAGES:
        for part in ("name", "title", "note"):
            assert len({say(lang, f"ladder.{level}.{part}") for level in LADDER}) == 13


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise([1, 4, 7, 10])))
def test_a_level_beats_one_three_below(weaker, stronger):
    names = [f"level{stronger}", f"level{weaker}"]
    games = [played(Game(2, n // 2), names[:: 1 - n % 2 * 2], n) for n in range(20)]
    assert mean(game.winners == [n % 2] for n, game in enumerate(games)) >= 0.7


@pytest.mark.parametrize("name", [name for name, level in LADDER.items() if level.temperature])
def test_a_weak_level_does_more_of_what_it_likes_than_it_would_with_no_taste(name):
    level = LADDER[name]

    def habit(level):
        games = [Game(2, seed, "balanced") for seed in range(12)]
        for game in games:
            bots = [learned.at_level(level, game.seed, None, None, None), rokoko.bot("level5", 1)]
            while not game.is_over:
                game.play(bots[game.to_move[0]].choose(game))
                liked = LADDER[name].taste.moves
                yield not liked and game.view(0)["players"][0]["livres"] >= 20
            yield sum(seat == 0 and move.startswith(liked) for seat, move in game.moves)

    tasteless = replace(level, taste=Taste((), 0.0, level.temperature))
    assert sum(habit(level)) > 1.1 * sum(habit(tasteless))


@pytest.mark.parametrize("name", ["level9", "journeyman", "level11"])
def test_a_strong_level_varies_its_first_hand_even_where_one_is_clearly_best(name):
    hands = Counter(
        frozenset(take_turn(Game(2, seed), 0, rokoko.bot(name, seed, nodes=200).choose))
        for seed in range(100)
    )
    assert 40 < max(hands.values()) <= 80


@pytest.mark.parametrize(
    ("name", "box", "file"),
    [
        ("master", "balanced", "master.npz"),
        ("master", "fresh-3", "master.npz"),
        ("level13", "balanced", "master.npz"),
        ("master", "standard", "weights.npz"),
        ("master", read_components("balanced").data() | {"windows": [3, 0]}, "weights.npz"),
        ("level12", "balanced", "weights.npz"),
    ],
)
def test_only_the_master_has_its_network_and_only_on_the_sets_that_it_learnt(name, box, file):
    def moves(file=None):
        game, bot = Game(2, 1, box), rokoko.bot(name, 1, nodes=50, weights=file and shipped(file))
        while game.round < 3:
            game.play(bot.choose(game))
        return game.moves

    assert moves("master.npz") != moves("weights.npz")
    assert moves() == moves(file)


def test_two_seeds_give_two_games_and_the_journeyman_is_level_10():
    def moves(name, seed):
        return played(Game(2, 1), [name] * 2, seed).moves

    assert moves("journeyman", 1) == moves("level10", 1) != moves("level10", 2)


def test_the_weakest_level_neither_passes_nor_ends_with_a_heap_of_silk():
    games = [played(Game(2 + seed % 3, seed), ["level1"] * 4, seed) for seed in range(9)]
    for game in games:
        for number, ((_, card), (_, action)) in enumerate(pairwise(game.moves)):
            if card.startswith("use") and action == "pass":
                then = game.at(number + 1)
                # A card may be played for its bonus alone.
                bonus = game.at(number + 2).step == "bonus" and game.moves[number + 2][1] != "pass"
                assert bonus or then.round == 7 or set(then.legal_moves()) <= {"pass", "depute"}
    assert mean(len(it["silk"]) for game in games for it in game.view(None)["players"]) < 2


@pytest.mark.parametrize(
    ("name", "players", "digest"),
    [("level3", 3, "f304b20216fe"), ("level12", 2, "7c8f59aaec44"), ("master", 2, "c05eb0b80e08")],
)
def test_a_seeded_bot_plays_the_same_game_on_every_platform(name, players, digest):
    """Compiled or not. A change that is meant to alter its play brings a new digest."""
    game, bot = (
        Game(players, 5),
        rokoko.bot(name, 5, nodes=400, weights=FIRST_VERSION / "weights.npz"),
    )
    while not game.is_over:
        game.play(bot.choose(game))
    assert hashlib.sha256(repr(game.moves).encode()).hexdigest()[:12] == digest


@pytest.fixture
def limits(monkeypatch):
    made = []
    monkeypatch.setattr(learned, "Limits", lambda *given: made.append(Limits(*given)) or made[-1])
    return made


@pytest.mark.parametrize("name", ["level1", "journeyman", "master"])
def test_a_bot_keeps_its_budget_when_dismissals_lend_each_other(name, limits):
    lender = {"kind": "dismiss", "use_bonus": True, "livres": {"master": 9}}
    data = set_with(*[lender] * 7).data()
    data["employees"] = [it | {"crown": False, "bonus": lender} for it in data["employees"]]
    game, bot = Game(2, 1, data), rokoko.bot(name, 1, nodes=3000)
    while not game.is_over:
        limits.clear()
        take_turn(game, game.to_move[0], bot.choose)
        assert sum(it.counted for it in limits) < 7000


@pytest.mark.parametrize("seed", range(8))
def test_every_kind_of_bot_plays_any_set(seed):
    names = [name for name in LEARNED if name in ("level1", "journeyman", "master")]
    game, bots = Game(3, seed, any_set(seed)), [rokoko.bot(name, 1, nodes=300) for name in names]
    while not game.is_over and game.move_count < 600:
        move = bots[game.to_move[0]].choose(game)
        assert move in game.legal_moves()
        game.play(move)


def test_a_budget_lowers_a_levels_effort_and_never_raises_it():
    assert rokoko.bot("level12", nodes=50).nodes == 50
    assert rokoko.bot("level11", nodes=10**6).nodes == LADDER["level11"].nodes
