"""The `kurs` command. Each action imports what it needs, so that the command starts at once."""

import argparse
import errno
import io
import os
import sys
from pathlib import Path

from kurs._core import paths
from kurs._tools.cli.arguments import PolishParser
from kurs._tools.cli.exam import add_exam_command
from kurs._tools.cli.grade import add_grade_commands
from kurs._tools.cli.moodle import add_moodle_command
from kurs._tools.cli.publish import add_publish_commands
from kurs._tools.cli.report import add_report_command
from kurs._tools.cli.semester import add_semester_command
from kurs.errors import KursError

WORKSPACE = Path("moje-notatniki")
PROCESSORS = {"amd64": "x86_64", "x64": "x86_64", "x86-64": "x86_64", "aarch64": "arm64"}
NO_ROOM = "na dysku zabrakło miejsca; zwolnij je i powtórz polecenie"
FILE_PROBLEMS = {
    errno.ENOENT: "nie ma takiego miejsca",
    errno.EEXIST: "tę nazwę ma już plik",
    errno.ENOTDIR: "część tej ścieżki jest plikiem, a nie folderem",
    errno.EISDIR: "to folder, a nie plik",
    errno.EACCES: "brak uprawnień albo plik jest otwarty w innym programie",
    errno.EPERM: "brak uprawnień",
    errno.EROFS: "ten dysk jest tylko do odczytu",
    errno.ENAMETOOLONG: "ta nazwa jest za długa",
    errno.ENOSPC: NO_ROOM,
    errno.EDQUOT: NO_ROOM,
}


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    args = _parser().parse_args(argv)
    try:
        return args.action(args) or 0
    except KursError as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:  # whoever read the output has stopped
        pass
    except OSError as error:
        print(_explained(error), file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def _explained(error: OSError) -> str:
    reason = FILE_PROBLEMS.get(error.errno or 0) or error.strerror or str(error)
    if error.filename is None:  # a read or a write failed in a file that had opened
        return f"Polecenie nie zostało dokończone: {reason}."
    return f"Nie mogę użyć pliku lub folderu {error.filename}: {reason}."


def _parser() -> argparse.ArgumentParser:
    parser = PolishParser(prog="kurs", description="Kurs „Klasyfikacja probabilistyczna”.")
    commands = parser.add_subparsers(title="polecenia", metavar="POLECENIE", required=True)

    book = commands.add_parser("book", help="zbuduj książkę w folderze _build/html")
    form = book.add_mutually_exclusive_group().add_argument
    form("--pdf", action="store_true", help="złóż ją także w jeden plik PDF")
    form("--draft", action="store_true", help="szkic z listą błędów, w folderze _build/szkic")
    book.add_argument("--serve", action="store_true", help="udostępnij ją na tym komputerze")
    book.add_argument("--port", type=int, default=8000, help="port dla --serve (domyślnie 8000)")
    book.set_defaults(action=_book)

    for name, action, text in [
        ("lab", _lab, "skopiuj notatniki do folderu roboczego i otwórz JupyterLab"),
        ("init", _init, "tylko skopiuj notatniki do folderu roboczego"),
    ]:
        command = commands.add_parser(name, help=text)
        text = f"folder roboczy (domyślnie {WORKSPACE})"
        command.add_argument("folder", nargs="?", type=Path, default=WORKSPACE, help=text)
        command.set_defaults(action=action)

    add_report_command(commands)
    add_publish_commands(commands)
    add_moodle_command(commands)
    add_grade_commands(commands)
    add_exam_command(commands)
    add_semester_command(commands)

    if not paths.INSTALLED:
        parser.epilog = "Gdy coś nie działa, wykonaj: python3 run.py doctor"
        bundle = commands.add_parser(
            "bundle", help="dla prowadzących: paczka do sali bez internetu"
        )
        add = bundle.add_argument
        add("--platform", required=True, type=str.lower, choices=["windows", "macos", "linux"])
        add("--python", default="3.13", metavar="WERSJA", help="Python w sali (domyślnie 3.13)")
        add(
            "--arch",
            type=lambda name: PROCESSORS.get(name.lower(), name.lower()),
            choices=["x86_64", "arm64"],
            help="procesor (domyślnie arm64 dla macos, a dla pozostałych x86_64)",
        )
        add("--out", type=Path, required=True, metavar="FOLDER", help="nowy folder na paczkę")
        bundle.set_defaults(action=_bundle)

        notebooks = commands.add_parser("notebooks", help="dla autorów: odśwież folder notebooks")
        notebooks.add_argument("only", nargs="?", default="", metavar="NN", help="jeden rozdział")
        notebooks.add_argument("--preview", type=Path, metavar="FOLDER", help="zapisz też podgląd")
        notebooks.set_defaults(action=_notebooks)

        edit = commands.add_parser("edit", help="dla autorów: otwórz źródła w JupyterLab")
        edit.set_defaults(action=_edit)

        test = commands.add_parser("test", help="dla autorów: sprawdź kod, wyniki i książkę")
        scope = test.add_mutually_exclusive_group().add_argument
        scope("--all", action="store_true", help="także nbval, przeglądarkę i instalację")
        scope("--weekly", action="store_true", help="tylko inne platformy i strony kodowe")
        test.set_defaults(action=_test)
    return parser


def _book(args: argparse.Namespace) -> None:
    from kurs._tools import locking
    from kurs._tools.browser import find_browser
    from kurs._tools.content.address import site_address
    from kurs._tools.content.book import current_book
    from kurs._tools.content.whereabouts import work_folder
    from kurs._tools.site.builder import build, serve

    browser = find_browser() if args.pdf else None  # first, so that its absence costs no wait
    book = current_book()
    out = work_folder(book.root)
    with locking.building_in(out):
        site = build(book.root, out, args.draft)
        if browser:
            from kurs._tools.site.pdf.document import make_pdf

            make_pdf(book, site, browser, site_address(book))
    if args.serve:
        serve(site, args.port)


def _init(args: argparse.Namespace) -> None:
    from kurs._tools.build.workspace import copy_notebooks
    from kurs._tools.content.book import current_book

    copy_notebooks(current_book(), args.folder)


def _lab(args: argparse.Namespace) -> None:
    from kurs._tools.cli.lab import open_lab

    _init(args)
    open_lab(args.folder)


def _bundle(args: argparse.Namespace) -> None:
    from kurs._tools.build.bundle import Target, make_bundle
    from kurs._tools.content.book import current_book

    arch = args.arch or ("arm64" if args.platform == "macos" else "x86_64")
    make_bundle(current_book(), Target(args.python, args.platform, arch), args.out)


def _edit(args: argparse.Namespace) -> None:
    from kurs._tools.cli.lab import open_lab

    open_lab(paths.ROOT, sources=True)


def _notebooks(args: argparse.Namespace) -> None:
    from kurs._tools import locking
    from kurs._tools.build.generate import regenerate

    with locking.building_in(paths.ROOT):
        regenerate(paths.ROOT, args.only, args.preview)


def _test(args: argparse.Namespace) -> int:
    import subprocess

    from kurs._tools.kernels import KERNEL_ENV

    command = [sys.executable, "-m", "pytest", "tests"]
    if args.all:
        command += ["-m", "not weekly", "--nbval", "notebooks"]
    else:
        command += ["-m", "weekly" if args.weekly else "not slow and not weekly"]
    # Three workers fill two cores, since many tests wait for a package index, a browser or a lock.
    command += ["--numprocesses=3", "--dist=loadgroup", "--no-loadscope-reorder"]
    return subprocess.call(command, cwd=paths.ROOT, env=os.environ | KERNEL_ENV)
