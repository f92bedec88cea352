"""What the checks of several parts share."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import optimize, special, stats
from sklearn import metrics


@dataclass
class Proved:
    """A true statement: `holds(rng)` tries it on random data."""

    holds: Callable


@dataclass
class Refuted:
    """A false one: `numbers()` works the key's counterexample, and `claim(*numbers)` fails."""

    numbers: Callable
    claim: Callable


def points(ax, line=0):
    return ax.lines[line].get_xydata().T


def bar_heights(ax):
    return [np.array([bar.get_height() for bar in bars]) for bars in ax.containers]


def intervals(ax):
    """The ends of horizontal error bars, by their labels."""
    labels = {label.get_position()[1]: label.get_text() for label in ax.get_yticklabels()}
    return {labels[y]: (low, high) for (low, y), (high, _) in ax.collections[0].get_segments()}


def sample(rng, size=12):
    """Labels of both classes, and forecasts with ties."""
    return rng.permutation([0, 1, *rng.integers(2, size=size - 2)]), rng.integers(1, 10, size) / 10


def ranked(*y):
    """Labels and scores, from labels that are listed from the highest score down."""
    return np.array(y), -np.arange(len(y))


def auc(y, scores):
    y, scores = np.array(y), np.array(scores, float)
    return stats.mannwhitneyu(scores[y == 1], scores[y == 0], method="asymptotic").statistic / (
        y.sum() * (1 - y).sum()
    )


ap = metrics.average_precision_score
brier = functools.partial(metrics.brier_score_loss, pos_label=1)
log_loss = functools.partial(metrics.log_loss, labels=[0, 1])


def root(function, low=1e-9, high=1 - 1e-9):
    return optimize.brentq(function, low, high, xtol=1e-12)


def best(loss):
    options = {"xatol": 1e-10}
    return optimize.minimize_scalar(loss, bounds=(1e-9, 1 - 1e-9), options=options).x


def posterior(prior, if_positive, if_negative):
    joint = np.array([1 - prior, prior]) * [if_negative, if_positive]
    return np.average([0, 1], weights=joint)


def precision(tp, fp):
    return np.average([1, 0], weights=[tp, fp])


def rows(positive, negative):
    """Labels and scores, from counts that are listed from the highest score down."""
    scores = -np.arange(len(positive))
    y = np.repeat([1, 0], [sum(positive), sum(negative)])
    return y, np.r_[np.repeat(scores, positive), np.repeat(scores, negative)]


def expected(loss, share, eta, p):
    """The risk of forecasts `p` in groups with these shares and true probabilities."""
    share, eta, p = np.broadcast_arrays(*map(np.atleast_1d, (share, eta, p)))
    return np.sum(share * (eta * loss(1, p) + (1 - eta) * loss(0, p)))


def squared(y, p):
    return (y - p) ** 2


def logarithmic(y, p):
    return -special.xlogy(y, p) - special.xlogy(1 - y, 1 - p)


def shifted(p, old, new):
    return posterior(new, p / old, (1 - p) / (1 - old))
