import subprocess
import sys
from pathlib import Path

import pytest

from rokoko.components import parse_components, shipped, shipped_text, standard


def test_the_exported_set_is_the_standard_one(run):
    assert parse_components(run("components", "export").stdout_bytes) == standard()


def test_a_set_is_summed_up_however_it_was_saved(run):
    Path("mine.toml").write_text(shipped_text("standard"), encoding="utf-16", newline="\r\n")
    summary = run("components", "check", "mine.toml").stdout
    assert "42 dresses (13 yellow, 13 green, 10 red, 6 blue)" in summary
    assert "Board for 4 or 5 players: guests 34, decorations 22" in summary


def test_the_summary_says_which_tables_have_no_board(run):
    Path("mine.toml").write_text(
        shipped_text("standard").replace("players = [4, 5]", "players = [4]")
    )
    assert "No board for 5 players" in run("components", "check", "mine.toml").stdout


def test_a_mistake_is_named_with_its_place(run):
    Path("mine.toml").write_text(
        shipped_text("standard").replace("thimble = true", "timble = true", 1)
    )
    result = run("components", "check", "mine.toml")
    assert result.exit_code == 2
    assert result.stderr.startswith('rokoko: mine.toml: dresses[5] (d05): unknown key "timble"')


def test_all_mistakes_are_listed(run):
    Path("mine.toml").write_text(shipped_text("standard").replace("livres = 14", "livres = -14"))
    lines = run("components", "check", "mine.toml").stderr.splitlines()
    assert [line.split(": ")[:3] for line in lines] == [
        ["rokoko", "mine.toml", f"dresses[{n}] (d{n:02}).livres"] for n in (1, 14)
    ]


def test_a_warning_does_not_refuse(run):
    Path("mine.toml").write_text(shipped_text("standard").replace("livres = 14", "livres = 140", 1))
    result = run("components", "check", "mine.toml")
    assert result.exit_code == 0
    assert "Warning: dresses[1] (d01).livres: 140 is far" in result.stdout


def test_a_set_goes_from_its_name_through_a_workbook_to_toml(run):
    assert run("components", "export", "balanced", "--out", "mine.XLSX").exit_code == 0
    assert "“balanced” is a valid" in run("components", "check", "mine.XLSX").stdout
    printed = run("components", "export", "mine.XLSX").stdout_bytes
    assert parse_components(printed) == shipped("balanced")


def test_exporting_loses_no_file_and_wants_a_known_ending(run):
    Path("mine.toml").write_text("an evening's typing")
    assert "mine.toml.bak" in run("components", "export", "--out", "mine.toml").stderr
    assert Path("mine.toml.bak").read_text() == "an evening's typing"
    assert Path("mine.toml").read_text("utf-8") == shipped_text("standard")
    assert ".toml or .xlsx" in run("components", "export", "--out", "mine.csv").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="limits a file's size as POSIX does")
def test_an_unbuffered_export_that_is_cut_short_fails(tmp_path):
    def little_room():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    command = [sys.executable, "-uB", "-m", "rokoko", "components", "export"]
    with (tmp_path / "mine.toml").open("wb") as file:
        done = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, preexec_fn=little_room)
    assert done.returncode == 1
    assert b"File too large" in done.stderr
