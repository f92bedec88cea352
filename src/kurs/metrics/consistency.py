"""Chapter 8's consistency band and test: what forecasts would show if they were calibrated.

Neighbouring forecasts are pooled into cells, so a draw costs the same for any number of rows. In a
simple sample the labels are drawn from the forecasts. Under weights or clusters they can't be,
since a weight may depend on the label: then the cells' residuals are drawn from a normal
distribution with the covariance that the units' own residuals have.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import isotonic_regression
from scipy.special import stdtrit

from kurs.metrics.intervals import ALPHA, has_enough_units
from kurs.metrics.ranking import Order
from kurs.metrics.sampling import Sample

BINS, CELLS_IN_A_BIN = 10, 40
TEST_DRAWS, BAND_DRAWS = 999, 200
BAND = [5, 95]


class Consistency(NamedTuple):
    """The test of ECE, and the calibration curve with the band that chance allows it."""

    ece: float  # in ten bins with equal numbers of observations
    ece_high: float  # a one-sided 95% bound on the population's
    p_value: float
    forecast: list[float]  # these run over the cells
    curve: list[float]  # isotonic
    low: list[float]
    high: list[float]


def consistency(sample: Sample, p: np.ndarray, order: Order) -> Consistency:
    """Return the test and the band for a `sample`, its forecasts `p` and their `order`."""
    rng = np.random.default_rng(0)
    numbers = order.bins(order.edges(BINS * CELLS_IN_A_BIN, sample.copies))
    is_used = np.bincount(numbers) > 0
    cell = (is_used.cumsum() - 1)[numbers]
    in_bin = np.eye(BINS)[np.flatnonzero(is_used) // CELLS_IN_A_BIN]
    share = np.bincount(cell, sample.share)
    forecast = (np.bincount(cell, sample.share * p) / share).clip(0, 1)
    observed = np.bincount(cell, sample.share * (sample.y - p))
    between_bins = _covariance(sample, p, numbers // CELLS_IN_A_BIN, BINS)
    if sample.is_simple:
        counts = np.bincount(cell, sample.copies).astype(int)
        events = rng.binomial(counts, forecast, (TEST_DRAWS, len(counts)))
        drawn = (events / counts - forecast) * share
        binned = drawn @ in_bin
    else:
        drawn = _normal(rng, _covariance(sample, p, cell, len(share)), BAND_DRAWS)
        # A sample that has missed the clusters with most events also underrates its own scatter.
        binned = _normal(rng, between_bins, TEST_DRAWS) * (1 + sample.volatility)

    ece = float(np.abs(observed @ in_bin).sum())
    as_large = int(np.count_nonzero(np.abs(binned).sum(axis=1) >= ece - 1e-12))
    p_value, ece_high = (as_large + 1) / (TEST_DRAWS + 1), math.nan
    if has_enough_units(sample):
        # The true ECE is a sum of the bins' mean residuals, with signs that we don't know. The
        # sample's ECE is at least its own sum with those signs, whose variance is at most this.
        variance = np.abs(between_bins).sum()
        ece_high = ece + float(stdtrit(sample.effective_units - 1, 1 - ALPHA)) * math.sqrt(variance)
    elif not sample.is_simple:
        p_value = math.nan

    def curve(residuals: np.ndarray) -> np.ndarray:
        return isotonic_regression(forecast + residuals / share, weights=share).x.clip(0, 1)

    band = np.percentile([curve(draw) for draw in drawn[:BAND_DRAWS]], BAND, axis=0)
    return Consistency(
        ece, ece_high, p_value, forecast.tolist(), curve(observed).tolist(), *band.tolist()
    )


def _covariance(sample: Sample, p: np.ndarray, cell: np.ndarray, cells: int) -> np.ndarray:
    """Rows with no events have next to no residuals, so no variance is below what `p` implies."""
    residuals = sample.share * (sample.y - p)
    if sample.cluster is None:
        covariance = np.diag(np.bincount(cell, residuals**2 / sample.copies, cells))
    else:
        totals = sparse.csr_array((residuals, (sample.cluster, cell)), (sample.units, cells))
        covariance = (totals.T @ totals).toarray()
    as_negative, as_positive = sample.share_if
    implied = sample.share * p * (1 - p) * (as_positive * (1 - p) + as_negative * p)
    return covariance + np.diag((np.bincount(cell, implied, cells) - np.diag(covariance)).clip(0))


def _normal(rng: np.random.Generator, covariance: np.ndarray, draws: int) -> np.ndarray:
    values, vectors = np.linalg.eigh(covariance)
    # The symmetric root, which a rounding error can't turn as it can the eigenvectors.
    root = vectors * np.sqrt(values.clip(0)) @ vectors.T
    return rng.standard_normal((draws, len(values))) @ root
