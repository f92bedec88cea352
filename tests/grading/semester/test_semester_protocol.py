"""The protocol as a workbook."""

from pathlib import Path

import openpyxl
import pytest

PEOPLE = ["Adam Żak", "Zofia Lis", "Ewa Łada", "Anna Maria Mak", "Jan Zych", "Ada Lis"]
IN_ORDER = [("Lis", "Ada"), ("Lis", "Zofia"), ("Łada", "Ewa"), ("Mak", "Anna Maria")]
IN_ORDER += [("Zych", "Jan"), ("Żak", "Adam")]


@pytest.fixture(autouse=True)
def one_week(term):
    term.week("01-a", [(name, n, 100 + n, 4 + n) for n, name in enumerate(PEOPLE, 1)])


def tab(name):
    return list(openpyxl.load_workbook("semestr.xlsx")[name].values)


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("Imię i nazwisko", "{0} {1}"),
        ("Nazwisko i imię", "{1} {0}"),
        ("Osoba", "{1} {0}"),
        ("Nazwisko;Imiona", "{1};{0}"),
        ("Name;Surname", "{0};{1}"),
        ("Name;Family name", "{0};{1}"),
        ("Name;Surname", "{0} {1};{1}"),
        ("Name;First name", "{1};{0}"),
        ("Student;Imię;Nazwisko", "s123;{0};{1}"),
    ],
)
def test_it_is_sorted_by_surname_the_polish_way(term, header, pattern):
    rows = [f"{100 + n};{pattern.format(*p.rsplit(' ', 1))}\n" for n, p in enumerate(PEOPLE, 1)]
    term.close(roster=f"Album;{header}\n" + "".join(rows))
    assert [row[1:3] for row in tab("Protokół")[1:]] == IN_ORDER
    assert tab("Protokół")[1] == (1, "Lis", "Ada", 106, 5, "gotowe")
    assert ("Lista grupy roster.txt", "kolumna „Album”", "kto to jest") in tab("Źródła")


def test_users_text_stays_text(term):
    term.week("01-a", [("=1+1\ufffe\x07", 8, 108, 5), ("#N/A", 9, 109, 5)])
    term.close()
    book = openpyxl.load_workbook("semestr.xlsx")
    cells = [cell for sheet in book for row in sheet.rows for cell in row]
    assert {cell.data_type for cell in cells if cell.value in ("=1+1", "#N/A")} == {"s"}
    assert {"=1+1", "#N/A"} <= {cell.value for cell in cells}


def test_the_lecturers_changes_and_inputs_are_never_overwritten(term):
    term.close()
    term.close()
    assert not list(Path().glob("*zmieniony*"))
    book = openpyxl.load_workbook("semestr.xlsx")
    book["Protokół"]["E2"] = 5.5
    book.save("semestr.xlsx")
    changed = Path("semestr.xlsx").read_bytes()
    assert term.close(roster=Path("semestr.xlsx")) is None and "mam czytać" in term.said
    term.close()
    assert Path("semestr-zmieniony-1.xlsx").read_bytes() == changed
