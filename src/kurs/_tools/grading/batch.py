"""`kurs grade`: mark what is new or changed, then write every export afresh."""

import contextlib
import dataclasses
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kurs._tools import locking
from kurs._tools.grading import consent, sheet_names
from kurs._tools.grading.catalogue import SheetMasters, find_sheet
from kurs._tools.grading.exports import folder, terminal
from kurs._tools.grading.intake.hand_ins import HandIn, hand_ins
from kurs._tools.grading.intake.moodle_table import MoodleTable, read_moodle_table
from kurs._tools.grading.intake.submission import choose_notebook
from kurs._tools.grading.marks.class_run import mark_all
from kurs._tools.grading.marks.identity import told_apart
from kurs._tools.grading.marks.marking import Marker
from kurs._tools.grading.marks.pairing import listed_in
from kurs._tools.grading.marks.records import Record
from kurs._tools.grading.marks.results import Stage, parse_thresholds
from kurs._tools.grading.marks.settings import Settings, Version
from kurs._tools.grading.marks.store import Store
from kurs._tools.judging.ungradable import Problem, Reason, Ungradable
from kurs._tools.running import kernel, sandbox
from kurs.errors import KursError


@dataclass
class Arrival:
    """A hand-in, with what a first look at it shows."""

    hand_in: HandIn
    is_new: bool = False  # or changed, so that it must be marked
    version: int = 0  # 0 if no notebook could be read, or none had to be
    album: int = 0
    problems: list[Problem] = field(default_factory=list)


def grade(
    source: Path,
    typed: str,
    out: Path,
    *,
    moodle_file: Path | None = None,
    masters: Path | None = None,
    thresholds: list[str] | None = None,
    seconds: int | None = None,
    isolate: bool = True,
    timestamps: bool = False,
) -> None:
    """Mark the hand-ins in `source`, a ZIP, a folder or a notebook, into the folder `out`.

    `typed` names the worksheet, among the private `masters` if that folder is given. `moodle_file`
    is Moodle's grading worksheet, `thresholds` are the grades' percentages as typed, and `seconds`
    is the limit for one statement. `out` remembers these four. With `isolate` false the code runs
    without a sandbox, and nobody is asked. `timestamps` dates the grades in moodle.csv.
    """
    _check_places(source, out, moodle_file)
    if seconds is not None and seconds < 1:
        raise KursError("Limit czasu to co najmniej 1 sekunda.")
    store = Store(out)
    with locking.alone_in(out, "ocenianie"), _begun(store) as old:
        masters = masters or (Path(old.masters) if old and old.masters else None)
        sheet = find_sheet(typed, masters, known_as=old.sheet if old else "")
        if old and old.sheet != sheet.name:
            raise KursError(f"W {out} są wyniki arkusza {old.sheet}. Podaj inny folder --out.")
        settings = old or Settings(sheet.name)  # the same object, so `_begun` sees its changes
        settings.masters = str(masters.resolve()) if masters else ""
        settings.seconds = seconds or settings.seconds
        settings.thresholds = parse_thresholds(thresholds) if thresholds else settings.thresholds
        earlier_table = settings.moodle
        settings.moodle = read_moodle_table(moodle_file) if moodle_file else settings.moodle
        if timestamps and not settings.moodle:
            raise KursError("Opcja --timestamps dotyczy arkusza ocen: podaj go opcją --moodle.")
        with hand_ins(source, skip=moodle_file) as handed:
            box = sandbox.make_sandbox(isolate, [source, out, *filter(None, [masters])])
            limits = kernel.Limits(box, settings.seconds)
            marker = Marker(sheet.masters, sheet.private, limits, out.absolute(), sheet.files)
            arrivals = _look_at(handed, marker, store.records())
            if settings.moodle:
                _check_worksheet(settings.moodle, earlier_table, handed, store)
            _describe_versions(settings, arrivals, sheet, out)
            _announce(arrivals, settings, box, isolate)
            _mark_new([arrival for arrival in arrivals if arrival.is_new], marker, store, settings)
        terminal.kept_from_earlier(store, {arrival.hand_in.key for arrival in arrivals})
        assessments = folder.export(store, settings, timestamps)
    if all(one.status is Stage.UNGRADED and not one.record.automatic for one in assessments):
        raise KursError("Nie udało się ocenić żadnej pracy. Powody są wyżej i w pliku oceny.csv.")


def _check_places(source: Path, out: Path, moodle_file: Path | None) -> None:
    if out.is_file():
        raise KursError(f"{out} jest plikiem, a opcja --out wymaga folderu.")
    if out.resolve().is_relative_to(source.resolve()):
        raise KursError("Folder wyników nie może leżeć w folderze z pracami. Zmień opcję --out.")
    ours = [out.resolve() / name for name in ("moodle.csv", "oceny.csv")]
    if moodle_file and moodle_file.resolve() in ours:
        raise KursError(f"Nazwy {moodle_file.name} potrzebuję na wynik. Zmień nazwę tego pliku.")


@contextlib.contextmanager
def _begun(store: Store) -> Iterator[Settings | None]:
    """Yield the folder's settings, having noted at once that a run is under way.

    A run that is killed leaves that note. One that refuses its input takes it back.
    """
    old = store.settings()
    if old:
        store.save(dataclasses.replace(old, unfinished=True))
    try:
        yield old
    except KursError:
        if old and (saved := store.settings()):
            store.save(dataclasses.replace(saved, unfinished=old.unfinished))
        raise


def _look_at(handed: list[HandIn], marker: Marker, records: dict[str, Record]) -> list[Arrival]:
    arrivals = [_arrival(hand_in, marker, records) for hand_in in handed]
    if all(arrival.problems for arrival in arrivals):
        _refuse_another_sheet([arrival.problems[0] for arrival in arrivals], marker)
    names = [master.name for master in marker.versions.values()]
    for arrival in arrivals:
        if arrival.is_new:
            arrival.hand_in = told_apart(arrival.hand_in, arrival.album, records, names)
            arrival.is_new = _is_new(arrival.hand_in, marker, records)
    return arrivals


def _refuse_another_sheet(problems: list[Problem], marker: Marker) -> None:
    """Stop at a whole batch of another sheet, whose records would stay among the results."""
    name = next(iter(marker.versions.values())).name
    if namesakes := [problem for problem in problems if _has_same_number(problem, name)]:
        owner = "z twojego wzorca" if marker.private else "z książki"
        raise KursError(
            f"Oceniam arkusz {name} {owner}, a żadna z prac do niego nie pasuje: {namesakes[0]}. "
            "Oba arkusze mają ten sam numer. Własny arkusz ocenia się z opcją --masters, a arkusz "
            "z książki bez niej, każdy do osobnego folderu --out."
        )
    wrong = [problem for problem in problems if problem.reason is Reason.OTHER_SHEET]
    if len(wrong) > 1:
        raise KursError(
            f"Żadna z prac nie pasuje: {wrong[0]}. Sprawdź archiwum i opcję --sheet, a przy "
            "własnym wzorcu także --masters."
        )


def _has_same_number(problem: Problem, sheet: str) -> bool:
    """Tell whether a hand-in was refused as another worksheet with the number of `sheet`."""
    if problem.reason is Reason.OTHER_SHEET:
        return sheet_names.share_number(problem.details["sheet"], sheet)
    return problem.reason is Reason.PRIVATE_SHEET


def _check_worksheet(
    table: MoodleTable, earlier: MoodleTable | None, handed: list[HandIn], store: Store
) -> None:
    """Refuse the worksheet of another assignment or group. A folder keeps only one."""
    arrived = [Record(one.key, one.name, one.moodle_id) for one in handed if one.moodle_id]
    if arrived and not listed_in(table, arrived):
        raise KursError(
            "W arkuszu ocen z Moodle nie ma autora żadnej z tych prac. Pobierz go z tego samego "
            "zadania co archiwum i podaj w opcji --moodle. Prace z innego zadania, na przykład "
            "z poprawki, oceń do osobnego folderu --out."
        )
    served = listed_in(earlier, list(store.records().values())) if earlier else []
    if served and not listed_in(table, served):
        raise KursError(
            f"W {store.out} są prace osób, których nie ma w tym arkuszu ocen z Moodle. Pobierz "
            "arkusz ze wszystkimi uczestnikami zadania. Inne zadanie albo inną grupę oceń do "
            "osobnego folderu --out."
        )


def _is_new(hand_in: HandIn, marker: Marker, records: dict[str, Record]) -> bool:
    old = records.get(hand_in.key)
    return not old or old.unfinished or old.fingerprint != marker.fingerprint(hand_in)


def _arrival(hand_in: HandIn, marker: Marker, records: dict[str, Record]) -> Arrival:
    arrival = Arrival(hand_in, _is_new(hand_in, marker, records))
    if not arrival.is_new:
        return arrival
    try:
        chosen = choose_notebook(hand_in, marker.versions, marker.private)
        arrival.version, arrival.album = chosen.master.version, chosen.submission.album
    except Ungradable as refusal:
        arrival.problems = refusal.problems
    return arrival


def _describe_versions(
    settings: Settings, arrivals: list[Arrival], sheet: SheetMasters, out: Path
) -> None:
    """Bring the folder's versions up to date, and add those that are new, the commonest first."""
    for version in settings.versions:
        if not (master := sheet.masters.get(version.number)):
            raise KursError(
                f"Wyniki w {out} dotyczą wersji {version.name} arkusza, której nie znam. "
                "Zaktualizuj kurs albo podaj nowy folder --out."
            )
        if [task.answer for task in version.tasks] != [task.answer for task in master.tasks]:
            raise KursError(
                f"Wzorzec ma inne zadania albo inną ich kolejność niż wyniki w {out}, więc "
                "wpisane punkty trafiłyby nie tam. Przywróć zadania albo podaj nowy folder --out."
            )
        version.master, version.tasks = master.digest, sheet.tasks(version.number)
    counts = Counter(arrival.version for arrival in arrivals if arrival.version)
    numbers = [number for number, _ in counts.most_common()]
    if not numbers and not settings.versions:
        numbers = [max(sheet.masters)]
    for number in numbers:
        if number not in (version.number for version in settings.versions):
            version = Version(number, sheet.masters[number].digest, sheet.tasks(number), False)
            version.letter = sheet.letters.get(number, "")
            settings.versions.append(version)


def _announce(
    arrivals: list[Arrival], settings: Settings, box: sandbox.Sandbox, isolate: bool
) -> None:
    """Say what is about to run, and wait for consent if it would run unprotected unasked."""
    new = [arrival for arrival in arrivals if arrival.is_new]
    print(f"Arkusz {settings.sheet}. Prace: {len(arrivals)}, w tym do sprawdzenia: {len(new)}.")
    if not any(arrival.version for arrival in new):
        return
    if box.bubblewrap:
        print("Kod z prac działa w izolacji.")
    elif isolate:
        consent.ask_to_run_unprotected()
    else:
        print(consent.RISK)


def _mark_new(new: list[Arrival], marker: Marker, store: Store, settings: Settings) -> None:
    """First note what is about to be marked, so that even a killed run leaves no false grade."""
    if new:
        settings.unfinished = True
        store.save(settings)
        records = store.records()
        for arrival in new:
            hand_in = arrival.hand_in
            awaited = Record(hand_in.key, hand_in.name, hand_in.moodle_id, album=arrival.album)
            awaited.content = hand_in.digest()
            record = records.get(hand_in.key, awaited)
            record.unfinished = True
            store.save(record)
        mark_all([arrival.hand_in for arrival in new], marker)
    settings.unfinished = any(record.unfinished for record in store.records().values())
    store.save(settings)
