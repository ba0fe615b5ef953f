import json
from pathlib import Path

import pytest

import rokoko
from rokoko.puzzles.collection import Puzzle, shipped


def test_json_has_what_a_program_needs_to_play_each(run):
    puzzles = json.loads(run("puzzles", "--json").stdout)["puzzles"]
    assert [puzzle["id"] for puzzle in puzzles] == list(shipped())
    for puzzle in puzzles:
        game = rokoko.from_view(puzzle["view"], components=puzzle["components"])
        for move in puzzle["solution"]:
            game.play(move, puzzle["view"]["seat"])
        assert game.step in ("use", "over")


def test_the_list_has_a_line_for_each(run):
    assert len(run("puzzles", "--lang", "es").stdout.splitlines()) == len(shipped()) + 1


@pytest.mark.skipif(not rokoko.COMPILED, reason="too slow uncompiled")
def test_mining_writes_puzzles_that_can_be_read(run, games_folder):
    told = run("puzzles", "mine", "found.jsonl", "--games", "40").stdout
    found = [Puzzle(**json.loads(it)) for it in Path("found.jsonl").read_text().splitlines()]
    assert found
    assert told == f"Games searched: 40. Puzzles found: {len(found)}.\n"


def test_a_file_that_cannot_be_written_is_told_before_any_mining(start):
    _, told = start("puzzles", "mine", "nowhere/found.jsonl", "--games", "999999").communicate()
    assert told.startswith(b"rokoko: ")
    assert b"nowhere" in told
