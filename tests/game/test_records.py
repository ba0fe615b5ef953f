import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rokoko
from rokoko import Game, RecordError
from rokoko.game.records import MAX_BYTES, parse_seated_record, read_record, record_text
from tests.files import RESAVED, damaged
from tests.games import finished, varied_game
from tests.positions import changed_set

GAME = finished(Game(2, 2**70 + 1, changed_set(name="Mi caja de Rokokó")))
TEXT = record_text(GAME)


def refusal(**changes):
    with pytest.raises(RecordError) as refused:
        parse_seated_record(json.dumps(GAME.record() | changes).encode())[0]
    return str(refused.value)


@pytest.mark.parametrize("seed", range(12))
def test_a_record_replays_to_the_same_game_and_goes_on_alike(seed, tmp_path):
    whole = finished(varied_game(seed), seed)
    half = whole.at(whole.move_count // 2)
    half.save(tmp_path / "game.json")
    loaded = rokoko.load(tmp_path / "game.json")
    assert loaded.view(0) == half.view(0)
    for seat, move in whole.moves[half.move_count :]:
        loaded.play(move, seat)
    assert (loaded.view(0), loaded.scores()) == (whole.view(0), whole.scores())


def test_a_record_is_utf8_json_with_all_that_a_replay_needs(tmp_path):
    GAME.save(tmp_path / "game.json", seats=["human:Inés", "random"])
    data = json.loads((tmp_path / "game.json").read_bytes().decode("utf-8"))
    assert (data["format"], data["seed"]) == (1, 2**70 + 1)
    assert data["options"] == {"players": 2, "warehouse": "refresh"}
    assert len(data["components"]["dresses"]) == 42
    assert data["moves"] == [list(entry) for entry in GAME.moves]
    assert read_record(tmp_path / "game.json")[1] == ["human:Inés", "random"]


def test_a_game_with_no_moves_and_a_played_out_one_both_have_records():
    game = Game(3, 1)
    assert parse_seated_record(record_text(game).encode())[0].moves == []
    game.playout(1)
    assert parse_seated_record(record_text(game).encode())[0].scores() == game.scores()


@pytest.mark.parametrize("how", RESAVED)
def test_a_record_that_an_editor_saved_again_reads_the_same(how):
    assert parse_seated_record(RESAVED[how](TEXT))[0].record() == GAME.record()


def test_letter_case_and_stray_spaces_read_as_the_clean_record():
    typed = TEXT.replace('"pick m1"', '" Pick  M1 "').replace('"refresh"', '"Refresh "')
    assert (
        parse_seated_record(typed.replace('"moves"', '"Moves"').encode())[0].record()
        == GAME.record()
    )


def test_a_later_format_asks_for_an_upgrade_whatever_else_it_holds():
    assert "format 3 needs a later version" in refusal(format=3, clocks=[], moves="new")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"moves": [[0, "pick m1"], [0, "pick m1"]]}, 'move 2 [0, "pick m1"]: that card is not in'),
        ({"moves": [[0, "pick m1"], "pass"]}, 'move 2: found "pass"; expected a seat and a move'),
        ({"moves": [[True, "pick m1"]]}, "move 1: found"),
        ({"seed": 1.1805916207174113e21}, "seed: found 1.1805916207174113e+21; expected a whole"),
        (
            {"options": {"players": 6}},
            "options.players: found 6; expected a whole number from 2 to 5",
        ),
        ({"components": {"format": 1}}, 'components: the key "windows" is missing'),
        ({"seats": ["random"]}, "seats: expected 2 entries"),
        ({"sead": 1}, 'unknown key "sead" (did you mean "seed"?)'),
    ],
)
def test_a_mistake_is_named_with_its_place(changes, message):
    assert message in refusal(**changes)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"[]", "not a record"),
        (TEXT[:-40].encode(), "line 266, column 16: a comma or a closing bracket is missing"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "too many digits"),
        (b" " * (MAX_BYTES + 1), "limit of 32 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused(content, message, tmp_path):
    (tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(RecordError, match=f"bad.json: .*{message}"):
        rokoko.load(tmp_path / "bad.json")


@pytest.mark.parametrize("name", ["a" * 201, "bell\x07"])
def test_a_record_that_could_not_be_read_back_is_not_written(name, tmp_path):
    with pytest.raises(RecordError, match=r"seats\[1\]"):
        GAME.save(tmp_path / "game.json", seats=[name, "random"])
    assert not list(tmp_path.iterdir())


def test_a_failed_save_leaves_the_old_record_whole(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    GAME.at(3).save(tmp_path / "game.json")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left.*game\.json"):
        GAME.save(tmp_path / "game.json")
    assert rokoko.load(tmp_path / "game.json").move_count == 3
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_a_failed_save_names_the_path_as_it_was_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FileNotFoundError) as failed:
        GAME.save("./nowhere/game.json")
    assert failed.value.filename == "./nowhere/game.json"


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_saving_again_keeps_a_private_record_private(tmp_path):
    (tmp_path / "game.json").touch(0o600)
    GAME.save(tmp_path / "game.json")
    assert (tmp_path / "game.json").stat().st_mode & 0o777 == 0o600


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.binary() | damaged(GAME.at(30).record(), json.dumps))
def test_any_file_is_a_game_or_a_record_error(content):
    try:
        game = parse_seated_record(content)[0]
    except RecordError as error:
        message = error.say("es") + error.say("en")
    else:
        message = f"{game.playout(1)} more moves"
    assert message.isprintable()
