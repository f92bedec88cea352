"""The results of the lecturer's formulas, which only a spreadsheet can compute."""

from pathlib import Path

import openpyxl

from kurs._tools.grading.marks.workbook import areas, opening
from kurs._tools.grading.marks.workbook.layout import NAME

Place = tuple[str, int, int]  # the tab, the row and the column
Contents = dict[Place, object]


def stored_results(out: Path, book: openpyxl.Workbook) -> Contents:
    """Return the result of each formula in `book`, the workbook of the folder `out`.

    openpyxl saves a formula without its result, so after we have written to the workbook the
    results are in the copy that we made first. A formula with no result anywhere is left out.
    """
    results: Contents = {}
    waiting = _formulas(book)
    copies = sorted(out.glob("stan/punkty-kopia-*.xlsx"), key=lambda path: -path.stat().st_mtime)
    for path in [out / NAME, *copies]:
        if not waiting:
            break
        old, computed = opening.load(path), opening.load(path, data_only=True)
        for tab, row, column in waiting & _still_holding(old, book):
            cell = computed[tab].cell(row, column)
            if cell.value is not None or cell.data_type != "n":  # or the result is ""
                results[tab, row, column] = cell.value
        waiting -= results.keys()
    return results


def _still_holding(old: openpyxl.Workbook, book: openpyxl.Workbook) -> set[Place]:
    """Find the formulas of `old` that are the same in `book`, and so is all that they depend on."""
    then, now, names = _contents(old), _contents(book), _names(old)
    if names != _names(book):
        return set()
    changed = {place for place in then | now if then.get(place) != now.get(place)}
    holding = _formulas(old) - changed
    inputs = {place: areas.read_by(str(then[place]), place[0], names) for place in holding}
    while changed:  # a formula that reads a changed cell is a changed cell to the next
        changed = {place for place in holding if _any_within(changed, inputs[place])}
        holding -= changed
    return holding


def _any_within(places: set[Place], inputs: list[areas.Area]) -> bool:
    return any(area.holds(*place) for area in inputs for place in places)


def _names(book: openpyxl.Workbook) -> dict[str, str]:
    return {name: defined.value for name, defined in book.defined_names.items()}


def _formulas(book: openpyxl.Workbook) -> set[Place]:
    return {
        (sheet.title, cell.row, cell.column)
        for sheet in book
        for row in sheet.rows
        for cell in row
        if cell.data_type == "f"
    }


def _contents(book: openpyxl.Workbook) -> Contents:
    """An array formula is an object, so its text stands for it."""
    return {
        (sheet.title, cell.row, cell.column): getattr(cell.value, "text", cell.value)
        for sheet in book
        for row in sheet.rows
        for cell in row
        if cell.value is not None
    }
