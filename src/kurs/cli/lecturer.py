"""The lecturer's subcommands of `kurs`. Like the others, each imports only when it runs."""

import argparse
import os
from pathlib import Path
from typing import Any

from kurs.errors import KursError
from kurs.kernels import KERNEL_ENV

THRESHOLDS: dict[str, Any] = {
    "nargs": 5,
    "metavar": "PRÓG",
    "help": "procent punktów na oceny 3; 3,5; 4; 4,5 i 5 (domyślnie 50 60 70 80 90)",
}
SHEET: dict[str, Any] = {"required": True, "metavar": "NN", "help": "numer albo nazwa arkusza"}


def add_lecturer_commands(commands: Any) -> None:
    grade = commands.add_parser("grade", help="dla prowadzących: oceń oddane arkusze")
    add = grade.add_argument
    add("hand_ins", type=Path, metavar="PRACE", help="ZIP z Moodle albo folder z notatnikami")
    add("--sheet", **SHEET)
    add("--out", type=Path, required=True, metavar="FOLDER", help="folder na wyniki tego arkusza")
    add("--moodle", type=Path, metavar="ARKUSZ.csv", help="arkusz ocen pobrany z Moodle")
    add("--masters", type=Path, metavar="FOLDER", help="folder z własnymi wzorcami")
    add("--timestamps", action="store_true", help="pozwól importowi nadpisać oceny w Moodle")
    add("--thresholds", **THRESHOLDS)
    add("--time-limit", type=int, metavar="S", help="sekundy na jedną instrukcję (domyślnie 30)")
    add("--no-sandbox", action="store_true", help="nie izoluj kodu programem bubblewrap")
    grade.set_defaults(action=_grade)

    release = commands.add_parser("release", help="dla prowadzących: wydaj własny arkusz")
    add = release.add_argument
    add("--sheet", **SHEET)
    add("--masters", type=Path, required=True, metavar="FOLDER", help="folder z wzorcami")
    add("--out", type=Path, required=True, metavar="FOLDER", help="folder na arkusz do rozdania")
    release.set_defaults(action=_release)

    exam = commands.add_parser("exam", help="dla prowadzących: ułóż egzamin w wielu wersjach")
    add = exam.add_argument
    add("--chapters", nargs="+", default=[], metavar="1-6", help="po jednym zadaniu z rozdziału")
    add("--versions", type=int, default=1, metavar="N", help="liczba wersji (domyślnie 1)")
    add("--out", type=Path, metavar="FOLDER", help="nowy folder na egzamin")
    add("--seed", metavar="ZIARNO", help="ziarno z klucza, żeby odtworzyć egzamin")
    add("--problems", nargs="+", default=[], metavar="NAZWA", help="dokładnie te zadania")
    add("--templates", type=Path, metavar="FOLDER", help="folder z własnymi szablonami")
    add("--quiz", type=int, default=0, metavar="N", help="dodaj tyle pytań z quizów")
    add("--title", default="Egzamin", metavar="TYTUŁ", help="nagłówek i kategoria w Moodle")
    add("--list", action="store_true", help="tylko wypisz zadania z banku")
    exam.set_defaults(action=_exam)

    semester = commands.add_parser("semester", help="dla prowadzących: zsumuj wyniki arkuszy")
    add = semester.add_argument
    add("folders", type=Path, nargs="+", metavar="WYNIKI", help="foldery wyników albo ich folder")
    add("--out", type=Path, default=Path("semestr.csv"), metavar="PLIK.csv", help="tabela")
    add("--roster", type=Path, metavar="LISTA", help="lista grupy: nazwiska i numery albumów")
    add("--rules", type=Path, metavar="ZASADY.yml", help="wagi, progi, nieobecności, spóźnienia")
    add("--marks", type=Path, metavar="TABELA", help="punkty z egzaminu i projektu")
    add("--thresholds", **THRESHOLDS)
    semester.set_defaults(action=_semester)


def _grade(args: argparse.Namespace) -> None:
    os.environ.update(KERNEL_ENV)  # before NumPy loads: the master computes as the kernels do
    from kurs.grading.batch import grade

    grade(
        args.hand_ins,
        args.sheet,
        args.out,
        moodle_file=args.moodle,
        masters=args.masters,
        thresholds=args.thresholds,
        seconds=args.time_limit,
        isolate=not args.no_sandbox,
        timestamps=args.timestamps,
    )


def _release(args: argparse.Namespace) -> None:
    from kurs.grading.catalogue import release

    release(args.sheet, args.masters, args.out)


def _exam(args: argparse.Namespace) -> None:
    from kurs.exam.command import Choice, exam, list_problems

    choice = Choice(args.chapters, args.problems, args.templates, args.quiz)
    if args.list:
        list_problems(choice)
    elif args.out:
        exam(choice, args.versions, args.out, args.seed, args.title)
    else:
        raise KursError("Podaj folder na egzamin opcją --out.")


def _semester(args: argparse.Namespace) -> None:
    from kurs.grading.semester.command import semester

    semester(args.folders, args.out, args.thresholds, args.roster, args.rules, args.marks)
