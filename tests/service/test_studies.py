"""Studies and puzzles, played through the use cases of any other game."""

import json
from pathlib import Path

import pytest

from rokoko.components import standard, validate_components
from rokoko.game.game import Game
from rokoko.puzzles.collection import shipped
from rokoko.puzzles.proof import prove
from rokoko.table.study import links
from tests.service.editions import ANA, BOT, Seat, refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"
HAND = ("pick m1", "pick m2", "pick a2")
START = links.write(Game(2, 5), 1)
PUZZLE = next(iter(shipped()))


class Study(Seat):
    """As the page does, it keeps the id of the latest state."""

    def __init__(self, edition, **source):
        super().__init__(edition, edition.ask("open_study", **source)["id"])

    def ask(self, name, /, **fields):
        answer = super().ask(name, **fields)
        if isinstance(answer, dict):
            self.id = answer.get("id", self.id)
        return answer

    def undo(self):
        return self.ask("undo", version=self.state()["version"])

    def attempt(self, turn):
        """Move by move, but for those that the table plays unasked, up to the held last one."""
        state = self.state()
        while not state["held"]:
            state = self.play(turn[state["at"]], hold=True)
        assert state["puzzle"] is None
        return state


@pytest.mark.parametrize("puzzle", list(shipped().values())[::150], ids=lambda it: it.id)
def test_a_puzzle_is_lost_by_the_obvious_turn_and_held_by_the_solution(edition, puzzle):
    study = Study(edition, puzzle=puzzle.id, name="Ana")
    held = study.attempt(prove(puzzle.game(), 400_000).obvious)
    wrong = study.ask("release", version=held["version"])
    assert (wrong["puzzle"]["kind"], wrong["is_over"], wrong["can_undo"]) == ("failed", True, False)
    assert not any("Ana" in deed.split()[0] for deed in wrong["puzzle"]["deeds"])

    assert study.ask("restart_study")["revision"] > wrong["revision"]
    right = study.ask("release", version=study.attempt(puzzle.solution)["version"])
    assert right["puzzle"]["kind"] == ("solved" if right["is_over"] else "holds")
    assert right["is_over"] or right["offers"]
    assert not right["can_undo"]

    study.ask("restart_study")
    shown = study.ask("solve_puzzle")
    assert shown["puzzle"]["kind"] == "shown"
    assert shown["puzzle"]["deeds"][0].startswith("Ana")
    assert str(shown["standings"]["scores"][puzzle.seat]["total"]) in shown["puzzle"]["end"]


def test_a_puzzles_last_choice_can_be_taken_back_before_it_is_judged(edition):
    study = Study(edition, puzzle=PUZZLE)
    held = study.attempt(shipped()[PUZZLE].solution)
    back = study.undo()
    assert (back["held"], back["at"], back["can_hint"]) == (None, held["at"], False)
    assert refusal(study.ask, "hints", version=back["version"]) == (403, "hints_off")


def test_a_study_is_played_on_all_sides_with_hints_and_undone_to_its_start(edition):
    study = Study(edition, position=START)
    first = study.state()
    assert (first["view"], first["can_undo"]) == (Game(2, 5).view(1), False)
    state = study.play(*HAND, hold=True, since=0, epoch=first["epoch"])
    assert (state["seat"], state["held"]) == (0, None)
    assert state["epoch"] != first["epoch"]
    state = study.play(*HAND)
    assert state["view"]["step"] == "use"
    assert study.ask("hints", version=state["version"])
    link = study.ask("study_link", at=state["at"])
    assert Study(edition, position=link).state()["view"] == state["view"]
    study.undo()
    assert study.undo()["view"] == first["view"]
    assert refusal(study.undo) == (409, "cannot_undo")


def test_a_study_with_the_longest_ids_is_played_to_its_end_and_back(edition):
    data = standard().data()
    for piece in (it for kind in ("employees", "dresses", "resources") for it in data[kind]):
        piece["id"] = piece["id"].ljust(40, "ñ")
    position = links.write(Game(5, 1, validate_components(data)), 0)
    game = links.read(position)[0].copy()
    game.playout(1)
    last = game.move_count - 1
    study = Study(edition, position=position, moves=game.moves, choices=[last - 5])
    assert len(json.dumps(study.id)) > 2 * 16 * 1024
    assert study.state()["is_over"]
    assert not study.undo()["is_over"]


def test_a_link_of_format_1_opens(edition):
    position = (FIXTURES / "format-1" / "position.txt").read_text().strip()
    view = Study(edition, position=position).state()["view"]
    assert (view["round"], view["seat"], view["players"][view["seat"]]["livres"]) == (4, 0, 17)


def test_studying_a_running_game_marks_it(edition):
    (ana,) = edition.create(ANA, BOT)
    ana.play(*HAND)
    state = ana.await_turn()
    position = ana.ask("study_link", at=state["at"])
    assert (state["helped"], ana.state()["helped"]) == (False, True)
    assert Study(edition, position=position).state()["view"] == state["view"]


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ({}, "broken_link"),
        ({"position": START[:-9]}, "broken_link"),
        ({"puzzle": "none"}, "no_such_puzzle"),
        ({"position": START, "moves": [["0", "pass"]]}, "bad_request"),
        ({"position": START, "moves": [[9, "pass"]]}, "illegal_move"),
        ({"puzzle": PUZZLE, "moves": [[9, "use m1"]]}, "illegal_move"),
        ({"position": START, "moves": [[0, "pass"]] * 3001}, "bad_request"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_what_is_no_study_is_refused_by_name(edition, source, key):
    assert refusal(edition.ask, "open_study", **source)[1] == key


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("[", "broken_link"),
        ('{"position": 3}', "broken_link"),
        (json.dumps({"position": START, "hold": {"moves": [], "until": 0}}), "illegal_move"),
    ],
    ids=range(3),
)
def test_a_damaged_id_is_refused_by_name(edition, line, key):
    assert refusal(edition.ask, "state", id=f"study:{line}")[1] == key


def test_only_a_puzzle_has_a_solution(edition):
    assert refusal(Study(edition, position=START).ask, "solve_puzzle") == (404, "no_such_puzzle")
