"""The first cell of a section „Do skopiowania” runs alone, on data as a reader would have them."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from copied_code import run
from scipy import stats
from scipy.special import expit, softmax
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.tree import DecisionTreeClassifier

from kurs._core import paths

# A ResourceWarning comes when garbage is collected, which may be any earlier test's.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")


def copied_from(chapter):
    [path] = (paths.ROOT / "chapters").glob(f"{chapter}-*.md")
    _, section = path.read_text(encoding="utf-8").split("\n## Do skopiowania")
    return run(re.search(r"(?s)```\{code-cell\} ipython3\n(.*?)```", section)[1], {})


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def shuffled(rng, columns):
    """A table as a split leaves it: rows out of order, under an index with gaps."""
    table = pd.DataFrame(columns)
    return table.set_axis(3 * table.index + 7).sample(frac=1, random_state=rng)


def forecast_log(rng, shifts):
    p = rng.uniform(0.2, 0.6, 150 * len(shifts))
    y = rng.binomial(1, p + np.repeat(shifts, 150))
    return shuffled(rng, {"period": np.repeat(101 + np.arange(len(shifts)), 150), "p": p, "y": y})


@pytest.mark.chapter(20)
def test_the_monitor_raises_its_alarm_after_the_change(rng):
    log = forecast_log(rng, np.repeat([0, 0.25], [14, 4]))
    status = copied_from(20).monitor(log, reference=12, horizon=20)
    assert list(status.index) == list(range(113, 119))
    assert list(status["alarm"]) == [False, False, True, True, True, True]
    means = [np.mean((log["y"] - log["p"])[log["period"] == k]) for k in range(101, 119)]
    assert list(status["reszta"]) == pytest.approx(means[12:])
    pooled_t = sm.OLS(means, sm.add_constant(1.0 * (np.arange(18) >= 14))).fit().tvalues[1]
    assert status["sygnał"].iloc[-1] == pytest.approx(pooled_t)


@pytest.mark.chapter(20)
def test_the_monitor_seldom_raises_a_false_alarm(rng):
    monitor = copied_from(20).monitor
    alarms = [monitor(forecast_log(rng, np.zeros(14)), 10, 14)["alarm"].any() for _ in range(40)]
    assert sum(alarms) <= stats.binom.ppf(0.99, 40, 0.1)


@pytest.mark.chapter(20)
def test_the_monitor_refuses_a_missing_label_a_small_period_and_too_few(rng):
    monitor, log = copied_from(20).monitor, forecast_log(rng, np.zeros(14))
    with pytest.raises(ValueError, match="braki"):
        monitor(log.assign(y=log["y"].mask(log["period"] == 114)), 10, 20)
    with pytest.raises(ValueError, match="liczebności"):
        monitor(log[(log["period"] < 114) | (log["p"] < 0.3)], 10, 20)
    with pytest.raises(ValueError, match="reference"):
        monitor(log, 14, 20)


def scored(rng, size):
    """Raw scores, which are normal about 0 and 2. Three rows in ten are positive."""
    y = rng.random(size) < 0.3
    return shuffled(rng, {"y": y, "score": rng.normal(2 * y)})


@pytest.mark.chapter(23)
def test_a_guaranteed_recall_holds_as_often_as_promised_and_no_more(rng):
    choose = copied_from(23).guaranteed_threshold
    tables = [scored(rng, 600) for _ in range(400)]
    thresholds = [choose(t["y"], t["score"], "recall", 0.85, confidence=0.8) for t in tables]
    assert 0.77 < np.mean(stats.norm.sf(thresholds, 2) >= 0.85) < 0.9
    positives = tables[0].query("y")["score"]
    hits = np.sum(positives >= thresholds[0])
    tests = [stats.binomtest(k, len(positives), 0.85, "greater") for k in (hits, hits - 1)]
    assert tests[0].pvalue <= 0.2 < tests[1].pvalue


@pytest.mark.chapter(23)
def test_a_guaranteed_precision_holds(rng):
    choose, candidates = copied_from(23).guaranteed_threshold, pd.Series([9, 2, 1.5, 1, 0.9, 0])
    tables = [scored(rng, 600) for _ in range(100)]
    chosen = [choose(t["y"], t["score"], "precision", 0.7, candidates) for t in tables]
    hits, false = 0.3 * stats.norm.sf(chosen, 2), 0.7 * stats.norm.sf(chosen)
    assert np.mean(hits / (hits + false) >= 0.7) >= 0.95
    assert np.median(chosen) == 1.5  # the lowest candidate with such a precision


@pytest.mark.chapter(23)
def test_no_threshold_comes_from_too_few_or_faulty_rows():
    choose = copied_from(23).guaranteed_threshold
    assert choose([1] * 28, range(28), "recall", 0.9) is None
    assert choose([1] * 29, range(29), "recall", 0.9) == 0
    assert choose([0, 0], [0.2, 0.7], "recall", 0.9) is None
    assert choose([1, 1], [0.2, 0.7], "precision", 0.9, [0.5]) is None
    assert choose(np.zeros(50, dtype="uint8"), np.ones(50), "precision", 0.6, [0.5]) is None
    for y, score in [(["tak", "nie"], [0.2, 0.7]), ([1, 2], [0.2, 0.7]), ([0, 1], [0.2, None])]:
        with pytest.raises(ValueError, match="Etykiety"):
            choose(pd.Series(y), pd.Series(score), "recall", 0.9)
    with pytest.raises(ValueError, match="ułamki"):
        choose([0, 1], [0.2, 0.7], "recall", 90)
    with pytest.raises(ValueError, match="wektorami"):
        choose([0, 1], [[0.8, 0.2], [0.3, 0.7]], "recall", 0.9)
    with pytest.raises(ValueError, match="candidates"):
        choose([0, 1], [0.2, 0.7], "precision", 0.9)


@pytest.mark.chapter(24)
@pytest.mark.parametrize(
    ("shift", "too_simple"), [(0, "bez kalibracji"), ([3, 0, 0, -3], "temperatura")]
)
def test_the_chosen_calibrator_recovers_the_true_probabilities(rng, shift, too_simple):
    logits = rng.normal(size=(3000, 4))
    truth = shuffled(rng, softmax(logits, axis=1))
    y = pd.Series(rng.multinomial(1, truth).argmax(axis=1), truth.index)
    proba = pd.DataFrame(softmax(2.5 * np.log(truth) + shift, axis=1), truth.index, list("abcd"))
    losses, calibrate = copied_from(24).choose_calibrator(y[:2000], proba[:2000])
    assert losses.min() < losses[too_simple] - 0.05
    uncalibrated = -np.log(proba.to_numpy()[np.arange(2000), y[:2000]]).mean()
    assert losses["bez kalibracji"] == pytest.approx(uncalibrated)
    assert np.abs(calibrate(proba[2000:]) - truth[2000:].to_numpy()).mean() < 0.02
    assert calibrate([[1, 0, 0, 0]]).sum() == pytest.approx(1)


@pytest.mark.chapter(24)
def test_a_forests_exact_zeros_do_not_spoil_the_calibrator(rng):
    logits = 3 * rng.normal(size=(2000, 4))
    y = rng.multinomial(1, softmax(logits, axis=1)).argmax(axis=1)
    votes = rng.multinomial(20, softmax(logits / 2, axis=1)) / 20  # underconfident, with zeros
    assert np.any(votes[np.arange(2000), y] == 0)
    losses, _ = copied_from(24).choose_calibrator(y, votes)
    assert losses["temperatura"] < losses["bez kalibracji"] - 0.05


@pytest.mark.chapter(24)
@pytest.mark.parametrize("y", [[1, 2, 3] * 5, ["a", "b", "c"] * 5, [0, 1] * 7 + [2]])
def test_labels_that_are_not_the_columns_are_refused(y):
    with pytest.raises(ValueError, match="numery kolumn"):
        copied_from(24).choose_calibrator(pd.Series(y), np.full((15, 3), 1 / 3))


@pytest.mark.chapter(24)
def test_each_label_is_judged_by_itself(rng):
    P = shuffled(rng, {"częsta": rng.beta(2, 2, 500), "rzadka": rng.beta(1, 9, 500)})
    Y = P.gt(rng.random(P.shape))
    table = copied_from(24).judge_columns(Y, P, Y.columns)
    for name in Y:
        y, p = Y[name], P[name]
        auc = np.mean(p[y].to_numpy()[:, None] > p[~y].to_numpy())
        gain = 1 - np.sum((y - p) ** 2) / np.sum((y - y.mean()) ** 2)
        assert list(table.loc[name]) == pytest.approx([y.mean(), p.mean(), auc, gain])


@pytest.mark.chapter(25)
@pytest.mark.parametrize("copies", [1, 4])
def test_the_spread_of_a_pipeline_is_the_delta_methods_interval(rng, copies):
    """Repeating each person's row must not narrow the interval, once `groups` names the people."""
    people = shuffled(rng, {"dawka": rng.normal(size=400), "oddział": rng.choice(["A", "B"], 400)})
    ill = pd.Series(rng.binomial(1, expit(people["dawka"] - 1)), people.index)
    new = pd.DataFrame({"dawka": [-1, 0.6, 2], "oddział": list("ABA")}, ["Ala", "Ola", "Ula"])
    model = make_pipeline(
        make_column_transformer(
            (OneHotEncoder(drop="first"), ["oddział"]), remainder="passthrough"
        ),
        LogisticRegression(C=np.inf, solver="newton-cholesky"),
    )

    def design(table):
        return np.column_stack([np.ones(len(table)), table["dawka"], table["oddział"] == "B"])

    delta = sm.Logit(ill, design(people)).fit(disp=False).get_prediction(design(new))
    threshold = delta.predicted[1]
    rows = rng.permutation(np.repeat(people.index, copies))
    groups = pd.Series([f"osoba {row}" for row in rows], rows) if copies > 1 else None
    spread = copied_from(25).forecast_spread(
        model, people.loc[rows], ill.loc[rows], new, threshold, groups, draws=120
    )
    assert list(spread.index) == list(new.index)
    assert list(spread["prognoza"]) == pytest.approx(delta.predicted, abs=0.001)
    widths = np.ptp(delta.conf_int(), axis=1)
    assert list(spread["do"] - spread["od"]) == pytest.approx(widths, rel=0.3)
    assert list(spread["inna decyzja"]) == pytest.approx([0, 0.5, 0], abs=0.15)


@pytest.mark.chapter(25)
def test_a_model_that_tunes_itself_on_shuffled_rows_gets_its_true_spread(rng):
    """Repeated rows would let the deepest tree win, and stretch every range from 0 to 1."""

    def sample(size):
        X = pd.DataFrame({"dawka": rng.normal(size=size), "wiek": rng.normal(size=size)})
        return X, rng.binomial(1, expit(X["dawka"] - 1))

    leaves, folds = {"min_samples_leaf": [1, 60]}, KFold(3, shuffle=True, random_state=0)
    tree = DecisionTreeClassifier(random_state=0)
    model = GridSearchCV(tree, leaves, scoring="neg_brier_score", cv=folds)
    new, _ = sample(50)
    afresh = [model.fit(*sample(800)).predict_proba(new)[:, 1] for _ in range(25)]
    true_widths = np.ptp(np.quantile(afresh, [0.025, 0.975], axis=0), axis=0)
    spread = copied_from(25).forecast_spread(model, *sample(800), new, 0.5, draws=25)
    assert np.mean(spread["do"] - spread["od"]) == pytest.approx(true_widths.mean(), rel=0.3)


@pytest.mark.chapter(25)
def test_a_strong_penalty_does_not_push_the_range_off_the_forecast(rng):
    X = pd.DataFrame({"dawka": rng.normal(size=1000)})
    y, new = rng.binomial(1, expit(2 * X["dawka"])), pd.DataFrame({"dawka": [-2, 2]})
    spread = copied_from(25).forecast_spread(LogisticRegression(C=0.003), X, y, new, 0.5, draws=40)
    assert spread["prognoza"].between(spread["od"], spread["do"], inclusive="neither").all()


@pytest.mark.chapter(25)
@pytest.mark.parametrize(
    ("y", "groups", "cause"),
    [
        (["chory", "zdrowy"] * 60, None, "etykietę"),
        ([0, 1, 2] * 40, None, "etykietę"),
        ([0, 1] * 50, None, "etykietę"),
        ([1] * 5 + [0] * 115, None, "dwudziestu"),
        ([0, 1] * 60, list("ABCDE") * 24, "dwudziestu"),
    ],
)
def test_no_spread_comes_from_faulty_labels_or_too_few_people(y, groups, cause):
    X = pd.DataFrame({"dawka": range(120)})
    with pytest.raises(ValueError, match=cause):
        copied_from(25).forecast_spread(LogisticRegression(), X, y, X, 0.5, groups)
