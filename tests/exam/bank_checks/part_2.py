"""Chapters 7 to 10."""

import itertools

import numpy as np
from scipy import special, stats
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.isotonic import isotonic_regression
from sklearn.linear_model import LogisticRegression

from bank_checks.tools import (
    Proved,
    Refuted,
    auc,
    bar_heights,
    best,
    brier,
    expected,
    intervals,
    log_loss,
    points,
    posterior,
    precision,
    root,
    sample,
    squared,
)


def skill(share, low, high):
    shares, eta = [share, 1 - share], [high, low]
    constant = best(lambda p: expected(squared, shares, eta, p))
    return 1 - expected(squared, shares, eta, eta) / expected(squared, shares, eta, constant)


def chance_ece(p):
    labels = np.array(list(itertools.product([0, 1], repeat=3)))
    return stats.bernoulli.pmf(labels, p).prod(axis=1) @ abs(labels.mean(axis=1) - p)


def paired(n, gain, s1, s2, rho):
    covariance = np.outer([s1, s2], [s1, s2]) * [[1, rho], [rho, 1]]
    return gain - 1.96 * np.sqrt([1, -1] @ covariance @ [1, -1] / n)


def best_on_the_plane(ax, prevalence):
    mcb, dsc = points(ax)
    return min(expected(squared, 1, prevalence, prevalence) - dsc + mcb)


def brier_report(unc, brier_a, dsc_a, brier_b, dsc_b):
    mcb_a, mcb_b = brier_a + dsc_a - unc, brier_b + dsc_b - unc
    return [0 < mcb_b < mcb_a and brier_b > brier_a, brier_b - mcb_b, (unc - brier_a) / unc, None]


def best_constant(rng):
    y, _ = sample(rng)
    return np.isclose(best(lambda c: squared(y, c).mean()), y.mean())


def surcharged_rule(rng):
    q = rng.uniform(0.05, 0.95)
    return np.isclose(best(lambda p: expected(lambda y, v: squared(y, v) + 5 * y, 1, q, p)), q)


def averaged_models(rng):
    (y, a), (_, b) = sample(rng), sample(rng)
    return brier(y, (a + b) / 2) <= (brier(y, a) + brier(y, b)) / 2


def against_chance(ax):
    observed = points(ax)[0][0]
    draws = np.repeat([bar.get_center()[0] for bar in ax.patches], bar_heights(ax)[0])
    assert len(draws) == 99
    return "zbyt rzadko" if np.mean(np.r_[observed, draws] >= observed) <= 0.05 else "dość często"


def forest_report(a, b, b0):
    return [a > 1, b0 < 0 < b, precision(np.exp(b) * 0.2**a, 0.8**a), None]


def ece(y, p, bins):
    return sum(
        np.mean(bins == j) * abs(y[bins == j].mean() - p[bins == j].mean()) for j in set(bins)
    )


def ece_from_below(rng):
    y, p = sample(rng)
    return ece(y, p, p // 0.25) >= abs(y.mean() - p.mean()) - 1e-12


def merged_bins(rng):
    y, p = sample(rng)
    return ece(y, p, np.maximum(p // 0.25, 1)) <= ece(y, p, p // 0.25) + 1e-12


def halved_slope(rng):
    z = rng.normal(size=(80, 1))
    y = rng.uniform(size=80) < special.expit(z[:, 0])
    once, twice = (LogisticRegression(C=1e9, tol=1e-9).fit(k * z, y).coef_ for k in (1, 2))
    return np.allclose(once, 2 * twice, atol=1e-3)


def auc_after_steps(ax, bad, good):
    heights, edges, _ = ax.patches[0].get_data()
    return auc([1] * 3 + [0] * 4, heights[np.digitize(np.r_[bad, good], edges) - 1])


def tempered(p, temperature):
    return special.softmax(np.log(p) / temperature)


def calibrators_report(rows, lowest, temperature, top, rest):
    first_step = isotonic_regression([0] * lowest + [1, 0] * ((rows - lowest) // 2))[0]
    after = tempered([top, rest, rest], temperature)
    return [first_step == 0, None, after[0], after.argmax() == 0]


def same_top_class(rng):
    p = rng.dirichlet([1] * 4)
    return tempered(p, rng.uniform(0.2, 5)).argmax() == p.argmax()


def isotonic_mean(rng):
    y, _ = sample(rng)
    return np.isclose(isotonic_regression(y).mean(), y.mean())


def divided_logit(rng):
    p, temperature = rng.uniform(0.05, 0.95), rng.uniform(0.3, 4)
    after = tempered([p, 1 - p], temperature)[0]
    return np.isclose(special.logit(after), special.logit(p) / temperature)


def paired_verdict(ax):
    (low_a, high_a), (low_b, high_b), (low, high) = intervals(ax).values()
    assert max(low_a, low_b) < min(high_a, high_b), "the separate intervals should overlap"
    assert np.isclose(low + high, low_b + high_b - low_a - high_a)
    if low < 0 < high:
        return "nie rozstrzygają"
    return "że model B" if low > 0 else "że model A"


def winner_report(n, sd):
    margin = stats.norm.interval(0.95, scale=stats.sem([-sd, sd] * (n // 2), ddof=0))[1]
    return [
        margin,
        root(lambda more: 1.96 * sd / more**0.5 - 1.96 * sd / n**0.5 / 2, 1, 1e6),
        None,
        None,
    ]


def error(losses):
    return stats.sem(losses, ddof=0)


def copied_rows(rng):
    losses = rng.exponential(size=20)
    return np.isclose(error(np.tile(losses, 4)), error(losses) / 2)


HALVES = np.repeat([0.2, 0.8], 50)
FOUR_POSITIVES = [[0.5] * 4, [0.9, 0.9, 0.9, 0.05]]


CHECKS = {
    "07-poprawa": lambda y, p: metrics.r2_score(y, p),
    "07-oczekiwana": lambda q, p: (
        -np.diff([expected(lambda y, v: abs(y - v), 1, q, said) for said in (q, p)])[0]
    ),
    "07-mcb": lambda p, share, rate: (
        expected(squared, share, rate, p) - expected(squared, share, rate, rate)
    ),
    "07-dsc": skill,
    "07-wykres": best_on_the_plane,
    "07-raport": brier_report,
    "07-dowod": {
        "najlepsza-stala": Proved(best_constant),
        "szescian": Refuted(
            lambda: [expected(lambda y, v: abs(y - v) ** 3, 1, 0.8, p) for p in (0.8, 0.7)],
            np.less_equal,
        ),
        "stala-etykiety": Proved(surcharged_rule),
        "srednia-modeli": Proved(averaged_models),
        "dwie-reguly": Refuted(
            lambda: [loss([1] * 4, p) for loss in (brier, log_loss) for p in FOUR_POSITIVES],
            lambda brier_a, brier_b, log_a, log_b: (brier_a < brier_b) == (log_a < log_b),
        ),
        "skalibrowany-lepszy": Refuted(
            lambda: [brier([0, 1], p) for p in ([0.5, 0.5], [0.1, 0.9])], np.less
        ),
    },
    "08-ece": lambda n, k, p: np.abs(np.repeat(k / n, n) - np.repeat(p, n)).mean(),
    "08-prosta": lambda a, b, p: p - precision(np.exp(b) * p**a, (1 - p) ** a),
    "08-przypadek": chance_ece,
    "08-test": lambda draws, top, observed: np.mean(
        np.r_[observed, top, np.zeros(draws - len(top))] >= observed
    ),
    "08-wykres": against_chance,
    "08-raport": forest_report,
    "08-dowod": {
        "od-dolu": Proved(ece_from_below),
        "ece-zero": Refuted(
            lambda: np.ravel(
                calibration_curve(
                    np.r_[np.arange(10) < 4, np.arange(10) < 1], np.repeat([0.1, 0.4], 10), n_bins=2
                )
            ),
            lambda rate, forecast: not np.isclose(rate, forecast),
        ),
        "laczenie": Proved(merged_bins),
        "nachylenie": Proved(halved_slope),
        "wyraz-wolny": Refuted(
            lambda: (special.expit(2 * special.logit(0.2) + 0.5), 0.2), np.greater
        ),
        "proba": Refuted(
            lambda: [min(abs(k / 3 - 0.5) for k in range(4))], lambda least: least == 0
        ),
    },
    "09-pav": lambda n, k: isotonic_regression(k / n, sample_weight=n)[1],
    "09-beta": lambda a1, a2, b, s: precision(np.exp(b) * s**a1, (1 - s) ** a2),
    "09-temperatura": lambda p, temperature: special.softmax(np.log(p) / temperature).max(),
    "09-normalne": lambda m0, m1, prevalence, s: posterior(
        prevalence, *stats.norm.pdf(s, [m1, m0])
    ),
    "09-wykres": auc_after_steps,
    "09-raport": calibrators_report,
    "09-dowod": {
        "ta-sama-klasa": Proved(same_top_class),
        "izotoniczna-auc": Refuted(
            lambda: [auc([0, 1, 0, 1], s) for s in (range(4), isotonic_regression([0, 1, 0, 1]))],
            np.isclose,
        ),
        "izotoniczna-srednia": Proved(isotonic_mean),
        "temperatura-logit": Proved(divided_logit),
        "temperatura-ranking": Refuted(
            lambda: [tempered(p, 0.5)[0] for p in ([0.4, 0.3, 0.3], [0.45, 0.5, 0.05])], np.less
        ),
        "platt-tozsamosc": Refuted(
            lambda: special.logit([0.5, 0.7, 0.9]), lambda a, b, c: np.isclose(b - a, c - b)
        ),
    },
    "10-sparowane": paired,
    "10-moc": lambda n, margin, delta: root(
        lambda more: delta / (margin / 1.96 * (n / more) ** 0.5) - 1.96 - 0.84, 1, 1e6
    ),
    "10-wagi": lambda tp, fp, q: precision(tp * q, fp),
    "10-blad-sredniej": lambda losses: stats.sem(losses),
    "10-wykres": paired_verdict,
    "10-raport": winner_report,
    "10-dowod": {
        "kopie": Proved(copied_rows),
        "zachodzenie": Refuted(
            lambda: (1.96 * error(HALVES), 1.96 * error((HALVES + 0.01) - HALVES)),
            lambda separate, together: 2 * separate < 0.01 or together >= 0.01,
        ),
        "dwadziescia": Proved(lambda rng: stats.binom.sf(0, 20, 0.05) > 0.5),
        "trafnosc": Proved(
            lambda rng: 1.96 * error(np.arange(10_000) < rng.integers(3000, 7000)) < 0.01
        ),
        "parowanie": Refuted(lambda: (error(HALVES - HALVES[::-1]), error(HALVES)), np.less_equal),
        "bootstrap": Refuted(lambda: [stats.binom.pmf(10, 10, 0.9)], lambda chance: chance == 0),
    },
}
