"""A problem's plot, as a small SVG in the book's style."""

import base64
import functools
import html
import io
import re
from dataclasses import dataclass
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from kurs import style
from kurs._tools.exam.template import Template
from kurs.errors import KursError

INCHES = (4.6, 3.5)
PIXELS_PER_INCH = 96
WIDTH, HEIGHT = (round(inches * PIXELS_PER_INCH) for inches in INCHES)
SETTINGS: dict[Any, Any] = {
    "font.size": 11,
    "legend.fontsize": 10,
    "grid.color": "#C8C8C8",  # values are read off the grid, also in print
    "font.sans-serif": ["DejaVu Sans", "Arial"],
    "svg.fonttype": "none",  # text stays text, which weighs less than outlines
    "svg.hashsalt": "kurs",  # the same plot gives the same bytes
}


@dataclass
class Plot:
    """It is drawn when `svg` is first asked for, since most draws are never shown."""

    template: Template
    scope: dict[str, Any]
    alt: str  # plain text

    def axes(self) -> Axes:
        """Run the template's `plot`, and return the axes that it drew on."""
        ax = Figure(figsize=INCHES).subplots()
        exec(self.template.plot, self.scope | tools(ax))
        return ax

    @functools.cached_property
    def svg(self) -> str:
        """The text of an SVG file of `WIDTH` by `HEIGHT` pixels, on a white ground."""
        text = io.StringIO()
        with mpl.rc_context():
            style.use_style()
            mpl.rcParams.update(SETTINGS)
            try:
                figure = self.axes().get_figure(root=True)
                assert figure is not None
                no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
                figure.savefig(text, format="svg", metadata=no_metadata)
            except Exception as error:
                raise KursError(
                    f"Kod wykresu w szablonie {self.template.name} kończy się błędem: "
                    f"{type(error).__name__}: {error}"
                ) from None
        return _compact(text.getvalue())

    @property
    def address(self) -> str:
        """The SVG as a `data:` address, so that a page needs no other file."""
        content = base64.b64encode(self.svg.encode("utf-8")).decode("ascii")
        return f"data:image/svg+xml;base64,{content}"

    @property
    def html(self) -> str:
        """A paragraph with the image."""
        return (
            f'<p><img src="{self.address}" alt="{html.escape(self.alt)}" '
            f'width="{WIDTH}" height="{HEIGHT}" style="max-width: 100%; height: auto"></p>'
        )


def tools(ax: Axes | None) -> dict[str, Any]:
    """Return the names that a template's `plot` gets beside its drawn variables, with `ax`."""
    return {"ax": ax, "COLORS": style.COLORS, "unit_square": style.unit_square}


def _compact(svg: str) -> str:
    """Drop the prologue, the groups' names, the indentation and the coordinates' far decimals."""

    def shortened(tag: re.Match[str]) -> str:
        return re.sub(r"(\.\d\d)\d+", r"\1", " ".join(tag[0].split()))

    svg = re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])
    svg = re.sub(r"<(path|use|text|rect)\b[^>]*>", shortened, svg)
    return re.sub(r">\s*\n\s*<", "><", svg).strip()
