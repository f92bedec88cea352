"""A workbook's rows, by calamine: openpyxl takes over a minute for a million of them."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from openpyxl.utils import column_index_from_string
from python_calamine import CalamineSheet, CalamineWorkbook

from kurs.errors import KursError

MAX_CELLS = 25_000_000
ERROR_CELL = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>]* t="e"')

Errors = dict[int, list[int]]  # the columns that hold a formula's error, by row, in any sheet


def sheets(path: Path) -> dict[str, Iterator[tuple[int, tuple[object, ...]]]]:
    """Return each sheet's rows, numbered as a spreadsheet shows them."""
    errors = _survey(path)
    with path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    return {name: _rows(book, name, errors) for name in book.sheet_names}


def _survey(path: Path) -> Errors:
    """Calamine allocates a sheet's whole rectangle, and reads an error as an empty cell."""
    errors: Errors = {}
    cells = 0
    with zipfile.ZipFile(path) as archive:
        for name in filter(re.compile(r"xl/worksheets/[^/]+\.xml").fullmatch, archive.namelist()):
            xml = archive.read(name)
            letters = set(re.findall(rb'<c r="([A-Z]{1,3})\d+"[^>/]*>', xml)) or {b"A"}
            width = max(column_index_from_string(letter.decode("ascii")) for letter in letters)
            cells += width * max(map(int, re.findall(rb'<row r="(\d+)"', xml)), default=0)
            for column, row in ERROR_CELL.findall(xml) if b't="e"' in xml else []:
                errors.setdefault(int(row), []).append(column_index_from_string(column.decode()))
    if cells > MAX_CELLS:
        raise KursError(
            f"Arkusze w pliku {path.name} obejmują ponad {MAX_CELLS // 10**6} mln komórek. "
            "Skopiuj potrzebne kolumny do nowego pliku."
        )
    return errors


def _rows(
    book: CalamineWorkbook, name: str, errors: Errors
) -> Iterator[tuple[int, tuple[object, ...]]]:
    sheet: CalamineSheet = book.get_sheet_by_name(name)
    if sheet.start is None:
        return
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [int(cell) if type(cell) is float and cell.is_integer() else cell for cell in row]
        for index in (column - 1 - sheet.start[1] for column in errors.get(number, [])):
            if 0 <= index < len(cells) and cells[index] == "":
                cells[index] = "#BŁĄD!"
        yield number, tuple(cells)
