import itertools

import numpy as np
import pytest
from scipy import integrate
from scipy.spatial import ConvexHull
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import roc_auc_score, roc_curve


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
