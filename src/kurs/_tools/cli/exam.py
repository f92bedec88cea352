"""`kurs exam`. Like the other commands, it imports its tool only when it runs."""

import argparse
from pathlib import Path
from typing import Any

from kurs._tools.cli.arguments import MANY
from kurs.errors import KursError


def add_exam_command(commands: Any) -> None:
    exam = commands.add_parser("exam", help="dla prowadzących: ułóż egzamin w wielu wersjach")
    add = exam.add_argument
    add("--chapters", **MANY, default=[], metavar="1-6", help="po jednym zadaniu z rozdziału")
    add("--versions", type=int, default=1, metavar="N", help="liczba wersji (domyślnie 1)")
    add("--out", type=Path, metavar="FOLDER", help="nowy folder na egzamin")
    add("--seed", metavar="ZIARNO", help="ziarno z klucza, żeby odtworzyć egzamin")
    add("--problems", **MANY, default=[], metavar="NAZWA", help="dokładnie te zadania")
    add("--templates", type=Path, metavar="FOLDER", help="folder z własnymi szablonami")
    add("--kinds", **MANY, default=[], metavar="RODZAJ", help="liczbowe, zamknięte, otwarte")
    add("--starred", action="store_true", help="losuj także z części z gwiazdką")
    add(
        "--exclude",
        **MANY,
        type=Path,
        default=[],
        metavar="FOLDER",
        help="pomiń zadania tych wcześniejszych egzaminów",
    )
    add("--quiz", type=int, default=0, metavar="N", help="dodaj tyle pytań z quizów")
    add("--title", default="Egzamin", metavar="TYTUŁ", help="nagłówek i kategoria w Moodle")
    add("--opens", nargs="+", default=[], metavar="CZAS", help="początek testu w Moodle")
    add("--closes", nargs="+", default=[], metavar="CZAS", help="jego koniec: [dzień] godzina")
    add("--minutes", type=int, metavar="N", help="limit czasu jednej osoby w Moodle")
    add("--list", action="store_true", help="tylko wypisz zadania z banku")
    exam.set_defaults(action=_exam)


def _exam(args: argparse.Namespace) -> None:
    from kurs._tools.backup.timetable import typed_sitting
    from kurs._tools.exam.command import exam, list_problems
    from kurs._tools.exam.contents import Choice

    choice = Choice(
        chapters=args.chapters,
        problems=args.problems,
        templates=args.templates,
        quiz=args.quiz,
        kinds=args.kinds,
        starred=args.starred,
        exclude=args.exclude,
    )
    if args.list:
        list_problems(choice)
    elif args.out:
        sitting = typed_sitting(args.opens, args.closes, args.minutes)
        exam(choice, args.versions, args.out, args.seed, args.title, sitting)
    else:
        raise KursError("Podaj folder na egzamin opcją --out.")
