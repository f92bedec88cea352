"""Measures of calibration (chapters 7 and 8)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import brentq, isotonic_regression
from scipy.special import expit, logit, xlogy
from sklearn.linear_model import LogisticRegression

from kurs.errors import KursError
from kurs.metrics.inputs import labels_and_forecasts
from kurs.metrics.sampling import Sample

LOGIT_CLIP = 1e-6
LOSSES = {
    "brier": lambda y, p: (p - y) ** 2,
    "log_loss": lambda y, p: -xlogy(y, p) - xlogy(1 - y, 1 - p),  # not clipped
}


class Decomposition(NamedTuple):
    score: float
    miscalibration: float
    discrimination: float
    uncertainty: float


class CalibrationLine(NamedTuple):
    slope: float
    intercept: float  # fitted together with the slope
    offset: float  # the intercept with the slope held at 1: calibration in the large


def decompose(y: ArrayLike, p: ArrayLike, score: str = "brier") -> Decomposition:
    """Split "brier" or "log_loss" into miscalibration − discrimination + uncertainty.

    This is the isotonic (CORP) decomposition of Dimitriadis, Gneiting and Jordan (2021).
    """
    if score not in LOSSES:
        raise KursError('Argument score to "brier" albo "log_loss".')
    y, p = labels_and_forecasts(y, p)
    sample = Sample(y, np.ones(len(y)))
    return decomposition_of(sample, p, isotonic_fit(y, p), score)


def decomposition_of(
    sample: Sample, p: np.ndarray, isotonic: np.ndarray, score: str
) -> Decomposition:
    total, recalibrated, constant = (
        sample.mean(LOSSES[score](sample.y, forecast))
        for forecast in (p, isotonic, sample.prevalence)
    )
    return Decomposition(total, total - recalibrated, constant - recalibrated, constant)


def isotonic_fit(y: np.ndarray, p: np.ndarray, w: np.ndarray | None = None) -> np.ndarray:
    """Return each row's value on the best non-decreasing curve. Equal forecasts share one."""
    index = np.unique_inverse(p)[1]
    counts, events = np.bincount(index, w), np.bincount(index, y if w is None else y * w)
    return isotonic_regression(events / counts, weights=counts).x.clip(0, 1)[index]


def expected_calibration_error(
    y: ArrayLike, p: ArrayLike, n_bins: int = 10, strategy: str = "uniform"
) -> float:
    """Return the mean gap between forecast and frequency, in `calibration_curve`'s bins."""
    if strategy not in ("uniform", "quantile") or n_bins < 1:
        raise KursError('Podaj dodatnie n_bins oraz strategy "uniform" albo "quantile".')
    y, p = labels_and_forecasts(y, p)
    edges = np.linspace(0, 1, n_bins + 1)
    if strategy == "quantile":
        edges = np.percentile(p, 100 * edges)
    return float(np.abs(np.bincount(np.searchsorted(edges[1:-1], p), y - p)).sum() / len(y))


def calibration_line(y: ArrayLike, p: ArrayLike) -> CalibrationLine:
    """Regress the labels on the forecasts' logits. What has no finite estimate is nan."""
    y, p = labels_and_forecasts(y, p)
    return line_of(Sample(y, np.ones(len(y))), p)


def line_of(sample: Sample, p: np.ndarray) -> CalibrationLine:
    y, z = sample.y, _logits(p)
    positive, negative = z[y == 1], z[y == 0]
    if not len(positive) or not len(negative):
        return CalibrationLine(np.nan, np.nan, np.nan)
    offset = float(brentq(lambda shift: sample.mean(expit(z + shift)) - sample.prevalence, -50, 50))
    if positive.min() >= negative.max() or negative.min() >= positive.max():
        return CalibrationLine(np.nan, np.nan, offset)
    model = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-10)
    scaled = (z - z.mean()) / z.std()  # forecasts may barely differ
    model.fit(scaled[:, None], y, sample.w / sample.w.mean())
    slope = float(model.coef_[0, 0] / z.std())
    return CalibrationLine(slope, float(model.intercept_[0] - slope * z.mean()), offset)


def line_errors(sample: Sample, p: np.ndarray, line: CalibrationLine) -> CalibrationLine:
    """Return the three standard errors. They are sandwich ones, so the line need not be true."""
    z = _logits(p)
    shifted, fitted = expit(z + line.offset), expit(line.intercept + line.slope * z)
    variance = fitted * (1 - fitted)
    with np.errstate(divide="ignore", invalid="ignore"):
        centre = sample.share @ (variance * z) / (sample.share @ variance)
        slope = (sample.y - fitted) * (z - centre) / (sample.share @ (variance * (z - centre) ** 2))
        intercept = (sample.y - fitted) / (sample.share @ variance) - centre * slope
        offset = (sample.y - shifted) / (sample.share @ (shifted * (1 - shifted)))
    return CalibrationLine(*map(sample.error, (slope, intercept, offset)))


def _logits(p: np.ndarray) -> np.ndarray:
    return logit(p.clip(LOGIT_CLIP, 1 - LOGIT_CLIP))
