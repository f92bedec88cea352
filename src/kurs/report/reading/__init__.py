"""From a file or a table to arrays. No row is dropped unless that was asked for, and counted."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from kurs.metrics.sampling import Sample
from kurs.report.options import Options
from kurs.report.reading import grouping, many_classes, outcomes, sources, timeline
from kurs.report.reading.quantities import Quantities
from kurs.report.reading.selection import Selection

Parts = dict[str, np.ndarray]  # row positions by a name
DECIMALS = 15  # so many of a probability's decimals always survive in a float


@dataclass
class Rows:
    label: str
    sample: Sample  # with many classes, its `y` holds their numbers
    positive: str | None
    forecasts: dict[str, np.ndarray]  # by the model or, with many classes, by the class
    dropped: dict[str, int]
    warnings: list[str]
    groups: Parts = field(default_factory=dict)
    grades: Parts = field(default_factory=dict)
    periods: Parts = field(default_factory=dict)
    top_label: bool = False  # of many classes, `y` says whether the predicted one was right


def read(source: Any, options: Options) -> Rows:
    """Return the rows of `source`, a Path or a table in memory, as `options` describe them."""
    columns = sources.columns(source, options.columns)
    table = Selection(dict(zip(options.columns, columns, strict=True)), options)
    dropped = {"ignored_label": table.drop_ignored(), "missing": table.drop_missing()}

    quantities = Quantities(options, table)
    w, count = quantities.sizes()
    used = w > 0
    dropped["zero_weight"] = table.keep(used)

    if options.classes:
        y, names = many_classes.numbered(table.label, table.forecasts, options)
        outcome = outcomes.Outcome(y, positive=None)
        values = quantities.class_probabilities()
    else:
        predicted = [table[name] for name in options.predicted]
        outcome = outcomes.read(table.label, predicted, options)
        names = [column.name for column in table.forecasts]
        values = quantities.scores() if options.score else quantities.probabilities()
        for index, is_positive in enumerate(outcome.predicted):
            values[index] = np.where(is_positive, values[index], _complement(values[index]))

    cluster = None if options.cluster is None else grouping.clusters(table[options.cluster])
    return Rows(
        table.label.name,
        Sample(outcome.y, w[used], cluster, count=None if count is None else count[used]),
        outcome.positive,
        dict(zip(names, values, strict=True)),
        dropped,
        table.warnings + outcome.warnings + quantities.warnings,
        groups={} if options.group is None else grouping.groups(table[options.group]),
        grades={} if options.rating is None else grouping.groups(table[options.rating]),
        periods={} if options.time is None else timeline.periods(table[options.time], options),
        top_label=outcome.top_label,
    )


def _complement(p: np.ndarray) -> np.ndarray:
    """Return 1 - `p` as on paper. In floats 1 - 0.95 is above 0.05, which may be a threshold."""
    is_short = p.round(DECIMALS) == p
    return np.where(is_short, (1 - p).round(DECIMALS), 1 - p)
