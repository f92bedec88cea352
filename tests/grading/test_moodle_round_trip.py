"""Grades, comments and feedback go to a model of Moodle 4.5's assignment, and come back.

The model has the formats and the import's rules that docs/grading.md lists.
"""

import csv
import datetime
import html
import io
import re
import zipfile

import pytest

from kurs._tools.cli import main

HEADER = ["identyfikator", "Pełna nazwa", "Grupa", "Ocena", "Maksymalna ocena"]
HEADER += ["Ostatnia aktualizacja (ocena)", "Komentarz zwrotny"]
PEOPLE = {"Seán O'Brien": 111, "Ola Kot/Nowak": 222, "Jan_Ryś": 333}


class Assignment:
    def __init__(self, course, first_id=7000, groups=None, anonymous=False):
        self.course, self.groups, self.anonymous = course, groups, anonymous
        self.ids = {name: first_id + number for number, name in enumerate(PEOPLE)}
        self.grades, self.comments = {}, {}

    def collect(self, works):
        files = {}
        for name, work in works.items():
            label, number = "Uczestnik" if self.anonymous else name, f"_{self.ids[name]}"
            if self.groups:  # a group's id may be anyone's
                label = self.groups.get(name, "Domyślna grupa")
                number = f"_{max(self.ids.values())}" * (name in self.groups)
            label = re.sub("['/]", "", label.replace("_", " "))
            files[f"{label}{number}_assignsubmission_file/a.ipynb"] = work
        self.course.hand_in(files)

    def download(self, arrange=lambda row: row):
        rows = [HEADER]
        for name, number in self.ids.items():
            changed = "wtorek, 5 stycznia 2027, 10:00" if number in self.grades else "-"
            group = self.groups.get(name, "Domyślna grupa") if self.groups else ""
            rows.append([f"Uczestnik{number}", "" if self.anonymous else name, group])
            rows[-1] += [self.grades.get(number, ""), "10,00", changed]
            rows[-1].append(html.escape(html.unescape(self.comments.get(number, "")), quote=False))
        path = self.course.folder / "Oceny.csv"
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(map(arrange, rows))
        return path

    def upload(self, box_ticked=False):
        text = (self.course.out / "moodle.csv").read_text(encoding="utf-8-sig")
        for row in csv.DictReader(io.StringIO(text)):
            assert sorted(row) == sorted(HEADER)
            number, stamp = int(row[HEADER[0]].removeprefix("Uczestnik")), row[HEADER[5]]
            dated = stamp[0].isdigit() and datetime.datetime.fromisoformat(stamp).tzinfo
            if row["Ocena"] and (box_ticked or dated or number not in self.grades):
                self.grades[number], self.comments[number] = row["Ocena"], row[HEADER[6]]

    def feedback(self):
        with zipfile.ZipFile(self.course.out / "informacje-zwrotne.zip") as archive:
            ending = "_assignsubmission_file_/informacja-zwrotna.html"
            assert all(n.endswith(ending) and n.count("/") == 1 for n in archive.namelist())
            pages = {int(n.split("_")[1]): archive.read(n).decode() for n in archive.namelist()}
        return {
            name: int(re.search(r"Numer albumu: (\d+)", pages[number])[1])
            for name, number in self.ids.items()
            if number in pages
        }


def work(course, album, right=True):
    """With no written answer, so that its total is final: 8, or 4."""
    work = course.work(album)
    work.cells.remove(work.find("Odpowiedź do zadania"))
    if not right:
        work.answer("brier").source = "brier = 17"
    return work


def everyone(course):
    return {name: work(course, album, album != 222) for name, album in PEOPLE.items()}


def test_a_second_import_and_a_withdrawn_comment(course, capsys):
    site, comment = Assignment(course), 'p < 0,5 & "próg" | O\'B.\nDruga linia'
    site.collect(everyone(course))
    course.grade("--moodle", site.download())
    course.enter("Zadanie 4", "Seán OBrien", "Komentarz", comment)
    course.grade()
    site.upload()
    assert site.grades == {7000: "8,00", 7001: "4,00", 7002: "8,00"}
    assert site.feedback() == PEOPLE
    site.comments[7000] += " | Zapraszam na konsultacje."

    course.enter("Zadanie 4", "Seán OBrien", "Punkty", 2)
    course.grade("--moodle", site.download())
    site.upload()
    assert site.grades[7000] == "8,00" and "zaznacz w Moodle pole" in capsys.readouterr().out
    site.upload(box_ticked=True)
    assert site.grades[7000] == "10,00" and html.unescape(site.comments[7000]).count(comment) == 1

    course.enter("Zadanie 4", "Seán OBrien", "Komentarz", None)
    course.grade("--moodle", site.download(), "--timestamps")
    site.upload()
    assert site.comments[7000].endswith("zadanie 4: 2. | Zapraszam na konsultacje.")
    course.grade()
    assert "wtorek" in (course.out / "moodle.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize("arrange", [lambda row: row[::-1], lambda row: ["", *row, ""]])
def test_the_columns_may_stand_anywhere(course, arrange):
    site = Assignment(course)
    site.collect({"Jan_Ryś": work(course, 333)})
    assert course.grade("--moodle", site.download(arrange)) == 0
    site.upload()
    assert site.grades == {7002: "8,00"} and site.feedback() == {"Jan_Ryś": 333}


def test_anonymous_and_group_weeks_count_to_their_authors(course):
    master, groups = course.path, dict.fromkeys(list(PEOPLE)[:2], "Grupa 1/2")
    course.masters = course.folder / "wzorce"
    course.masters.mkdir()
    sites = [
        Assignment(course),
        Assignment(course, 7100, anonymous=True),
        Assignment(course, 7200, groups),
    ]
    for week, site in enumerate(sites, 1):
        (course.masters / f"0{week}-t.md").write_bytes(master.read_bytes())
        course.out, works = course.folder / "wyniki" / str(week), everyone(course)
        if site.groups:
            del works["Seán O'Brien"]
        for notebook in works.values():
            notebook.edit('"01-proba"', f'"0{week}-t"')
        site.collect(works)
        assert course.grade("--sheet", week, "--moodle", site.download()) == 0
        site.upload()
        assert list(site.feedback().values()) == [222 if site.groups else 111, 222, 333]
    assert [list(site.grades.values()) for site in sites[1:]] == [
        ["8,00", "4,00", "8,00"],
        ["4,00", "4,00", "8,00"],
    ]
    out = course.folder / "semestr.csv"
    assert main(["semester", str(course.out.parent), "--out", str(out)]) == 0
    rows = [[*list(row.values())[1:5], row["Uwagi"]] for row in course.table(out).values()]
    assert rows == [
        ["333", "8", "8", "8", ""],
        ["222", "4", "4", "4", ""],
        ["111", "8", "8", "4", ""],
    ]
