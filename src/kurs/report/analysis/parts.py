"""The measures within groups (chapter 14) and rating grades (chapter 21)."""

import math

import numpy as np
from scipy import stats

from kurs.metrics.calibration import LOSSES
from kurs.metrics.sampling import LEVEL, Sample
from kurs.report.analysis import measures
from kurs.report.analysis.measures import Figures
from kurs.report.reading import Parts

MAX_BINS, ROWS_IN_A_BIN = 8, 30


def ranked(sample: Sample, scores: np.ndarray) -> Figures:
    auc = measures.auc(sample, scores)
    return measures.counts(sample) | {"auc": auc.value, "intervals": {"auc": auc._asdict()}}


def forecast(sample: Sample, p: np.ndarray) -> Figures:
    figures = ranked(sample, p)
    figures["mean_forecast"] = sample.mean(p)
    figures["intervals"]["residual"] = sample.mean_of(sample.y - p)._asdict()
    return figures | {name: sample.mean(loss(sample.y, p)) for name, loss in LOSSES.items()}


def group(sample: Sample, p: np.ndarray, threshold: float) -> Figures:
    bins = bins_of(p, p, min(MAX_BINS, 1 + len(p) // ROWS_IN_A_BIN))
    curve = (np.flatnonzero(bins == number) for number in np.unique(bins))
    return forecast(sample, p) | {
        "decisions": measures.decisions(sample, p > threshold),
        "calibration_curve": [_frequency(sample.part(rows), p[rows]) for rows in curve],
    }


def grades(sample: Sample, p: np.ndarray, members: Parts, is_forecast: bool = True) -> Figures:
    """List them from the safest. PD is the mean forecast; a small p says it is too low."""
    found = {}
    for name, rows in members.items():
        part = sample.part(rows)
        grade = found[name] = measures.counts(part) | _frequency(part, p[rows])
        test = stats.beta.cdf(grade["mean_forecast"], *part.jeffreys()) if is_forecast else math.nan
        grade["p_value"] = float(test)
    return dict(sorted(found.items(), key=lambda item: item[1]["mean_forecast"]))


def bins_of(values: np.ndarray, reference: np.ndarray, count: int) -> np.ndarray:
    return np.searchsorted(np.quantile(reference, np.arange(1, count) / count), values)


def _frequency(sample: Sample, p: np.ndarray) -> Figures:
    low, high = stats.beta.ppf([(1 - LEVEL) / 2, (1 + LEVEL) / 2], *sample.jeffreys()).tolist()
    return {
        "mean_forecast": sample.mean(p),
        "prevalence": sample.prevalence,
        "low": low,
        "high": high,
    }
