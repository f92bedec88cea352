"""Chapter 17's workflow gives the same forecasts with each of the three libraries."""

import lightgbm
import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.metrics import log_loss

from kurs.data import load_credit, load_flights

LIBRARIES = ["sklearn", "lightgbm", "xgboost"]


def workflow(page, library):
    exec(page.cell("def train_booster"), names := {})
    if library != "sklearn":
        (block,) = [block for block in page.shown if f"import {library}" in block]
        exec(block, names)
    return names


def forecasts(page, library, X, y, groups, X_new):
    return workflow(page, library)["train_booster"](X, y, groups)(X_new)


@pytest.fixture(scope="module")
def credit():
    loans = load_credit().sample(frac=1, random_state=0)
    y = loans.pop("Status") == "bad"  # a Series with a shuffled index, as a reader would have it
    return loans.astype(dict.fromkeys(loans.select_dtypes(exclude="number"), "category")), y


@pytest.mark.parametrize("library", ["lightgbm", "xgboost"])
def test_the_log_loss_on_the_flights_differs_by_under_a_hundredth(chapter, library):
    page, data = chapter(17), {"np": np, "load_flights": load_flights}
    exec(page.cell("def split_days"), data)
    X, y, day, split = data["X"], data["y"], data["day"], data["splits"][0]
    known, new = np.r_[split["trening"], split["walidacja"]], split["test"]
    ours, theirs = (
        log_loss(y[new], forecasts(page, name, X.iloc[known], y[known], day[known], X.iloc[new]))
        for name in ["sklearn", library]
    )
    assert theirs == pytest.approx(ours, abs=0.01)


def test_a_weight_on_the_positive_class_stops_lightgbm_after_a_few_trees(chapter):
    exec(chapter(17).cell("def split_days"), data := {"np": np, "load_flights": load_flights})
    X, y = data["X"], data["y"]
    for split in data["splits"][:3]:
        train, valid = split["trening"], split["walidacja"]
        model = lightgbm.LGBMClassifier(num_leaves=6, scale_pos_weight=3, verbose=-1)
        stop = lightgbm.early_stopping(10, verbose=False)
        model.fit(X.iloc[train], y[train], eval_X=X.iloc[valid], eval_y=y[valid], callbacks=[stop])
        assert model.best_iteration_ < 10


@pytest.mark.parametrize("library", LIBRARIES)
def test_another_table_with_gaps_and_words_beats_the_constant_forecast(chapter, credit, library):
    X, y = credit
    clients = pd.Series(range(3000), index=X.index[:3000])
    p = forecasts(chapter(17), library, X[:3000], y[:3000], clients, X[3000:])
    assert log_loss(y[3000:], p) < 0.8 * log_loss(y[3000:], np.full(len(p), y.mean()))


@pytest.mark.parametrize("library", LIBRARIES)
def test_the_order_of_new_columns_and_categories_does_not_matter(chapter, credit, library):
    X, y = credit
    predict = workflow(chapter(17), library)["train_booster"](X[:900], y[:900], range(900), [4])
    new = X[900:]
    swap = {"Income": "Amount", "Amount": "Income"}
    other = new[[swap.get(name, name) for name in new]]
    other = other.assign(Job=new["Job"].cat.reorder_categories(new["Job"].cat.categories[::-1]))
    assert predict(other) == pytest.approx(predict(new))


@pytest.mark.parametrize("coding", [("good", "bad"), (1, 2), (np.nan, 1)], ids=str)
def test_labels_other_than_0_and_1_are_refused(chapter, credit, coding):
    X, y = credit
    labels = y.map({False: coding[0], True: coding[1]})
    with pytest.raises(ValueError, match="Etykiety"):
        workflow(chapter(17), "sklearn")["train_booster"](X, labels, range(len(y)), [4])


def simulated(size, intercept):
    """Five features, labels, and the true probabilities, which depend on the first feature."""
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(size, 5)), columns=list("abcde"))
    truth = expit(X["a"] + intercept)
    return X, rng.binomial(1, truth), truth


@pytest.mark.parametrize("library", LIBRARIES)
def test_the_penalty_improves_the_forecasts_of_a_rare_class(chapter, library):
    X, y, truth = simulated(9000, intercept=-4.5)
    without = chapter(17)
    without.text = without.text.replace("l2_regularization=10,", "")
    without.shown = [block.replace("reg_lambda=10,", "") for block in without.shown]
    errors = []
    for page in [chapter(17), without]:
        model = workflow(page, library)["boost"](X[:4000], y[:4000], X[4000:6000], y[4000:6000], 31)
        errors.append(np.mean((model.predict_proba(X[6000:])[:, 1] - truth[6000:]) ** 2))
    assert errors[0] < 0.9 * errors[1]


def test_the_calibrator_mends_a_model_that_needs_it(chapter, capsys):
    names = workflow(chapter(17), "sklearn")

    def weighted(X, y, X_stop, y_stop, leaves):
        model = lightgbm.LGBMClassifier(num_leaves=leaves, scale_pos_weight=5, verbose=-1)
        return model.fit(X, y)

    names["boost"] = weighted
    X, y, truth = simulated(6000, intercept=-2)
    p = names["train_booster"](X[:4000], y[:4000], range(4000), [2])(X[4000:])
    assert np.abs(p - truth[4000:]).mean() < 0.03
    assert "kalibrator: tak" in capsys.readouterr().out


def test_no_group_both_teaches_and_judges_a_model(chapter):
    names = workflow(chapter(17), "sklearn")
    boost, overlaps = names["boost"], []

    def watched(X, y, X_stop, y_stop, leaves):
        model = boost(X, y, X_stop, y_stop, leaves)
        taught, stopped, predict = set(X["day"]), set(X_stop["day"]), model.predict_proba
        overlaps.append(taught & stopped)

        def judged(new):
            overlaps.append((taught | stopped) & set(new["day"]))
            return predict(new)

        model.predict_proba = judged
        return model

    names["boost"] = watched
    X, y, _ = simulated(600, intercept=0)
    X = X.assign(day=X.index // 20, y=y).sample(frac=1, random_state=0)
    y = X.pop("y")
    names["train_booster"](X, y, "dzień " + X["day"].astype(str), [4])
    assert overlaps == [set()] * 7  # four fits and three folds
