"""Give one student a grade, or say exactly why it has to wait."""

import math
from dataclasses import dataclass, field, replace

from kurs._tools.grading.intake.moodle_table import DAY
from kurs._tools.grading.semester import totals
from kurs._tools.grading.semester.inputs.headings import Meaning
from kurs._tools.grading.semester.inputs.points_column import Absence
from kurs._tools.grading.semester.inputs.points_table import PointsRow
from kurs._tools.grading.semester.inputs.weeks import Week, Work
from kurs._tools.grading.semester.people.students import Student
from kurs._tools.grading.semester.rules import Part, Rules
from kurs._tools.grading.semester.totals import Score, SheetPoints

Sittings = dict[int, float | Absence]


@dataclass
class Semester:
    """What is the same for every student."""

    weeks: list[Week]
    points: dict[str, float]  # of every sheet, in order
    worksheets: dict[str, float]  # those that everyone is to hand in
    rules: Rules
    thresholds: list[float]
    anyones: dict[str, list[Work]]  # by sheet: work that may belong to whoever lacks it


@dataclass
class Standing:
    """One student's semester. There is no grade as long as there is an obstacle."""

    student: Student
    earned: dict[str, float | None]  # by sheet
    obstacles: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    late_by_moodle: dict[str, int] = field(default_factory=dict)  # days, by sheet
    scores: list[Score] = field(default_factory=list)
    excused_parts: list[str] = field(default_factory=list)
    bonus: float = 0
    percent: float | None = None
    grade: float | None = None
    earlier_grades: dict[int, float | None] = field(default_factory=dict)  # by sitting
    last_sitting: int = 1


def standing_of(student: Student, row: PointsRow, semester: Semester) -> Standing:
    """Return how `student`, with this `row` in the table of points, stands in the `semester`."""
    rules = semester.rules
    earned = {sheet: _earned(student, sheet, most) for sheet, most in semester.points.items()}
    standing = Standing(student, earned, list(student.doubts), bonus=row.bonus(""))
    if student.is_a_piece:
        return standing
    expected, optional = _sheets_of(student.album, semester)
    standing.notes = [
        f"brak pracy: {sheet}" for sheet in expected if _lacks(student, sheet, row, rules)
    ]
    standing.obstacles += _obstacles(standing, expected + optional, semester)
    sheets = _sheet_points(standing, expected, semester)
    sittings = {part.name: _sittings(standing, part, row, semester) for part in rules.others}
    if standing.obstacles:
        return standing
    taken = [sitting for each in sittings.values() for sitting in each]
    taken += [sitting for sheet in sheets.values() for sitting in sheet.retakes]
    standing.last_sitting = max(taken, default=1)
    standing.scores, lacking = _scores(student.album, sheets, sittings, row, rules)
    scored = [score.part.name for score in standing.scores]
    standing.excused_parts = [p.name for p in rules.others if p.name not in [*scored, *lacking]]
    if lacking:
        standing.obstacles.append(f"brak wyniku: {', '.join(lacking)}")
        standing.notes += [_advice(name) for name in lacking if _is_excused(sittings.get(name, {}))]
        return standing
    standing.percent = totals.percent(standing.scores, standing.bonus)
    standing.grade = totals.final_grade(standing.scores, standing.bonus, semester.thresholds)
    for last in range(1, standing.last_sitting):
        scores, lacking = _scores(student.album, *_up_to(last, sheets, sittings), row, rules)
        grade = None if lacking else totals.final_grade(scores, standing.bonus, semester.thresholds)
        standing.earlier_grades[last] = grade
    return standing


def _earned(student: Student, sheet: str, most: float) -> float | None:
    """Count a version with another sum of points by its share."""
    pieces = student.work.get(sheet, [])
    if len(pieces) != 1 or (total := pieces[0].result.total) is None:
        return None
    return total if pieces[0].result.most == most else total * most / pieces[0].result.most


def _sheets_of(album: int, semester: Semester) -> tuple[list[str], list[str]]:
    """Return the sheets for which no work means a zero, and the retakes that would count."""
    rules = semester.rules
    expected = [s for s in semester.worksheets if s not in rules.excused.get(album, [])]
    optional = [retake for sheet in expected for retake in rules.retakes.get(sheet, [])]
    for part in rules.others:
        optional += [sheet for sitting, sheet in part.sheets.items() if sitting > 1]
        if 1 in part.sheets and album not in part.excused:
            expected.append(part.sheets[1])
    return sorted(expected), optional


def _lacks(student: Student, sheet: str, row: PointsRow, rules: Rules) -> bool:
    parts = [part for part in rules.others if part.sheets.get(1) == sheet]
    is_in_table = any(Meaning(part.name, 1) in row.entries for part in parts)
    return sheet not in student.work and sheet not in student.disputed and not is_in_table


def _obstacles(standing: Standing, sheets: list[str], semester: Semester) -> list[str]:
    student, obstacles = standing.student, []
    unfinished = [week for week in semester.weeks if week.sheet in sheets and not week.is_finished]
    if unfinished:
        obstacles.append(f"przerwane ocenianie: {', '.join(str(w.folder) for w in unfinished)}")
    waiting, several, missing, unsure = [], [], [], []
    for sheet in sheets:
        pieces = student.work.get(sheet, [])
        if len(pieces) > 1:
            several += [piece.label for piece in pieces]
        elif pieces and pieces[0].is_missing:
            missing.append(pieces[0].label)
        elif pieces and standing.earned[sheet] is None:
            waiting.append(sheet)
        if sheet in student.disputed or (not pieces and sheet in semester.anyones):
            unsure.append(sheet)
    for reason, names in [
        ("czeka na ocenę", waiting),
        ("kilka prac", several),
        ("Moodle ma pracę, której nie ma w wynikach", missing),
        ("nie wiadomo, czyja to praca", unsure),
    ]:
        if names:
            obstacles.append(f"{reason}: {', '.join(names)}")
    return obstacles


def _sheet_points(
    standing: Standing, expected: list[str], semester: Semester
) -> dict[str, SheetPoints]:
    sheets = {}
    for sheet in expected:
        if sheet not in semester.worksheets:
            continue
        most = semester.worksheets[sheet]
        days = _days_late(standing, sheet, semester.rules)
        sheets[sheet] = SheetPoints(standing.earned[sheet] or 0, most, days)
        for sitting, retake in enumerate(semester.rules.retakes.get(sheet, []), 2):
            if (points := standing.earned[retake]) is not None:
                sheets[sheet].retakes[sitting] = points * most / semester.points[retake]
    return sheets


def _days_late(standing: Standing, sheet: str, rules: Rules) -> float:
    """The rules have the last word. In Moodle's lateness, each day begun counts."""
    student = standing.student
    if sheet in rules.late.get(student.album, {}):
        return rules.late[student.album][sheet]
    if not rules.penalty or not rules.late_from_moodle or sheet not in student.work:
        return 0
    piece = student.work[sheet][0]
    seconds = piece.seconds_late
    if piece.lacks_row:
        standing.obstacles.append(
            f"nie znam spóźnienia, bo pracy nie ma w arkuszu ocen z Moodle: {sheet} (podaj "
            "aktualny arkusz poleceniu grade albo wpisz dni w polu „spóźnione”)"
        )
    elif seconds is None:
        standing.obstacles.append(f"nie umiem odczytać spóźnienia z Moodle: {sheet}")
    elif seconds:
        standing.late_by_moodle[sheet] = math.ceil(seconds / DAY)
    return standing.late_by_moodle.get(sheet, 0)


def _sittings(standing: Standing, part: Part, row: PointsRow, semester: Semester) -> Sittings:
    """Put together what `grade` marked and what the table holds, which must agree."""
    sittings: Sittings = {
        meaning.sitting: entry
        for meaning, entry in row.entries.items()
        if meaning.part == part.name and meaning.sitting >= 1
    }
    is_excused = standing.student.album in part.excused
    for sitting, sheet in part.sheets.items():
        earned = standing.earned[sheet]
        if earned is None or (sitting == 1 and is_excused):
            continue
        points = earned * part.most / semester.points[sheet]
        entry = sittings.get(sitting, points)
        if isinstance(entry, Absence) or abs(entry - points) > 0.005001:  # a table may round
            standing.obstacles.append(
                f"{Meaning(part.name, sitting)}: arkusz {sheet} daje {totals.shown(points)}, "
                f"a tabela co innego ({row.where})"
            )
        sittings[sitting] = points
    if is_excused:
        sittings.pop(1, None)
    elif 1 in part.sheets:
        sittings.setdefault(1, 0)
    # To stay away from a retake is not to have taken it.
    return {n: entry for n, entry in sittings.items() if n == 1 or entry is not Absence.UNEXCUSED}


def _scores(
    album: int,
    sheets: dict[str, SheetPoints],
    sittings: dict[str, Sittings],
    row: PointsRow,
    rules: Rules,
) -> tuple[list[Score], list[str]]:
    """Return the scores, and the names of the parts that should have one and don't."""
    scores, lacking = [], []
    if sheets:
        scores.append(totals.sheets_score(sheets, rules.excused.get(album, []), rules))
    elif rules.sheets.weight:
        lacking.append(rules.sheets.name)
    for part in rules.others:
        points = {
            sitting: 0 if isinstance(entry, Absence) else entry
            for sitting, entry in sittings[part.name].items()
            if entry is not Absence.EXCUSED
        }
        if points:
            scores.append(totals.part_score(part, points, rules))
        elif album not in part.excused:
            lacking.append(part.name)
    for score in scores:
        score.add_bonus(row.bonus(score.part.name))
    if not lacking and not any(score.part.weight for score in scores):
        lacking = [part.name for part in rules.others if part.weight]
    return scores, lacking


def _up_to(
    last: int, sheets: dict[str, SheetPoints], sittings: dict[str, Sittings]
) -> tuple[dict[str, SheetPoints], dict[str, Sittings]]:
    """Return the points as they stood after the sitting `last`."""
    earlier_sheets = {
        name: replace(sheet, retakes={n: p for n, p in sheet.retakes.items() if n <= last})
        for name, sheet in sheets.items()
    }
    earlier = {}
    for name, each in sittings.items():
        earlier[name] = {n: entry for n, entry in each.items() if n <= last}
    return earlier_sheets, earlier


def _is_excused(sittings: Sittings) -> bool:
    return Absence.EXCUSED in sittings.values()


def _advice(part: str) -> str:
    return (
        f"{part}: nieobecność usprawiedliwiona; wpisz wynik z następnego terminu albo dopisz "
        "album do pola „usprawiedliwione” tej części w zasadach"
    )
