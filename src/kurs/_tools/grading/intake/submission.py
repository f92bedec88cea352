"""Pick a hand-in's notebook and read it, trusting neither its name nor its metadata."""

import re
from dataclasses import dataclass, field

from kurs._tools.content.master import Master
from kurs._tools.grading.intake.hand_ins import File, HandIn
from kurs._tools.judging.ungradable import Problem, Reason, Ungradable
from kurs._tools.worksheets.filled import Submission, read_filled

MAX_SOURCE_CHARACTERS = 500_000
NOTEBOOK_NAME = re.compile(r"\.ipynb|\.(json|txt)$|^[^.]*$", re.IGNORECASE)
CODE_NAME = re.compile(r"\.ipynb|\.(py|zip|rar|7z|tar|gz)$", re.IGNORECASE)
SHEET_CALL = re.compile(
    r"""^[^#\n]*?\b(Private)?Sheet\(\s*["']([^"'\n]+)["']"""
    r"(?:(?:[^()]|\([^()]*\)){0,200}?\bversion\s*=\s*(\d{1,6}))?",
    re.MULTILINE,
)


@dataclass
class Chosen:
    """The notebook that answers the worksheet, and what else was handed in with it."""

    submission: Submission
    master: Master  # the version that it is
    others: list[File] = field(default_factory=list)  # but for its copies and untouched worksheets
    may_hold_code: list[str] = field(default_factory=list)  # the names of some of those


def choose_notebook(hand_in: HandIn, versions: dict[int, Master], private: bool) -> Chosen:
    """Return the one notebook in `hand_in` that is among the `versions` of the worksheet.

    `private` says that those are the lecturer's own masters. Raises Ungradable if there is no such
    notebook, or several that differ.
    """
    fitting: list[tuple[File, Chosen]] = []
    problems: list[Problem] = []
    others, may_hold_code = [], []
    for file in hand_in.files:
        is_another_sheet = False
        if NOTEBOOK_NAME.search(file.name):
            try:
                submission = _parse(file)
                fitting.append(
                    (file, Chosen(submission, _master_of(submission, versions, private)))
                )
                continue
            except Ungradable as refusal:
                problems += refusal.problems
                is_another_sheet = refusal.problems[0].reason is Reason.OTHER_SHEET
        others.append(file)
        if CODE_NAME.search(file.name) and not is_another_sheet:
            may_hold_code.append(file.name)
    if not fitting:
        names = ", ".join(file.name for file in hand_in.files) or "pusty folder"
        raise Ungradable(*problems or [Reason.NO_NOTEBOOK.about(files=names)])
    chosen = _the_one(fitting)
    chosen.others, chosen.may_hold_code = others, may_hold_code
    return chosen


def _the_one(fitting: list[tuple[File, Chosen]]) -> Chosen:
    """Pass over copies, and over a worksheet that was never filled in."""
    distinct: dict[tuple[str, ...], tuple[File, Chosen]] = {}
    for file, chosen in fitting:
        sources = tuple(cell.source for cell in chosen.submission.cells)
        distinct.setdefault(sources, (file, chosen))
    touched = [(f, c) for f, c in distinct.values() if c.submission.lines - set(c.master.lines)]
    candidates = touched or list(distinct.values())
    if len(candidates) > 1:
        names = ", ".join(file.name for file, _ in candidates)
        raise Ungradable(Reason.SEVERAL_NOTEBOOKS.about(files=names))
    return candidates[0][1]


def _parse(file: File) -> Submission:
    submission = read_filled(file.read())
    if submission is None:
        raise Ungradable(Reason.NOT_A_NOTEBOOK.about(file=file.name))
    if sum(len(cell.source) for cell in submission.cells if cell.is_code) > MAX_SOURCE_CHARACTERS:
        raise Ungradable(Reason.CODE_TOO_LONG.about(file=file.name, limit=MAX_SOURCE_CHARACTERS))
    return submission


def _master_of(submission: Submission, versions: dict[int, Master], private: bool) -> Master:
    by_name = {master.name: master for master in versions.values()}  # several in a split class
    calls = SHEET_CALL.findall(submission.code)
    named = {sheet: (bool(kind), int(version or 1)) for kind, sheet, version in calls}
    name = next((name for name in named if name in by_name), " ani ".join(by_name))
    if named and name not in named:
        raise Ungradable(Reason.OTHER_SHEET.about(sheet=", ".join(named)))
    if named:
        is_private, version = named[name]
        if is_private and not private:
            raise Ungradable(Reason.PRIVATE_SHEET.about())
        if not private and version not in versions:
            raise Ungradable(Reason.UNKNOWN_VERSION.about(version=version))
        if private and not is_private and _share_of_tasks(submission, by_name[name]) < 0.5:
            raise Ungradable(Reason.OTHER_SHEET.about(sheet=f"{name} z książki"))
        return by_name[name] if private else versions[version]

    def likeness(master: Master) -> tuple[float, int]:
        """First the share of its tasks that are there, then its text. A tie goes to the oldest."""
        return _share_of_tasks(submission, master), len(submission.lines.intersection(master.lines))

    master = max(versions.values(), key=likeness)
    if likeness(master)[0] < 0.5:
        raise Ungradable(Reason.NOT_THIS_SHEET.about(sheet=name))
    return master


def _share_of_tasks(submission: Submission, master: Master) -> float:
    """Return the share of the `master`'s checked tasks whose answers the notebook defines."""
    answers = [task.answer for task in master.checked_tasks]
    defined = [a for a in answers if re.search(rf"^(def {a}\(|{a} *=)", submission.code, re.M)]
    return len(defined) / len(answers) if answers else 1
