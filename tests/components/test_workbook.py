import datetime
import io
import os
import random
import re
import shutil
import subprocess
import zipfile

import openpyxl
import pytest

from rokoko import ComponentError, Game
from rokoko.components import parse_components, report_on_file, standard, validate_components
from rokoko.components.export import exported
from rokoko.components.workbook.layout import SHEETS, folded
from rokoko.words import LANGUAGES
from tests.any_set import any_set
from tests.golden import FIXTURES

CLEAN = exported(standard(), "xlsx", "en")


def edited(change, content=CLEAN):
    book = openpyxl.load_workbook(io.BytesIO(content))
    change(book)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def with_cells(cells):
    def change(book):
        for place, value in cells.items():
            sheet, cell = place.split("!")
            book[sheet][cell] = value

    return edited(change)


def mistakes(content):
    return [str(it.error) for it in report_on_file(content).mistakes]


@pytest.mark.parametrize("seed", range(8))
def test_any_valid_set_survives_both_kinds_of_file(seed):
    box = any_set(seed)
    assert parse_components(exported(box, "xlsx", LANGUAGES[seed % 2])) == box
    assert parse_components(exported(box, "toml", "en")) == box


@pytest.mark.parametrize("name", ["=1+1", "#N/A", "0012", "_x0041_ \uffff", "Name"])
def test_a_name_stays_text(name):
    content = exported(validate_components(standard().data() | {"name": name}), "xlsx", "en")
    assert openpyxl.load_workbook(io.BytesIO(content))["Set"]["B2"].data_type == "s"
    assert parse_components(content).name == name


def test_a_game_takes_a_workbook_that_this_format_wrote():
    for lang in LANGUAGES:
        assert Game(components=FIXTURES / f"format-1/set-{lang}.xlsx").components == standard()


def test_it_has_plain_headings_and_lists_to_choose_from():
    dresses = openpyxl.load_workbook(io.BytesIO(exported(standard(), "xlsx", "es")))["Vestidos"]
    assert [cell.value for cell in dresses[1]][:3] == ["Id", "Color", "Tela amarilla"]
    assert [cell.value for cell in dresses[6]] == [
        *("d05", "amarillo", 2, None, None, None, 1, None, "sí", 19, 3)
    ]
    lists = {str(it.sqref)[0]: it.formula1 for it in dresses.data_validations.dataValidation}
    assert lists["B"] == '"amarillo,verde,rojo,azul"'


def test_no_heading_means_two_things():
    for sheet in SHEETS:
        names = [{folded(it.heading(x)) for x in LANGUAGES} for it in sheet.places + sheet.columns]
        assert sum(map(len, names)) == len(set().union(*names))


def as_people_leave_it(book):
    book.create_sheet("Notes", 0)["A1"] = "Counted on Sunday"
    book["Tiles"].title = " LOSETAS"
    dresses = book["Dresses"]
    dresses["B1"], dresses["K1"] = "color ", "PRESTIGIO"
    dresses["B2"], dresses["C2"], dresses["J2"] = " Amarillo", " 2\u00a0", 14.0
    dresses["I2"], dresses["I6"], dresses["I9"], dresses["I14"] = "no", "X", True, "Si"
    dresses["D2"], dresses["E2"] = 0, " "
    dresses.insert_cols(3)
    dresses["C1"], dresses["C5"], dresses["P60"] = "Checked?", datetime.date(2026, 1, 2), "to do"
    dresses.insert_rows(10, 2)
    dresses.insert_rows(1, 2)
    dresses["A1"] = "My dresses"
    dresses.merge_cells("A1:F1")
    dresses.row_dimensions[7].hidden = True
    book["Boards"]["B2"], book["Boards"]["B3"] = 2.3, "4-5"
    book["Employees"]["F2"] = 0
    book["Starting staff"].delete_cols(6, 3)
    guests = book["Guests"]
    rows = list(guests.iter_rows(min_row=2, values_only=True))
    random.Random(1).shuffle(rows)
    guests.delete_rows(2, len(rows))
    for row in [*rows[:9], [cell.value for cell in guests[1]], *rows[9:]]:
        guests.append(row)


def test_a_workbook_as_people_leave_one_reads_as_the_clean_one():
    assert parse_components(edited(as_people_leave_it)) == standard()


def test_one_saved_again_by_libreoffice_reads_the_same_with_its_formulas(tmp_path):
    if not shutil.which("soffice") and not os.environ.get("CI"):
        pytest.skip("needs LibreOffice")
    odd = validate_components(any_set(3).data() | {"name": "=1+1"})
    files = {
        "formulas.xlsx": (with_cells({"Dresses!J2": "=7*2", "Dresses!D2": '=""'}), standard()),
        "untidy.xlsx": (edited(as_people_leave_it), standard()),
        "odd.xlsx": (exported(odd, "xlsx", "es"), odd),
    }
    for name, (content, _) in files.items():
        (tmp_path / name).write_bytes(content)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", "again"]
    subprocess.run(["soffice", profile, *convert, *files], cwd=tmp_path, check=True, timeout=300)
    for name, (_, box) in files.items():
        assert parse_components((tmp_path / "again" / name).read_bytes()) == box


def test_every_mistake_names_its_sheet_and_cell():
    cells = {
        "Dresses!B3": ("purple", 'found "purple"; expected one of: yellow, green, red, blue'),
        "Dresses!J4": (None, "this cell must not be empty"),
        "Dresses!K5": (datetime.date(2026, 1, 2), "expected a whole number"),
        "Dresses!A6": ("d01", "is used twice"),
        "Dresses!J7": ("=7*2", "saved without its result"),
        "Dresses!J8": ("#REF!", 'found "#REF!"'),
        "Employees!F2": (3, "has no use for this cell"),
        "Employees!F4": (None, "must not be empty"),
        "Employees!E5": ("juggle", "expected one of"),
        "Windows!B3": (None, "must not be empty"),
        "Halls!D2": (None, "must not be empty"),
        "Guests!A2": (7, "the sheet “Boards” has no row with this number"),
        "Guests!C4": (2, "row 3 is for the same place"),
        "Statues!B2": ("first", "expected a whole number"),
    }
    told = mistakes(with_cells({place: value for place, (value, _) in cells.items()}))
    by_place = dict(it.split(": ", 1) for it in told)
    assert len(told) == len(cells)
    for place, (_, message) in cells.items():
        assert message in by_place[place]


def test_a_warning_names_its_cell():
    [warning] = report_on_file(with_cells({"Dresses!J2": 140})).warnings
    assert str(warning.error).startswith("Dresses!J2: 140 is far")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda book: book.remove(book["Statues"]), "the sheet “Statues”"),
        (lambda book: book["Dresses"].cell(1, 9, "Thimbel"), "Dresses!I1: the column “Thimble”"),
        (lambda book: book["Employees"].cell(1, 6, "Costs"), "Employees!F1: the column “Cost”"),
        (lambda book: book["Dresses"].delete_cols(9), "Dresses!1:1: the column “Thimble”"),
        (lambda book: book["Dresses"].cell(1, 12, "Dedal"), "Dresses!L1: another column"),
        (lambda book: book["Tiles"].delete_rows(1), "Tiles: the row of headings is missing"),
        (lambda book: book["Halls"].delete_rows(2), "Halls: expected exactly 5 entries, found 4"),
        (lambda book: book["Set"].cell(2, 1, 2), "Set!A2: format 2 needs a later version"),
    ],
)
def test_a_missing_sheet_column_or_row_is_named(change, message):
    assert any(message in it for it in mistakes(edited(change)))


def repacked(name, change, original=CLEAN):
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(original)) as old,
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part.endswith(name) else old.read(part))
    return content.getvalue()


def merged(book):
    book["Dresses"].merge_cells("G5:G6")
    book["Dresses"].merge_cells("B2:B14")
    book["Tiles"].merge_cells("B16:C17")
    book["Guests"].merge_cells("A2:A9")


def test_merged_cells_all_have_the_value_that_they_show():
    assert parse_components(edited(merged)) == standard()


def test_a_merge_of_a_whole_sheet_is_not_built_cell_by_cell():
    merge = b'</sheetData><mergeCells><mergeCell ref="D1:XFD1048576"/></mergeCells>'
    content = repacked("sheet1.xml", lambda xml: xml.replace(b"</sheetData>", merge))
    assert parse_components(content) == standard()


def test_whole_numbers_may_be_stored_as_google_sheets_does():
    content = with_cells({"Dresses!A2": 7, "Dresses!I2": 1, "Dresses!I3": 0, "Set!B2": 2026})
    box = parse_components(
        repacked(".xml", lambda xml: re.sub(rb'(t="n"><v>\d+)<', rb"\1.0<", xml), content)
    )
    assert [(it.id, it.thimble) for it in box.dresses[:2]] == [("7", True), ("d02", False)]
    assert (box.name, box.boards) == ("2026", standard().boards)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (repacked("sheet2.xml", lambda xml: xml + b" " * 2**22), "limit of 4 MB"),
        (repacked("sheet2.xml", lambda xml: xml[:3000]), "damaged"),
        (repacked("sheet2.xml", lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
        (CLEAN[:-200], "damaged"),
        (CLEAN + b" " * 2**20, "limit of 1 MB"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "save it again as .xlsx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_workbook_or_too_large_is_refused(content, message):
    with pytest.raises(ComponentError, match=message):
        parse_components(content)
