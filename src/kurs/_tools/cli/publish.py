"""`kurs edition`, `publish` and `card`. Each imports its tool only when it runs."""

import argparse
from pathlib import Path
from typing import Any

from kurs._tools.cli.arguments import MANY


def add_publish_commands(commands: Any) -> None:
    """Add the three commands to argparse's `commands`."""
    edition = commands.add_parser("edition", help="dla prowadzących: utwórz własne wydanie")
    add = edition.add_argument
    add("folder", type=Path, metavar="FOLDER", help="nowy folder na wydanie")
    add("--chapters", **MANY, default=[], metavar="1-6", help="rozdziały (domyślnie wszystkie)")
    add("--author", default="", metavar="OSOBA", help="imię i nazwisko, w cudzysłowie")
    add("--title", default="", metavar="TYTUŁ", help="własny tytuł, w cudzysłowie")
    text = "pliki do pobrania z twojej strony"
    add("--attach", **MANY, default=[], type=Path, metavar="PLIK", help=text)
    edition.set_defaults(action=_edition)

    publish = commands.add_parser("publish", help="dla prowadzących: folder na serwer WWW")
    add = publish.add_argument
    add("--out", type=Path, required=True, metavar="FOLDER", help="folder na stronę, PDF i ZIP")
    add("--url", metavar="ADRES", help="adres, pod którym będzie strona; wystarczy podać go raz")
    add("--no-pdf", action="store_true", help="bez pliku PDF, który wymaga przeglądarki")
    publish.set_defaults(action=_publish)

    card = commands.add_parser("card", help="dla prowadzących: karta przedmiotu do edycji")
    add = card.add_argument
    add("--out", type=Path, required=True, metavar="PLIK", help="nowy plik, np. karta.docx")
    add("--chapters", **MANY, default=[], metavar="1-6", help="rozdziały, które opisuje")
    card.set_defaults(action=_card)


def _edition(args: argparse.Namespace) -> None:
    from kurs._core import paths
    from kurs._tools.content.book import Book
    from kurs._tools.exam.choosing import chapters_in
    from kurs._tools.publish.new_edition import Wishes, make_edition

    book = Book(paths.ROOT)  # the program's own, so that an update gives the new text
    chapters = chapters_in(book, args.chapters)
    author, title = " ".join(args.author.split()), " ".join(args.title.split())
    make_edition(book, Wishes(chapters, author, title, args.attach), args.folder)


def _publish(args: argparse.Namespace) -> None:
    from kurs._tools.content.book import current_book
    from kurs._tools.publish.command import publish

    publish(current_book(), args.out, args.url, with_pdf=not args.no_pdf)


def _card(args: argparse.Namespace) -> None:
    from kurs._tools.content.book import current_book
    from kurs._tools.exam.choosing import chapters_in
    from kurs._tools.publish.card import write_card

    book = current_book()
    write_card(book, chapters_in(book, args.chapters), args.out)
