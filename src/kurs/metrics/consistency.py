"""Chapter 8's consistency band and test: what forecasts would show if they were calibrated.

Neighbouring forecasts are pooled into cells, so a draw costs the same for any number of rows. In a
simple sample the labels are drawn from the forecasts. Under weights or clusters they can't be,
since a weight may depend on the label: then the cells' residuals are drawn from a normal
distribution with the covariance that the clusters' own residuals have.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import isotonic_regression

from kurs.metrics.sampling import Sample

BINS, CELLS_IN_A_BIN = 10, 40
TEST_DRAWS, BAND_DRAWS = 999, 200
BAND = [5, 95]


class Consistency(NamedTuple):
    ece: float  # in ten bins with equal numbers of rows
    p_value: float
    forecast: list[float]  # these run over the cells
    curve: list[float]  # isotonic
    low: list[float]
    high: list[float]


def consistency(sample: Sample, p: np.ndarray) -> Consistency:
    rng = np.random.default_rng(0)
    edges = np.percentile(p, np.linspace(0, 100, BINS * CELLS_IN_A_BIN + 1))[1:-1]
    used, cell = np.unique_inverse(np.searchsorted(edges, p))
    in_bin = np.eye(BINS)[used // CELLS_IN_A_BIN]
    share = np.bincount(cell, sample.share)
    forecast = (np.bincount(cell, sample.share * p) / share).clip(0, 1)
    observed = np.bincount(cell, sample.share * (sample.y - p))
    if sample.is_simple:
        counts = np.bincount(cell)
        drawn = (
            rng.binomial(counts, forecast, (TEST_DRAWS, len(counts))) / counts - forecast
        ) * share
        binned = drawn @ in_bin
    else:
        covariance = _covariance(sample, sample.share * (sample.y - p), cell)
        least = np.bincount(cell, sample.share * sample.share.min() * p * (1 - p))
        drawn = _normal(rng, covariance, least)
        binned = _normal(rng, in_bin.T @ covariance @ in_bin, least @ in_bin)
    ece = float(np.abs(observed @ in_bin).sum())
    as_large = np.count_nonzero(np.abs(binned).sum(axis=1) >= ece - 1e-12)

    def curve(residuals: np.ndarray) -> np.ndarray:
        return isotonic_regression(forecast + residuals / share, weights=share).x.clip(0, 1)

    band = np.percentile([curve(draw) for draw in drawn[:BAND_DRAWS]], BAND, axis=0)
    p_value = (as_large + 1) / (TEST_DRAWS + 1)
    return Consistency(
        ece, float(p_value), forecast.tolist(), curve(observed).tolist(), *band.tolist()
    )


def _covariance(sample: Sample, residuals: np.ndarray, cell: np.ndarray) -> np.ndarray:
    unit = np.arange(len(cell)) if sample.cluster is None else sample.cluster
    totals = sparse.csr_array((residuals, (unit, cell)))
    return np.asarray((totals.T @ totals).toarray())


def _normal(rng: np.random.Generator, covariance: np.ndarray, least: np.ndarray) -> np.ndarray:
    """Rows with no events have next to no residuals, but at `least` a simple sample's variance."""
    values, vectors = np.linalg.eigh(covariance + np.diag((least - np.diag(covariance)).clip(0)))
    # The symmetric root, which a rounding error can't turn as it can the eigenvectors.
    root = vectors * np.sqrt(values.clip(0)) @ vectors.T
    return rng.standard_normal((TEST_DRAWS, len(values))) @ root
