"""Tell the lecturer what counted, and what is left to settle."""

import json
from collections import Counter

from kurs._core import polish
from kurs._tools.grading.semester.inputs.class_list import TableOfPeople
from kurs._tools.grading.semester.inputs.folders import Folders
from kurs._tools.grading.semester.inputs.weeks import Known, Week
from kurs._tools.grading.semester.people.authors import Authorship
from kurs._tools.grading.semester.roles import role_of
from kurs._tools.grading.semester.rules import Rules
from kurs._tools.grading.semester.standing import Standing

MOST_LINES = 30  # of one list; the files have them all


def uses_of_folders(
    folders: Folders, weeks: list[Week], rules: Rules, authorship: Authorship
) -> dict[str, str]:
    """Return what became of each of the `folders`, which gave these `weeks`.

    The `rules` say what each sheet is, and `authorship` which work and numbers were left out.
    """
    uses = {}
    for week in weeks:
        facts = [
            f"{week.sheet}: {role_of(week.sheet, rules)}",
            polish.counted(week.points, "punkt", "punkty", "punktów", "punktu"),
            polish.counted(week.hand_ins, "praca", "prace", "prac"),
        ]
        if not week.is_finished:
            facts.append("OCENIANIE PRZERWANE: powtórz polecenie grade")
        if any(week is other for other in authorship.foreign_ids):
            facts.append("numery ID z Moodle nie pasują do albumów, więc ich nie używam")
        elif any(row.album for row in week.participants):
            facts.append("numery albumów z Moodle")
        if lacking := sum(piece.lacks_row for piece in week.work):
            facts.append(f"prace, których nie ma w arkuszu ocen z Moodle: {lacking}")
        is_punished = rules.penalty and rules.late_from_moodle
        is_punished = is_punished and week.sheet not in rules.sheets_apart
        if is_punished and not week.participants:
            facts.append("bez arkusza ocen z Moodle, więc kary tylko według pola „spóźnione”")
        if late := sum(piece.seconds_late != 0 for piece in week.work):
            facts.append(f"po terminie w Moodle: {late}{'' if is_punished else ', bez kary'}")
        uses[str(week.folder)] = "; ".join(facts)
    uses |= {str(path): "pominięty zgodnie z zasadami" for path in folders.skipped}
    uses |= {f"praca {p.label}": "pominięta zgodnie z zasadami" for p in authorship.skipped}
    return uses | {str(path): "plik spoza wyników, nieczytany" for path in folders.loose_files}


def uses_of_class_list(class_list: TableOfPeople) -> dict[str, str]:
    """Return what became of each column and tab of `class_list`."""
    uses = {f"kolumna „{column.name}”": "kto to jest" for column in class_list.naming}
    uses |= {f"kolumna „{column.name}”": "bez wpływu na ocenę" for column in class_list.others}
    return uses | {f"karta „{tab}”": "nieczytana" for tab in class_list.table.other_sheets}


def print_summary(
    sources: dict[str, dict[str, str]], standings: list[Standing], authorship: Authorship
) -> None:
    """Print the `sources`, the penalties and obstacles in `standings`, and the unsettled work."""
    for source, uses in sources.items():
        _print_list(f"{source}:", [f"{what} – {use}" for what, use in uses.items()], most=None)
    late = [
        f"{_who(standing)}: {sheet}, {polish.counted(days, 'dzień', 'dni', 'dni')}"
        for standing in standings
        for sheet, days in standing.late_by_moodle.items()
    ]
    _print_list("Kary za spóźnienia z Moodle (pole „spóźnione” ma przed nimi pierwszeństwo):", late)
    people = [standing for standing in standings if not standing.student.is_a_piece]
    if any(standing.student.is_listed for standing in people):
        _print_list("Spoza listy:", [_who(s) for s in people if not s.student.is_listed])
    _print_list("Bez oceny:", _withheld(people))
    _print_unsettled(standings, authorship)


def _withheld(people: list[Standing]) -> list[str]:
    """Give one line to an obstacle that many share."""
    counts = Counter(obstacle for standing in people for obstacle in standing.obstacles)
    lines = [
        f"{polish.counted(count, 'osoba', 'osoby', 'osób')}: {obstacle}"
        for obstacle, count in counts.most_common()
        if count > 5
    ]
    for standing in people:
        if own := [obstacle for obstacle in standing.obstacles if counts[obstacle] <= 5]:
            lines.append(f"{_who(standing)}: {'; '.join(own)}")
    return lines


def _print_unsettled(standings: list[Standing], authorship: Authorship) -> None:
    reasons = dict(authorship.unsettled)
    for standing in standings:
        for pieces in standing.student.work.values():
            if len(pieces) > 1:
                reasons |= dict.fromkeys(pieces, "jedna z kilku prac tej osoby")
            elif pieces[0].is_missing:
                reasons.setdefault(pieces[0], "jest w Moodle, a nie w wynikach: oceń ją")
    lines = {}
    for piece, reason in reasons.items():
        # One line settles all the work under a name that is not the name of anyone in the class.
        is_unknown = piece.known is Known.BY_NAME and not authorship.register.like(piece.name)
        key = piece.name if is_unknown and not piece.is_missing else piece.label
        typed = f", wpisany album {piece.album}" if piece.album else ""
        facts = f"{piece.name}{typed}; {reason}"
        lines[key] = f"{json.dumps(key, ensure_ascii=False)}: ALBUM  # {facts}"
    _print_list(
        "Sprawdź, czyje są te prace, i wklej te wiersze do zasad. W miejsce słowa ALBUM wpisz "
        "numer albumu, listę numerów w nawiasach [] albo słowo „pomiń”.\nautorzy:",
        list(lines.values()),
    )


def _who(standing: Standing) -> str:
    return f"{standing.student.name} (album {standing.student.album or 'nieznany'})"


def _print_list(title: str, lines: list[str], most: int | None = MOST_LINES) -> None:
    if not lines:
        return
    print(title)
    for line in lines[:most]:
        print("  " + "".join(filter(str.isprintable, line)))  # names come from students' files
    if most and len(lines) > most:
        print(f"  # i jeszcze {len(lines) - most}; wszystkie są w tabeli")
