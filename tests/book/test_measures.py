"""Measures that Part IV writes in the open, against implementations that are not ours."""

import ast

import numpy as np
import pytest
from model_diagnostics.scoring import ElementaryScore
from scipy import stats
from sklearn.metrics import roc_auc_score
from statsmodels.api import OLS
from statsmodels.stats.diagnostic_gen import test_chisquare_binning as hosmer_lemeshow
from statsmodels.stats.proportion import proportion_confint

from kurs._core import paths
from kurs._tools.build import cells
from kurs.data import load_gbsg


def functions(number, **names):
    """Define the chapter's functions, without running anything else in it."""
    (page,) = paths.ROOT.glob(f"chapters/{number}-*.md")
    code = ast.parse("\n".join(cell.source for cell in cells.code_cells(cells.read(page))))
    wanted = (ast.Import, ast.ImportFrom, ast.FunctionDef)
    code.body = [statement for statement in code.body if isinstance(statement, wanted)]
    exec(compile(code, page.name, "exec"), names)
    return names


@pytest.fixture
def forecasts():
    rng = np.random.default_rng(0)
    p = rng.uniform(0.05, 0.95, 500)
    return rng.binomial(1, p**1.2), p


@pytest.mark.chapter(16)
def test_the_murphy_diagram_against_model_diagnostics(forecasts):
    thresholds = [0.1, 0.5, 0.83]
    theirs = [ElementaryScore(eta=t, functional="mean")(*forecasts) for t in thresholds]
    assert functions(16)["murphy"](*forecasts, thresholds) == pytest.approx(theirs)


@pytest.mark.chapter(20)
def test_the_cluster_bootstrap_against_the_sandwich_estimator():
    rng = np.random.default_rng(0)
    cluster = rng.integers(0, 100, 3000)
    values = rng.normal(size=100)[cluster] + rng.normal(size=3000)
    theirs = OLS(values, np.ones(3000)).fit(cov_type="cluster", cov_kwds={"groups": cluster})
    ours = functions(20, rng=rng)["cluster_error"](values, cluster)
    assert ours == pytest.approx(theirs.bse[0], rel=0.05)


@pytest.mark.chapter(20)
def test_the_monitor_finds_a_planted_shift_and_keeps_its_false_alarms():
    chapter, rng = functions(20), np.random.default_rng(0)
    period = np.repeat(np.arange(24), 300)

    def alarms(shift):
        truth = 0.3 + rng.normal(0, 0.02, 24)[period] + shift * (period >= 18)
        log = chapter["pd"].DataFrame({"period": period, "p": 0.3, "y": rng.binomial(1, truth)})
        return chapter["monitor"](log, reference=12, horizon=24)["alarm"]

    assert sum(alarms(0).any() for _ in range(10)) <= 3
    assert sum(alarms(0.25).loc[18:].any() for _ in range(5)) == 5


@pytest.mark.chapter(21)
def test_the_grades_measures(forecasts):
    chapter, (y, p) = functions(21), forecasts
    for d, n in [(1, 50), (30, 400)]:
        # The p-value is 0.025 where PD is the lower end of the interval.
        low, _ = proportion_confint(d, n, method="jeffreys")
        tests = chapter["p_values"](d, n, low)
        assert tests["Jeffreysa"] == pytest.approx(0.025)
        exact = stats.binomtest(d, n, low, alternative="greater")
        assert tests["dwumianowy"] == pytest.approx(exact.pvalue)
    old, new = np.array([10, 30, 60]), np.array([25, 20, 5])
    assert chapter["psi"](old, new) == pytest.approx(
        stats.entropy(old, new) + stats.entropy(new, old)
    )
    gini = 2 * roc_auc_score(y, p.round(1)) - 1
    assert chapter["accuracy_ratio"](y, p.round(1)) == pytest.approx(gini)


@pytest.mark.chapter(22)
@pytest.mark.parametrize(
    ("horizon", "survival", "weights"),
    [
        (1095, 0.642620382380, [129, 1.32383658352, 3387.82407288887, 853.14111064854]),
        (1826, 0.491644870294, [278, 2.7420193579, 3353.0001490438, 1378.6291345778]),
    ],
)
def test_censoring_against_the_survival_package(horizon, survival, weights):
    """The expected values are R's, with survival 3.8-12 and d <- read.csv("data/gbsg.csv"):

    summary(survfit(Surv(rfstime, status) ~ 1, d), times = horizon)$surv
    w <- rttright(Surv(rfstime, status) ~ 1, d, times = horizon, renorm = FALSE)
    c(sum(w == 0), max(w), sum(w * d$nodes), sum(w^2))
    """
    chapter, cohort = functions(22), load_gbsg()
    observed = cohort["rfstime"].to_numpy(), cohort["status"].to_numpy() == 1
    assert chapter["kaplan_meier"](*observed, horizon) == pytest.approx(survival)
    _, w = chapter["labels_and_weights"](*observed, horizon)
    assert [np.sum(w == 0), w.max(), w @ cohort["nodes"], w @ w] == pytest.approx(weights)


@pytest.mark.chapter(22)
def test_the_tests_of_calibration(forecasts):
    y, p = forecasts
    hosmer, spiegelhalter = functions(22)["p_values"](y, p)
    theirs = hosmer_lemeshow(np.c_[y, 1 - y], np.c_[p, 1 - p], sort_var=p, bins=10, df=10)
    assert hosmer == pytest.approx(theirs.pvalue)
    simulated = np.mean((np.random.default_rng(1).binomial(1, p, (20_000, 500)) - p) ** 2, axis=1)
    distance = np.abs(np.r_[np.mean((y - p) ** 2), simulated] - np.mean(p * (1 - p)))
    assert spiegelhalter == pytest.approx(np.mean(distance[1:] >= distance[0]), abs=0.015)
