import json
import shlex
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import rokoko
from rokoko.lab.arena import Match, play_game
from rokoko.lab.entrants import entrant

PROGRAM = Path(__file__).with_name("program.py")


@pytest.fixture
def log(tmp_path):
    return tmp_path / "a log, with a comma"


def command(habit, log):
    return "exec:" + shlex.join([sys.executable, str(PROGRAM), habit, str(log)])


def play(habit, log, timeout=None):
    match = Match((entrant("apprentice"), entrant(command(habit, log))), 1, 5, timeout=timeout)
    outcome = play_game(match, 0)
    return outcome, outcome.game(match)


def comes_true(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def all_ended(log):
    def runs(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids = [int(pid) for pid in Path(f"{log}.pids").read_text().split()]
    return pids and comes_true(lambda: not any(map(runs, pids)))


@pytest.mark.parametrize("habit", ["json", "loud"])
def test_a_program_is_told_what_its_seat_sees_and_no_more(habit, log):
    outcome, game = play(habit, log)
    assert (outcome.forfeit, game.is_over) == (None, True)
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    turns = [game.at(at) for at, (seat, _) in enumerate(game.moves) if seat == 1]
    told = []
    for line, turn in zip(lines, turns, strict=True):
        told += line.pop("events")
        assert told == turn.events(1)
        assert line == {"seat": 1, "view": turn.view(1), "legal_moves": turn.legal_moves(1)}
    assert all_ended(log)


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        ("dies", "crash"),
        ("hangs", "stall"),
        ("stdout", "flood"),
        ("stderr", "flood"),
        ("cheats", "illegal"),
    ],
)
def test_a_program_that_misbehaves_forfeits_and_leaves_no_process(habit, cause, log, capfd):
    outcome, _ = play(habit, log, timeout=3 if habit == "hangs" else None)
    assert (outcome.forfeit.seat, outcome.forfeit.cause) == (1, cause)
    assert all_ended(log)
    assert len(capfd.readouterr().err) < 9 * 2**20


def test_a_program_that_hangs_does_not_outlive_a_killed_arena(log):
    line = [sys.executable, "-m", "rokoko", "arena", command("hangs", log), "random", "--jobs=1"]
    with subprocess.Popen(line) as arena:
        hung = comes_true(lambda: log.exists() and '"round": 2, "step"' in log.read_text())
        arena.kill()
    assert hung
    assert all_ended(log)


def test_a_long_command_still_has_its_record_kept(rokoko_command):
    result = rokoko_command("arena --games 1 --jobs 1 --json random", "exec:true " + "x\n" * 200)
    (forfeit,) = json.loads(result.stdout)["forfeits"]
    assert (forfeit["detail"], rokoko.load(forfeit["record"]).players) == ("exit(0)", 2)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("exec:", "needs a command"),
        ("exec:no-such-program 1", "no-such-program was not found"),
        (f"exec:{PROGRAM}", "not executable"),
        ("exec:sh -c 'true", "No closing quotation"),
    ],
)
def test_a_command_that_cannot_start_is_bad_input(rokoko_command, typed, cause):
    result = rokoko_command("arena --jobs 1 random", typed)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def test_the_bots_that_a_server_makes_are_never_programs():
    with pytest.raises(ValueError, match="exec:true"):
        rokoko.bot("exec:true")
