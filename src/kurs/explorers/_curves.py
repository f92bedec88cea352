"""Curves and bins that several explorers draw."""

import altair as alt
import numpy as np
from scipy.special import log_expit
from sklearn.metrics import roc_curve

from kurs.explorers._panels import Table, guide, line, square

DIAGONAL: Table = {"x": [0, 1], "y": [0, 1]}


def roc_panel(y: np.ndarray, p: np.ndarray, *layers: alt.Chart) -> alt.LayerChart:
    fpr, tpr, _ = roc_curve(y, p)
    curve = line({"x": fpr, "y": tpr}, "logistic")
    return square("krzywa ROC", "FPR", "czułość", guide(DIAGONAL), curve, *layers)


def bin_of(p: np.ndarray, n_bins: int) -> np.ndarray:
    """Number the equal bins from 0. A forecast on an edge goes to the lower one."""
    return np.searchsorted(np.arange(1, n_bins) / n_bins, p)


def calibration_curve(y: np.ndarray, p: np.ndarray, n_bins: int) -> Table:
    """Return each bin's mean forecast, its mean label and its share of the observations."""
    _, bins, sizes = np.unique(bin_of(p, n_bins), return_inverse=True, return_counts=True)
    predicted, observed = (np.bincount(bins, each) / sizes for each in (p, y))
    return {"x": predicted, "y": observed, "share": sizes / len(y)}


def log_loss(y: np.ndarray, z: np.ndarray) -> float:
    """Take logits, which do not round to certainty."""
    return -log_expit(np.where(y == 1, z, -z)).mean()


def histogram(p: np.ndarray, n_bins: int, sign: int = 1) -> Table:
    edges = np.linspace(0, 1, n_bins + 1)
    counts = np.bincount(bin_of(p, n_bins), minlength=n_bins)
    return {"x": edges[:-1], "x2": edges[1:], "y": sign * counts, "y2": 0}
