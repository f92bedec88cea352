"""Altair layers and panels in the book's look.

A layer draws the columns `x` and `y` of a table. It takes either the table, which then stands
still, or the name under which each frame supplies one. Colours are keys of `COLORS`.
"""

from typing import Any

import altair as alt
import numpy as np
from numpy.typing import ArrayLike

from kurs.style import COLORS

Table = dict[str, ArrayLike]
Axis = tuple[str, float, float]  # title, from, to

SIDE = 230  # pixels; with its axes a panel fits a phone
INK = "#1A1A1A"
CONFIG: dict[str, Any] = {
    "aria": False,  # Vega would describe the marks in English
    "background": "white",
    "locale": {"number": {"decimal": ",", "thousands": " ", "grouping": [3], "currency": ["", ""]}},
    "axis": {
        "gridColor": "#E6E6E6",
        "labelFlush": False,
        "labelFontSize": 12,
        "tickCount": 5,
        "titleFontSize": 13,
        "titleFontWeight": "normal",
    },
    "axisY": {"labelFlush": True, "minExtent": 30},
    "text": {"fontSize": 13},
    "title": {
        "fontSize": 14,
        "fontWeight": "normal",
        "offset": 10,
        "subtitleFontSize": 13,
        "subtitleLineHeight": 19,
        "subtitlePadding": 7,
    },
    "view": {"stroke": None},
}


def rows(table: Table) -> list[dict[str, Any]]:
    """Turn columns, of which some may be single values, into Vega's rows."""
    columns = np.broadcast_arrays(*(np.atleast_1d(column) for column in table.values()))
    lists = [(c.round(4) if c.dtype.kind == "f" else c).tolist() for c in columns]
    return [dict(zip(table, row, strict=True)) for row in zip(*lists, strict=True)]


def line(data: Table | str, color: str, **look: Any) -> alt.Chart:
    return _chart(data).mark_line(color=COLORS[color], order=False, **look)


def guide(data: Table | str) -> alt.Chart:
    """A dotted line of reference."""
    return line(data, "baseline", strokeDash=[2, 3], strokeWidth=1.5)


def dots(data: Table | str, color: str, size: int = 130) -> alt.Chart:
    return _chart(data).mark_circle(color=COLORS[color], size=size, opacity=1, stroke="white")


def bubbles(data: Table | str, color: str) -> alt.Chart:
    """Dots whose area grows with the column `share`, from 0 to 1."""
    size = alt.Size("share:Q", scale=alt.Scale(domain=[0, 1], range=[25, 500]), legend=None)
    return dots(data, color).encode(size=size)


def boxes(data: Table | str, color: str, opacity: float = 1) -> alt.Chart:
    """Rectangles from (x, y) to (x2, y2)."""
    chart = _chart(data).mark_rect(color=COLORS[color], opacity=opacity, xOffset=1)
    return chart.encode(x2="x2:Q", y2="y2:Q")


def band(data: Table | str, color: str) -> alt.Chart:
    """The area between y and y2."""
    return _chart(data).mark_area(color=COLORS[color], opacity=0.25).encode(y2="y2:Q")


def texts(data: Table | str, **look: Any) -> alt.Chart:
    """Writes the column `text`."""
    return _chart(data).mark_text(color=INK, **look).encode(text="text:N")


def panel(
    title: str, x: Axis, y: Axis, *layers: alt.Chart, **axes: dict[str, Any]
) -> alt.LayerChart:
    """Put layers on axes that stand still. `x_axis` and `y_axis` take Vega-Lite axis options."""
    encoding: dict[str, Any] = {
        name: {
            "field": name,
            "type": "quantitative",
            "scale": {"domain": [low, high], "nice": False},
            "axis": {"title": label, **axes.get(f"{name}_axis", {})},
        }
        for name, (label, low, high) in {"x": x, "y": y}.items()
    }
    return alt.LayerChart(layer=layers, encoding=encoding, title=title, width=SIDE, height=SIDE)


def square(title: str, x: str, y: str, *layers: alt.Chart) -> alt.LayerChart:
    """A panel from 0 to 1 both ways."""
    return panel(title, (x, 0, 1), (y, 0, 1), *layers)


def named_ticks(names: dict[float, str]) -> dict[str, Any]:
    """Axis options that put words at the given places."""
    choice = "".join(f"datum.value == {place} ? '{name}' : " for place, name in names.items())
    return {"values": list(names), "labelExpr": f"{choice}''", "grid": False, "ticks": False}


def _chart(data: Table | str) -> alt.Chart:
    return alt.Chart({"name": data} if isinstance(data, str) else {"values": rows(data)})
