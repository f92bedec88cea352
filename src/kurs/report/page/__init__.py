"""The finished report: as a page, as a PDF, as a notebook's output and as JSON."""

import datetime
import importlib.metadata
import json
from os import PathLike
from pathlib import Path
from typing import Any

import jinja2

from kurs.errors import KursError
from kurs.metrics.intervals import MIN_UNITS
from kurs.report.options import Options
from kurs.report.page import plots, sections
from kurs.report.reading import Rows
from kurs.report.words import numbers, rules

# Every report starts so, which tells it from a file that must not be overwritten.
HEAD = """<!DOCTYPE html>
<html lang="pl">
<meta charset="utf-8">
<meta name="generator" content="kurs report">
"""
TITLE = '<meta name="viewport" content="width=device-width">\n<title>Ocena prognoz</title>\n'
PRINT = "<style>@page { size: A4; margin: 15mm 12mm; } body { margin: 0; }</style>\n"
PDF_MARKS = [b"/Title (Ocena prognoz)", b"/Producer (Skia"]
DISTRIBUTION = "klasyfikacja-probabilistyczna"

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates", encoding="utf-8"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)
TEMPLATES.filters |= {
    "n": numbers.number,
    "decimals": numbers.decimals_for,
    "percent": numbers.percent,
    "whole": numbers.count,
    "short": numbers.short,
    "p": numbers.p_value,
    "estimate": numbers.estimate,
}
TEMPLATES.globals["least"] = {"units": MIN_UNITS, "in_a_class": rules.MIN_IN_A_CLASS}


class Report:
    """What `report` returns. A notebook shows it as a page, and `save` writes that page.

    `figures` is a dictionary with the unrounded numbers, the warnings and the verdict.
    """

    def __init__(self, figures: dict[str, Any], rows: Rows, file: str, options: Options) -> None:
        self.figures, self._rows = figures, rows
        self._about = {
            "file": file,
            "date": f"{datetime.date.today():%d.%m.%Y}",
            "options": str(options),
            "by_cluster": options.by("cluster"),
            "version": importlib.metadata.version(DISTRIBUTION),
        }

    def save(self, path: str | PathLike[str]) -> None:
        """Write HTML to `path` or, if it ends in .pdf, a PDF. Only a report is replaced."""
        path = Path(path)
        check_target(path)
        page = (HEAD + TITLE + PRINT + self._html(unfolded=_is_pdf(path))).encode(
            "utf-8", "replace"
        )
        path.write_bytes(_printed(page, path.parent) if _is_pdf(path) else page)

    def _repr_html_(self) -> str:
        return self._html(unfolded=False)

    def _html(self, unfolded: bool) -> str:
        return TEMPLATES.get_template("page.html").render(
            self.figures,
            pictures=plots.draw(self.figures, self._rows),
            sections=sections.of(self.figures),
            about=self._about,
            unfolded=unfolded,
        )

    def __repr__(self) -> str:
        return f"Ocena prognoz: {', '.join(self._rows.forecasts)}"


def check_target(path: Path) -> None:
    """Raise an error unless a report can be saved at `path` without destroying anything."""
    if path.exists():
        with path.open("rb") as file:
            start = file.read(len(HEAD))
        if start not in (HEAD.encode("utf-8"), b"") and not _is_our_pdf(path, start):
            raise KursError(f"Plik {path} już istnieje i nie jest raportem. Podaj inną nazwę.")
    if not path.parent.is_dir():
        raise KursError(f"Nie ma folderu {path.parent}.")
    if _is_pdf(path):
        from kurs._tools import browser  # only for a PDF: no chapter may load a tool

        browser.find_browser()


def _is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def _is_our_pdf(path: Path, start: bytes) -> bool:
    """One that has been signed or annotated since is someone's work."""
    content = path.read_bytes() if start.startswith(b"%PDF") else b""
    untouched = content.count(b"%%EOF") == 1 and b"/Annots" not in content
    return untouched and all(mark in content for mark in PDF_MARKS)


def _printed(page: bytes, folder: Path) -> bytes:
    from kurs._tools import browser, saving

    with saving.scratch_folder(folder) as scratch:  # a snap can't see the system's /tmp
        (source := Path(scratch, "raport.html")).write_bytes(page)
        return browser.print_page(browser.find_browser(), source)


def as_json(figures: dict[str, Any]) -> str:
    """Return `figures` as strict JSON, which has no infinity or nan: those become null."""
    finite = json.loads(json.dumps(figures), parse_constant=lambda name: None)
    return json.dumps(finite, ensure_ascii=False, indent=2)
