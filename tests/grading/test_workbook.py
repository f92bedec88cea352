"""Whatever a lecturer does to punkty.xlsx, each mark reaches its owner or the command stops."""

import random
import shutil

import openpyxl
import pytest

from kurs._tools.grading.exports.folder import export
from kurs._tools.grading.marks import results
from kurs._tools.grading.marks.records import Mark, Record
from kurs._tools.grading.marks.settings import Settings, TaskInfo, Version
from kurs._tools.grading.marks.store import Store
from kurs.errors import KursError

RUBRIC = (
    "- 2 punkty: wybór prognozy stałej, poparty porównaniem obu wartości i uwagą o małej próbie."
)
TASKS = [TaskInfo("1", "Kod", 8, "x"), TaskInfo("2", "Opis", 2, "", "Co wybierzesz?", RUBRIC)]
NAMES = ["Anna Żak", "Ewa Bąk", "Jan Kot", "Jan Kot", "Ola Ryś"]
WRITTEN = [1.5, 0, 2, 1, 0.5]
OVERRIDES = [7, 3, 5, 4, 6]
TOTALS = {str(n): WRITTEN[n] + OVERRIDES[n] for n in range(5)}


class Folder:
    """A results folder made without running any code, and the lecturer's edits in it."""

    def __init__(self, out, names=NAMES, answers=None):
        self.store, self.path = Store(out), out / "punkty.xlsx"
        self.store.save(Settings("01-a", [Version(1, "m", TASKS, in_workbook=False)]))
        for n, name in enumerate(names):
            answer = answers[n] if answers else f"Odpowiedź numer {n}."
            marks = {"1": Mark(n), "2": Mark(None, answer, pictures=[])}
            self.store.save(Record(str(n), name, str(n), "f", "m", 1, 400_000 + n, marks=marks))
        self.run()

    def run(self):
        assessments = export(self.store, self.store.settings(), timestamps=False)
        self.book = openpyxl.load_workbook(self.path)
        self.written, self.overrides = self.book["Zadanie 2"], self.book["Poprawki"]
        return assessments

    def totals(self):
        self.book.save(self.path)
        return {assessment.record.key: assessment.total for assessment in self.run()}

    def refusal(self):
        self.book.save(self.path)
        before = self.path.read_bytes()
        with pytest.raises(KursError) as raised:
            self.run()
        assert self.path.read_bytes() == before
        assert str(self.store.out) in str(raised.value)
        return str(raised.value)

    def fill(self):
        for n in range(5):
            self.written.cell(3 + n, 3, WRITTEN[n])
            self.written.cell(3 + n, 4, f"Komentarz {n}")
            self.overrides.cell(3 + n, 2, OVERRIDES[n])
        return self


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path).fill()


def reorder(sheet, first, last, order):
    """Move the cells of some columns between rows, as sorting only those columns does."""
    block = [[sheet.cell(3 + n, c).value for c in range(first, last + 1)] for n in order]
    for row, values in enumerate(block, 3):
        for column, value in enumerate(values, first):
            sheet.cell(row, column).value = value


def clear(sheet, *columns):
    for column in columns:
        for cell in sheet[column][2:]:
            cell.value = None


def test_sorting_whole_rows_changes_nothing_and_the_header_offers_it(folder):
    assert folder.written.auto_filter.ref == "A2:U7"
    reorder(folder.written, 1, 11, [4, 2, 0, 3, 1])
    assert folder.totals() == TOTALS


@pytest.mark.parametrize(("first_filter", "column"), [("A2:U7", 12), ("A2:K7", 12), ("A2:U7", 25)])
def test_the_headers_buttons_sort_the_lecturers_columns_too(folder, first_filter, column):
    folder.written.auto_filter.ref = first_filter
    for row, note in enumerate(["Notatki", *NAMES], 2):
        folder.written.cell(row, column, note)
    assert folder.totals() == TOTALS
    _, _, last, _ = openpyxl.utils.range_boundaries(folder.written.auto_filter.ref)
    assert last >= column


def test_sorting_columns_a_to_d_stops_and_clearing_the_keys_mends_it(folder):
    reorder(folder.written, 1, 4, [1, 4, 3, 0, 2])
    said = folder.refusal()
    assert "karta „Zadanie 2”, wiersz 3: przy osobie 'Ewa Bąk' stoi klucz osoby 'Anna Żak'" in said
    clear(folder.written, "K")
    assert folder.totals() == folder.totals() == TOTALS
    assert [cell.value for cell in folder.written["H"][2:]] == [
        400_000 + n for n in (1, 4, 3, 0, 2)
    ]
    assert [one.entered["2"].comment for one in folder.run()] == [
        f"Komentarz {n}" for n in range(5)
    ]


def test_sorting_all_but_the_names_stops_and_clearing_the_names_mends_it(folder):
    reorder(folder.written, 3, 11, [1, 4, 3, 0, 2])
    assert "wyczyść kolumnę „Osoba” i kolumnę „Odpowiedź”" in folder.refusal()
    clear(folder.written, "A", "B")
    assert folder.totals() == TOTALS and folder.written["A3"].value == "Ewa Bąk"


@pytest.mark.parametrize("names", [NAMES, ["Uczestnik"] * 5], ids=["named", "anonymous"])
def test_no_sort_that_takes_the_points_and_a_neighbour_gives_a_wrong_total(tmp_path, names):
    rng, outcomes = random.Random(0), set()
    for trial in range(20):
        folder = Folder(tmp_path / str(trial), names).fill()
        sheet, points = rng.choice([(folder.written, 3), (folder.overrides, 2)])
        last = rng.choice([rng.randint(points, sheet.max_column), sheet.max_column])
        reorder(sheet, rng.randint(1, points - 1), last, rng.sample(range(5), 5))
        try:
            assert folder.totals() == TOTALS
            outcomes.add("right")
        except KursError:
            outcomes.add("stopped")
    assert outcomes == {"right", "stopped"}


def test_a_header_sorted_in_among_the_rows_is_named(folder):
    folder.overrides.move_range("A2:I2", rows=6)
    assert "wiersz 3 stoi nad nagłówkiem (wiersz 8)" in folder.refusal()


@pytest.mark.parametrize("heading", ["Punkty", "komentarz ", "Album"])
def test_a_second_column_with_one_of_our_names_stops(folder, heading):
    folder.written["L2"], folder.written["L3"] = heading, "podejrzana"
    assert f"„{heading.strip().capitalize()}” mają kolumny" in folder.refusal()


@pytest.mark.parametrize(("heading", "typed"), [("Bonus", 1), ("Zadanie 2", "0,5 pkt"), (None, -1)])
def test_points_in_the_lecturers_own_column_stop_until_it_is_called_notes(folder, heading, typed):
    folder.overrides["K2"], folder.overrides["K4"] = heading, typed
    assert "w polu K4" in folder.refusal()
    folder.overrides["K2"] = "Notatki o bonusach"
    assert folder.totals() == TOTALS


def test_the_lecturers_notes_and_sums_are_named_and_reach_no_student(folder, capsys):
    folder.written["L2"], folder.written["L3"] = "Moje uwagi", "podejrzana"
    folder.written["B9"], folder.written["C9"] = "średnia", "=AVERAGE(C3:C7)"
    folder.written["A3"], folder.written["B3"] = "Żak Anna (spóźniona)", "Odpowiedź numer 0. [?]"
    folder.book.create_sheet("Plan")["A1"] = "sala 3"
    assert folder.totals() == TOTALS
    assert "karta „Plan”; kolumna L („Moje uwagi”) na karcie „Zadanie 2”" in capsys.readouterr().out
    assert not any(b"podejrzana" in page.read_bytes() for page in folder.store.out.rglob("*.html"))
    assert folder.written["A3"].value == "Żak Anna (spóźniona)"


def test_a_column_that_a_marks_formula_reads_is_no_stray(folder):
    for cell, value in {"L2": "Treść", "L3": 1, "M3": "=L3+0.5", "C3": "=M3"}.items():
        folder.written[cell] = value
    assert "pole C3: „=M3” to formuła bez zapisanego wyniku" in folder.refusal()
    folder.written["C3"] = 1
    assert "w polu L3" in folder.refusal()


@pytest.mark.parametrize(
    ("cell", "typed", "message"),
    [
        ("B9", 5, "pole B9: nie wiem, czyj to wpis"),
        ("I3", "x", "pole I3: „x” nie jest kluczem"),
        ("I3", "k0123456789", "pole I3: „k0123456789” nie jest kluczem"),
        ("A3", "Piotr Nowak", "przy osobie 'Piotr Nowak' stoi klucz osoby 'Anna Żak'"),
        ("E4", 7.5, "pole E4: „7.5” to nie są punkty automatyczne osoby 'Ewa Bąk'"),
        ("F4", "1: 8", "pole F4: „1: 8” to nie są punkty automatyczne"),
        ("B3", "#N/A", "pole B3: „#N/A” nie jest liczbą"),
        ("B3", True, "pole B3: „True” nie jest liczbą"),
    ],
)
def test_an_entry_that_would_not_count_is_named(folder, cell, typed, message):
    folder.overrides[cell] = typed
    assert message in folder.refusal()


@pytest.mark.parametrize("cell", ["E3", "E5", "F3", "G3", "H3", "I3"])
def test_text_in_a_column_that_each_run_refreshes_stops_until_it_is_cleared(tmp_path, cell):
    folder = Folder(tmp_path, answers=["Tak.", "Tak.", "a", "b", "c"]).fill()
    ours = folder.written[cell].value
    folder.written[cell] = f"{ours or ''} Wyjaśnione na zajęciach."
    assert f"karta „Zadanie 2”, pole {cell}: wpis „" in folder.refusal()
    folder.written[cell] = None
    assert folder.totals() == TOTALS and folder.written[cell].value == ours


@pytest.mark.parametrize(
    "state",
    [
        "Odpowiedź ma obraz: obejrzyj go w pliku odpowiedzi.html. Zajrzyj do oddanych plików: a.",
        "NIEAKTUALNY: praca się zmieniła albo ją wycofano. Punkty z tego wiersza się nie liczą.",
        "to inny arkusz: 03-b; plik b.ipynb jest uszkodzony albo nie jest notatnikiem",
        "kilka różnych wersji arkusza: a.ipynb, b.ipynb",
    ],
)
def test_an_earlier_releases_state_is_told_from_the_lecturers_by_its_wording(folder, state):
    (folder.store.folder / "wpisy-programu.txt").unlink()
    folder.written["E3"], folder.written["E4"] = state, "Dobra odpowiedź, brak liczb"
    assert "pole E4: wpis „Dobra odpowiedź, brak liczb”" in folder.refusal()
    folder.written["E4"] = None
    assert folder.totals() == TOTALS and folder.written["E3"].value is None


def test_a_percentage_is_not_read_as_its_fraction(folder):
    folder.written["C7"].number_format = "0%"
    assert "pole C7: „50%” nie jest liczbą" in folder.refusal()


def test_a_comment_that_became_a_percentage_is_not_sent_as_its_fraction(folder):
    folder.written["D3"], folder.written["D3"].number_format = 0.5, "0%"
    assert "pole D3: „0.5” to liczba w formacie procentowym" in folder.refusal()


def test_merged_cells_a_copied_tab_and_a_second_file_stop(folder):
    folder.overrides.merge_cells("B3:B4")
    assert "pola B3:B4 są scalone" in folder.refusal()
    folder.overrides.unmerge_cells("B3:B4")
    copy = folder.book.copy_worksheet(folder.overrides)
    assert f"karta „{copy.title}” wygląda na kopię" in folder.refusal()
    folder.book.remove(copy)
    shutil.copy(folder.path, folder.path.with_suffix(".ods"))
    assert "leży plik punkty.ods" in folder.refusal()


def test_a_missing_workbook_is_not_taken_for_an_empty_one(folder):
    folder.path.unlink()
    with pytest.raises(KursError, match="nie ma pliku punkty.xlsx"):
        results.current(folder.store, folder.store.settings())


def test_a_withdrawn_hand_in_leaves_a_marked_row_and_no_feedback(folder):
    assert folder.totals() == TOTALS
    [path] = [p for p in folder.store.folder.glob("praca-*") if b"Ola" in p.read_bytes()]
    path.unlink()
    assert list(folder.totals()) == list(folder.totals()) == ["0", "1", "2", "3"]
    assert folder.written["E7"].value.startswith("NIEAKTUALNY")
    assert not list(folder.store.out.glob("informacje-zwrotne/Ola*"))


@pytest.mark.parametrize("character", ["\ufffe", "\uffff", "\x00", "\x1b", "\ud800", "\r", "\x85"])
def test_no_character_in_a_name_or_an_answer_spoils_the_workbook(tmp_path, character):
    folder = Folder(tmp_path, [f"An{character}na"], [f"Tak{character}, bo tak."])
    folder.written["C3"] = 2
    assert folder.totals() == {"0": 2}


def test_copied_answers_and_a_pasted_rubric_are_flagged_and_keep_their_points(tmp_path):
    answers = ["Wybieram model A.", "wybieram  model a", "", "", f"Moim zdaniem:\n{RUBRIC[12:]}"]
    folder = Folder(tmp_path, answers=answers).fill()
    assert folder.totals() == TOTALS
    assert [assessment.flags[1:] for assessment in folder.run()] == [
        ["zadanie 2: ta sama odpowiedź co: Ewa Bąk"],
        ["zadanie 2: ta sama odpowiedź co: Anna Żak"],
        [],
        [],
        ["zadanie 2: odpowiedź powtarza kryteria oceny"],
    ]
    assert folder.written["E3"].value == "Uwaga: ta sama odpowiedź co: Ewa Bąk."
    assert "powtarza kryteria" in (tmp_path / "odpowiedzi.html").read_text(encoding="utf-8")
    assert b"Ewa" not in next(tmp_path.glob("informacje-zwrotne/Anna*")).read_bytes()
