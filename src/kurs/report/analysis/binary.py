"""Probabilities of a binary outcome."""

import itertools
from collections.abc import Mapping

import numpy as np

from kurs.metrics.consistency import consistency
from kurs.metrics.decisions import all_positive_benefit
from kurs.metrics.sampling import Sample
from kurs.report.analysis import measures, parts, periods
from kurs.report.analysis.measures import Costs, Figures, Forecaster, Scorer
from kurs.report.options import Options
from kurs.report.reading import Rows

THRESHOLDS = np.arange(1, 100) / 100
CURVE_POINTS = 40


def analyse(rows: Rows, options: Options) -> Figures:
    sample, given = rows.sample, (1, 1) if options.costs is None else options.costs
    costs = float(given[0]), float(given[1])
    threshold, prevalence = costs[0] / sum(costs), sample.prevalence
    grid = _decision_thresholds(threshold, prevalence)
    models = {name: Forecaster(sample, p, costs) for name, p in rows.forecasts.items()}
    figures = measures.counts(sample) | {
        "costs": {"fp": costs[0], "fn": costs[1], "given": options.costs is not None},
        "threshold": threshold,
        "curve_thresholds": THRESHOLDS.tolist(),
        "decision_thresholds": grid.tolist(),
        "baseline": measures.baseline(sample, costs)
        | {"net_benefit_all_positive": all_positive_benefit(prevalence, THRESHOLDS).tolist()},
        "models": {
            name: model_figures(model, rows)
            | {
                "net_benefit": model.net_benefit(THRESHOLDS),
                "decision_curve": model.decision_curve(grid),
                "thresholds": model.thresholds(threshold),
                "grades": parts.grades(sample, model.p, rows.grades),
            }
            for name, model in models.items()
        },
        "comparisons": comparisons(models),
    }
    if options.prevalence is not None:
        figures["at_prevalence"] = _at_prevalence(rows, float(options.prevalence), costs)
    return figures


def model_figures(model: Forecaster, rows: Rows | None = None) -> Figures:
    sample, p = model.sample, model.p
    figures = model.figures() | {"consistency": consistency(sample, p)._asdict()}
    if figures["certain_forecasts"] and len(rest := np.flatnonzero((p > 0) & (p < 1))):
        figures["calibration_without_certain"] = measures.line(sample.part(rest), p[rest])
    if rows:
        groups = rows.groups.items()
        figures["groups"] = {
            g: parts.group(sample.part(i), p[i], model.threshold) for g, i in groups
        }
        figures |= periods.analyse(sample, p, rows.periods)
    return figures


def comparisons(models: Mapping[str, Scorer]) -> list[Figures]:
    pairs = itertools.combinations(models, 2)
    return [{"first": a, "second": b, **models[a].against(models[b])} for a, b in pairs]


def _decision_thresholds(threshold: float, prevalence: float) -> np.ndarray:
    """Span the threshold and the prevalence, near which a model matters most."""
    low, high = sorted([threshold, prevalence])
    top = min(5 * high, max(0.98, (1 + high) / 2))
    spacing = np.geomspace if low < top / 40 else np.linspace
    return np.unique([*spacing(min(low / 5, top / CURVE_POINTS), top, CURVE_POINTS), threshold])


def _at_prevalence(rows: Rows, prevalence: float, costs: Costs) -> Figures:
    """Chapter 12's correction assumes that the forecasts suit the file's own prevalence."""
    sample: Sample = rows.sample.at_prevalence(prevalence)
    old = rows.sample.prevalence
    odds = prevalence / (1 - prevalence) * (1 - old) / old
    return {
        "prevalence": prevalence,
        "odds_factor": odds,
        "baseline": measures.baseline(sample, costs),
        "models": {
            name: {
                "as_is": Forecaster(sample, p, costs).figures(),
                "corrected": Forecaster(sample, odds * p / (odds * p + (1 - p)), costs).figures(),
            }
            for name, p in rows.forecasts.items()
        },
    }
