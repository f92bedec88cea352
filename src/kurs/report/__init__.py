"""The book's procedure as one call. docs/report.md describes its input and output."""

import os
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any

from kurs.report.analysis import analyse
from kurs.report.options import Options
from kurs.report.page import Report, check_target
from kurs.report.reading import read

__all__ = ["report"]

Names = Hashable | Iterable[Hashable]


def report(
    data: Any,
    label: Hashable,
    proba: Names = None,
    *,
    positive: object = None,
    group: Hashable = None,
    costs: tuple[float, float] | None = None,
    out: str | os.PathLike[str] | None = None,
    score: Names = None,
    classes: Names = None,
    predicted: Names = None,
    cluster: Hashable = None,
    weight: Hashable = None,
    time: Hashable = None,
    period: str | None = None,
    rating: Hashable = None,
    prevalence: float | None = None,
    ignore_label: Names = None,
    drop_missing: bool = False,
) -> Report:
    """Judge forecasts given as a file, a pandas or polars frame, or a dict of arrays.

    Each argument is the command's flag of that name. `costs` are those of a false positive and of
    a false negative. The result shows as a page in a notebook and has the numbers in `.figures`.
    With `out`, the page is also saved there, as HTML or PDF.
    """
    options = Options(
        str(label),
        proba=_listed(proba),
        score=_listed(score),
        classes=_listed(classes),
        predicted=_listed(predicted),
        positive=positive,
        group=_name(group),
        cluster=_name(cluster),
        weight=_name(weight),
        time=_name(time),
        period=period,
        rating=_name(rating),
        costs=costs,
        prevalence=prevalence,
        ignore_label=_listed(ignore_label),
        drop_missing=drop_missing,
    )
    if out is not None:
        check_target(Path(out))
    source = Path(data) if isinstance(data, str | os.PathLike) else data
    rows = read(source, options)
    name = source.name if isinstance(source, Path) else ""
    result = Report(analyse(rows, options), rows, name, options)
    if out is not None:
        result.save(out)
    return result


def _name(column: Hashable) -> str | None:
    return None if column is None else str(column)


def _listed(names: Any) -> list[str]:
    many = isinstance(names, Iterable) and not isinstance(names, str)
    return [] if names is None else list(map(str, names if many else [names]))
