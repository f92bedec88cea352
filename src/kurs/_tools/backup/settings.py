"""The settings of each kind of activity, as its own XML file holds them."""

from kurs._tools.backup.contents import (
    AssignmentActivity,
    FileActivity,
    LinkActivity,
    QuizActivity,
    Sitting,
)
from kurs._tools.backup.records import Record, with_format

DOWNLOAD, OPEN = 4, 5  # how a file or a link is displayed
NO_DISPLAY_OPTIONS = "a:0:{}"  # PHP's empty array
# What `kurs grade` needs: files in, and the grading worksheet, comments and files back.
ASSIGNMENT_PLUGINS: dict[tuple[str, str], Record] = {
    ("assignsubmission", "file"): {
        "enabled": 1,
        "maxfilesubmissions": 11,  # a notebook and its pictures
        "maxsubmissionsizebytes": 0,  # the course's limit
        "filetypeslist": "",
    },
    ("assignsubmission", "onlinetext"): {"enabled": 0},
    ("assignfeedback", "comments"): {"enabled": 1, "commentinline": 0},
    ("assignfeedback", "file"): {"enabled": 1},
    ("assignfeedback", "offline"): {"enabled": 1},
    ("assignfeedback", "editpdf"): {"enabled": 0},
}
# When a student may see a part of an attempt. A setting is a sum of these.
DURING, JUST_AFTER, WHILE_OPEN, AFTER_CLOSE = 0x10000, 0x1000, 0x100, 0x10
SOLUTIONS = ["correctness", "specificfeedback", "generalfeedback", "rightanswer", "overallfeedback"]


def of_link(link: LinkActivity) -> Record:
    """Return the settings of `link`, which opens its address at once."""
    return {
        "name": link.name,
        **with_format(intro=""),
        "externalurl": link.address,
        "display": OPEN,
        "displayoptions": NO_DISPLAY_OPTIONS,
        "parameters": NO_DISPLAY_OPTIONS,
    }


def of_file(file: FileActivity) -> Record:
    """Return the settings of `file`, which a browser saves and does not show."""
    return {
        "name": file.name,
        **with_format(intro=""),
        "display": DOWNLOAD,
        "displayoptions": NO_DISPLAY_OPTIONS,
        "revision": 1,
    }


def of_assignment(assignment: AssignmentActivity) -> Record:
    """Return the settings of `assignment`. It takes late work, and needs no click to submit."""
    options = [
        {"plugin": plugin, "subtype": subtype, "name": name, "value": value}
        for (subtype, plugin), values in ASSIGNMENT_PLUGINS.items()
        for name, value in values.items()
    ]
    return {
        "name": assignment.name,
        **with_format(intro=assignment.description),
        "alwaysshowdescription": 1,
        "submissiondrafts": 0,
        "sendnotifications": 0,
        "sendstudentnotifications": 1,
        "allowsubmissionsfromdate": 0,
        "duedate": int(assignment.due.timestamp()),
        "cutoffdate": 0,
        "grade": assignment.points,
        "teamsubmission": 0,
        "blindmarking": 0,
        "attemptreopenmethod": "none",
        "maxattempts": -1,
        "plugin_configs": {"plugin_config": _numbered(options)},
    }


def of_quiz(quiz: QuizActivity, slots: list[Record]) -> Record:
    """Return the settings of `quiz`, with its `slots` in order. Its grade is their points' sum."""
    placed = [
        {"slot": number, "page": number if quiz.sitting else 1, "requireprevious": 0, **slot}
        for number, slot in enumerate(slots, 1)
    ]
    return {
        "name": quiz.name,
        **with_format(intro=quiz.description),
        **(_as_exam(quiz.sitting) if quiz.sitting else _for_practice()),
        "overduehandling": "autosubmit",
        "preferredbehaviour": "deferredfeedback",
        "grademethod": 1,  # the best attempt
        "decimalpoints": 2,
        "questiondecimalpoints": -1,  # the same
        "navmethod": "free",
        "shuffleanswers": 1,
        "sumgrades": quiz.points,
        "grade": quiz.points,
        "browsersecurity": "-",
        "question_instances": {"question_instance": _numbered(placed)},
        "sections": {"section": {"@id": 1, "firstslot": 1, "heading": "", "shufflequestions": 0}},
    }


def _for_practice() -> Record:
    return {
        "timeopen": 0,
        "timeclose": 0,
        "timelimit": 0,
        "attempts_number": 0,  # any number
        "questionsperpage": 0,
        **_review(JUST_AFTER + WHILE_OPEN + AFTER_CLOSE),
    }


def _as_exam(sitting: Sitting) -> Record:
    return {
        "timeopen": int(sitting.opens.timestamp()),
        "timeclose": int(sitting.closes.timestamp()),
        "timelimit": 60 * (sitting.minutes or 0),
        "attempts_number": 1,
        "questionsperpage": 1,
        **_review(AFTER_CLOSE),
    }


def _review(when: int) -> Record:
    """During an attempt a student sees only the questions, and what each is worth."""
    solutions = {f"review{part}": when for part in SOLUTIONS}
    return {"reviewattempt": DURING + when, "reviewmarks": DURING + when, **solutions}


def _numbered(records: list[Record]) -> list[Record]:
    return [{"@id": number, **record} for number, record in enumerate(records, 1)]
