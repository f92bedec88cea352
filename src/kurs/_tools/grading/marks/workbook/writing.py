"""Give each hand-in and each changed answer a row, and keep every row's details up to date."""

import io
from pathlib import Path

import openpyxl
from openpyxl.cell.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from kurs._core import polish
from kurs._tools.content import wording
from kurs._tools.grading.files import replace
from kurs._tools.grading.intake.names import ANONYMOUS, words
from kurs._tools.grading.marks.copying import Copying
from kurs._tools.grading.marks.records import Record, short_digest
from kurs._tools.grading.marks.settings import Settings
from kurs._tools.grading.marks.workbook import contents, layout, opening, strays, typed_over
from kurs._tools.grading.marks.workbook.contents import Value, Values
from kurs._tools.grading.marks.workbook.layout import (
    ANSWER,
    KEY,
    NAME,
    OUTDATED,
    PERSON,
    STATE,
    Tab,
)
from kurs._tools.grading.marks.workbook.owners import Owners
from kurs._tools.grading.marks.workbook.tab_cells import (
    Row,
    TabCells,
    find_columns,
    find_rows,
    text_of,
)

OVERRIDES_NOTE = (
    "Punkty wpisane tutaj zastępują ocenę automatyczną. Puste pole zostawia ją bez zmian.\n"
    "Potem zapisz plik, zamknij go i powtórz polecenie grade."
)
WIDTHS = {
    **dict.fromkeys([PERSON, STATE, layout.PARTS], 20),
    **dict.fromkeys([layout.PRINTED, layout.NUMBERS], 44),
    **dict.fromkeys([layout.AUTOMATIC, layout.MOODLE_ID], 14),
    **{ANSWER: 64, layout.COMMENT: 28, KEY: 26},
}
TO_FILL = PatternFill("solid", fgColor="FFF6D5")
SPARE_COLUMNS = 10  # under the filter, so that a column which the lecturer adds is sorted too
GREY = PatternFill("solid", fgColor="D9D9D9")


def update(out: Path, settings: Settings, records: list[Record]) -> list[str]:
    """Bring the workbook in the folder `out` up to date with `records`, and note it in `settings`.

    Returns, in Polish, the lecturer's own tabs and columns, which are left as they are.
    """
    book, tabs = opening.load(out / NAME), list(layout.tabs(settings))
    changed = (out / NAME).exists() and opening.is_spoilt(out / NAME)
    for tab in tabs:
        if tab.title not in book:
            _start(book.create_sheet(tab.title), tab)
            changed = True
        changed |= _add_details(book[tab.title], tab)
    for version in settings.versions:
        version.in_workbook = version.has_details = True
    owners, copying = Owners(records), Copying(settings, records)
    grids = [find_rows(book[tab.title], tab, owners) for tab in tabs]
    typed_over.remember(out, grids)  # an earlier release's texts stay in the copy that we keep
    for grid in grids:
        # A hand-in that waits for its first run has no answer yet, and so no key.
        known = [record for record in records if record.marks or not record.unfinished]
        here = [record for record in known if settings.version_of(record) is grid.tab.version]
        changed |= _update_rows(grid, here, owners, copying)
        changed |= _outgrows_its_filter(grid.sheet)
    typed_over.remember(out, grids)
    if changed:
        _save(book, grids, out)
    return strays.described(book, grids)


def _outgrows_its_filter(sheet: Worksheet) -> bool:
    """Sorting would leave the columns beyond the filter in place, beside other people's rows."""
    if sheet.tables or not sheet.auto_filter.ref:
        return False
    _, _, last_column, _ = range_boundaries(sheet.auto_filter.ref)
    return bool(last_column < sheet.max_column)


def _save(book: openpyxl.Workbook, grids: list[TabCells], out: Path) -> None:
    for grid in grids:
        if not grid.sheet.tables:  # the header's buttons then sort whole rows
            last_column = get_column_letter(grid.sheet.max_column + SPARE_COLUMNS)
            last_row = max((row[KEY].row for row in grid.rows.values()), default=grid.top)
            grid.sheet.auto_filter.ref = f"A{grid.top}:{last_column}{last_row}"
    content = io.BytesIO()
    book.save(content)
    if (out / NAME).exists():  # openpyxl drops what it does not know, such as a drawn shape
        old = (out / NAME).read_bytes()
        replace(out / "stan" / f"punkty-kopia-{short_digest(old.hex())}.xlsx", old)
    replace(out / NAME, content.getvalue())


def _start(sheet: Worksheet, tab: Tab) -> None:
    note, width = OVERRIDES_NOTE, 70
    if task := tab.task:
        note, width = f"{task.title} ({wording.points(task.points)})\n{task.rubric}", 140
    _write(sheet.cell(1, 1), note)
    sheet.merge_cells(start_row=1, end_row=1, start_column=1, end_column=5)
    sheet.row_dimensions[1].height = _height(note, width)
    for column, name in enumerate(tab.header, 1):
        _head(sheet.cell(2, column), name, name)
    sheet.freeze_panes = "B3"
    tab.version.has_details = True


def _add_details(sheet: Worksheet, tab: Tab) -> bool:
    """Add those that are missing on the right, so that no formula's address moves."""
    grid = find_columns(sheet, tab)
    missing = [name for name in tab.details if name not in grid.places]
    taken = {polish.folded(cell.value) for cell in sheet[grid.top]}
    for column, name in enumerate(missing, sheet.max_column + 1):
        heading = layout.OURS.format(name) if polish.folded(name) in taken else name
        _head(sheet.cell(grid.top, column), name, heading)
    return bool(missing)


def _head(cell: Cell, name: str, text: str) -> None:
    _write(cell, text)
    cell.font = Font(name="Calibri", size=11, bold=True)
    cell.parent.column_dimensions[get_column_letter(cell.column)].width = WIDTHS.get(name, 12)


def _update_rows(grid: TabCells, records: list[Record], owners: Owners, copying: Copying) -> bool:
    tab, changed = grid.tab, False
    current = {tab.row_key(record): record for record in records}
    new = {key for key in current if key not in grid.rows}
    last = max(cells[0].row for cells in grid.sheet.rows if any(map(text_of, cells)))
    for number, key in enumerate((key for key in current if key in new), last + 1):
        grid.rows[key] = grid.row(number)
    for key, row in grid.rows.items():
        values: Values = {STATE: OUTDATED}
        if record := current.get(key):
            notes = copying.of(record, tab.task) if tab.task else []
            values = _identity(row, record, tab, owners) | contents.details(record, tab, notes)
        if key in new:
            _prepare(row, values)
        changed |= _refresh(row, values, tab)
    return changed


def _identity(row: Row, record: Record, tab: Tab, owners: Owners) -> Values:
    """Say whose the row is, but leave a name or an answer that the lecturer has written in."""
    values: Values = {KEY: tab.row_key(record)}
    name = text_of(row[PERSON])
    if name in ("", record.name) or words(name.partition(" (")[0]) in ANONYMOUS:
        values[PERSON] = owners.label(record)
    if tab.task and not text_of(row[ANSWER]):
        values[ANSWER] = contents.answer(record, tab)
    return values


def _prepare(row: Row, values: Values) -> None:
    for name, cell in row.items():
        _write(cell, None)
        if name not in values and name != layout.PRINTED:
            cell.fill = TO_FILL
    heights = [_height(str(text), WIDTHS.get(name, 80)) for name, text in values.items()]
    row[KEY].parent.row_dimensions[row[KEY].row].height = max(heights)


def _refresh(row: Row, values: Values, tab: Tab) -> bool:
    stale = {
        name: value
        for name, value in values.items()
        if polish.key(row[name].value) != polish.key(_legal(value))
    }
    if STATE in stale and OUTDATED in (stale[STATE], row[STATE].value):
        for name in tab.to_fill:
            row[name].fill = GREY if stale[STATE] == OUTDATED else TO_FILL
    for name, value in stale.items():
        _write(row[name], value)
    return bool(stale)


def _write(cell: Cell, value: Value) -> None:
    cell.value = _legal(value)
    cell.alignment = Alignment(wrap_text=True, vertical="top")
    if isinstance(value, str):
        cell.data_type, cell.quotePrefix = "s", True  # text, even if it starts with "="


def _legal(value: Value) -> Value:
    return contents.legal(value) if isinstance(value, str) else value


def _height(text: str, width: int) -> float:
    return min(400, 4 + 15 * sum(1 + len(line) // width for line in text.split("\n")))
