"""Chapter 25."""

import itertools

import numpy as np
from scipy import special, stats

from bank_checks.tools import Proved, Refuted, points


def ends(z, margin):
    return stats.logistic.cdf([z - margin, z + margin])


def upper_end(b, w, x, se_b, se_w, cov):
    root = np.linalg.cholesky([[se_b**2, cov], [cov, se_w**2]])
    return ends(b + w * x, 1.96 * np.linalg.norm([1, x] @ root))[1]


def spread_of_claims(n, m, s):
    """Any law with this mean and deviation will do, so take a beta."""
    size = m * (1 - m) / s**2 - 1
    return stats.betabinom.std(n, m * size, (1 - m) * size)


def information_value(values, weights, c_fp, c_fn):
    """Search every rule: one decision for each value, or the same for all."""
    costs = {
        rule: np.average(np.where(rule, c_fp * (1 - values), c_fn * values), weights=weights)
        for rule in itertools.product([False, True], repeat=len(values))
    }
    return min(cost for rule, cost in costs.items() if len(set(rule)) == 1) - min(costs.values())


def disagreement(ax, threshold):
    refuses = points(ax)[1] > threshold
    return np.mean([first != second for first, second in itertools.combinations(refuses, 2)])


def surgery_report(z, error, threshold):
    possible = special.expit(stats.norm.ppf(np.linspace(0.001, 0.999, 999), z, error))
    low, high = ends(z, 2 * error)
    return [high, possible.mean() < threshold, low < threshold < high, None, None]


def odds_ratio(rng):
    margin = rng.uniform(0.1, 2)
    first, second = (ends(z, margin) for z in rng.normal(size=2))
    return np.allclose(np.diff(special.logit(first)), np.diff(special.logit(second)))


def one_side(rng):
    c_fp, c_fn = rng.uniform(1, 5, 2)
    values = rng.uniform(c_fp / (c_fp + c_fn), 1, 4)
    return information_value(values, rng.random(4), c_fp, c_fn) == 0


def both_events(rng):
    a, b = rng.uniform(0.2, 5, 2)
    return stats.betabinom.pmf(2, 2, a, b) >= stats.beta.mean(a, b) ** 2


CHECKS = {
    "25-delta": upper_end,
    "25-portfel": spread_of_claims,
    "25-informacja": lambda low, high, share, c_fn: information_value(
        np.array([low, high]), [1 - share, share], 1, c_fn
    ),
    "25-wykres": disagreement,
    "25-raport": surgery_report,
    "25-dowod": {
        "iloraz-szans": Proved(odds_ratio),
        "srodek": Refuted(lambda: [ends(-2, 2).mean(), special.expit(-2)], np.isclose),
        "jedna-strona": Proved(one_side),
        "dwa-zdarzenia": Proved(both_events),
        "wiekszy-margines": Refuted(
            lambda: [np.ptp(ends(0, 1)), np.ptp(ends(-5, 2))], lambda small, large: small < large
        ),
        "wiekszy-rozrzut": Refuted(
            lambda: [np.mean(4 * np.array(values)) for values in ([0.3], [0.1, 0.5])],
            lambda certain, spread: spread > certain + 1e-12,
        ),
    },
}
