"""Probabilities of many classes (chapters 2, 7, 9 and 18)."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from scipy.special import xlogy

from kurs.metrics.consistency import consistency
from kurs.metrics.intervals import (
    Estimate,
    Scale,
    interval,
    mean_interval,
    spread_of,
    typical_steps,
)
from kurs.metrics.ranking import Order
from kurs.metrics.sampling import Sample
from kurs.report.analysis import binary, measures, parts, periods
from kurs.report.analysis.decisions import Costs
from kurs.report.analysis.measures import Figures, Forecaster
from kurs.report.reading import Rows

# Each takes the true class's probability, and the sum of the squares of all the row's.
LOSSES = {
    "log_loss": lambda p, squares: -xlogy(1, p),
    "brier": lambda p, squares: squares - 2 * p + 1,
}


def analyse(rows: Rows) -> Figures:
    """Return the figures of one model, whose forecasts in `rows` have a column for each class."""
    sample, proba = rows.sample, np.array(list(rows.forecasts.values()))
    shares = np.bincount(sample.y, sample.share, len(proba))
    of_true_class, squares = proba[sample.y, np.arange(len(sample.y))], (proba**2).sum(axis=0)
    # How much the clusters matter is measured on a binary label: whether the top label is right.
    right = replace(sample, y=(proba.argmax(axis=0) == sample.y).astype(int))
    estimates, baseline, observed = {}, {}, {}
    for name, loss in LOSSES.items():
        constant = loss(shares, shares @ shares)  # if each class were true
        baseline[name], observed[name] = (
            sample.mean(constant[sample.y]),
            loss(of_true_class, squares),
        )
        estimates[name] = _mean(right, observed[name], (loss(p, squares) for p in proba), "log")
        with np.errstate(invalid="ignore"):  # an infinite loss less another
            gains = (constant[k] - loss(p, squares) for k, p in enumerate(proba))
            estimates[f"{name}_gain"] = _mean(right, constant[sample.y] - observed[name], gains)
    estimates["accuracy"] = mean_interval(right, np.array([0, 1]), "logit")
    each = {
        name: _against_the_rest(replace(sample, y=(sample.y == k).astype(int)), p, Order(p))
        for k, (name, p) in enumerate(rows.forecasts.items())
    }
    eces = [judged["consistency"]["ece"] for judged in each.values() if "roc" in judged]

    def means(members: np.ndarray) -> Figures:
        return {name: sample.part(members).mean(loss[members]) for name, loss in observed.items()}

    return {
        **{name: estimates[name].value for name in (*LOSSES, "accuracy")},
        "intervals": measures.as_figures(estimates),
        "baseline": baseline | {"accuracy": float(shares.max())},
        "effective_rarer": min(sample.effective(sample.y == k) for k in np.flatnonzero(shares)),
        "certain_and_wrong": int(sample.copies @ np.isinf(observed["log_loss"])),
        "top_label": _top_label(right, proba.max(axis=0), rows),
        "classwise_ece": float(np.mean(eces)),
        "classes": each,
        "groups": {name: means(members) for name, members in rows.groups.items()},
        "periods": {name: means(members) for name, members in rows.periods.items()},
    }


def _mean(
    sample: Sample, values: np.ndarray, by_class: Iterable[np.ndarray], scale: Scale = "plain"
) -> Estimate:
    """Estimate the mean of `values`. `by_class` has what they would be if each class were true."""
    if not math.isfinite(mean := sample.mean(values)):
        return Estimate(mean, math.nan, math.nan, math.nan)
    single = sample.share / sample.copies
    steps = typical_steps(sample, (single * (line - mean) for line in by_class))
    squares, cubes = sample.power_sums(sample.share * (values - mean))
    return interval(sample, mean, spread_of(sample, squares, cubes, steps), scale)


def _top_label(right: Sample, confidence: np.ndarray, rows: Rows) -> Figures:
    order = Order(confidence)
    right = measures.prepared(right, order)
    figures = _against_the_rest(right, confidence, order)
    if "consistency" not in figures:  # always right or always wrong, which the test can still judge
        figures["consistency"] = consistency(right, confidence, order)._asdict()
    figures["groups"] = parts.groups(right, confidence, order.split(rows.groups), 0.5)
    return figures | periods.analyse(right, confidence, order, rows.periods)


def _against_the_rest(sample: Sample, p: np.ndarray, order: Order) -> Figures:
    figures = measures.counts(sample) | {"mean_forecast": sample.mean(p)}
    if sample.y.min() == sample.y.max():
        return figures
    model = Forecaster(measures.prepared(sample, order), p, order, Costs(1, 1))
    return figures | binary.calibration_figures(model)
