"""An exam with every kind of problem, as a quiz to restore."""

from datetime import UTC, datetime
from pathlib import Path
from xml.etree import ElementTree

import pytest

from kurs._tools.cli import main

TEMPLATES = Path(__file__).with_name("templates.yml")
WHEN = ["--opens", "2027-06-14", "10:00", "--closes", "12:00", "--minutes", "90"]
DURING, AFTER_CLOSE = 0x10000, 0x10


def write(out, seed, *options):
    problems = ["--templates", str(TEMPLATES), "--problems", "iloraz,suma,wybor,dowod"]
    return main(["exam", *problems, "--seed", seed, "--out", str(out), *options])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("egzamin")
    assert write(out, "a", "--versions", "3", *WHEN) == 0
    return out


@pytest.fixture(scope="module")
def backup(folder, restored):
    return restored((folder / "egzamin.mbz").read_bytes())


def test_it_keeps_its_points_and_draws_a_version_of_each_problem(backup):
    assert backup.manifest.findtext("details/detail/type") == "activity"
    quiz = backup.activities["Egzamin"]
    assert [
        (points, [q.findtext("qtype") for q in versions]) for points, versions in quiz.slots
    ] == [
        (3, ["shortanswer"] * 3),
        (1.5, ["numerical"] * 3),
        (2, ["multichoice"] * 3),
        (4, ["essay"] * 3),
    ]
    assert quiz.settings["sumgrades"] == quiz.settings["grade"] == quiz.column["grademax"] == "10.5"


def test_nothing_but_the_questions_shows_until_it_closes(backup):
    quiz = backup.activities["Egzamin"]
    review = {name: int(when) for name, when in quiz.settings.items() if name.startswith("review")}
    assert review.pop("reviewattempt") == review.pop("reviewmarks") == DURING + AFTER_CLOSE
    assert len(review) == 5 and set(review.values()) == {AFTER_CLOSE}
    opens = int(datetime(2027, 6, 14, 8, tzinfo=UTC).timestamp())
    times = [int(quiz.settings[name]) for name in ("timeopen", "timeclose", "timelimit")]
    assert times == [opens, opens + 7200, 5400]
    assert quiz.column["hidden"] == quiz.settings["timeclose"]
    assert quiz.settings["attempts_number"] == "1"
    assert quiz.settings["preferredbehaviour"] == "deferredfeedback"


def test_the_backup_and_the_xml_have_the_same_questions(backup, folder):
    imported = [
        [q.findtext(f"{tag}/text") for tag in ("name", "questiontext", "generalfeedback")]
        + [(a.findtext("text"), a.get("fraction") == "100") for a in q.iter("answer")]
        for q in ElementTree.parse(folder / "moodle.xml").getroot()
        if q.get("type") != "category"
    ]
    assert imported == [
        [q.findtext(tag) for tag in ("name", "questiontext", "generalfeedback")]
        + [
            (a.findtext("answertext"), a.findtext("fraction") == "1")
            for a in q.findall("*/*/answer")
        ]
        for _, versions in backup.activities["Egzamin"].slots
        for q in versions
    ]


def test_a_plot_a_tolerance_and_a_rubric_reach_their_places(backup):
    _, plotted, _, essay = (versions[0] for _, versions in backup.activities["Egzamin"].slots)
    assert '<img src="data:image/svg+xml' in plotted.findtext("questiontext")
    assert plotted.findtext("*/*/numerical_record/answer") == plotted.find("*/*/answer").get("id")
    assert "Kwadrat jest nieujemny. (4 punkty)" in essay.findtext("*/essay/graderinfo")
    assert "Kwadrat" not in essay.findtext("questiontext")


def test_a_retake_shares_no_category_with_the_first_exam(backup, tmp_path, restored):
    assert write(tmp_path, "b", *WHEN) == 0
    retake = restored((tmp_path / "egzamin.mbz").read_bytes())
    assert len(retake.stamps("question_category") & backup.stamps("question_category")) == 1  # top
    assert [len(versions) for _, versions in retake.activities["Egzamin"].slots] == [1, 1, 1, 1]


def test_the_same_command_repeats_it_and_other_hours_do_not_replace_it(folder, capsys):
    before = (folder / "egzamin.mbz").read_bytes()
    assert write(folder, "a", "--versions", "3", *WHEN) == 0
    assert write(folder, "a", "--versions", "3", *WHEN[:-1], "60") == 1
    assert "egzamin.mbz" in capsys.readouterr().err
    assert (folder / "egzamin.mbz").read_bytes() == before


def test_a_courses_backup_does_not_replace_it(folder, capsys):
    out, before = folder / "egzamin.mbz", (folder / "egzamin.mbz").read_bytes()
    assert main(["moodle", "--start", "2027-03-01", "--out", str(out)]) == 1
    assert "już istnieje" in capsys.readouterr().err and out.read_bytes() == before


def test_there_is_no_quiz_without_its_hours(tmp_path):
    assert write(tmp_path / "a", "a", *WHEN[:3]) == 1 and not (tmp_path / "a").exists()
    assert write(tmp_path / "a", "a") == 0 and not list(tmp_path.rglob("*.mbz"))
