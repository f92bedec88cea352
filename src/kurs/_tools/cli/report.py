"""`kurs report`. It imports the report only when it runs."""

import argparse
import dataclasses
import sys
from pathlib import Path
from typing import Any

from kurs._core import polish
from kurs._tools.cli.arguments import MANY

COLUMN: dict[str, Any] = {"metavar": "KOLUMNA"}


def add_report_command(commands: Any) -> None:
    report = commands.add_parser("report", help="oceń prognozy własnego modelu")
    add = report.add_argument
    add("file", type=Path, metavar="PLIK", help="CSV (także spakowany), xlsx, ods albo Parquet")
    add("--label", action="append", required=True, **COLUMN, help="kolumna z etykietami")
    kind = report.add_mutually_exclusive_group(required=True).add_argument
    kind("--proba", action="append", **COLUMN, help="prognozy jednego modelu; można powtarzać")
    kind("--score", action="append", **COLUMN, help="wyniki w dowolnej skali, na przykład punkty")
    kind("--classes", **MANY, **COLUMN, help="prognozy wielu klas, w kolumnach o ich nazwach")
    add("--class-labels", **MANY, metavar="WARTOŚĆ", help="etykiety kolejnych kolumn z --classes")
    add("--positive", metavar="WARTOŚĆ", help="klasa pozytywna (domyślnie 1, tak, prawda)")
    add("--predicted", action="append", **COLUMN, help="klasa, której dotyczy liczba w --proba")
    add("--percent", action="store_true", help="prognozy to procenty bez znaku, od 0 do 100")
    add("--decimal", metavar="ZNAK", help="comma albo point: znak dziesiętny w liczbach jak 1.250")
    add("--drop-missing", action="store_true", help="pomiń wiersze z brakami")
    add("--ignore-label", action="append", metavar="WARTOŚĆ", help="pomiń wiersze z tą etykietą")
    add("--weight", **COLUMN, help="wagi próbkowania")
    add("--count", **COLUMN, help="liczba obserwacji, które zastępuje wiersz")
    add("--cluster", **COLUMN, help="łączy wiersze zależne, na przykład jednego klienta")
    add("--group", **COLUMN, help="kolumna, która dzieli wiersze na grupy")
    add("--rating", **COLUMN, help="klasy ratingowe, do testu Jeffreysa")
    add("--time", **COLUMN, help="daty albo numery okresów, do oceny dryfu")
    add("--period", metavar="OKRES", help="day, week, month, quarter albo year (domyślnie dobrany)")
    add("--date-order", metavar="KOLEJNOŚĆ", help="dmy, mdy, ymd albo ym, dla dat jak 24/01/15")
    add("--costs", nargs=2, metavar=("FP", "FN"), help="koszty obu pomyłek (domyślnie równe)")
    add("--prevalence", metavar="P", help="oceń też przy takiej częstości klasy")
    add("--out", type=Path, metavar="PLIK", help="HTML albo PDF (domyślnie PLIK-raport.html)")
    add("--json", action="store_true", help="wypisz też liczby, bez zaokrągleń")
    report.set_defaults(action=_report)


def _report(args: argparse.Namespace) -> None:
    from kurs.report.options import Options
    from kurs.report.page import as_json
    from kurs.report.procedure import make_report

    names = [option.name for option in dataclasses.fields(Options)]
    given = {
        name: value for name, value in vars(args).items() if name in names and value is not None
    }
    if args.costs:
        given["costs"] = tuple(map(polish.typed_number, args.costs))
    if args.prevalence is not None:
        given["prevalence"] = _share(args.prevalence)
    out = args.out or _default_target(args.file)
    figures = make_report(args.file, Options(**given, command_line=True), out).figures

    said = sys.stderr if args.json else sys.stdout
    for finding in figures["verdict"]:
        model = f"{finding['model']}: " if finding["model"] else ""
        print(model + finding["text"], file=said)
    for warning in figures["warnings"]:
        print(f"Uwaga. {warning}", file=sys.stderr)
    if dropped := sum(figures["dropped"].values()):
        print(f"Pominięte wiersze: {dropped}.", file=said)
    print(f"Zapisano raport: {out}", file=said)
    if args.json:
        print(as_json(figures))


def _share(typed: str) -> float:
    number = polish.typed_number(typed.removesuffix("%"))
    return number / 100 if typed.endswith("%") else number


def _default_target(file: Path) -> Path:
    if file.suffix.lower() in (".gz", ".bz2", ".xz", ".zip"):
        file = Path(file.stem)
    return Path(f"{file.stem}-raport.html")
