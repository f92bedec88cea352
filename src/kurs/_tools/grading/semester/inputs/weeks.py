"""Turn the folders of results into pieces of work, each with what is known of its author."""

import enum
import itertools
from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass, field, replace
from pathlib import Path

from kurs._tools.grading import sheet_names
from kurs._tools.grading.intake.moodle_table import MoodleRow
from kurs._tools.grading.intake.names import ANONYMOUS, DEFAULT_GROUP, words
from kurs._tools.grading.marks import results
from kurs._tools.grading.marks.pairing import listed_in, pair
from kurs._tools.grading.marks.results import Assessment
from kurs._tools.grading.marks.settings import Settings
from kurs._tools.grading.marks.store import Store
from kurs._tools.grading.semester.inputs.headings import mentions_retake
from kurs._tools.judging.ungradable import Reason
from kurs.errors import KursError

GROUP_WORDS = {"grupa", "zespół", "zespol", "para", "group", "team"}


class Known(enum.Enum):
    """What a piece of work says of its author."""

    BY_NAME = "Moodle's name for the author, which a student can't mistype"
    AS_MEMBER = "Moodle's name for one of a group, whose notebook has one member's album"
    BY_ALBUM = "the album that a student typed, and at most a file's name"
    AS_GROUP = "only the name of a group"


@dataclass(eq=False)
class Work:
    """One person's hand-in for one sheet. A group's hand-in is a piece for each member."""

    sheet: str
    name: str
    known: Known
    result: Assessment
    key: str  # Moodle's id, or the file's name
    album: int  # as typed in the notebook
    moodle_album: int = 0
    seconds_late: int | None = 0
    lacks_row: bool = False  # it is from Moodle, and the folder's worksheet shows no such hand-in
    is_missing: bool = False  # Moodle has it, and the folder does not
    label: str = ""  # what the lecturer calls it in the rules
    album_is_confirmed: bool = False  # the rules have corrected it


@dataclass
class Week:
    """One folder of results."""

    folder: Path
    sheet: str
    points: float
    is_private: bool
    is_finished: bool
    work: list[Work]
    participants: list[MoodleRow] = field(default_factory=list)

    @property
    def hand_ins(self) -> int:
        """The number of people whose work is in the folder."""
        return sum(not piece.is_missing for piece in self.work)

    def without(self, pieces: Container[Work]) -> "Week":
        """Return a copy that lacks these `pieces` of work."""
        return replace(self, work=[piece for piece in self.work if piece not in pieces])


def read_weeks(folders: dict[Path, Settings]) -> list[Week]:
    """Read the `folders` of results, and return them in the order of their sheets."""
    weeks = [_week(folder, settings) for folder, settings in folders.items()]
    _name_retakes(weeks)
    _join_versions(weeks)
    weeks.sort(key=lambda week: week.sheet)
    _refuse_namesakes(weeks)
    _refuse_copies(weeks)
    names = Counter(week.folder.resolve().name for week in weeks)
    for week in weeks:
        name = week.folder.resolve().name
        if names[name] > 1:
            name = f"{week.folder.resolve().parent.name}/{name}"
        for piece in week.work:
            piece.sheet, piece.label = week.sheet, f"{name}/{piece.key}"
    return weeks


def _week(folder: Path, settings: Settings) -> Week:
    marked = results.current(Store(folder), settings)
    table, records = settings.moodle, [result.record for result in marked]
    if table and any(record.moodle_id for record in records) and not listed_in(table, records):
        table = None  # another assignment's, which versions 0.1.0 and 0.2.0 accepted
    participants = pair(table, marked) if table else []
    rows_of, work = defaultdict(list), []
    for participant in participants:
        rows_of[id(participant.result)].append(participant)
    for result in marked:
        paired = rows_of.pop(id(result), [])
        rows = [participant.row for participant in paired if participant.row]
        in_group = any(participant.in_group for participant in paired)
        is_shown = any(row.has_work for row in rows)  # not in a worksheet older than the work
        for piece in _pieces(settings.sheet, result, rows, in_group):
            piece.lacks_row = bool(settings.moodle and result.record.moodle_id and not is_shown)
            work.append(piece)
    for (absent,) in rows_of.values():
        if absent.row and absent.row.has_work:
            piece = _from_row(settings.sheet, absent.result, absent.row, Known.BY_NAME)
            piece.is_missing = True
            work.append(piece)
    return Week(
        folder,
        settings.sheet,
        settings.versions[0].points,
        is_private=bool(settings.masters),
        is_finished=bool(marked) and not settings.unfinished,
        work=work,
        participants=table.rows if table else [],
    )


def _pieces(sheet: str, result: Assessment, rows: list[MoodleRow], in_group: bool) -> list[Work]:
    record, name = result.record, words(result.record.name)
    named = [row for row in rows if row.name or row.album]
    if in_group and named:
        return [_from_row(sheet, result, row, Known.AS_MEMBER) for row in named]
    if record.moodle_id and named:
        return [_from_row(sheet, result, named[0], Known.BY_NAME)]
    key = record.moodle_id or record.key
    piece = Work(sheet, record.name, Known.BY_ALBUM, result, key, record.album)
    if in_group or name in DEFAULT_GROUP or (record.moodle_id and GROUP_WORDS & set(name.split())):
        piece.known = Known.AS_GROUP
    elif name in ANONYMOUS:
        piece.name = f"{record.name} {record.moodle_id}"
    elif record.moodle_id:
        piece.known = Known.BY_NAME
    if rows:
        piece.seconds_late = rows[0].seconds_late
    return [piece]


def _from_row(sheet: str, result: Assessment, row: MoodleRow, known: Known) -> Work:
    piece = Work(sheet, row.name, known, result, row.id, result.record.album)
    piece.moodle_album, piece.seconds_late = row.album, row.seconds_late
    if not row.name:
        piece.name, piece.known = f"Uczestnik {row.id}", Known.BY_ALBUM
    return piece


def _name_retakes(weeks: list[Week]) -> None:
    """A sheet that is set again, and graded into „21-poprawka”, goes by that folder's name."""
    folders = Counter(week.sheet for week in weeks)
    for week in weeks:
        is_repeated = folders[week.sheet] > 1 and not mentions_retake(week.sheet)
        if is_repeated and mentions_retake(week.folder.name):
            week.sheet = week.folder.name


def _join_versions(weeks: list[Week]) -> None:
    """Make one sheet of versions A and B in folders of their own, unless most people sat both."""
    families = defaultdict(list)
    for week in weeks:
        families[sheet_names.family(week.sheet)].append(week)
    for family, versions in families.items():
        names = {week.sheet for week in versions}
        work = [piece for week in versions for piece in week.work]
        read = [piece for piece in work if piece.result.record.version]
        sat = Counter(piece.album or words(piece.name) for piece in read)
        if len(names) == 1 or 2 * sum(count > 1 for count in sat.values()) > len(sat):
            continue
        # One archive, graded once for each version, leaves a refusal in the other's folder.
        marked = {piece.key for piece in work if not _is_refused_as(piece.result, names)}
        for week in versions:
            week.sheet = family
            week.work = [
                piece
                for piece in week.work
                if not (_is_refused_as(piece.result, names) and piece.key in marked)
            ]


def _refuse_namesakes(weeks: list[Week]) -> None:
    """A private sheet may have the very name of the book's. If most did both, they are two."""
    for own, books in itertools.permutations(weeks, 2):
        if own.sheet != books.sheet or not own.is_private or books.is_private:
            continue
        these, those = ({piece.album for piece in week.work} - {0} for week in (own, books))
        if 2 * len(these & those) > max(len(these), len(those)):
            raise KursError(
                f"Te same osoby oddały dwa arkusze o nazwie {own.sheet}, twój i z książki "
                f"(foldery {own.folder} i {books.folder}). Liczyć się może tylko jeden. Drugi "
                f"wymień w zasadach, na przykład „pomiń foldery: [{books.folder.name}]”."
            )


def _refuse_copies(weeks: list[Week]) -> None:
    """Two folders of one sheet may hold two groups, but not mostly the same hand-ins."""
    for first, second in itertools.combinations(weeks, 2):
        if first.sheet != second.sheet:
            continue
        these, those = (
            {(piece.key, piece.album) for piece in week.work if not piece.is_missing}
            for week in (first, second)
        )
        if 2 * len(these & those) > max(len(these), len(those)):
            raise KursError(
                f"Foldery {first.folder} i {second.folder} mają te same prace z arkusza "
                f"{first.sheet}. Kopię przenieś albo wymień w zasadach, na przykład „pomiń "
                f"foldery: [{second.folder.name}]”. Jeśli to poprawka, dopisz do nazwy jej folderu "
                "„-poprawka”."
            )


def _is_refused_as(result: Assessment, sheets: set[str]) -> bool:
    problems = result.record.problems
    return result.total is None and any(
        problem.reason is Reason.OTHER_SHEET and problem.details["sheet"] in sheets
        for problem in problems
    )
