"""Chapter 17's workflow gives the same forecasts with each of the three libraries."""

import lightgbm
import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import log_loss

from kurs.data import load_credit, load_flights


def forecasts(page, library, X, y, groups, X_new):
    exec(page.cell("def train_booster"), names := {})
    if library != "sklearn":
        (block,) = [block for block in page.shown if f"import {library}" in block]
        exec(block, names)
    return names["train_booster"](X, y, groups)(X_new)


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


@pytest.mark.parametrize("library", ["sklearn", "lightgbm", "xgboost"])
def test_another_table_with_gaps_and_words_beats_the_constant_forecast(chapter, library):
    loans = load_credit().sample(frac=1, random_state=0)
    y = loans.pop("Status") == "bad"  # a Series with a shuffled index, as a reader would have it
    X = loans.astype(dict.fromkeys(loans.select_dtypes(exclude="number"), "category"))
    clients = pd.Series(range(3000), index=X.index[:3000])
    p = forecasts(chapter(17), library, X[:3000], y[:3000], clients, X[3000:])
    assert log_loss(y[3000:], p) < 0.8 * log_loss(y[3000:], np.full(len(p), y.mean()))
