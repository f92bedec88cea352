"""`kurs moodle`. Like the other commands, it imports its tools only when it runs."""

import argparse
from pathlib import Path
from typing import Any

from kurs._tools.cli.arguments import MANY


def add_moodle_command(commands: Any) -> None:
    """Add the command to argparse's `commands`."""
    moodle = commands.add_parser("moodle", help="dla prowadzących: gotowy kurs dla Moodle")
    add = moodle.add_argument
    add("--start", required=True, metavar="DATA", help="dzień pierwszych zajęć, np. 2027-02-22")
    add("--out", required=True, type=Path, metavar="PLIK", help="plik kopii, np. kurs.mbz")
    add("--chapters", **MANY, default=[], metavar="1-6", help="tylko te rozdziały")
    text = "po jednym dniu z każdego tygodnia bez zajęć"
    add("--skip", **MANY, default=[], metavar="DATA", help=text)
    moodle.set_defaults(action=_moodle)


def _moodle(args: argparse.Namespace) -> None:
    from kurs._tools import locking
    from kurs._tools.backup import command
    from kurs._tools.content.address import COURSE_ZIP
    from kurs._tools.content.book import current_book
    from kurs._tools.content.whereabouts import work_folder
    from kurs._tools.exam.choosing import chapters_in
    from kurs._tools.site import builder, published

    book = current_book()
    chosen = chapters_in(book, args.chapters) or book.chapters
    meetings = command.plan(book, chosen, args.start, args.skip)
    command.check_target(args.out)  # before the build, so that a slip costs no wait
    work = work_folder(book.root)
    with locking.building_in(work):
        # As `kurs publish` builds it, so that each notebook says where the course's ZIP is.
        site = builder.build_afresh(book.root, work, {published.SETTING: COURSE_ZIP})
        command.write(book, site, meetings, args.out)
