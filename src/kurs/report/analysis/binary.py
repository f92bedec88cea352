"""Probabilities of a binary outcome."""

import itertools
from collections.abc import Mapping

import numpy as np

from kurs.metrics.consistency import consistency
from kurs.metrics.decisions import all_positive_benefit
from kurs.metrics.ranking import Order
from kurs.report.analysis import decisions, measures, parts, periods
from kurs.report.analysis.decisions import Costs
from kurs.report.analysis.measures import Figures, Forecaster, Scorer
from kurs.report.options import Options
from kurs.report.reading import Rows

THRESHOLDS = np.arange(1, 100) / 100


def analyse(rows: Rows, options: Options) -> Figures:
    """Return the figures of the models in `rows`, at the costs and prevalence in `options`."""
    costs = Costs(*map(float, (1, 1) if options.costs is None else options.costs))
    forecasts = {name: costs.tied(p) for name, p in rows.forecasts.items()}
    orders = {name: Order(p) for name, p in forecasts.items()}
    sample = measures.prepared(rows.sample, next(iter(orders.values())))
    models = {name: Forecaster(sample, p, orders[name], costs) for name, p in forecasts.items()}
    grid = decisions.curve_thresholds(costs.threshold, sample.prevalence)
    always = all_positive_benefit(sample.prevalence, THRESHOLDS)
    figures = measures.counts(sample) | {
        "costs": costs._asdict() | {"given": options.costs is not None},
        "threshold": costs.threshold,
        "curve_thresholds": THRESHOLDS.tolist(),
        "decision_thresholds": grid.tolist(),
        "baseline": measures.baseline(sample, costs)
        | {"net_benefit_all_positive": always.tolist()},
        "models": {name: _model(model, rows, grid) for name, model in models.items()},
        "comparisons": comparisons(models),
    }
    if options.prevalence is not None:
        figures["at_prevalence"] = _at_prevalence(models, float(options.prevalence))
    return figures


def calibration_figures(model: Forecaster) -> Figures:
    """Return a `model`'s measures with its test of calibration."""
    figures = model.figures()
    figures["consistency"] = consistency(model.sample, model.p, model.order)._asdict()
    if 0 < figures["certain_forecasts"] < model.sample.size:
        line = {name: figures["intervals"][name] for name in figures["calibration"]}
        figures["calibration_without_certain"] = line
        figures["auc_without_certain"] = model.auc_without_certain()._asdict()
    return figures


def comparisons(models: Mapping[str, Scorer]) -> list[Figures]:
    """Return the paired differences between every two of the `models`."""
    pairs = list(itertools.combinations(models, 2))
    return [{"first": a, "second": b, **models[a].against(models[b], len(pairs))} for a, b in pairs]


def _model(model: Forecaster, rows: Rows, grid: np.ndarray) -> Figures:
    sample, p, order, threshold = model.sample, model.p, model.order, model.costs.threshold
    return calibration_figures(model) | {
        "groups": parts.groups(sample, p, order.split(rows.groups), threshold),
        **periods.analyse(sample, p, order, rows.periods),
        "net_benefit": decisions.net_benefit(model.ranking, THRESHOLDS).tolist(),
        "decision_curve": decisions.decision_curve(model.ranking, order, grid),
        "thresholds": model.thresholds(threshold),
        "curves": model.curves(),
        "grades": parts.grades(sample, p, rows.grades),
    }


def _at_prevalence(models: dict[str, Forecaster], prevalence: float) -> Figures:
    """Chapter 12's correction assumes that the forecasts suit the file's own prevalence."""
    first = next(iter(models.values()))
    sample, old = first.sample.at_prevalence(prevalence), first.sample.prevalence
    odds = prevalence / (1 - prevalence) * (1 - old) / old
    versions = {}
    for name, model in models.items():
        corrected = odds * model.p / (odds * model.p + (1 - model.p))  # in the same order
        corrected = model.costs.tied(corrected)
        versions[name] = {
            "as_is": Forecaster(sample, model.p, model.order, model.costs).figures(),
            "corrected": Forecaster(sample, corrected, model.order, model.costs).figures(),
        }
    return {
        "prevalence": prevalence,
        "odds_factor": odds,
        "baseline": measures.baseline(sample, first.costs),
        "models": versions,
    }
