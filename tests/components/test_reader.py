# ruff: noqa: E501
import pickle
import re
import tomllib
from pathlib import Path
from unicodedata import normalize

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from rokoko import ComponentError, Game
from rokoko.components import MAX_BYTES, parse_components, shipped_text, standard
from tests.files import RESAVED, damaged
from tests.positions import changed_set

TEXT = shipped_text("standard").replace('"standard"', '"Mi caja de Rokokó"')
CLEAN = parse_components(TEXT.encode())


def refusal(content):
    with pytest.raises(ComponentError) as refused:
        parse_components(content if isinstance(content, bytes) else content.encode())
    return str(refused.value)


def test_the_standard_set_has_the_published_counts():
    counts = [len(standard().employees), len(standard().dresses), len(standard().resources)]
    assert counts == [28, 42, 48]


@pytest.mark.parametrize("how", RESAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    assert parse_components(RESAVED[how](TEXT)) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["😀😀", "שלום", "日本語", "A" + "\u0301" * 150, "¿ÁÉÍÓÚÑ?" * 20])
def test_an_unusual_name_is_not_taken_for_another_encoding(name, encoding):
    text = shipped_text("standard").replace('"standard"', f'"{name}"')
    assert parse_components(text.encode(encoding)).name == normalize("NFC", name)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"master"', '" MASTER "'),
        ('"collect"', '"Collect"'),
        ('"either"', '"Either\\t"'),
        ('"yellow"', '"Yellow "'),
        ('"trim_pairs"', '"Trim pairs"'),
        ('"d05"', '" d05 "'),
        ("yellow =", "Yellow ="),
        ("kind =", "KIND ="),
        ("boards", "Boards"),
        ("= true", "= True"),
        ("= true", '= "TRUE"'),
        ("cost = 10", 'cost = " 10"'),
        ("cost = 10", "cost = 10.0"),
        ("cost = 10", 'cost = "１０,00"'),
    ],
)
def test_letter_case_and_stray_spaces_read_as_the_clean_file(clean, typed):
    assert clean in TEXT
    assert parse_components(TEXT.replace(clean, typed).encode()) == CLEAN


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("thimble = true", "thimbel = true", 'dresses[5] (d05): unknown key "thimbel" (did you mean "thimble"?)'),
        ("{ yellow = 2 }", "{ purple = 2 }", 'dresses[1] (d01).silk: unknown key "purple"; expected one of: yellow, green, red, blue'),
        ('"journeyman"', '"tailor"', 'starting_staff[3] (j1).rank: found "tailor"; expected one of: master,'),
        ('"draw", cost = 1', '"draw"', 'employees[3] (e03).bonus: the key "cost" is missing'),
        ('"draw", cost = 1', '"drew", cost = 1', '(e03).bonus: found "drew" (did you mean "draw"?)'),
        ('"exchange", cost = 4', '"exchange", cost = 0', "(e18).bonus.cost: found 0; expected a whole number from 1 to 999"),
        ("every = 2", "every = 0", "(e10).bonus.gains[1].every: found 0"),
        ("livres = 14", "livres = -1", "dresses[1] (d01).livres: found -1"),
        ("livres = 14", "livres = 1000", "found 1000; expected a whole number from 0 to 999"),
        ("livres = 14", "livres = 1.5", "found 1.5"),
        ("livres = 14", "livres = true", "found true"),
        ("[2, 6, 10, 14]", "[2, 6]", "(e14).bonus.livres: expected exactly 4 entries, found 2"),
        ("majority = [4, 2]", "majority = 4", "boards[1].halls[3].majority: found 4; expected a list"),
        ('"d02"', '"D01"', 'dresses[2] (D01).id: the id "D01" is used twice'),
        ('"e01"', '"m1"', 'the id "m1" is used twice'),
        ('"d02"', '"my dress"', 'dresses[2] (my dress).id: found "my dress"; expected an id'),
        ("players = [4, 5]", "players = [3, 5]", "boards[2].players[1]: more than one board is for 3 players"),
        (", bales = 1", "", '(e08).bonus: with "waive", "bales" must be 1 or more'),
        ('"e22",', '"e22", crown = true,', "(e22): a crown's bonus is scored at the end"),
        ("prestige = [2, 5", "livres = [2, 5", "(e25): a crown's bonus is scored at the end, so it must give prestige"),
        ("{ yellow = 2 }", "{ yellow = 2, Yellow = 1 }", 'the key "yellow" is given twice'),
        ("windows = [8, 6,", "windows = [8 6,", "line 15, column 14: a comma or a closing ] is missing, near “windows = [8 6,"),
        ("format = 1", "format = 2\nnew = 1", "format 2 needs a later version"),
    ],
)  # fmt: skip
def test_a_mistake_is_named_with_its_place_and_what_was_expected(right, wrong, message):
    assert message in refusal(TEXT.replace(right, wrong, 1))


@pytest.mark.parametrize(
    ("right", "wrong", "english", "spanish"),
    [
        ('"m1", rank', '"m1" rank', "line 18, column 15: a comma, a quotation mark or a closing } is missing", "falta"),
        ('rank = "master" }', "rank = master }", "line 18, column 23: a value is missing, or a word lacks its quotation marks", "comillas"),
        ('Rokokó"', "Rokokó", "line 12, column 26: a closing quotation mark is missing", "faltan las comillas de cierre"),
        ('"Mi caja', '"C:\\caja', "a backslash in a text must be doubled", "barra invertida"),
        ("format = 1", "format 1", "line 11, column 8: an = is missing", "falta un ="),
        ("format = 1", "format = 1,", "left over", "sobra algo"),
        ("format = 1", "format = 1\nformat = 1", "line 12, column 11: this key or heading is given twice", "dos veces"),
        ("[[boards]]", "[[boards]", "the heading lacks a closing ]", "encabezado"),
        ("format = 1", "format = 1\n]", "a key should come here", "una clave"),
        ("# Prices", "# \x07Prices", "an invisible character", "invisible"),
        ("the last bracket", "", "a comma or a closing ] is missing, near “1 }, { livres = 2 }”", "falta una coma"),
    ],
)  # fmt: skip
def test_a_syntax_error_says_what_is_wrong_in_either_language(right, wrong, english, spanish):
    text = TEXT.replace(right, wrong, 1) if wrong else TEXT.removesuffix("]\n")
    with pytest.raises(ComponentError) as refused:
        parse_components(text.encode())
    assert english in refused.value.say("en")
    assert spanish in refused.value.say("es")


@pytest.mark.parametrize(("key", "limit"), [("dresses", 200), ("resources", 64), ("employees", 52)])
def test_pieces_are_taken_up_to_their_limit_and_no_further(key, limit):
    pieces = [standard().data()[key][0] | {"id": f"x{n}"} for n in range(limit + 1)]
    assert Game(5, 1, changed_set(**{key: pieces[:-1]})).playout(1) > 0
    with pytest.raises(ComponentError, match=f"{key}: expected from 0 to {limit} entries"):
        changed_set(**{key: pieces})


def test_windows_rows_and_halls_have_limits():
    assert "windows: expected from 1 to 8" in refusal(TEXT.replace("[8, 6,", "[9, 9, 9, 8, 6,"))
    assert "guests: expected from 0 to 10" in refusal(
        TEXT.replace("guests = [", "guests = [" + "{}," * 7)
    )
    statues = "statues = [" + "{cost = 1, prestige = 1}," * 8
    assert "statues: expected from 0 to 10" in refusal(TEXT.replace("statues = [", statues))


def test_a_file_is_taken_up_to_one_megabyte():
    padded = TEXT.encode().ljust(MAX_BYTES)
    assert parse_components(padded) == CLEAN
    assert "limit of 1 MB" in refusal(padded + b" ")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a text file"),
        (b"a = " + b"[" * 100_000, "nested too deeply"),
        (b"a" + b".a" * 200_000 + b" = 1", "nested too deeply"),
        (b"format = " + b"9" * 5000, "too many digits"),
        (b"format = 0x" + b"f" * 5000, "needs a later version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_set_is_refused(content, message):
    assert message in refusal(content)


def test_a_missing_file_a_folder_and_a_missing_board_are_component_errors(tmp_path):
    with pytest.raises(ComponentError, match=re.escape("mine.toml: there is no such file")):
        Game(components=tmp_path / "mine.toml")
    with pytest.raises(ComponentError, match="cannot be read"):
        Game(components=tmp_path)
    with pytest.raises(ComponentError, match="no board for 4 players"):
        Game(4, components=changed_set(boards=standard().data()["boards"][:1]))


def test_a_file_that_changed_is_read_again(tmp_path):
    for price in (8, 7):
        (tmp_path / "mine.toml").write_text(TEXT.replace("[8, 6,", f"[{price}, 6,"), "utf-8")
        assert Game(components=tmp_path / "mine.toml").view(0)["prices"]["workshop"][0] == price


def test_a_shipped_set_goes_by_its_name_unless_a_file_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert Game().components == Game(components="standard").components == standard()
    Path("balanced").mkdir()
    assert Game(components="balanced").components.name == "balanced"
    Path("standard").write_text(TEXT, "utf-8")
    assert Game(components="standard").components == CLEAN


def test_a_pickled_set_is_the_same_set():
    twin = pickle.loads(pickle.dumps(standard()))
    assert twin == standard()
    assert twin.fingerprint == standard().fingerprint


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.binary() | damaged(tomllib.loads(TEXT), tomli_w.dumps))
def test_any_file_is_a_playable_set_or_a_component_error(content):
    try:
        game = Game(3, 1, parse_components(content))
    except ComponentError as error:
        message = error.say("es") + error.say("en")
    else:
        message = f"{game.playout(1)} moves"
    assert message.isprintable()


def test_a_name_with_its_accents_typed_apart_is_the_same_name():
    assert parse_components(TEXT.replace(CLEAN.name, "Ine\u0301s").encode()).name == "In\u00e9s"
