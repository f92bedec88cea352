"""Chapters 1 to 6."""

import itertools

import numpy as np
from scipy import special, stats
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression

from bank_checks.tools import (
    Proved,
    Refuted,
    ap,
    auc,
    bar_heights,
    best,
    expected,
    log_loss,
    logarithmic,
    points,
    posterior,
    ranked,
    root,
    rows,
    sample,
    squared,
)


def bayes_error(share, eta):
    rules = itertools.product([0, 1], repeat=3)
    return min(expected(squared, share, eta, np.array(rule)) for rule in rules)


def pipeline(train, x):
    filled = SimpleImputer(strategy="median").fit_transform(np.c_[[*train, np.nan]])
    return stats.zmap([x], filled[:, 0])[0]


def curve_point(y, p):
    observed, predicted = calibration_curve(y, p, n_bins=2)
    return observed[1] - predicted[1]


def ks(bad, good):
    y, scores = rows(bad, good)
    return stats.ks_2samp(scores[y == 1], scores[y == 0], method="asymp").statistic


def extended_sigmoid(ax, x2):
    x, p = points(ax, 1)
    return special.expit(np.polyval(np.polyfit(x, special.logit(p), 1), x2))


def clinic_report(k, p, first, t):
    classes = LogisticRegression().fit([[0], [1]], ["zdrowy", "chory"]).classes_
    forecasts = dict(zip(classes, [first, 1 - first], strict=True))
    return [forecasts["chory"], special.expit(special.logit(p) + np.log(k)), None, t < 0.5]


def one_boundary(rng):
    w, b, t, x = rng.uniform(0.1, 3), rng.normal(), rng.uniform(), rng.normal(size=50)
    return np.array_equal(special.expit(w * x + b) > t, x > (special.logit(t) - b) / w)


def fraud_report(share, loss, worst):
    constant = expected(logarithmic, 1, share, share)
    honest = best(lambda p: expected(logarithmic, 1, 0.7, p))
    return [loss > constant, log_loss([0], [1 - worst]), None, np.isclose(honest, 0.7)]


def right_decisions(rng):
    y, p = sample(rng)
    return log_loss(y, np.where(y, 0.5 + p / 2, p / 2)) <= np.log(2)


def one_wrong_decision(rng):
    """The contrapositive: one error among nearly perfect forecasts."""
    return log_loss([1] * 12, [rng.uniform(0.45, 0.5)] + [0.9999] * 11) >= np.log(2) / 12


def averaged_models(rng):
    (y, a), (_, b) = sample(rng), sample(rng)
    return log_loss(y, (a + b) / 2) <= (log_loss(y, a) + log_loss(y, b)) / 2


def precision_of_histograms(ax, t):
    healthy, sick = bar_heights(ax)
    centres = np.array([bar.get_center()[0] for bar in ax.containers[1]])
    y, alarm = np.repeat([0, 1], 5), np.tile(centres > t, 2)
    return metrics.precision_score(y, alarm, sample_weight=np.r_[healthy, sick])


def decisions(tp, fn, fp, tn):
    return np.repeat([[1, 1, 0, 0], [1, 0, 1, 0]], [tp, fn, fp, tn], axis=1)


def hospital_report(tp, fn, fp, tn):
    y, alarm = decisions(tp, fn, fp, tn)
    return [y[alarm == 1].mean(), alarm[y == 0].mean(), np.mean(y == alarm) < np.mean(y == 0), None]


def accuracy_between(rng):
    y, alarm = decisions(*rng.integers(1, 9, 4))
    return np.mean(y == alarm) <= max(alarm[y == 1].mean(), 1 - alarm[y == 0].mean()) + 1e-12


def f1_bounded(rng):
    y, alarm = decisions(*rng.integers(1, 30, 4))
    return metrics.f1_score(y, alarm) <= 2 * alarm[y == 1].mean()


def as_many_alarms(rng):
    y, _ = sample(rng)
    *scores, _ = metrics.precision_recall_fscore_support(y, rng.permutation(y), average="binary")
    return np.ptp(scores) < 1e-12


def labels_of_curve(ax):
    for places in itertools.combinations(range(10), 5):
        y = np.isin(range(10), places).astype(int)
        if np.allclose(np.cumsum(y) / 5, points(ax)[1][1:]):
            assert np.allclose(
                metrics.roc_curve(*ranked(*y), drop_intermediate=False)[:2], points(ax)
            )
            return "; ".join(map(str, y))
    return None


def auc_report(auc, recall, specificity):
    y, alarm = decisions(
        *np.round(50 * np.array([recall, 1 - recall, 1 - specificity, specificity])).astype(int)
    )
    worse, better = np.arange(100) < round(100 * auc), np.arange(100) >= round(100 * auc)
    labels, scores = [1] + [0] * 100, np.r_[0.5, 0.2 * worse + 0.8 * better]
    halved, flipped = (metrics.roc_auc_score(labels, s) for s in (scores / 2, 1 - scores))
    return [None, np.isclose(halved, auc), metrics.roc_auc_score(y, alarm), flipped]


def reversed_auc(rng):
    y, p = sample(rng)
    return np.isclose(auc(y, -p), 1 - auc(y, p))


def auc_of_decisions(rng):
    y, alarm = decisions(*rng.integers(1, 9, 4))
    return np.isclose(auc(y, alarm), metrics.balanced_accuracy_score(y, alarm))


def copied_negatives(rng):
    y, p = sample(rng)
    return np.isclose(auc(np.r_[y, y[y == 0]], np.r_[p, p[y == 0]]), auc(y, p))


def crossing_curves():
    a, b = ranked(0, 1, 1, 0, 0), ranked(1, 0, 0, 0, 1)
    at_zero = [tpr[fpr == 0].max() for fpr, tpr, _ in (metrics.roc_curve(*m) for m in (a, b))]
    return auc(*a), auc(*b), *at_zero


def fpr_of_point(ax):
    recall, wanted = ax.texts[0].xy
    prevalence = points(ax)[1][-1]
    return root(lambda fpr: posterior(prevalence, recall, fpr) - wanted)


def screening_report(recall, fpr, prevalence):
    y, scores = [1, 1, 0, 0], [1, 0, 1, 0]
    study = np.array([recall, 1 - recall, fpr, 1 - fpr])
    people = study * [prevalence, prevalence, 1 - prevalence, 1 - prevalence]
    aucs = [metrics.roc_auc_score(y, scores, sample_weight=w) for w in (study, people)]
    return [
        posterior(prevalence, recall, fpr),
        np.isclose(*aucs),
        ap(y, scores, sample_weight=people) < ap(y, scores, sample_weight=study),
        ap(y, [0] * 4, sample_weight=people),
    ]


def above_prevalence(rng):
    prevalence, tpr, fpr = rng.uniform(size=3)
    return (posterior(prevalence, tpr, fpr) > prevalence) == (tpr > fpr)


def perfect_ap(rng):
    y, p = sample(rng, 4)
    return (ap(y, p) == 1) == (auc(y, p) == 1)


def fpr_limit(rng):
    prevalence, tpr, fpr = rng.uniform(size=3)
    return posterior(prevalence, tpr, fpr) < 0.5 or fpr <= prevalence / (1 - prevalence)


def fault_of_curve(ax):
    p, rate = points(ax)
    gaps = rate - p
    if all(gaps < -0.02) or all(gaps > 0.02):
        return "Zawyża" if gaps[0] < 0 else "Zaniża"
    slope = np.polyfit(special.logit(p), special.logit(rate), 1)[0]
    assert not 0.65 < slope < 1.5, "the fault would be hard to see"
    return "zbyt pewny" if slope < 1 else "niedostatecznie pewny"


def tree_report(n_low, k_low, n_high, k_high):
    y, tree = decisions(k_high, k_low, n_high - k_high, n_low - k_low)
    platt = LogisticRegression(C=1e6).fit(np.c_[tree], y).predict_proba(np.c_[tree])[:, 1]
    return [platt.max(), np.isclose(auc(y, platt), auc(y, tree)), None, None]


def calibrated(rng):
    """Labels and forecasts of a population with a few calibrated groups of ten."""
    tenths = rng.integers(1, 10, 5)
    return np.concatenate([np.arange(10) < k for k in tenths]), np.repeat(tenths / 10, 10)


def calibrated_precision(rng):
    y, p = calibrated(rng)
    t = rng.uniform(0, p.max())
    return y[p > t].mean() > t


def platt_keeps_auc(rng):
    y, p = sample(rng)
    return auc(y, special.expit(rng.uniform(0.1, 5) * p + rng.normal())) == auc(y, p)


CHECKS = {
    "01-bayes": lambda prevalence, sick, healthy: posterior(prevalence, sick, healthy),
    "01-sigmoida": lambda w1, w2, b, x1, x2: special.softmax([0, np.dot([w1, w2], [x1, x2]) + b])[
        0
    ],
    "01-softmax": lambda z: special.softmax(z)[1],
    "01-blad-bayesowski": bayes_error,
    "01-wykres": extended_sigmoid,
    "01-raport": clinic_report,
    "01-dowod": {
        "znaki": Proved(
            lambda rng: np.isclose(special.expit(rng.normal() * np.array([1, -1])).sum(), 1)
        ),
        "podwojona-szansa": Refuted(
            lambda: special.expit(np.log([1, 2])), lambda a, b: np.isclose(b, 2 * a)
        ),
        "granica": Proved(one_boundary),
        "skala-polowa": Proved(
            lambda rng: (
                np.ptp(np.sign(special.expit(rng.normal() * rng.uniform(0.1, 5, 9)) - 0.5)) == 0
            )
        ),
        "skala-dowolny": Refuted(
            lambda: special.expit([1, 2]), lambda a, b: (a > 0.8) == (b > 0.8)
        ),
        "srodek": Refuted(lambda: (special.expit([0, 4]).mean(), special.expit(2)), np.isclose),
    },
    "02-log-loss": lambda y, p: metrics.log_loss(y, p),
    "02-dywergencja": lambda q, p: special.rel_entr([q, 1 - q], [p, 1 - p]).sum(),
    "02-odniesienie": lambda n, k, m, j: logarithmic(np.arange(m) < j, k / n).mean(),
    "02-jedna-pomylka": lambda n, before, p: np.mean([before] * n + [logarithmic(0, p)]),
    "02-wykres": lambda ax: np.mean(np.exp(-bar_heights(ax)[0]) > 0.5),
    "02-raport": fraud_report,
    "02-dowod": {
        "bez-pomylek": Proved(right_decisions),
        "trafnosc": Refuted(
            lambda: [log_loss([1, 1], p) for p in ([0.6, 0.6], [0.99, 0.45])], np.less
        ),
        "maly-log-loss": Proved(one_wrong_decision),
        "srednia-modeli": Proved(averaged_models),
        "ponizej-ln2": Refuted(
            lambda: [log_loss([1] + [0] * 9, [p] * 10) for p in (0.3, 0.1)],
            lambda model, constant: model >= np.log(2) or model < constant,
        ),
        "ta-sama-srednia": Refuted(
            lambda: [log_loss([1, 1], p) for p in ([0.5, 0.5], [0.9, 0.1])], np.isclose
        ),
    },
    "03-macierz": lambda positives, negatives, recall, specificity: posterior(
        positives / (positives + negatives), recall, 1 - specificity
    ),
    "03-f1": lambda y, p, t: metrics.f1_score(y, p > t),
    "03-blad-czulosci": lambda tp, fn: (
        stats.binom.stats(tp + fn, tp / (tp + fn))[1] ** 0.5 / (tp + fn)
    ),
    "03-potok": pipeline,
    "03-wykres": precision_of_histograms,
    "03-raport": hospital_report,
    "03-dowod": {
        "trafnosc-pomiedzy": Proved(accuracy_between),
        "prog-precyzja": Refuted(
            lambda: [metrics.precision_score([0, 1], [t < 0.9, t < 0.6]) for t in (0.5, 0.7)],
            np.less_equal,
        ),
        "f1-czulosc": Proved(f1_bounded),
        "tyle-alarmow": Proved(as_many_alarms),
        "zamiana-klas": Refuted(
            lambda: metrics.f1_score(*decisions(1, 1, 1, 7), average=None), np.isclose
        ),
        "dobry-test": Refuted(lambda: [posterior(10 / 1010, 0.9, 0.1)], lambda true: true > 0.5),
    },
    "04-pary": lambda positive, negative: metrics.roc_auc_score(
        [1] * 4 + [0] * 5, np.r_[positive, negative]
    ),
    "04-pole": lambda f1, f2, t1, t2: 2 * metrics.auc([0, f1, f2, 1], [0, t1, t2, 1]) - 1,
    "04-youden": ks,
    "04-klasy": lambda bad, good: metrics.roc_auc_score(*rows(bad, good)),
    "04-wykres": labels_of_curve,
    "04-raport": auc_report,
    "04-dowod": {
        "odwrocenie": Proved(reversed_auc),
        "auc-jeden": Refuted(
            lambda: (auc([1, 0], [0.3, 0.1]), 0.3),
            lambda area, positive: area < 1 or positive > 0.5,
        ),
        "decyzje": Proved(auc_of_decisions),
        "powielenie": Proved(copied_negatives),
        "przeciecie": Refuted(crossing_curves, lambda a, b, tpr_a, tpr_b: a <= b or tpr_a >= tpr_b),
        "dwie-grupy": Refuted(
            lambda: [auc([0, 1, 0, 1], [0.1, 0.2, 0.7, 0.8])], lambda area: area == 1
        ),
    },
    "05-ap": lambda y: metrics.average_precision_score(y, -np.arange(len(y))),
    "05-czestosc": lambda tp, fp, prevalence: posterior(prevalence, tp, fp),
    "05-limit-fpr": lambda prevalence, recall, precision: root(
        lambda fpr: posterior(prevalence, recall, fpr) - precision
    ),
    "05-ap-remisy": lambda bad, good: metrics.average_precision_score(*rows(bad, good)),
    "05-wykres": fpr_of_point,
    "05-raport": screening_report,
    "05-dowod": {
        "ponad-czestosc": Proved(above_prevalence),
        "powielenie": Refuted(lambda: (ap(*ranked(0, 1)), ap([0, 0, 1], [1, 1, 0])), np.isclose),
        "ap-jeden": Proved(perfect_ap),
        "limit-fpr": Proved(fpr_limit),
        "ponizej-czestosci": Refuted(lambda: (ap(*ranked(0, 1, 1)), 2 / 3), np.greater_equal),
        "to-samo-auc": Refuted(
            lambda: (ap(*ranked(1, 0, 0, 1)), ap(*ranked(0, 1, 1, 0))),
            lambda a, b: auc(*ranked(1, 0, 0, 1)) != auc(*ranked(0, 1, 1, 0)) or a == b,
        ),
    },
    "06-punkt": curve_point,
    "06-funkcja": lambda share, eta: best(lambda p: expected(squared, share[1:], eta[1:], p)),
    "06-platt": lambda a, b, t: root(lambda s: special.expit(a * s + b) - t),
    "06-pewnosc": lambda k, p: root(lambda eta: special.expit(k * special.logit(eta)) - p),
    "06-wykres": fault_of_curve,
    "06-raport": tree_report,
    "06-dowod": {
        "srednia": Proved(lambda rng: np.isclose(*np.mean(calibrated(rng), axis=1))),
        "srednia-odwrotnie": Refuted(
            lambda: np.array(calibration_curve([0, 1, 0, 1], [0.2, 0.2, 0.8, 0.8]))[:, 0],
            np.isclose,
        ),
        "precyzja": Proved(calibrated_precision),
        "platt-auc": Proved(platt_keeps_auc),
        "platt-decyzje": Refuted(
            lambda: (0.6, special.expit(4 * 0.6 - 3)), lambda a, b: (a > 0.5) == (b > 0.5)
        ),
        "srednia-modeli": Refuted(
            lambda: np.array(calibration_curve([0, 1], np.mean([[0, 1], [0.5, 0.5]], axis=0)))[
                :, 1
            ],
            np.isclose,
        ),
    },
}
