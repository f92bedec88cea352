import itertools

import numpy as np
import pytest
from scipy import integrate, stats
from scipy.optimize import minimize
from scipy.spatial import ConvexHull
from scipy.special import expit, log_softmax, logit, softmax
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss, roc_auc_score, roc_curve

from kurs.metrics import calibration_line


def elementary(p, y, t):
    """Also the expected loss, when `y` is a probability."""
    return np.where(p > t, t * (1 - y), (1 - t) * y)


def test_thm_mixture(rng):
    def score(weight, p, y):
        return integrate.quad(lambda t: weight(t) * elementary(p, y, t), 0, 1, points=[p])[0]

    for p, q, k in rng.uniform(0.02, 0.98, (20, 3)):
        for y in (0, 1):
            assert score(lambda t: 2, p, y) == pytest.approx((p - y) ** 2)
            logarithmic = score(lambda t: 1 / (t * (1 - t)), p, y)
            assert logarithmic == pytest.approx(-np.log(p if y else 1 - p))
        honest, other = (score(lambda t, k=k: 1.1 + np.sin(20 * k * t), x, q) for x in (q, p))
        assert honest < other


def test_thm_neyman_pearson(worlds, rng):
    """Against every rule, and some that draw lots."""
    rules = np.r_[list(itertools.product([0, 1], repeat=6)), rng.random((100, 6))]
    for weight, eta in worlds:
        t = rng.choice(eta)
        best = np.where(eta == t, rng.random(), eta > t)
        true, false = (rules - best) @ (weight * eta), (rules - best) @ (weight * (1 - eta))
        assert not np.any((true > 1e-12) & (false <= 0))


def test_thm_hull(rng):
    for _ in range(30):
        y, scores = rng.permutation(np.arange(30) < rng.integers(1, 30)), rng.integers(0, 12, 30)
        fitted = IsotonicRegression().fit_transform(scores, y)
        corners = np.column_stack(roc_curve(y, scores)[:2])
        assert roc_auc_score(y, fitted) == pytest.approx(ConvexHull([*corners, (1, 0)]).volume)
        for t in rng.random(5):
            cheapest = min(elementary(1.0 * (scores > cut), y, t).mean() for cut in range(-1, 12))
            assert elementary(fitted, y, t).mean() == pytest.approx(cheapest)


def test_thm_three_losses(worlds, rng):
    for weight, eta in worlds:
        p = rng.choice([0.1, 0.4, 0.5, 0.9], 6)
        c, merged, moved = (
            np.array([np.average(eta, weights=weight * (each == v)) for v in each])
            for each in (p, p.round(), 1 - p**2)
        )
        risk = weight @ (eta * (1 - p) ** 2 + (1 - eta) * p**2)
        assert risk == pytest.approx(weight @ ((p - c) ** 2 + (c - eta) ** 2 + eta * (1 - eta)))
        assert weight @ (merged - eta) ** 2 >= weight @ (c - eta) ** 2 - 1e-12
        assert moved == pytest.approx(c)


def test_thm_leaf(rng):
    """Against the vertex of a parabola through three close points of the loss."""
    for penalty in [0, 0.5, 3]:
        y, p, near = rng.integers(0, 2, 12), rng.uniform(0.1, 0.9, 12), np.array([-1e-3, 0, 1e-3])
        total = [log_loss(y, expit(logit(p) + v), normalize=False) for v in near]
        a, b, _ = np.polyfit(near, total + penalty * near**2 / 2, 2)
        step = np.sum(y - p) / (np.sum(p * (1 - p)) + penalty)
        assert step == pytest.approx(-b / (2 * a), rel=1e-4)


def test_thm_score_equations(rng):
    X = rng.normal(size=(200, 4))
    y = rng.binomial(1, expit(X[:, 0] + X[:, 1] ** 2))  # the model's form is wrong
    for C in [0.1, 2, np.inf]:
        model = LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12).fit(X, y)
        p = model.predict_proba(X)[:, 1]
        assert [np.sum(y - p), *(y - p) @ X] == pytest.approx([0, *model.coef_[0] / C], abs=1e-6)
    assert calibration_line(y, p)[:2] == pytest.approx((1, 0), abs=1e-6)


def test_thm_averaging(worlds, rng):
    for weight, eta in worlds:
        first, second = (
            np.array([np.average(eta, weights=weight * (group == g)) for g in group])
            for group in rng.integers(0, 3, (2, 6))
        )
        p = (first + second) / 2
        assert weight @ (eta - p) == pytest.approx(0)
        assert weight @ ((eta - p) * p) == pytest.approx(weight @ (first - second) ** 2 / 4)


def test_thm_logit_scaling(rng):
    factors = np.array([0.1, 0.5, 1, 2, 5])
    for z in rng.normal(size=(50, 4)):
        losses, margin = -log_softmax(np.outer(factors, z), axis=1)[:, 0], z[0] - z[1:].max()
        if margin > 0:
            assert (np.diff(losses) < 0).all() and -log_softmax(40 * z / margin)[0] < 1e-12
        else:
            assert (losses > -factors * margin).all()


def test_thm_temperature_convex(rng):
    for z in rng.normal(size=(30, 5, 3)):
        losses = [-log_softmax(a * z, axis=1)[:, 0].mean() for a in np.linspace(0.05, 5, 50)]
        assert (np.diff(losses, 2) > 0).all()


def test_thm_smoothing(rng):
    for eta, epsilon in zip(rng.dirichlet(np.ones(4), 10), rng.random(10), strict=True):
        targets = (1 - epsilon) * np.eye(4) + epsilon / 4  # a row for each label
        best = minimize(lambda z, t=targets, q=eta: -q @ (t @ log_softmax(z)), np.zeros(4)).x
        assert softmax(best) == pytest.approx((1 - epsilon) * eta + epsilon / 4, abs=1e-4)


def test_thm_ensemble_entropy(rng):
    for members in rng.dirichlet(np.ones(4), (30, 5)):
        mean = members.mean(axis=0)
        disagreement = stats.entropy(members, mean, axis=1).mean()
        parts = stats.entropy(members, axis=1).mean() + disagreement
        assert disagreement > 0 and stats.entropy(mean) == pytest.approx(parts)


def test_thm_design_effect(rng):
    for rho, tau in rng.uniform(0.05, 0.95, (20, 2)):
        cluster = rng.integers(0, 5, 30)
        covariance = tau**2 * (rho * (cluster[:, None] == cluster) + (1 - rho) * np.eye(30))
        size = np.sum(np.bincount(cluster) ** 2) / 30
        assert covariance.mean() == pytest.approx(tau**2 / 30 * (1 + (size - 1) * rho))


def test_thm_aci(rng):
    """Against data that miss always, never, at random, and so as to do the most harm."""
    streams = [lambda a: 1, lambda a: 0, lambda a: rng.random(), lambda a: float(a > 0.5)]
    for stream, (alpha, current, gamma) in itertools.product(streams, rng.random((10, 3))):
        missed = []
        for days in range(1, 300):
            missed.append(0 if current <= 0 else 1 if current >= 1 else stream(current))
            current += gamma * (alpha - missed[-1])
            assert abs(sum(missed) / days - alpha) <= (1 + gamma) / (gamma * days)


def test_thm_accuracy_ratio(rng):
    """With ties, and the CAP curve built from the sorted rows rather than from the ROC curve."""
    for _ in range(30):
        y, risk = rng.permutation(np.arange(40) < rng.integers(1, 40)), rng.integers(0, 6, 40)
        share, found = np.array(
            [(np.mean(risk > c), np.mean(risk[y] > c)) for c in range(5, -2, -1)]
        ).T
        perfect = np.trapezoid([0, 1, 1], [0, y.mean(), 1])
        ratio = (np.trapezoid(found, share) - 0.5) / (perfect - 0.5)
        assert ratio == pytest.approx(2 * roc_auc_score(y, risk) - 1)


def test_thm_psi(rng):
    shares, n, m = [0.1, 0.2, 0.3, 0.4], 20_000, 5000
    u, v = (rng.multinomial(size, shares, 20_000) / size for size in (n, m))
    scaled = np.sum((v - u) * np.log(v / u), axis=1) / (1 / n + 1 / m)
    assert stats.kstest(scaled, stats.chi2(3).cdf).statistic < 0.015


def test_thm_ipcw(rng):
    """Exactly, over three kinds of patient and six days, with ties between T and C."""
    days = np.arange(6)
    for horizon in days:
        joint, leaving = rng.dirichlet(np.ones(18)).reshape(3, 6), rng.dirichlet(np.ones(6))
        loss = rng.normal(size=(3, 2))[:, (days <= horizon).astype(int)]  # by X and T
        seen = days >= np.minimum(days, horizon)[:, None]  # by T and C
        staying = np.cumsum(leaving[::-1])[::-1][np.minimum(days, horizon)]
        weighted = np.einsum("xt,c,tc,xt", joint, leaving, seen / staying[:, None], loss)
        assert weighted == pytest.approx(np.sum(joint * loss))


def test_thm_label_mass(rng):
    for tokens in rng.dirichlet(np.ones(6), 50):
        mass = tokens[:2].sum()
        widened = tokens[1] + np.array(list(itertools.product([0, 1], repeat=4))) @ tokens[2:]
        assert np.abs(widened - tokens[1] / mass).max() <= 1 - mass


def test_thm_rater_variance(rng):
    for n, q in itertools.product([2, 3, 20], rng.random(5)):
        share, chance = np.arange(n + 1) / n, stats.binom.pmf(np.arange(n + 1), n, q)
        assert chance @ (share * (1 - share)) * n / (n - 1) == pytest.approx(q * (1 - q))


def test_thm_sampled_forecast(worlds, rng):
    for weight, eta in worlds:
        p, draws = rng.random(6), rng.integers(1, 30)
        share = np.arange(draws + 1)[:, None] / draws
        chance = stats.binom.pmf(np.arange(draws + 1)[:, None], draws, p)
        sampled = np.sum(chance * (eta * (1 - share) ** 2 + (1 - eta) * share**2), axis=0)
        exact = eta * (1 - p) ** 2 + (1 - eta) * p**2
        assert weight @ sampled == pytest.approx(weight @ (exact + p * (1 - p) / draws))
