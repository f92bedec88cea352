"""Chapter 21's card against optbinning, and its workflow."""

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from kurs.data import load_business_loans, load_credit


@pytest.fixture(scope="module")
def by_hand(chapter):
    names = {"np": np, "pd": pd, "LogisticRegression": LogisticRegression}
    names["load_business_loans"] = load_business_loans
    for phrase in ["def cut", "def woe_table", "def fit_card", "factor = "]:
        exec(chapter(21).cell(phrase), names)
    return names


@pytest.fixture(scope="module")
def workflow(chapter):
    exec(chapter(21).shown[0], names := {})
    return names


def test_with_our_bins_the_points_agree_and_woe_changes_sign(by_hand, workflow):
    edges = {"amount": [50, 150], "guarantee": [0.6], "employees": [3, 11]}
    edges["area"] = [["miasto"], ["nieznany"], ["wieś"]]
    fixed = {
        name: {"user_splits": cuts, "user_splits_fixed": [True] * len(cuts), "min_bin_size": None}
        for name, cuts in edges.items()
    }
    X, build = by_hand["loans"][list(edges)], by_hand["build"]
    card = workflow["make_card"](X[build], by_hand["y"][build], binning_fit_params=fixed)

    z = np.log(by_hand["p"] / (1 - by_hand["p"]))
    assert card.score(X) == pytest.approx(600 - by_hand["factor"] * (z + np.log(50)), abs=0.05)
    theirs = card.binning_process_.get_binned_variable("amount").binning_table
    assert list(theirs.build()["WoE"][:3]) == pytest.approx(
        list(-by_hand["woe_table"]("kwota", build)["WoE"])
    )
    assert theirs.iv == pytest.approx(by_hand["information_value"]("kwota", build))


def test_the_chapters_call_finds_what_the_chapter_found(chapter, by_hand, workflow):
    names = workflow | {key: by_hand[key] for key in ["loans", "build", "later"]}
    exec(chapter(21).shown[1], names)
    result = names["result"]
    assert result["Gini"]["walidacja"] < 0.6 * result["Gini"]["budowa"]
    assert result["klasy"]["n"].sum() == by_hand["later"].sum()
    assert result["klasy"]["wartość p"].max() < 0.05
    assert result["PSI"]["area"] > 0.25


def test_a_random_split_of_a_table_with_gaps_is_stable(workflow):
    loans = load_credit().assign(bad=lambda table: (table["Status"] == "bad").astype(int))
    build = pd.Series(np.random.default_rng(0).random(len(loans)) < 0.6)
    scale = {0.15: 0.1, 0.4: 0.28, 1: 0.6}
    result = workflow["validate"](loans, ["Income", "Home", "Seniority"], build, ~build, scale)
    assert result["Gini"]["walidacja"] == pytest.approx(result["Gini"]["budowa"], abs=0.08)
    assert max(result["PSI"].values()) < 0.02
