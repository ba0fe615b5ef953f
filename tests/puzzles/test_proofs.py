"""The shipped puzzles, proved again: all by the solver, and the smallest by plain minimax."""

import json
from collections import Counter

import pytest

import rokoko
from rokoko.game.game import COMPILED, state_of
from rokoko.puzzles import mining
from rokoko.puzzles.collection import shipped
from rokoko.puzzles.defence import best_play, holding
from rokoko.puzzles.proof import can_prove, idea, prove
from rokoko.puzzles.themes import THEMES
from rokoko.words import LANGUAGES, say

PUZZLES = list(shipped().values())
SOME = PUZZLES if COMPILED else PUZZLES[::40]


def turns(game, begun=()):
    for move in game.legal_moves():
        after = game.copy()
        after.play(move)
        if after.step in ("use", "over"):
            yield [*begun, move], after
        else:
            yield from turns(after, (*begun, move))


def wins(game, seat):
    """By the public interface alone, in one world."""
    if game.is_over:
        return game.winners == [seat]
    outcomes = (wins(after, seat) for _, after in turns(game))
    return any(outcomes) if game.to_move == [seat] else all(outcomes)


def worlds(puzzle):
    """One for each set of hands that the others may hold."""
    games = [rokoko.from_view(puzzle.view, seed, puzzle.components) for seed in range(60)]
    hands = [[it.view(n)["players"][n]["hand"] for n in range(it.players)] for it in games]
    return list(dict(zip(map(json.dumps, hands), games, strict=True)).values())


def after(game, moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def test_there_are_enough_of_every_grade_with_words_for_their_themes():
    assert len(PUZZLES) >= 300
    grades = Counter(puzzle.grade for puzzle in PUZZLES)
    assert min(grades[grade] for grade in (1, 2, 3)) >= len(PUZZLES) / 10
    assert {theme for puzzle in PUZZLES for theme in puzzle.themes} <= set(THEMES)
    assert all(say(lang, f"study.theme.{theme}") for theme in THEMES for lang in LANGUAGES)


def test_each_is_proved_with_its_solution():
    for puzzle in SOME:
        proof = prove(puzzle.game(seed=7), 400_000)
        assert proof, puzzle.id
        assert puzzle.solution in proof.winning, puzzle.id


@pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
def test_plain_minimax_agrees_in_every_world():
    small = [it for it in PUZZLES if prove(it.game(), 2500)]
    secret = [it for it in small if len(worlds(it)) > 1][:6]
    assert secret
    for puzzle in secret + small[::12]:
        games, seat = worlds(puzzle), puzzle.seat
        winning = [
            turn
            for turn, _ in turns(games[0])
            if all(wins(after(game, turn), seat) for game in games)
        ]
        assert puzzle.solution in winning, puzzle.id
        assert len({idea(games[0], turn) for turn in winning}) == 1, puzzle.id


def test_the_defence_beats_the_obvious_turn_and_not_the_solution():
    for puzzle in SOME[::5]:
        start, seat = puzzle.game(), puzzle.seat
        for turn in (puzzle.solution, prove(start, 400_000).obvious):
            line = [(seat, move) for move in turn]
            line += best_play(after(start, turn), seat, to_the_end=True)
            game = holding(start, seat, line)
            assert game.view(seat) == puzzle.view
            for mover, move in line:
                game.play(move, mover)
            assert game.is_over
            assert (game.winners == [seat]) == (turn == puzzle.solution), puzzle.id


def test_a_position_with_a_draw_to_come_is_not_proved():
    puzzle = next(it for it in PUZZLES if it.view["hire"])
    game = puzzle.game()
    assert can_prove(state_of(game))
    components = game.components.data()
    for card in components["employees"]:
        if card["id"] == puzzle.view["hire"][0]:
            card.update(crown=False, bonus={"kind": "draw", "cost": 0})
    assert not can_prove(state_of(rokoko.from_view(puzzle.view, 0, components)))


@pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
def test_mining_finds_the_same_puzzle_again():
    found = ((seed, mining.mine(seed)) for seed in range(500))
    seed, (puzzle, *others) = next(it for it in found if it[1])
    assert mining.mine(seed) == [puzzle, *others]
    assert wins(after(puzzle.game(3), puzzle.solution), puzzle.seat)
