"""Read what the lecturer has entered."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.cell import Cell

from kurs._core import polish, tables
from kurs._tools.grading.marks.records import Record
from kurs._tools.grading.marks.settings import Settings, TaskInfo
from kurs._tools.grading.marks.workbook import (
    formulas,
    layout,
    mix_ups,
    opening,
    strays,
    typed_over,
)
from kurs._tools.grading.marks.workbook.formulas import Contents
from kurs._tools.grading.marks.workbook.layout import COMMENT, NAME, POINTS, Tab
from kurs._tools.grading.marks.workbook.owners import Owners
from kurs._tools.grading.marks.workbook.tab_cells import Row, TabCells, find_rows, text_of
from kurs.errors import KursError


@dataclass
class Entry:
    """What the lecturer has entered for one task of one hand-in."""

    points: float | None = None
    comment: str = ""
    outdated: list[str] = field(default_factory=list)  # marks for the student's earlier answers


# By the record's key and the version, then by the task's number, or "" for the general comment.
Entries = dict[tuple[str, int], dict[str, Entry]]


def read_entries(out: Path, settings: Settings, records: list[Record]) -> Entries:
    """Return what the lecturer has entered for `records`, in the folder `out` with `settings`.

    Raises KursError at anything in the workbook that may be a mark and would not count, or would
    count for the wrong person.
    """
    strays.check_files(out)
    if not (out / NAME).exists():
        if any(version.has_details for version in settings.versions) or any(out.glob("oceny.csv")):
            raise KursError(
                f"W {out} nie ma pliku {NAME}, więc przepadłyby wpisane w nim punkty. Przywróć go "
                "albo oceń prace od nowa, do innego folderu."
            )
        return {}
    book = opening.load(out / NAME)
    results = formulas.stored_results(out, book)
    try:
        return _entries(out, book, list(layout.tabs(settings)), Owners(records), results)
    except KursError as error:  # a semester reads many workbooks of the same name
        raise KursError(f"Folder {out}, plik {error}") from None


def _entries(
    out: Path, book: Workbook, tabs: list[Tab], owners: Owners, results: Contents
) -> Entries:
    strays.check_tabs(book, tabs)
    entries: Entries = defaultdict(dict)
    for tab in tabs:
        if tab.title not in book:
            continue
        grid = find_rows(book[tab.title], tab, owners)
        mix_ups.check_rows(grid, owners)
        strays.check_columns(grid)
        typed_over.check(out, grid)
        for key, row in grid.rows.items():
            if record := owners.by_key.get(layout.owner_of(key)):
                entered = entries[record.key, tab.version.number]
                if key == tab.row_key(record):
                    _read_row(row, grid, results, entered)
                elif tab.task and text_of(row[POINTS]):
                    outdated = entered.setdefault(tab.task.number, Entry()).outdated
                    outdated.append(f"karta „{tab.title}”, wiersz {row[POINTS].row}")
    return dict(entries)


def _read_row(row: Row, grid: TabCells, results: Contents, entered: dict[str, Entry]) -> None:
    for column, task in grid.tab.tasks.items():
        entered.setdefault(task.number, Entry()).points = _points(row[column], task, results)
    commented = grid.tab.task.number if grid.tab.task else ""
    entered.setdefault(commented, Entry()).comment = _comment(row[COMMENT], results)


def _shown(cell: Cell, results: Contents) -> str:
    if cell.data_type != "f":
        return text_of(cell)
    if (place := (cell.parent.title, cell.row, cell.column)) not in results:
        raise KursError(
            f"{_place(cell)}: „{text_of(cell)}” to formuła bez zapisanego wyniku. "
            "Otwórz plik w Excelu i zapisz go."
        )
    return "" if results[place] is None else str(results[place]).strip()


def _comment(cell: Cell, results: Contents) -> str:
    """Refuse what a spreadsheet has made of a comment, such as #NAME? of „-brak”."""
    text = _shown(cell, results)
    if not text or cell.data_type == "s":
        return text
    if cell.data_type == "e" or tables.kind_of(text) is tables.Kind.ERROR:
        what = "błąd formuły"
    elif cell.is_date:
        what = "data albo godzina"
    elif "%" in cell.number_format and tables.kind_of(text) is tables.Kind.NUMBER:
        what = "liczba w formacie procentowym"
    else:
        return text
    raise KursError(
        f"{_place(cell)}: „{text}” to {what}, a nie komentarz. Wpisz go ponownie, zaczynając od "
        "apostrofu ('), a Excel zostawi go bez zmian."
    )


def _points(cell: Cell, task: TaskInfo, results: Contents) -> float | None:
    if not (text := _shown(cell, results)):
        return None
    points, advice = polish.typed_number(text), ""
    if cell.is_date:
        points, advice = math.nan, " Excel zamienił wpis na datę: użyj przecinka."
    elif "%" in cell.number_format and not math.isnan(points):
        text, points = f"{polish.trimmed(100 * points)}%", math.nan
        advice = " Zmień format pola z procentów na liczbę i wpisz punkty."
    if not 0 <= points <= task.points:
        most = polish.trimmed(task.points)
        raise KursError(f"{_place(cell)}: „{text}” nie jest liczbą od 0 do {most}.{advice}")
    return points


def _place(cell: Cell) -> str:
    return f"{NAME}, karta „{cell.parent.title}”, pole {cell.coordinate}"
