"""The covariance of the periods' mean residuals, under clusters of each kind."""

import numpy as np
import pytest
import statsmodels.api as sm

from kurs.metrics.dependence import between_periods
from kurs.metrics.drift import design_effect
from kurs.metrics.sampling import Sample

ROW = np.arange(1200)
PERIOD, P = ROW // 200, np.full(1200, 0.3)
NESTED, RECURRING = ROW // 10, ROW % 20


def labels(cluster):
    rng = np.random.default_rng(0)
    return rng.binomial(1, rng.beta(1, 2, cluster.max() + 1)[cluster])


@pytest.mark.parametrize(("cluster", "freedom"), [(NESTED, 120 - 6), (RECURRING, 20 - 1)])
def test_the_covariance_is_the_sandwich_of_a_regression_on_periods(cluster, freedom):
    y = labels(cluster)
    dependence = between_periods(Sample(y, np.ones(1200), cluster), P, PERIOD)
    options = {"groups": cluster, "use_correction": False}
    fit = sm.OLS(y - P, np.eye(6)[PERIOD]).fit(cov_type="cluster", cov_kwds=options)
    # Each period has twenty equal clusters.
    assert dependence.covariance == pytest.approx(fit.cov_params() * 20 / 19)
    assert dependence.freedom == pytest.approx(freedom)


def test_running_sums_against_their_definition():
    sample = Sample(labels(RECURRING), np.ones(1200), RECURRING)
    dependence, weight = between_periods(sample, P, PERIOD), np.array([1, 5, 2, 9, 3, 4])
    deviations = np.diag(weight) - np.outer(weight, weight) / weight.sum()
    sums = np.tri(7, 6, -1) @ deviations
    expected = sums @ dependence.covariance @ sums.T
    assert dependence.of_running_sums(weight) == pytest.approx(expected)


@pytest.mark.parametrize(("cluster", "expected"), [(ROW // 4, 4), (ROW % 200, 1)])
def test_copies_of_a_row_count_once_in_a_period_and_cancel_across_all(cluster, expected):
    y = np.random.default_rng(0).binomial(1, 0.3, 300)[cluster]
    dependence = between_periods(Sample(y, np.ones(1200), cluster), P, PERIOD)
    effect = design_effect(y.reshape(6, 200).mean(axis=1), P[:6], np.full(6, 200), dependence)
    assert effect == pytest.approx(expected, rel=0.1)
