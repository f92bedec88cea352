"""Chapter 23."""

import itertools

import numpy as np
import pytest
from scipy import stats

from bank_checks.tools import Proved, Refuted, points, precision, sample


def p_value(hits, alarms, target):
    return stats.binomtest(hits, alarms, target, alternative="greater").pvalue


def fewest_alarms(m, target, confidence):
    return next(n for n in itertools.count(1) if m * stats.binom.pmf(n, n, target) < 1 - confidence)


def threshold_from_plot(ax, n, recall, confidence, lowest):
    """The plot must show the binomial law; the answer comes from Clopper and Pearson's bound."""
    misses, at_most = points(ax)
    assert at_most == pytest.approx(stats.binom.cdf(misses, n, 1 - recall), abs=6e-4)
    bounds = [stats.beta.ppf(1 - confidence, n - k, k + 1) for k in range(len(lowest))]
    return lowest[np.array(bounds) >= recall].max()


def fraud_report(n, recall, confidence, models):
    fewest_hits = stats.binom.ppf(confidence, n, recall) + 1
    ten_frauds_fail = stats.binom.cdf(np.ceil(10 * recall) - 1, 10, recall + 0.02)
    return [
        bool(1 - confidence < 1 - recall),
        (1 - confidence) / models,
        fewest_hits / n > recall,
        ten_frauds_fail > 0.05,
        None,
    ]


def recall_falls(rng):
    y, scores = sample(rng)
    low, high = np.sort(rng.choice(scores, 2))
    return np.mean(scores[y == 1] >= low) >= np.mean(scores[y == 1] >= high)


def lowest_score(rng):
    n, recall = rng.integers(1, 8), rng.uniform(0.6, 0.95)
    recalls = stats.norm.sf(rng.normal(size=(5000, n)).min(axis=1))
    return abs(np.mean(recalls < recall) - recall**n) < 0.03


def two_guarantees(rng):
    """Each of forty equally likely samples may break either guarantee."""
    first, second = (rng.permutation(40) < 2 for _ in range(2))
    return np.mean(~first & ~second) >= 0.9


CHECKS = {
    "23-wartosc-p": lambda n, target: p_value(n - 1, n, target),
    "23-liczba-alarmow": fewest_alarms,
    "23-wykres": threshold_from_plot,
    "23-raport": fraud_report,
    "23-dowod": {
        "nizszy-prog": Proved(recall_falls),
        "wyzszy-prog": Refuted(
            lambda: [precision(3, 1), precision(1, 1)], lambda low, high: low < 0.7 or high >= 0.7
        ),
        "najnizszy-wynik": Proved(lowest_score),
        "dwie-gwarancje": Proved(two_guarantees),
        "bez-przeoczen": Refuted(lambda: [p_value(10, 10, 0.8)], lambda passed: passed <= 0.05),
        "srednia-czulosc": Refuted(
            lambda: [np.average([0.9, 0.5], weights=[95, 5])], lambda mean: mean >= 0.9
        ),
    },
}
