"""The lecturer's own files, tabs and columns: name them, and stop at any that may hold marks."""

import re
from pathlib import Path

import openpyxl
from openpyxl.cell.cell import Cell
from openpyxl.utils import get_column_letter

from kurs._core import polish
from kurs._tools.grading.marks.workbook import areas, layout
from kurs._tools.grading.marks.workbook.layout import NAME, Tab
from kurs._tools.grading.marks.workbook.tab_cells import TabCells, text_of
from kurs.errors import KursError

SPREADSHEETS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".csv", ".numbers"}
UNIT = re.compile(r" ?(%|pkt\.?|p\.?|punkt\w*)$")
MOST_POINTS = 100  # a larger number is something else, such as an album's
NOTES = "notat"  # how the folded heading of a column for private notes begins


def check_files(out: Path) -> None:
    """Raise KursError if the folder `out` holds the workbook saved under another name or type."""
    for path in sorted(out.iterdir()):
        is_ours = (out / NAME).exists() and path.exists() and path.samefile(out / NAME)
        is_like_ours = "punkty" in polish.folded(path.stem).split() and not is_ours
        if is_like_ours and path.suffix.lower() in SPREADSHEETS and path.name[0] not in "~.":
            raise KursError(
                f"W {out} leży plik {path.name}, a punkty czytam tylko z {NAME}. Jeśli punkty są w "
                f"tamtym pliku, zapisz go jako {NAME}. Potem przenieś go poza ten folder."
            )


def check_tabs(book: openpyxl.Workbook, tabs: list[Tab]) -> None:
    """Raise KursError if `book` lacks one of our `tabs`, or has a copy of one."""
    for tab in tabs:
        if tab.title not in book and tab.version.in_workbook:
            raise KursError(f"{NAME}: nie ma karty „{tab.title}”. Przywróć ją lub jej nazwę.")
    for title in own_tabs(book, tabs):
        texts = (polish.key(value) for row in book[title].values for value in row)
        if any(map(layout.KEY_SHAPE.fullmatch, texts)):
            raise KursError(
                f"{NAME}: karta „{title}” wygląda na kopię karty z punktami, a kopii nie czytam. "
                "Przenieś punkty do oryginału i usuń kopię albo jej kolumnę „Klucz”."
            )


def check_columns(grid: TabCells) -> None:
    """Raise KursError if the lecturer's own column in `grid` has points that count nowhere."""
    counted = _read_by_marks(grid)
    for column, heading in own_columns(grid).items():
        is_detail = polish.folded(heading) in map(polish.folded, grid.tab.details)
        if column in counted or is_detail or polish.folded(heading).startswith(NOTES):
            continue
        if cell := next(filter(_may_be_points, _body(grid, column)), None):
            raise KursError(
                f"{grid.tab.place}, kolumna {_named(column, heading)}: w polu {cell.coordinate} "
                f"stoi „{text_of(cell)}”, a tej kolumny nie liczę. Punkty wpisz w żółtych polach, "
                "liczbą albo formułą. Jeśli to notatki, zacznij nagłówek od słowa „Notatki”."
            )


def own_tabs(book: openpyxl.Workbook, tabs: list[Tab]) -> list[str]:
    """Return the titles of the tabs in `book` that have content and are not among our `tabs`."""
    ours = {tab.title for tab in tabs}
    return [
        sheet.title
        for sheet in book.worksheets
        if sheet.title not in ours and any(value is not None for r in sheet.values for value in r)
    ]


def own_columns(grid: TabCells) -> dict[int, str]:
    """Return the heading of each column in `grid` that has content and is not ours, by number."""
    return {
        column: text_of(grid.sheet.cell(grid.top, column))
        for column in range(1, grid.sheet.max_column + 1)
        if column not in grid.places.values() and any(map(text_of, _body(grid, column)))
    }


def described(book: openpyxl.Workbook, grids: list[TabCells]) -> list[str]:
    """Return, in Polish, each tab of `book` and each column of `grids` that is the lecturer's."""
    parts = [f"karta „{title}”" for title in own_tabs(book, [grid.tab for grid in grids])]
    for grid in grids:
        for column, heading in own_columns(grid).items():
            parts.append(f"kolumna {_named(column, heading)} na karcie „{grid.tab.title}”")
    return parts


def _read_by_marks(grid: TabCells) -> set[int]:
    """Find the columns that the marks' formulas read, directly or through other formulas."""
    own = own_columns(grid)
    reached: set[int] = set()
    waiting = {grid.places[name] for name in grid.tab.tasks}
    while own and waiting:
        reached.add(column := waiting.pop())
        for cell in _body(grid, column):
            if cell.data_type == "f":
                for area in areas.read_by(text_of(cell), grid.sheet.title, {}):
                    waiting |= {other for other in own.keys() - reached if other in area.columns}
    return reached


def _body(grid: TabCells, column: int) -> list[Cell]:
    return [grid.sheet.cell(row, column) for row in range(grid.top + 1, grid.sheet.max_row + 1)]


def _may_be_points(cell: Cell) -> bool:
    return abs(polish.typed_number(UNIT.sub("", polish.key(cell.value)))) <= MOST_POINTS


def _named(column: int, heading: str) -> str:
    letter = get_column_letter(column)
    return f"{letter} („{heading}”)" if heading else f"{letter} (bez nagłówka)"
