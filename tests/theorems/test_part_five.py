"""Chapters 23 to 25. A guarantee is checked exactly, by going through every possible sample."""

import itertools
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats
from scipy.special import gammaln, xlogy


def all_counts(n, cells):
    """Every way to put n observations into the cells, a row each."""
    picks = itertools.combinations_with_replacement(range(cells), n)
    return np.array([np.bincount(pick, minlength=cells) for pick in picks])


def probabilities(counts, shares):
    ways = gammaln(counts.sum(axis=1) + 1) - gammaln(counts + 1).sum(axis=1)
    return np.exp(ways + xlogy(counts, shares).sum(axis=1))


def allowed_misses(n, recall, delta):
    return np.sum(stats.binom.cdf(np.arange(n + 1), n, 1 - recall) <= delta) - 1


def test_thm_recall_threshold(rng):
    """Forecasts take four values, so ties are everywhere, and some recall is exactly r."""
    closest = 0
    for n in [1, 2, 5, 12]:
        counts = all_counts(n, 4)
        for shares in rng.multinomial(20, np.ones(4) / 4, size=15) / 20:
            recalls = shares[::-1].cumsum()[::-1]
            for recall, delta in itertools.product([0.3, 0.5, 0.76, 0.8], [0.05, 0.3, 0.9]):
                k = allowed_misses(n, recall, delta)
                assert k < n
                if k >= 0:
                    chosen = (counts.cumsum(axis=1) > k).argmax(axis=1)
                    broken = probabilities(counts, shares) @ (recalls[chosen] < recall - 1e-12)
                    closest = max(closest, broken / delta)
    assert 0.9 < closest <= 1


@pytest.mark.parametrize("n", [29, 50, 300])
def test_without_ties_one_more_miss_would_break_the_guarantee(n):
    """The recall at place j from the bottom has a beta distribution."""
    k = allowed_misses(n, 0.9, 0.05)
    assert stats.beta.cdf(0.9, n - k, k + 1) <= 0.05 < stats.beta.cdf(0.9, n - k - 1, k + 2)


def test_thm_learn_then_test(rng):
    """Three scores, each with both labels. A threshold may get no alarm in the sample."""
    target, delta = 0.5, 0.3
    worst = {"Bonferroni": 0, "in order": 0, "uncorrected": 0}
    for n in [1, 4, 13]:
        counts = all_counts(n, 6)  # the scores from the highest down: positives, then negatives
        hits = counts[:, :3].cumsum(axis=1)
        p_values = stats.binom.sf(hits - 1, hits + counts[:, 3:].cumsum(axis=1), target)
        accepted = {
            "Bonferroni": p_values <= delta / 3,
            "in order": np.cumprod(p_values <= delta, axis=1).astype(bool),
            "uncorrected": p_values <= delta,
        }
        for _ in range(40):
            weight, eta = rng.dirichlet(np.ones(3)), rng.choice([0.2, 0.499, 0.499, 0.499, 0.9], 3)
            is_bad = np.cumsum(weight * eta) / np.cumsum(weight) < target
            chance = probabilities(counts, np.r_[weight * eta, weight * (1 - eta)])
            for name, passed in accepted.items():
                worst[name] = max(worst[name], chance @ (passed & is_bad).any(axis=1))
    assert 0 < worst["Bonferroni"] <= delta < worst["uncorrected"]
    assert 0 < worst["in order"] <= delta


def test_thm_risk_control(rng):
    """Exchangeable data are a bag in a random order, so each member is the new one in turn."""

    def mean_loss(losses, alpha, padding):
        total = 0
        for new in losses:
            fits = losses.sum(axis=0) - new + padding <= alpha * len(losses)
            total += new[np.flatnonzero(fits).max(initial=0)]
        return Fraction(int(total), len(losses))

    bound, tight, unpadded_fails = 3, False, False
    for n in [0, 1, 2, 5, 9] * 20:
        losses = np.sort(rng.integers(bound + 1, size=(n + 1, 5)), axis=1)
        losses[:, 0] = 0
        for alpha in (Fraction(quarters, 4) for quarters in range(14)):
            assert mean_loss(losses, alpha, bound) <= alpha
            tight |= 0 < alpha == mean_loss(losses, alpha, bound)
            unpadded_fails |= mean_loss(losses, alpha, 0) > alpha
    assert tight and unpadded_fails


def test_thm_weighted_conformal(rng):
    """Three values of x and two labels, with tied scores and some weights of zero."""

    def coverage(n, alpha, old, new, scores, w):
        counts, covered = all_counts(n, 6), 0
        weight_up_to = (counts * w) @ (scores[:, None] <= scores)
        for cell in range(6):
            enough = weight_up_to >= (1 - alpha) * (counts @ w + w[cell])[:, None]
            limit = np.where(enough & (counts > 0), scores, np.inf).min(axis=1)
            covered += new[cell] * probabilities(counts, old) @ (scores[cell] <= limit)
        return covered

    unweighted_fails = False
    for n, alpha in [*itertools.product([1, 3, 6], [0.125, 0.25, 0.5])] * 8:
        old, scores = rng.dirichlet(np.ones(6)), rng.integers(5, size=6)
        w = np.repeat(rng.permutation([rng.integers(2), 1, 6]), 2)
        new = old * w / (old @ w)
        assert coverage(n, alpha, old, new, scores, w) >= 1 - alpha - 1e-12
        unweighted_fails |= coverage(n, alpha, old, new, scores, np.ones(6)) < 1 - alpha
    assert unweighted_fails


@pytest.mark.parametrize("classes", [2, 3, 5])
def test_thm_rps(classes):
    """Every truth against every forecast on a grid, the simplex's edges included."""
    grid = all_counts(6, classes) / 6
    higher = np.arange(classes)[:, None] > np.arange(classes - 1)
    losses = (((grid @ higher)[:, None] - higher) ** 2).sum(axis=2)  # by forecast and true class
    expected = grid @ losses.T  # by truth and forecast
    excess = expected - expected.diagonal()[:, None]
    assert excess[~np.eye(len(grid), dtype=bool)].min() > 1e-3


@pytest.mark.parametrize("labels", [1, 2, 4])
def test_thm_label_sets(labels, rng):
    sets = np.array(list(itertools.product([0, 1], repeat=labels)))
    errors = (sets[:, None] != sets).sum(axis=2)

    def above_half(joint):
        return (sets == (joint @ sets > 0.5)).all(axis=1).argmax()

    they_differ = False
    for joint in rng.multinomial(8, np.ones(len(sets)) / len(sets), size=100) / 8:
        assert (errors @ joint)[above_half(joint)] == pytest.approx(min(errors @ joint))
        assert ((errors > 0) @ joint)[joint.argmax()] == pytest.approx(min((errors > 0) @ joint))
        they_differ |= joint[above_half(joint)] < joint.max()
        independent = stats.bernoulli.pmf(sets, joint @ sets).prod(axis=1)
        assert independent[above_half(independent)] == pytest.approx(independent.max())
    assert they_differ == (labels > 1)


@pytest.mark.parametrize("n", [0, 1, 2, 7, 1000])
def test_thm_shared_uncertainty(n, worlds):
    extremes = [(np.array([0.3, 0.7]), np.array([0.0, 1.0])), (np.ones(1), np.array([0.2]))]
    events = np.arange(n + 1)
    for weight, q in worlds[:20] + extremes:
        law = stats.binom.pmf(events[:, None], n, q) @ weight
        m = weight @ q
        variance = n * m * (1 - m) + n * (n - 1) * weight @ (q - m) ** 2
        assert [law @ events, law @ (events - n * m) ** 2] == pytest.approx([n * m, variance])


@pytest.mark.parametrize("size", [1, 3, 40])
@pytest.mark.parametrize("clip", [False, True])
def test_thm_patch(size, clip, rng):
    epsilon, patches = 0.002, 0
    for _ in range(20):
        y, p = rng.integers(2, size=size), rng.integers(11, size=size) / 10
        groups = [group for group in rng.random((8, size)) < 0.5 if group.any()]
        for step in itertools.count():
            gains = [group.mean() * np.mean((y - p)[group]) ** 2 for group in groups]
            if max(gains, default=0) < epsilon:
                break
            assert step + 1 <= 1 / epsilon
            group = groups[np.argmax(gains)]
            patched = p + group * np.mean((y - p)[group])
            assert np.mean((y - p) ** 2 - (y - patched) ** 2) == pytest.approx(max(gains))
            p = patched.clip(0, 1) if clip else patched
            assert np.mean((y - p) ** 2) <= np.mean((y - patched) ** 2)
            patches += 1
    assert patches > 10
