"""A set as a workbook to edit: plain headings, lists to choose from, and limits on numbers."""

import io
import re
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from rokoko.components.fields import Between, flag
from rokoko.components.schema import MAX_DRESSES, ComponentSet
from rokoko.components.workbook.layout import PLAYERS, SHEETS, Column, Sheet, word
from rokoko.messages import say

# Characters that XML cannot hold, and text that a spreadsheet would mistake for an escape.
_TO_ESCAPE = re.compile("[\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_TEXT = "@"


def workbook_bytes(box: ComponentSet, lang: str) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = None
    for sheet in SHEETS:
        _fill(book.create_sheet(sheet.title(lang)), sheet, box, lang)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _fill(page: Worksheet, sheet: Sheet, box: ComponentSet, lang: str) -> None:
    rows: list[tuple[list[int], Any]] = [([], box)]  # Each piece, after its place.
    for key in sheet.lists:
        rows = [([*at, n], it) for at, row in rows for n, it in enumerate(getattr(row, key), 1)]
    columns = {it: [place[n] for place, _ in rows] for n, it in enumerate(sheet.places)}
    for column in sheet.columns:
        values = [piece if sheet.value else _shown(piece, column, lang) for _, piece in rows]
        if not column.spare or any(value is not None for value in values):
            columns[column] = values
    for number, (column, values) in enumerate(columns.items(), 1):
        letter = get_column_letter(number)
        heading = page.cell(1, number, column.heading(lang))
        heading.font = Font(bold=True, color="FFFFFF")
        heading.fill = PatternFill("solid", fgColor="7A2E3F")
        heading.alignment = Alignment(wrap_text=True, vertical="center")
        texts = [*column.heading(lang).split(), *(str(it) for it in values if it)]
        page.column_dimensions[letter].width = min(max(*map(len, texts), 9) + 4, 50)
        rule = _rule(column, lang)
        if rule:
            rule.add(f"{letter}2:{letter}{MAX_DRESSES + 1}")
            page.add_data_validation(rule)
        # As text, an id such as 1-2 does not turn into a date, nor a name into a formula.
        is_text = not rule and column not in sheet.places
        if is_text:
            page.column_dimensions[letter].number_format = _TEXT
        for row, value in enumerate(values, 2):
            cell = page.cell(row, number, value)
            if isinstance(value, str):
                cell.data_type = "s"
            if is_text:
                cell.number_format = _TEXT
    page.row_dimensions[1].height = 48
    page.freeze_panes = "B2"


def _shown(piece: Any, column: Column, lang: str) -> Any:
    """A cell's value. What a file may leave out stays empty."""
    if column.kinds and (piece.bonus is None or piece.bonus.kind not in column.kinds):
        return None
    value = piece
    for step in column.path:
        if isinstance(step, str):
            # A gain whose values are all defaults still needs one cell, or it would be lost.
            is_only_cell = step == "every" and not value.data()
            if step not in value.data() and not is_only_cell:
                return None
            value = getattr(value, step)
        elif step < len(value):
            value = value[step]
        else:
            return None
    if column.path == PLAYERS:
        return ", ".join(map(str, value))
    if value is True or value in column.shape.words:
        return word(lang, str(value).lower())
    if isinstance(value, str):
        return _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
    return value


def _rule(column: Column, lang: str) -> DataValidation | None:
    words = ("true", "false") if flag in column.shape.checks else column.shape.words
    if words:
        choices = ",".join(word(lang, it) for it in words)
        return DataValidation(type="list", formula1=f'"{choices}"', allow_blank=True)
    for check in column.shape.checks:
        if isinstance(check, Between):
            least = 0 if column.kinds else check.least  # It may depend on the kind of bonus.
            rule = DataValidation("whole", str(least), str(check.most), allow_blank=True)
            rule.error = say(lang, "set.whole_number", least=least, most=check.most)
            rule.showErrorMessage = True
            return rule
    return None
