"""All that depends only on the order of the scores (chapters 4, 5, 10 and 21), from one sort."""

import math
from functools import cached_property

import numpy as np

from kurs.metrics.sampling import Sample


class Ranking:
    """Needs rows of both classes. Its arrays run over the distinct scores, lowest first."""

    def __init__(self, sample: Sample, scores: np.ndarray) -> None:
        self.sample = sample
        self.scores, self.place = np.unique_inverse(scores)
        self.positive = np.bincount(self.place, sample.w * sample.y)
        self.negative = np.bincount(self.place, sample.w * (1 - sample.y))
        # The weight at or above each score, and then 0 for a threshold above them all.
        self.tp, self.fp = (
            np.r_[v[::-1].cumsum()[::-1], 0] for v in (self.positive, self.negative)
        )

    def above(self, thresholds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return TP and FP of the rule `score > threshold`."""
        index = np.searchsorted(self.scores, thresholds, "right")
        return self.tp[index], self.fp[index]

    @cached_property
    def placements(self) -> np.ndarray:
        """The share of its pairs that each row gets right, ties as halves."""
        negatives_below = 1 - (self.fp[1:] + self.negative / 2) / self.fp[0]
        positives_above = (self.tp[1:] + self.positive / 2) / self.tp[0]
        return np.where(
            self.sample.y == 1, negatives_below[self.place], positives_above[self.place]
        )

    @property
    def precision(self) -> np.ndarray:
        return self.tp[:-1] / (self.tp + self.fp)[:-1]

    @property
    def average_precision(self) -> float:
        return float(self.positive @ self.precision / self.tp[0])

    @property
    def average_precision_influence(self) -> np.ndarray:
        """A row counts at its own score, and in the precision at every lower positive's."""
        y, precision = self.sample.y, self.precision
        lower = self.positive / (self.tp + self.fp)[:-1]
        as_positive = precision - self.average_precision + lower.cumsum()
        change = y * as_positive[self.place] - (lower * precision).cumsum()[self.place]
        return change / self.sample.prevalence

    @property
    def kolmogorov_smirnov(self) -> float:
        return float(np.abs(self.tp / self.tp[0] - self.fp / self.fp[0]).max())


def delong(sample: Sample, placements: np.ndarray) -> tuple[float, float]:
    """Return AUC and its standard error or, given a difference of placements, the difference's.

    With clusters this is the estimator of Obuchowski (1997), but for its cross term's divisor.
    """
    terms, value = np.zeros(len(placements)), math.nan
    for rows in (sample.y == 0, sample.y == 1):
        share = sample.w[rows] / sample.w[rows].sum()
        value = float(np.average(placements[rows], weights=sample.w[rows]))
        units = np.count_nonzero(sample.by_unit(rows))
        correction = math.sqrt(units / (units - 1)) if units > 1 else math.nan
        terms[rows] = correction * share * (placements[rows] - value)
    totals = sample.by_unit(terms)
    return value, math.sqrt(totals @ totals)
