"""Opening a workbook that anyone may have saved, within limits, down to its cells' values."""

import io
import warnings
import zipfile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from rokoko.components.fields import fault
from rokoko.errors import InputError

MAX_UNPACKED = 4 * 2**20
MAX_SHEETS = 40
MAX_ROWS = 1000
MAX_COLUMNS = 100

Row = dict[int, object]
"""The cells that hold something, by column from 1."""


class Uncalculated:
    """A formula that was saved without its result."""


def cells_in(content: bytes) -> dict[str, dict[int, Row]]:
    """Each sheet's rows that hold something, by number."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
                raise fault("workbook.too_large", megabytes=MAX_UNPACKED // 2**20)
        sheets, has_formulas = _read(content, results=False)
        if has_formulas:
            for title, rows in _read(content, results=True)[0].items():
                for number, row in rows.items():
                    sheets[title][number] |= row
    except InputError:
        raise
    except Exception:  # A damaged file raises whatever its zip, XML or openpyxl's own code does.
        raise fault("workbook.unreadable") from None
    for rows in sheets.values():
        for number, row in list(rows.items()):
            rows[number] = {column: value for column, value in row.items() if value != ""}
    return sheets


def _read(content: bytes, results: bool) -> tuple[dict[str, dict[int, Row]], bool]:
    sheets: dict[str, dict[int, Row]] = {}
    has_formulas = False
    with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that it skips.
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=results)
        for page in book.worksheets[:MAX_SHEETS]:
            rows = sheets[page.title] = {}
            for number, cells in enumerate(page.iter_rows(1, MAX_ROWS, 1, MAX_COLUMNS), 1):
                for column, cell in enumerate(cells, 1):
                    value: object = cell.value
                    if cell.data_type == "f":
                        value, has_formulas = Uncalculated, True
                    elif isinstance(value, str):
                        value = unescape(value).strip()
                    elif cell.data_type == "str":  # A formula whose result is "".
                        value = ""
                    if value is not None:
                        rows.setdefault(number, {})[column] = value
    return sheets, has_formulas
