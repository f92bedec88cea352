"""Read the class list, and the columns that say who is who in any table of students."""

from dataclasses import dataclass
from pathlib import Path

from kurs._core import polish, tables
from kurs._tools.grading.intake.moodle_table import album_in_cell
from kurs._tools.grading.semester.people.students import Student
from kurs.errors import KursError

ALBUM = [
    *[
        f"{number}{noun}"
        for number in ("", "nr ", "numer ")
        for noun in ("album", "albumu", "indeks", "indeksu")
    ],
    *["numer id", "id number", "index"],
]
GIVEN_NAME = ["imie", "imiona", "first name", "given name"]
SURNAME = ["nazwisko", "last name", "family name", "surname"]
SURNAME_FIRST = ["nazwisko i imie", "nazwisko imie", "nazwisko i imiona", "nazwisko imiona"]
FULL_NAME = [
    *SURNAME_FIRST,
    *["imie i nazwisko", "imie nazwisko", "osoba", "student", "studentka", "pelna nazwa"],
    *["name", "full name"],
]


@dataclass
class TableOfPeople:
    """A table with a row for each student."""

    table: tables.Table
    people: list[Student]  # in the rows' order; a name is empty if the table has none
    naming: list[tables.Column]  # the album and the name
    others: list[tables.Column]


def read_class_list(path: Path) -> TableOfPeople:
    """Return the class list in the file at `path`. Everyone on it needs a name."""
    class_list = read_people(path, xls=True)
    for number, student in zip(class_list.table.rows, class_list.people, strict=True):
        if not student.name:
            raise KursError(
                f"{path.name}, wiersz {number}: brakuje nazwiska. Lista potrzebuje kolumny "
                "„Imię i nazwisko” albo kolumn „Imię” i „Nazwisko”."
            )
        student.is_listed = True
    return class_list


def read_people(path: Path, xls: bool = False) -> TableOfPeople:
    """Return the table at `path`, in which each row has an album number of its own.

    With `xls`, Excel's old format is read too, which suits only a table without points.
    """
    table = tables.read_table(path, _is_header, "kolumny „Album” z numerami albumów", xls=xls)
    album = table.column(*ALBUM)
    if not album or not table.rows:
        raise KursError(f"W pliku {path.name} pod nagłówkiem nie ma żadnej osoby.")
    full, given, surname = (table.column(*names) for names in (FULL_NAME, GIVEN_NAME, SURNAME))
    people = []
    for index, number in enumerate(_albums(album)):
        student = Student(_text(full, index), number, _text(surname, index))
        given_name = _text(given, index)
        if student.surname and _lacks(student.name, student.surname):  # "Name", "Surname"
            student.name = f"{given_name or student.name} {student.surname}".strip()
        elif student.name and given_name and _lacks(student.name, given_name):  # the reverse
            student.surname = student.surname or student.name
            student.name = f"{given_name} {student.name}"
        elif not student.surname and full and polish.folded(full.name) in SURNAME_FIRST:
            student.surname = student.name.partition(" ")[0].rstrip(",")
        people.append(student)
    naming = [column for column in (album, full, given, surname) if column]
    others = [column for column in table.columns if all(column is not c for c in naming)]
    return TableOfPeople(table, people, naming, others)


def _lacks(name: str, part: str) -> bool:
    return set(polish.folded(name).split()).isdisjoint(polish.folded(part).split())


def _is_header(row: list[str]) -> bool:
    return any(polish.folded(name) in ALBUM for name in row)


def _albums(column: tables.Column) -> list[int]:
    rows: dict[int, int] = {}
    for index, cell in enumerate(column.cells):
        album = album_in_cell(cell)
        if not album:
            problem = f"„{cell[:40]}” nie jest numerem albumu." if cell else "brak numeru albumu."
            raise column.error(index, f"{problem} Popraw go albo usuń ten wiersz.")
        if album in rows:
            raise column.error(index, f"album {album} już był, w wierszu {rows[album]}.")
        rows[album] = column.rows[index]
    return list(rows)


def _text(column: tables.Column | None, index: int) -> str:
    if not column:
        return ""
    if tables.kind_of(column.cells[index]) is tables.Kind.ERROR:
        raise column.error(index, f"„{column.cells[index]}” to błąd formuły, a nie nazwisko.")
    return " ".join(column.cells[index].split())
