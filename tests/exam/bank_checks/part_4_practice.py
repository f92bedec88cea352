"""Chapters 17 to 22."""

import numpy as np
from scipy import special, stats
from statsmodels.duration.survfunc import SurvfuncRight

from bank_checks.tools import (
    expected,
    logarithmic,
    posterior,
    squared,
)


def boosting_step(y, p, penalty, rate):
    def loss(v):
        return logarithmic(y, special.expit(special.logit(p) + v)).sum() + penalty * v**2 / 2

    steps = np.array([-1e-3, 0, 1e-3])
    parabola = np.polyfit(steps, list(map(loss, steps)), 2)
    return special.expit(special.logit(p[0]) - rate * parabola[1] / (2 * parabola[0]))


def disagreement(a, b):
    mean = [(a + b) / 2, 1 - (a + b) / 2]
    return np.mean([special.rel_entr([p, 1 - p], mean).sum() for p in (a, b)])


def sampled(share, draws, low, high):
    counts = np.arange(draws + 1)
    return sum(
        expected(squared, part * stats.binom.pmf(counts, draws, p), p, counts / draws)
        for part, p in [(share, high), (1 - share, low)]
    )


def clustered(days, size, tau, rho):
    one_day = tau**2 * np.where(np.eye(size), 1, rho)
    return np.sqrt(days * one_day.sum()) / (days * size)


def adaptive(alpha, step, missed):
    level = 1 - alpha
    for error in missed:
        level += step * (error - alpha)
    return level


def both_ways(a, b):
    a, b = a / a.sum(), b / b.sum()
    return special.rel_entr(a, b).sum() + special.rel_entr(b, a).sum()


def kaplan_meier(time, event, horizon):
    assert len({*time, horizon}) == len(time) + 1
    fitted = SurvfuncRight(time, event)
    return 1 - fitted.surv_prob[fitted.surv_times <= horizon][-1]


CHECKS = {
    "17-lisc": boosting_step,
    "17-zalezne-cechy": lambda prevalence, sick, healthy: (
        posterior(prevalence, sick**2, healthy**2) - posterior(prevalence, sick, healthy)
    ),
    "18-wygladzanie": lambda p, epsilon: np.average(
        [-np.log(p[0]), -np.log(p).mean()], weights=[1 - epsilon, epsilon]
    ),
    "18-zespol": disagreement,
    "19-slowa-klas": lambda logs: 1 - special.softmax(logs)[1],
    "19-losowanie": sampled,
    "20-efekt-schematu": clustered,
    "20-adaptacja": adaptive,
    "21-iv": lambda bad, good: both_ways(bad, good),
    "21-psi": lambda n, m, old, new: both_ways(old, new) * n * m / (n + m),
    "22-kaplan-meier": kaplan_meier,
    "22-wagi-cenzurowania": lambda p, early, late: np.average(
        squared(np.array([1, 0, 0]), p[[0, 2, 3]]), weights=[late, early, early]
    ),
}
