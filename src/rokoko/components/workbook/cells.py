"""Opening a workbook that anyone may have saved, within limits, down to its cells' values."""

import io
import warnings
from itertools import product

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.functions import fromstring

from rokoko.components.fields import fault
from rokoko.errors import InputError

MAX_UNPACKED = 4 * 2**20
MAX_SHEETS = 40
MAX_ROWS = 1000
MAX_COLUMNS = 100

Row = dict[int, object]
"""The cells that hold something, by column from 1."""
Cells = dict[tuple[int, int], object]
"""By row and column."""


class Uncalculated:
    """A formula that was saved without its result."""


def cells_in(content: bytes) -> dict[str, dict[int, Row]]:
    """Each sheet's rows that hold something, by number."""
    try:
        sheets = _read(content, results=False)
        if any(Uncalculated in cells.values() for cells in sheets.values()):
            for title, cells in _read(content, results=True).items():
                sheets[title] |= cells
    except InputError:
        raise
    except Exception:  # A damaged file raises whatever its zip, XML or openpyxl's own code does.
        raise fault("workbook.unreadable") from None
    rows: dict[str, dict[int, Row]] = {title: {} for title in sheets}
    for title, cells in sheets.items():
        for (number, column), value in sorted(cells.items()):
            if value != "":
                rows[title].setdefault(number, {})[column] = value
    return rows


def _read(content: bytes, results: bool) -> dict[str, Cells]:
    """With `results`, a formula reads as its saved result."""
    reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=results)
    if sum(part.file_size for part in reader.archive.infolist()) > MAX_UNPACKED:
        raise fault("workbook.too_large", megabytes=MAX_UNPACKED // 2**20)
    sheets: dict[str, Cells] = {}
    with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that it skips.
        reader.read()
        paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        for page in reader.wb.worksheets[:MAX_SHEETS]:
            cells = sheets[page.title] = {
                (number, column): value
                for number, row in enumerate(page.iter_rows(1, MAX_ROWS, 1, MAX_COLUMNS), 1)
                for column, cell in enumerate(row, 1)
                if (value := _value(cell.value, cell.data_type)) is not None
            }
            _fill_merged(cells, reader.archive.read(paths[page.title]))
    return sheets


def _value(value: object, data_type: str) -> object:
    if data_type == "f":
        return Uncalculated
    if isinstance(value, str):
        return unescape(value).strip()
    if isinstance(value, float) and value.is_integer():  # Google Sheets stores 1 as 1.0.
        return int(value)
    return "" if data_type == "str" else value  # A formula whose result is "".


def _fill_merged(cells: Cells, sheet_xml: bytes) -> None:
    """A merged cell's value is stored only in its top left corner, but stands for all of it.

    Read-only, openpyxl leaves merges out; otherwise it builds every cell of one, however large.
    """
    room = MAX_ROWS * MAX_COLUMNS
    for merge in fromstring(sheet_xml).iterfind("{*}mergeCells/{*}mergeCell"):
        area = CellRange(merge.attrib["ref"])
        if (value := cells.get((area.min_row, area.min_col))) is not None:
            rows = range(area.min_row, min(area.max_row, MAX_ROWS) + 1)
            columns = range(area.min_col, min(area.max_col, MAX_COLUMNS) + 1)
            room -= len(rows) * len(columns)
            if room < 0:  # They overlap, which no spreadsheet allows.
                raise fault("workbook.unreadable")
            cells.update(dict.fromkeys(product(rows, columns), value))
