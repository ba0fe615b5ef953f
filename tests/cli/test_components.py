from pathlib import Path

from rokoko.components import parse_components, standard, standard_text


def test_the_exported_set_is_the_standard_one(run):
    assert parse_components(run("components", "export").stdout_bytes) == standard()


def test_a_set_is_summed_up_however_it_was_saved(run):
    Path("mine.toml").write_text(standard_text(), encoding="utf-16", newline="\r\n")
    summary = run("components", "check", "mine.toml").stdout
    assert "42 dresses (13 yellow, 13 green, 10 red, 6 blue)" in summary
    assert "Board for 4 or 5 players: guests 34, decorations 22" in summary


def test_the_summary_says_which_tables_have_no_board(run):
    Path("mine.toml").write_text(standard_text().replace("players = [4, 5]", "players = [4]"))
    assert "No board for 5 players" in run("components", "check", "mine.toml").stdout


def test_a_mistake_is_named_with_its_place(run):
    Path("mine.toml").write_text(standard_text().replace("thimble = true", "timble = true", 1))
    result = run("components", "check", "mine.toml")
    assert result.exit_code == 2
    assert result.stderr.startswith('rokoko: mine.toml: dresses[5] (d05): unknown key "timble"')
