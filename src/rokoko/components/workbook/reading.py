"""From a workbook's cells to data shaped like a set's file, remembering where each value was."""

import re
from difflib import get_close_matches
from typing import Any, NamedTuple

from openpyxl.utils import get_column_letter

from rokoko.components.fields import Between, fault, flag, whole_number
from rokoko.components.schema import BONUS_KINDS
from rokoko.components.validation import MAX_MISTAKES, Finding, Path
from rokoko.components.workbook.cells import Row, Uncalculated, cells_in
from rokoko.components.workbook.layout import PLAYERS, SHEETS, Column, Sheet, folded, meanings, word
from rokoko.errors import InputError
from rokoko.messages import LANGUAGES

_FLAGS = (
    meanings(("true", "false"))
    | dict.fromkeys(["1", "x", "✓", "✔", "verdadero"], "true")
    | dict.fromkeys(["0", "-", "falso"], "false")
)
_KIND: Path = ("bonus", "kind")
_Place = tuple[int, ...]


class _SheetRow(NamedTuple):
    values: dict[Column, Any]
    title: str
    number: int
    headings: dict[Column, int]

    def cell(self, column: Column) -> str:
        if column not in self.headings:
            return f"{self.title}!{self.number}:{self.number}"
        return f"{self.title}!{get_column_letter(self.headings[column])}{self.number}"


class Book:
    def __init__(self, content: bytes) -> None:
        pages = cells_in(content)
        self.mistakes: list[Finding] = []
        """The mistakes in the workbook's own layout. The schema finds the others in `data`."""
        self._titles: dict[str, str] = {}
        self._cells: dict[Path, str] = {}
        self._lines: dict[Sheet, dict[_Place, _SheetRow]] = {}
        by_name = {folded(title): title for title in reversed(pages)}
        for sheet in SHEETS:
            names = [folded(it) for it in (sheet.key, *map(sheet.title, LANGUAGES))]
            title = next((by_name[name] for name in names if name in by_name), None)
            if title is None:
                raise fault("workbook.no_sheet", **{it: sheet.title(it) for it in LANGUAGES})
            self._titles[sheet.key] = title
            self._read(sheet, title, pages[title])
        if len(self._lines[SHEETS[0]]) != 1:
            raise fault("workbook.one_row", self._titles["set"])
        self.data = self._piece(SHEETS[0], (1,), ())
        del self.mistakes[MAX_MISTAKES:]

    def placed(self, finding: Finding) -> InputError:
        """Returns the finding's error placed at a cell, such as `Dresses!C7`, or at a sheet."""
        path, error = finding.path, finding.error
        is_missing = error.reason["key"] in ("file_missing_key", "set_bonus_kind")
        if is_missing or error.reason["args"].get("found") == '""':
            error = fault("workbook.empty_cell")
        elif error.reason["key"].endswith("_word"):
            found, expected = (error.reason["args"][key] for key in ("found", "expected"))
            words = {x: ", ".join(word(x, it) for it in expected.split(", ")) for x in LANGUAGES}
            error = fault("workbook.word", found=found, **words)
        path = (*path, finding.key) if finding.key else path
        if path not in self._cells and path[-1] in self._titles:
            return InputError(error.reason, self._titles[str(path[-1])])
        while path not in self._cells:
            path = path[:-1]
        return InputError(error.reason, self._cells[path])

    def _note(self, key: str, place: str, **args: object) -> None:
        self.mistakes.append(Finding((), fault(f"workbook.{key}", place, **args)))

    def _read(self, sheet: Sheet, title: str, rows: dict[int, Row]) -> None:
        top, headings = _headings(sheet, title, rows)
        lines = self._lines[sheet] = {}
        for number, row in rows.items():
            values = {column: row[at] for column, at in headings.items() if at in row}
            is_heading = all(value == rows[top][headings[it]] for it, value in values.items())
            if number <= top or is_heading:  # An empty row, or a side note alone, counts as one.
                continue
            line = _SheetRow({}, title, number, headings)
            place = self._place(sheet, line, values) if sheet.places else (len(lines) + 1,)
            if place:
                lines[place] = line
                self._read_values(sheet, line, values)

    def _place(self, sheet: Sheet, line: _SheetRow, values: dict[Column, object]) -> _Place | None:
        """A row's board, hall and space, by which it is found however the rows were sorted."""
        place: _Place = ()
        for depth, column in enumerate(sheet.places, 1):
            number = whole_number(values.get(column))
            if number is None:
                self._note("place", line.cell(column))
                return None
            place += (number,)
            owner = next(it for it in SHEETS if it.lists == sheet.lists[:depth])
            if owner is not sheet and place not in self._lines[owner]:
                self._note("no_owner", line.cell(column), sheet=self._titles[owner.key])
                return None
        if other := self._lines[sheet].get(place):
            self._note("same_place", line.cell(sheet.places[-1]), row=other.number)
            return None
        return place

    def _read_values(self, sheet: Sheet, line: _SheetRow, cells: dict[Column, object]) -> None:
        kind = None
        for column in sheet.columns:
            if cells.get(column) is Uncalculated:
                self._note("formula", line.cell(column))
            elif column in cells:
                value = _file_value(cells[column], column)
                kind = value if column.path == _KIND else kind
                if column.path == _KIND or not column.kinds or kind in column.kinds:
                    line.values[column] = value
                elif value not in (0, "0", "false") and (kind is None or kind in BONUS_KINDS):
                    self._note("unused", line.cell(column))

    def _piece(self, sheet: Sheet, place: _Place, path: Path) -> Any:
        line = self._lines[sheet][place]
        if sheet.value:
            self._cells[path] = line.cell(sheet.columns[0])
            return line.values.get(sheet.columns[0], "")
        for column in (*line.values, *sheet.columns):
            for depth in range(len(column.path) + 1):
                self._cells.setdefault((*path, *column.path[:depth]), line.cell(column))
        piece: dict[str, Any] = {"silk": {}} if (*path, "silk") in self._cells else {}
        for column, value in line.values.items():
            _put(piece, column, value)
        for inner in SHEETS[1:]:
            if inner.lists[:-1] == sheet.lists:
                places = [it for it in self._lines[inner] if not sheet.lists or it[:-1] == place]
                piece[inner.key] = [
                    self._piece(inner, it, (*path, inner.key, index))
                    for index, it in enumerate(sorted(places))
                ]
        return piece


def _headings(sheet: Sheet, title: str, rows: dict[int, Row]) -> tuple[int, dict[Column, int]]:
    """Returns the number of the row of headings (a title may be above it), and their columns."""
    columns = [*sheet.places, *sheet.columns]
    known = {folded(it.heading(lang)): it for it in columns for lang in LANGUAGES}

    def recognised(number: int) -> int:
        return sum(folded(value) in known for value in rows[number].values())

    top = max(list(rows)[:20], key=recognised, default=0)
    if not top or not recognised(top):
        raise fault("workbook.no_headings", title)
    headings: dict[Column, int] = {}
    unknown_headings = {}
    for at, value in rows[top].items():
        place = f"{title}!{get_column_letter(at)}{top}"
        column = known.get(folded(value))
        if column is None:
            unknown_headings[folded(value)] = place
        elif headings.setdefault(column, at) != at:
            raise fault("workbook.heading_twice", place)
    # Other columns are the owner's notes, unless they look like one of ours that is missing.
    # A bonus's figures may be absent: a later kind of bonus must not spoil today's workbooks.
    for column in columns:
        if column not in headings:
            names = {lang: column.heading(lang) for lang in LANGUAGES}
            alike = [
                unknown_headings[it]
                for name in names.values()
                for it in get_close_matches(folded(name), unknown_headings, 1, 0.75)
            ]
            if alike or not column.kinds or column.path == _KIND:
                raise fault("workbook.no_column", *alike[:1] or [f"{title}!{top}:{top}"], **names)
    return top, headings


def _file_value(value: object, column: Column) -> object:
    """A cell's value as a file would have it. One that makes no sense is left for the schema."""
    checks = column.shape.checks
    if flag in checks:
        return _FLAGS.get(folded(value) or str(value), value)
    if column.shape.words:
        return meanings(tuple(column.shape.words)).get(folded(value), value)
    if column.path == PLAYERS:
        return _players(value)
    is_text = not any(isinstance(check, Between) for check in checks)
    return str(value) if is_text and type(value) in (int, float) else value


def _players(value: object) -> object:
    """`2, 3` or `2-5`. Where a comma is the decimal mark, `2,3` has become 2.3."""
    if not isinstance(value, str | int | float):
        return [value]
    if span := re.fullmatch(r"([2-5]) ?(?:[-–]|to|a) ?([2-5])", str(value)):
        return list(range(int(span[1]), int(span[2]) + 1))
    return re.findall(r"[0-9]+", str(value)) or [value]


def _put(piece: Any, column: Column, value: object) -> None:
    """A gap in a list is filled with "", which is then reported as an empty cell."""
    for step, following in zip(column.path, (*column.path[1:], None), strict=True):
        if isinstance(step, int):
            piece += [""] * (max(step + 1, column.least) - len(piece))
        if following is None:
            piece[step] = value
        elif not (piece[step] if isinstance(step, int) else piece.get(step)):
            piece[step] = [] if isinstance(following, int) else {}
        piece = piece[step]
