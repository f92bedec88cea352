"""Chapters 11 to 15."""

from fractions import Fraction

import numpy as np
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

from bank_checks.tools import (
    Proved,
    Refuted,
    auc,
    bar_heights,
    best,
    intervals,
    log_loss,
    logarithmic,
    points,
    posterior,
    precision,
    root,
    sample,
    shifted,
)


def cheapest_point(prevalence, c_fn, fpr, tpr):
    def cost(f, t):
        joint = np.array([[1 - f, f], [1 - t, t]]) * [[1 - prevalence], [prevalence]]
        return np.sum(joint * [[0, 1], [c_fn, 0]])

    return min(map(cost, fpr, tpr))


def benefit(n, positives, tp, fp, t):
    """Net benefit is the cost saved, in units of one miss."""
    model = t * fp + (1 - t) * (positives - tp)
    return (t * (n - positives) - model) / (1 - t) / n


def weighted_threshold(r, c_fp, c_fn):
    eta = root(lambda q: q * c_fn - (1 - q) * c_fp)
    return best(lambda p: r * eta * logarithmic(1, p) + (1 - eta) * logarithmic(0, p))


def balanced_leaf(positives, negatives, k, m):
    return best(lambda p: k / positives * logarithmic(1, p) + m / negatives * logarithmic(0, p))


def rank(n, level):
    return next(j for j in range(1, n + 1) if Fraction(j, n + 1) >= Fraction(str(level)))


def set_coverage(share, a, b, cutoff):
    assert not np.isclose(1 - np.r_[a, b], cutoff).any()
    joint = np.r_[share * a, (1 - share) * b]
    return joint[np.r_[a, b] > 1 - cutoff].sum()


def excess(n, p, observed):
    mean, variance = np.sum(stats.binom.stats(n, p), axis=1)
    return (observed - mean) / variance**0.5


def fpr_gap(low, high, a, b):
    return posterior(a, 1 - high, 1 - low) - posterior(b, 1 - high, 1 - low)


def saving(n, c_fp, c_fn, a_bad, a_good, b_bad, b_good):
    return ((a_bad * c_fn + b_good * c_fp) - (a_good * c_fp + b_bad * c_fn)) / n


def saving_bound(n, cost, caught, refused):
    savings = np.repeat([cost, -1, 0], [caught, refused, n - caught - refused])
    return savings.mean() - 1.96 * stats.sem(savings)


def against_constant(tp, fn, fp, tn, c_fn):
    y, decided = np.repeat([[1, 1, 0, 0], [1, 0, 1, 0]], [tp, fn, fp, tn], axis=1)
    model, *constant = (np.sum(np.where(y, c_fn, 1) * (y != d)) for d in (decided, 0, 1))
    return 1 - model / min(constant)


def saving_from_curve(ax, c_fp, c_fn):
    t = root(lambda p: p * c_fn - (1 - p) * c_fp)
    # A model with no false alarm has the same net benefit if it finds this share of the people.
    return c_fn * np.interp(t, *points(ax))


def threshold_report(c_fp, c_fn, fp_half, fn_half, fp_low, fn_low):
    once, twice = (root(lambda p, k=k: p * k * c_fn - (1 - p) * k * c_fp) for k in (1, 2))
    half, low = [fp_half, fn_half], [fp_low, fn_low]
    cheaper = np.dot(low, [c_fp, c_fn]) < np.dot(half, [c_fp, c_fn]) and sum(low) > sum(half)
    return [once, cheaper, np.isclose(once, twice), None]


def net_benefit(y, alarm, t):
    return np.mean(alarm * np.where(y, 1, -t / (1 - t)))


def cost(y, alarm, c_fp=1, c_fn=5):
    return np.mean(np.where(y, c_fn, c_fp) * (np.array(y) != alarm))


def treating_all(rng):
    y, t = sample(rng)[0], rng.uniform()
    return (net_benefit(y, 1, t) > 0) == (t < y.mean())


def cost_from_benefit(rng):
    (y, p), (c_fp, c_fn) = sample(rng), rng.uniform(1, 9, 2)
    t = c_fp / (c_fp + c_fn)
    return np.isclose(cost(y, p > t, c_fp, c_fn), c_fn * (y.mean() - net_benefit(y, p > t, t)))


def dearest_client(rng):
    c_fp, c_fn = rng.uniform(1, 9, 2)
    return np.isclose(best(lambda p: -min(p * c_fn, (1 - p) * c_fp)), c_fp / (c_fp + c_fn))


def extra_checks(ax, n, frauds, before, after):
    checked, recall = points(ax)
    assert all(np.diff(recall) * frauds <= np.diff(checked) * n)
    return np.diff(np.interp([before, after], checked * n, recall * frauds))[0] / (after - before)


def weighted(eta, r):
    return best(lambda p: r * eta * logarithmic(1, p) + (1 - eta) * logarithmic(0, p))


def weights_report(r, p):
    return [None, shifted(p, 0.5, 1 / (r + 1)), root(lambda eta: weighted(eta, r) - 0.5), None]


def correction_keeps_auc(rng):
    (y, p), (old, new) = sample(rng), rng.uniform(0.05, 0.95, 2)
    return auc(y, [shifted(one, old, new) for one in p]) == auc(y, p)


def lift(y, budget):
    return sum(y[:budget]) / sum(y) / (budget / len(y))


def lift_from_precision(rng):
    y, budget = sample(rng)[0], rng.integers(1, 12)
    return np.isclose(lift(y, budget), y[:budget].mean() / y.mean())


def balanced_threshold(rng):
    eta, prevalence = rng.uniform(0.05, 0.95, 2)
    return (weighted(eta, (1 - prevalence) / prevalence) > 0.5) == (eta > prevalence)


def limit_of_one_class(ax, level):
    row = next(label for label in ax.get_yticklabels() if label.get_text() == "złe")
    bad = next(
        line.get_xdata() for line in ax.lines if line.get_ydata()[0] == row.get_position()[1]
    )
    return 1 - sorted(bad)[rank(len(bad), level) - 1]


def skin_report(n, level, size_a, size_b, rare):
    return [rank(n, level), rare < 1 - level, size_a < size_b, None, None]


def growing_sets(rng):
    measures = np.sort(rng.uniform(size=40))
    lower, higher = np.sort(rng.integers(50, 95, 2)) / 100
    return measures[rank(40, lower) - 1] <= measures[rank(40, higher) - 1]


def enough_for_95(rng):
    n = int(rng.integers(15, 24))
    return (Fraction(n, n + 1) >= Fraction(95, 100)) == (n >= 19)


def coverages(shares, y, forecasts, limit):
    """The coverage of everyone, and of the last kind of case with those that have its set."""
    sets = 1 - np.array(forecasts) <= limit + 1e-12
    covered, alike = sets[range(len(y)), y], (sets == sets[-1]).all(axis=1)
    return np.dot(shares, covered), np.average(covered[alike], weights=np.array(shares)[alike])


def kind_of_drift(ax):
    old, new = np.split(np.array(bar_heights(ax), float), 2, axis=1)

    def kept(axis):
        return np.allclose(*(table / table.sum(axis=axis, keepdims=True) for table in (old, new)))

    same_markers = np.allclose(old.sum(axis=0) / old.sum(), new.sum(axis=0) / new.sum())
    return {
        (True, True, True): "dryfu nie ma",
        (True, False, False): "częstości",
        (False, True, False): "dryf cech",
        (False, False, True): "pojęcia",
    }[kept(axis=1), kept(axis=0), same_markers]


def monitoring_report(n, p, bad, groups):
    return [excess([n], [p], bad), None, stats.binom.mean(groups, 0.05), None, None]


def merged_groups(rng):
    tenths = rng.integers(1, 10, 6)  # each group has three calibrated cells of ten people
    y, p = np.concatenate([np.arange(10) < k for k in tenths]), np.repeat(tenths / 10, 10)
    return np.allclose(*calibration_curve(y, p, n_bins=100))


def rates_after_prior_drift(rng):
    y, p = sample(rng)
    old, new = (
        metrics.confusion_matrix(y, p > 0.5, sample_weight=weights, normalize="true")
        for weights in (None, np.where(y, rng.uniform(2, 9), 1))
    )
    return np.allclose(old, new)


def unequal_precisions(rng):
    tpr, fpr, a, b = rng.uniform(size=4)
    return (posterior(a, tpr, fpr) > posterior(b, tpr, fpr)) == (a > b)


def outcome(low, high, delta):
    if low > 0:
        return "Poprawa:" if high >= delta else "Poprawa bez znaczenia"
    return "Brak rozstrzygnięcia" if high >= delta else "Brak ważnej poprawy"


def clients_needed(tau, delta):
    return root(lambda n: delta * n**0.5 / tau - 1.96 - 0.84, 1, 1e7)


def bank_report(delta, saving, low, high, tau):
    undecided = outcome(low, high, delta) == "Brak rozstrzygnięcia"
    return [undecided, None, saving > delta, round(clients_needed(tau, delta), -2)]


def narrow_interval(rng):
    estimate, margin = rng.uniform(-0.5, 1.5), rng.uniform(0, 0.5)
    return outcome(estimate - margin, estimate + margin, 1) != "Brak rozstrzygnięcia"


def large_estimate(rng):
    delta, margin = rng.uniform(size=2)
    estimate = max(delta, margin) + rng.uniform(0, 0.1)
    return outcome(estimate - margin, estimate + margin, delta) == "Poprawa:"


def one_disputed_client(rng):
    y, old = rng.integers(2, size=(2, 100))
    return cost(y, old) - cost(y, np.r_[1 - old[0], old[1:]]) <= 0.05 + 1e-12


TWO_MODELS = np.array([[0.15, 0.2], [0.2, 0.9]])


CHECKS = {
    "11-prog": lambda gain, loss, fee: root(lambda p: (1 - p) * gain - p * loss + fee),
    "11-punkt-roc": cheapest_point,
    "11-korzysc": benefit,
    "11-trzy-decyzje": lambda p, send, repair, scrap: min(
        np.average(costs, weights=p) for costs in (send, repair, scrap)
    ),
    "11-wykres": saving_from_curve,
    "11-raport": threshold_report,
    "11-dowod": {
        "wszyscy": Proved(treating_all),
        "trafnosc": Refuted(
            lambda: [10 * cost([1, 1] + [0] * 8, alarm) for alarm in (0, 1)], np.less
        ),
        "koszt-korzysc": Proved(cost_from_benefit),
        "najdrozszy-klient": Proved(dearest_client),
        "podwojenie": Refuted(
            lambda: (root(lambda p: p - (1 - p)), root(lambda p: 2 * p - (1 - p))),
            lambda a, b: np.isclose(a, 2 * b),
        ),
        "auc-jeden": Refuted(
            lambda: (1 / 6, 0.5),
            lambda formula, other: (
                cost([0, 1], [formula < 0.3, formula < 0.6])
                <= cost([0, 1], [other < 0.3, other < 0.6])
            ),
        ),
    },
    "12-korekta": lambda seen, real, p: shifted(p, seen, real),
    "12-wagi-klas": weighted_threshold,
    "12-lift": lambda n, k, budget: (
        np.repeat(k / n, n)[:budget].mean() / np.repeat(k / n, n).mean()
    ),
    "12-lisc": balanced_leaf,
    "12-wykres": extra_checks,
    "12-raport": weights_report,
    "12-dowod": {
        "korekta-auc": Proved(correction_keeps_auc),
        "mnozenie": Refuted(lambda: (weighted(0.1, 5), 0.5), np.isclose),
        "lift-precyzja": Proved(lift_from_precision),
        "prog-czestosc": Proved(balanced_threshold),
        "test-podprobkowany": Refuted(lambda: (precision(10, 40), precision(10, 20)), np.isclose),
        "lift-maleje": Refuted(
            lambda: [lift([0, 1, 0, 0], budget) for budget in (1, 2)], np.greater_equal
        ),
    },
    "13-granica": lambda p, level: 1 - sorted(p, reverse=True)[rank(len(p), level) - 1],
    "13-pokrycie": lambda n, level: stats.beta.mean(rank(n, level), n + 1 - rank(n, level)),
    "13-zbiory": set_coverage,
    "13-rzadka-klasa": lambda prevalence, overall, common: root(
        lambda rare: np.average([rare, common], weights=[prevalence, 1 - prevalence]) - overall
    ),
    "13-wykres": limit_of_one_class,
    "13-raport": skin_report,
    "13-dowod": {
        "zawieranie": Proved(growing_sets),
        "kazda-klasa": Refuted(
            lambda: [
                coverages(shares, [0, 1], [[0.95, 0.05]] * 2, 0.05)[0]
                for shares in ([0.95, 0.05], [0, 1])
            ],
            lambda everyone, bad: everyone < 0.9 or bad >= 0.5,
        ),
        "jedna-klasa": Proved(
            lambda rng: np.sum(1 - rng.dirichlet([0.5] * 3) <= rng.uniform(0.4, 0.5)) < 2
        ),
        "dziewietnascie": Proved(enough_for_95),
        "pusty": Refuted(
            lambda: 1 - np.array([0.5, 0.3, 0.2]), lambda *measures: min(measures) <= 0.3
        ),
        "jednoelementowe": Refuted(
            lambda: coverages(
                [0.8, 0.1, 0.1], [0, 0, 1], [[0.5, 0.5], [0.9, 0.1], [0.9, 0.1]], 0.5
            ),
            lambda everyone, single: not np.isclose(everyone, 0.9) or single >= 0.9,
        ),
    },
    "14-nadwyzka": excess,
    "14-fpr-grup": fpr_gap,
    "14-em": lambda old, current, p: np.mean([shifted(one, old, current) for one in p]),
    "14-wagi-waznosci": lambda n, total, new: np.average(
        np.repeat(total / n, n), weights=np.repeat(new / n, n)
    ),
    "14-wykres": kind_of_drift,
    "14-raport": monitoring_report,
    "14-dowod": {
        "z-grup-do-calosci": Proved(merged_groups),
        "z-calosci-do-grup": Refuted(lambda: (np.mean([0.1, 0.3]), 0.1), np.isclose),
        "czestosc-tpr": Proved(rates_after_prior_drift),
        "rowne-bledy": Proved(unequal_precisions),
        "cechy-kalibracja": Refuted(
            lambda: [np.dot([1 - share, share], [0.1, 0.5]) for share in (0.5, 0.75)], np.isclose
        ),
        "pojecie-czestosc": Refuted(
            lambda: np.mean([[0.1, 0.5], [0.5, 0.1]], axis=1), np.not_equal
        ),
    },
    "15-oszczednosc": saving,
    "15-margines": saving_bound,
    "15-regula-stala": against_constant,
    "15-wazna-roznica": lambda low, high, n, more: root(
        lambda delta: delta * more**0.5 / ((high - low) / 2 / 1.96 * n**0.5) - 1.96 - 0.84
    ),
    "15-wykres": lambda ax, costs, planned, delta: outcome(
        *intervals(ax)[str(costs[planned])], delta
    ),
    "15-raport": bank_report,
    "15-dowod": {
        "waski-przedzial": Proved(narrow_interval),
        "poprawa-zwrot": Refuted(
            lambda: [np.mean([0.01, 0.04])],
            lambda estimate: outcome(0.01, 0.04, 0.03) != "Poprawa:" or estimate >= 0.03,
        ),
        "sporne": Proved(one_disputed_client),
        "duze-oszacowanie": Proved(large_estimate),
        "log-loss-koszt": Refuted(
            lambda: [log_loss([0, 1], p) for p in TWO_MODELS],
            lambda a, b: (
                a <= b or cost([0, 1], TWO_MODELS[1] > 1 / 6) <= cost([0, 1], TWO_MODELS[0] > 1 / 6)
            ),
        ),
        "polowa-delty": Refuted(
            lambda: [clients_needed(1, delta) for delta in (0.04, 0.02)], lambda a, b: b <= 2 * a
        ),
    },
}
