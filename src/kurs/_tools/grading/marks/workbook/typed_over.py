"""Tell the lecturer's text from ours in the columns that each run refreshes."""

from collections.abc import Iterator
from pathlib import Path

from openpyxl.cell.cell import Cell

from kurs._core import polish
from kurs._tools.grading.files import replace
from kurs._tools.grading.marks import earlier_formats
from kurs._tools.grading.marks.records import short_digest
from kurs._tools.grading.marks.workbook.layout import ALBUM, MOODLE_ID, NUMBERS, PRINTED, STATE
from kurs._tools.grading.marks.workbook.tab_cells import TabCells, text_of
from kurs.errors import KursError

WRITTEN = Path("stan", "wpisy-programu.txt")  # a digest of each text that we put in those columns
REFRESHED = [STATE, NUMBERS, PRINTED, ALBUM, MOODLE_ID]  # `mix_ups` checks the automatic points


def check(out: Path, grid: TabCells) -> None:
    """Raise KursError at text in `grid` that the next run in the folder `out` would erase."""
    ours, is_remembered = _written(out), (out / WRITTEN).exists()
    for name, cell in _filled(grid):
        if is_remembered:
            is_ours = _digest(name, cell) in ours
        else:  # an earlier release wrote the workbook, and only its states have a known wording
            is_ours = name != STATE or earlier_formats.is_state(text_of(cell))
        if not is_ours:
            raise KursError(
                f"{grid.tab.place}, pole {cell.coordinate}: wpis „{text_of(cell)[:200]}” by "
                f"przepadł, bo kolumnę „{name}” wypełnia program. Przenieś swój tekst do kolumny "
                "„Komentarz”, którą zobaczy ta osoba, albo do własnej kolumny „Notatki”. Potem "
                "wyczyść to pole."
            )


def remember(out: Path, grids: list[TabCells]) -> None:
    """Note in the folder `out` that what the refreshed columns of `grids` now hold is ours."""
    ours = _written(out)
    shown = {_digest(name, cell) for grid in grids for name, cell in _filled(grid)}
    if not shown <= ours or not (out / WRITTEN).exists():
        replace(out / WRITTEN, "\n".join(sorted(ours | shown)).encode("utf-8"))


def _written(out: Path) -> set[str]:
    path = out / WRITTEN
    return set(path.read_text(encoding="utf-8").split()) if path.exists() else set()


def _filled(grid: TabCells) -> Iterator[tuple[str, Cell]]:
    for row in grid.rows.values():
        for name in REFRESHED:
            if name in row and text_of(row[name]):
                yield name, row[name]


def _digest(name: str, cell: Cell) -> str:
    text = text_of(cell).replace("_x000D_", " ")  # as Excel saves a carriage return
    return short_digest(f"{name}: {polish.key(text)}")
