"""Probabilities of many classes (chapters 2, 7, 9 and 18)."""

from dataclasses import replace

import numpy as np

from kurs.metrics.sampling import Sample
from kurs.report.analysis import binary, measures, parts, periods
from kurs.report.analysis.measures import Figures, Forecaster
from kurs.report.options import Options
from kurs.report.reading import Rows


def analyse(rows: Rows, options: Options) -> Figures:
    sample, proba = rows.sample, np.column_stack(list(rows.forecasts.values()))
    shares = np.bincount(sample.y, sample.share, proba.shape[1])
    losses = _losses(proba[np.arange(len(proba)), sample.y], (proba**2).sum(axis=1))
    constant = _losses(shares[sample.y], shares @ shares)
    right = replace(sample, y=(proba.argmax(axis=1) == sample.y).astype(int))
    intervals = {name: sample.mean_of(loss, "log") for name, loss in losses.items()}
    intervals |= {f"{name}_gain": sample.mean_of(constant[name] - losses[name]) for name in losses}
    intervals["accuracy"] = sample.interval(right.prevalence, sample.error(right.y), "logit")

    top_label = _against_the_rest(right, proba.max(axis=1))
    top_label["groups"] = {
        name: parts.group(right.part(i), proba[i].max(axis=1), 0.5)
        for name, i in rows.groups.items()
    }
    top_label |= periods.analyse(right, proba.max(axis=1), rows.periods)
    each = {
        name: _against_the_rest(replace(sample, y=(sample.y == k).astype(int)), proba[:, k])
        for k, name in enumerate(rows.forecasts)
    }
    judged = [found["consistency"]["ece"] for found in each.values() if "consistency" in found]

    def means(members: np.ndarray) -> Figures:
        return {name: sample.part(members).mean(loss[members]) for name, loss in losses.items()}

    return {
        **{name: intervals[name].value for name in (*losses, "accuracy")},
        "intervals": {name: found._asdict() for name, found in intervals.items()},
        "baseline": {name: sample.mean(loss) for name, loss in constant.items()}
        | {"accuracy": float(shares.max())},
        "effective_rarer": min(sample.effective(sample.y == k) for k in np.flatnonzero(shares)),
        "effective_rows": sample.effective(np.ones(len(proba))),
        "certain_and_wrong": int(np.isinf(losses["log_loss"]).sum()),
        "top_label": top_label,
        "classwise_ece": float(np.mean(judged)),
        "classes": each,
        "groups": {name: means(members) for name, members in rows.groups.items()},
        "periods": {name: means(members) for name, members in rows.periods.items()},
    }


def _losses(of_true_class: np.ndarray, squares: np.ndarray | float) -> dict[str, np.ndarray]:
    with np.errstate(divide="ignore"):
        return {"log_loss": -np.log(of_true_class), "brier": squares - 2 * of_true_class + 1}


def _against_the_rest(sample: Sample, p: np.ndarray) -> Figures:
    figures = measures.counts(sample) | {"mean_forecast": sample.mean(p)}
    if sample.y.min() == sample.y.max():
        return figures
    return figures | binary.model_figures(Forecaster(sample, p, (1, 1)))
