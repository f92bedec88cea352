"""`kurs edition`, `publish` and `card`. Each imports its tool only when it runs."""

import argparse
from pathlib import Path
from typing import Any


def add_publish_commands(commands: Any) -> None:
    """Add the three commands to argparse's `commands`."""
    card = commands.add_parser("card", help="dla prowadzących: karta przedmiotu do edycji")
    add = card.add_argument
    add("--out", type=Path, required=True, metavar="PLIK", help="nowy plik, np. karta.docx")
    add("--chapters", nargs="+", default=[], metavar="1-6", help="rozdziały, które opisuje")
    card.set_defaults(action=_card)


def _card(args: argparse.Namespace) -> None:
    from kurs._tools.content.book import current_book
    from kurs._tools.exam.choosing import chapters_in
    from kurs._tools.publish.card import write_card

    book = current_book()
    write_card(book, chapters_in(book, args.chapters), args.out)
