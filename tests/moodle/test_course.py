"""`kurs moodle` on a small edition: chapter 6 alone, 7 with everything, and 8 with no slides."""

import json
import re
import shutil
import zipfile
from contextlib import chdir
from datetime import UTC, datetime

import pytest
from PIL import Image

from kurs._core import paths
from kurs._tools.cli import main
from kurs._tools.content.master_file import read_master
from kurs._tools.site import builder

ADDRESS = "https://example.org/~ola/kurs"
QUIZ = """- question: Ile to $1 < 2$?
  right: {text: Tyle., why: Bo tak.}
  wrong: [{text: Mniej., why: Bo nie.}]
- question: A teraz?
  right: {text: Tyle., why: Bo tak.}
  wrong: [{text: Mniej., why: Bo nie.}]
"""


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    root = tmp_path_factory.mktemp("moodle") / "Żółty kurs"
    shutil.copytree(paths.ROOT / "tests/site/sample", root)
    for name in ("_config.yml", "references.bib"):
        shutil.copy(paths.ROOT / name, root)
    Image.new("RGB", (20, 12), "teal").save(root / "chapters" / "obraz.png")
    master = (paths.ROOT / "tests/grading/masters/01-proba.md").read_text(encoding="utf-8")
    files = {"_adres.txt": ADDRESS, "quizzes/07-zapis.yml": QUIZ, "quizzes/08-po.yml": QUIZ}
    for name in ("07-zapis", "08-po"):
        files[f"exercises/{name}.md"] = master.replace("02-log-loss", "07-zapis")
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


@pytest.fixture(scope="module")
def course(edition, restored):
    with chdir(edition):
        assert (
            main(["moodle", "--start", "2027-03-17", "--skip", "29.03.2027", "--out", "kurs.mbz"])
            == 0
        )
    return restored((edition / "kurs.mbz").read_bytes())


@pytest.fixture
def run(edition, course, tmp_path, monkeypatch, capsys):
    """Run the command again on the built site. Return its code, its words and its file."""
    monkeypatch.chdir(edition)
    monkeypatch.setattr(builder, "build_afresh", lambda *_: edition / "_build" / "publikacja")

    def command(options, out=tmp_path / "kopia.mbz"):
        code = main(["moodle", "--start", "2027-03-17", *options.split(), "--out", str(out)])
        return code, "".join(capsys.readouterr()), out

    return command


def test_each_chapter_has_its_section(course):
    assert [section["name"][:2] for section in course.sections[1:]] == ["6.", "7.", "8."]
    assert "środa, 7 kwietnia 2027" in course.sections[3]["summary"]
    by_section = [
        [name for name, activity in course.activities.items() if activity.section == number]
        for number in range(4)
    ]
    assert by_section[0] == ["Podręcznik: Klasyfikacja probabilistyczna"]
    assert by_section[1] == ["Rozdział 6", "Notatnik do rozdziału 6"]
    assert by_section[2] == [
        "Rozdział 7",
        "Slajdy do rozdziału 7",
        "Notatnik do rozdziału 7",
        "Quiz 7",
        "Arkusz 7",
    ]


def test_every_link_leads_to_a_published_page(course, edition):
    links = [a.settings["externalurl"] for a in course.activities.values() if a.kind == "url"]
    assert len(links) >= 5
    for link in links:
        assert (edition / "_build" / "publikacja" / link.removeprefix(f"{ADDRESS}/")).is_file()


def test_the_files_are_the_sites_downloads(course, edition):
    published = edition / "_build" / "publikacja" / "notebooks"
    assert course.activities["Notatnik do rozdziału 7"].files == {
        "07-zapis.ipynb": (published / "07-zapis.ipynb").read_bytes()
    }
    assert course.activities["Arkusz 7"].files == {
        "zadania-07-zapis.ipynb": (published / "zadania" / "07-zapis.ipynb").read_bytes()
    }
    (worksheet,) = course.activities["Arkusz 7"].files.values()
    assert f"{ADDRESS}/kurs.zip" in worksheet.decode()


def test_no_solution_of_a_worksheet_is_in_the_backup(course, edition):
    (worksheet,) = course.activities["Arkusz 7"].files.values()
    texts = ["".join(cell["source"]) for cell in json.loads(worksheet)["cells"]]
    texts += [course.archive.read(name).decode() for name in course.archive.namelist()]
    tasks = read_master(edition / "exercises" / "07-zapis.md").tasks
    secrets = [text for task in tasks for text in (task.solution, task.hidden, task.rubric) if text]
    assert len(secrets) >= 4 and any(tasks[0].starter in text for text in texts)
    assert not [secret for secret in secrets if any(secret in text for text in texts)]


def test_an_assignment_has_what_grading_needs(course):
    assignment = course.activities["Arkusz 7"]
    enabled = {
        (option.findtext("subtype"), option.findtext("plugin"))
        for option in assignment.element.iter("plugin_config")
        if (option.findtext("name"), option.findtext("value")) == ("enabled", "1")
    }
    feedback = {("assignfeedback", name) for name in ("offline", "comments", "file")}
    assert enabled == {("assignsubmission", "file"), *feedback}
    assert assignment.settings["grade"] == assignment.column["grademax"] == "10"
    assert assignment.settings["cutoffdate"] == assignment.settings["submissiondrafts"] == "0"


def test_a_deadline_is_polish_time_and_stays_where_it_is(course):
    due = datetime.fromtimestamp(int(course.activities["Arkusz 7"].settings["duedate"]), UTC)
    assert due == datetime(2027, 4, 6, 21, 59, tzinfo=UTC)  # after the clocks have changed
    assert course.manifest.findtext("original_course_startdate") == "0"
    assert re.search(r"\d{8}", course.manifest.findtext("moodle_release"))


def test_a_quiz_is_for_practice(course):
    quiz = course.activities["Quiz 8"]
    assert [(points, q.findtext("name")) for points, (q,) in quiz.slots] == [
        (1, "Rozdział 8, pytanie 1"),
        (1, "Rozdział 8, pytanie 2"),
    ]
    question = quiz.slots[0][1][0]
    assert r"\(1 &lt; 2\)" in question.findtext("questiontext")
    answers = {a.findtext("answertext"): a.findtext("fraction") for a in question.iter("answer")}
    assert answers == {"Tyle.": "1", "Mniej.": "0"}
    explained = "<p><strong>Poprawna odpowiedź:</strong> Tyle.</p>\n<p>Bo tak.</p>"
    assert question.findtext("generalfeedback") == explained
    assert (quiz.settings["attempts_number"], quiz.settings["sumgrades"]) == ("0", "2")
    assert int(quiz.settings["reviewspecificfeedback"]) == 0x1110  # always, but not during
    assert (quiz.column["weightoverride"], quiz.column["aggregationcoef2"]) == ("1", "0")
    assert [c.findtext("parent") for c in course.categories.values()].count("0") == 1


def test_only_a_corrected_question_gets_a_new_stamp(course, run, edition, restored):
    path = edition / "quizzes" / "08-po.yml"
    path.write_text(QUIZ.replace("Bo nie.", "Bo nie!", 1), encoding="utf-8")
    try:
        corrected = restored(run("")[2].read_bytes())
    finally:
        path.write_text(QUIZ, encoding="utf-8")
    for tag in ("question", "question_category"):
        assert len(corrected.stamps(tag) - course.stamps(tag)) == 1


def test_some_chapters_and_no_address(run, restored, monkeypatch):
    monkeypatch.setattr("kurs._tools.backup.command.site_address", lambda book: "")
    code, said, out = run("--chapters 8")
    assert code == 0 and "nie ma odsyłaczy" in said and "23.03.2027, 23:59" in said
    activities = restored(out.read_bytes()).activities
    assert list(activities) == ["Notatnik do rozdziału 8", "Quiz 8", "Arkusz 8"]


def test_it_replaces_its_own_backup_and_no_other(run, tmp_path):
    assert run("")[0] == run("--chapters 7")[0] == 0
    with zipfile.ZipFile(tmp_path / "z Moodle.mbz", "w") as archive:
        archive.writestr("moodle_backup.xml", "")
    (tmp_path / "spakowana.mbz").write_bytes(b"\x1f\x8b")
    for name in ("z Moodle.mbz", "spakowana.mbz"):
        before = (tmp_path / name).read_bytes()
        code, said, out = run("", tmp_path / name)
        assert code == 1 and "już istnieje" in said and out.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "name", "message"),
    [
        ("--chapters 9", "a.mbz", "nie ma rozdziału 9"),
        ("--skip 1.04.2026", "a.mbz", "01.04.2026 z opcji --skip wypada poza kursem"),
        ("--skip 24.03.2027 --skip jutro", "a.mbz", "„jutro” w opcji --skip"),
        ("", "a.zip", "z rozszerzeniem .mbz"),
    ],
)
def test_a_slip_is_named_before_anything_is_built(
    run, tmp_path, monkeypatch, options, name, message
):
    monkeypatch.setattr(builder, "build_afresh", None)
    code, said, out = run(options, tmp_path / name)
    assert code == 1 and message in said and not out.exists()
