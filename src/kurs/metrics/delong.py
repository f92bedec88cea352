"""The uncertainty of AUC, after DeLong, DeLong and Clarke-Pearson (1988) (chapter 10)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from kurs.errors import KursError
from kurs.metrics.inputs import labels_and_scores
from kurs.metrics.ranking import Ranking, delong
from kurs.metrics.sampling import Sample


class Interval(NamedTuple):
    auc: float
    standard_error: float
    low: float
    high: float


class Comparison(NamedTuple):
    difference: float
    standard_error: float
    low: float
    high: float
    p_value: float


def auc_interval(y: ArrayLike, scores: ArrayLike, level: float = 0.95) -> Interval:
    """Return AUC with its normal interval, cut to [0, 1]."""
    return interval_of(_ranking(y, scores), _quantile(level))


def compare_auc(
    y: ArrayLike, first: ArrayLike, second: ArrayLike, level: float = 0.95
) -> Comparison:
    """Test AUC(first) − AUC(second), for two models that scored the same rows. Two-sided."""
    return comparison_of(_ranking(y, first), _ranking(y, second), _quantile(level))


def interval_of(ranking: Ranking, quantile: float) -> Interval:
    auc, error = delong(ranking.sample, ranking.placements)
    return Interval(
        auc, error, *np.clip([auc - quantile * error, auc + quantile * error], 0, 1).tolist()
    )


def comparison_of(first: Ranking, second: Ranking, quantile: float) -> Comparison:
    sample = first.sample
    difference, error = delong(sample, first.placements - second.placements)
    if error > 1e-12:
        law = stats.norm if sample.cluster is None else stats.t(sample.units - 1)
        p_value = float(2 * law.sf(abs(difference) / error))
    else:  # the same ranking is no evidence; any other case has no variance to test with
        p_value = 1.0 if abs(difference) + error < 1e-12 else np.nan
    margin = quantile * error
    return Comparison(difference, error, difference - margin, difference + margin, p_value)


def _ranking(y: ArrayLike, scores: ArrayLike) -> Ranking:
    y, scores = labels_and_scores(y, scores)
    if y.min() == y.max():
        raise KursError("Do AUC potrzebne są obserwacje z obu klas.")
    return Ranking(Sample(y, np.ones(len(y))), scores)


def _quantile(level: float) -> float:
    if not 0 < level < 1:
        raise KursError("Poziom ufności to liczba między 0 a 1, na przykład 0.95.")
    return float(stats.norm.ppf((1 + level) / 2))
