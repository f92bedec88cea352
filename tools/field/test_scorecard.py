"""Chapter 21's card against optbinning, and its workflow."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.linear_model import LogisticRegression

from kurs.data import load_business_loans, load_credit

FEATURES = ["amount", "guarantee", "employees", "area"]
SCALE = {0.07: 0.04, 0.16: 0.11, 0.3: 0.23, 1: 0.37}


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


@pytest.fixture(scope="module")
def loans():
    return load_business_loans()


@pytest.fixture(scope="module")
def validate(workflow):
    """The chapter's call, for a changed table or with changed arguments."""

    def call(loans, **changes):
        samples = {"build": loans["year"] <= 2005, "later": loans["year"].between(2006, 2008)}
        arguments = {"features": FEATURES, "scale": SCALE} | samples | changes
        return workflow["validate"](loans, **arguments)

    return call


def counted(year, kinds):
    """Loans of one year, from each kind's numbers of good and bad ones."""
    rows = [
        (year, kind, bad)
        for kind, counts in kinds.items()
        for bad, count in enumerate(counts)
        for _ in range(count)
    ]
    return pd.DataFrame(rows, columns=["year", "kind", "bad"])


@pytest.mark.parametrize(
    "kinds",
    [("dom", "najem", "inne"), ("dom", "najem", None), (1, 2, np.nan), (0.001, 0.002, 0.003)],
    ids=["words", "words with gaps", "numbers with gaps", "edges that round to the same number"],
)
def test_a_card_of_one_feature_gives_the_values_worked_out_on_paper(validate, kinds):
    """Its PD is each kind's share of bad loans: 0.1, 0.3 and 0.6, so a kind is a grade."""
    old = counted(2005, dict(zip(kinds, [(450, 50), (210, 90), (80, 120)], strict=True)))
    new = counted(2006, dict(zip(kinds, [(17, 3), (20, 10), (25, 25)], strict=True)))
    table = pd.concat([old, new]).sample(frac=1, random_state=0)  # the index repeats itself
    result = validate(table, features=["kind"], scale={0.11: 0.1, 0.31: 0.3, 1: 0.6})

    # Of the pairs of a bad and a good loan, those ranked rightly less those ranked wrongly.
    built = (90 * 450 + 120 * 660 - 50 * 290 - 90 * 80) / (260 * 740)
    later = (10 * 17 + 25 * 37 - 3 * 45 - 10 * 25) / (38 * 62)
    assert result["Gini"] == pytest.approx({"budowa": built, "walidacja": later})
    grades = [(0.1, 20, 3), (0.3, 30, 10), (0.6, 50, 25)]
    expected = [[PD, n, k, stats.binomtest(k, n, PD, "greater").pvalue] for PD, n, k in grades]
    assert result["klasy"].reset_index().to_numpy() == pytest.approx(np.array(expected))
    assert result["PSI"]["kind"] == pytest.approx(2 * 0.3 * np.log(0.5 / 0.2))
    points = result["karta"]["Points"].to_numpy()
    for odds in [450 / 50, 210 / 90, 80 / 120]:
        assert np.abs(points - (600 + 20 * np.log2(odds / 50))).min() < 0.05


def test_a_category_that_vanishes_or_appears_counts_as_half_a_loan(validate):
    old = counted(2005, {"dom": (90, 10), "najem": (60, 40)})
    new = counted(2006, {"dom": (90, 10), "nowa": (60, 40)})
    result = validate(pd.concat([old, new]), features=["kind"])
    assert result["PSI"]["kind"] == pytest.approx(2 * 99.5 / 200.5 * np.log(100 / 0.5))
    assert result["klasy"]["n"].sum() == 200


SAME_LOANS = {
    "shuffled": lambda t: t.set_axis(3 * t.index + 7).sample(frac=1, random_state=0),
    "text for an index": lambda t: t.set_axis([f"umowa {k}" for k in t.index]),
    "truths for labels": lambda t: t.assign(bad=t["bad"] == 1),
    "nullable types": lambda t: t.convert_dtypes(),
    "amounts in another unit": lambda t: t.assign(amount=t["amount"] / 100_000),
    "no label yet after 2008": lambda t: t.assign(bad=t["bad"].mask(t["year"] > 2008)),
}


@pytest.mark.parametrize("form", SAME_LOANS)
def test_the_same_loans_in_another_form_give_the_same_result(validate, loans, form):
    plain, result = validate(loans), validate(SAME_LOANS[form](loans))
    assert result["Gini"] == pytest.approx(plain["Gini"])
    assert result["PSI"] == pytest.approx(plain["PSI"])
    assert result["klasy"].to_numpy(float) == pytest.approx(plain["klasy"].to_numpy(float))


def test_samples_may_be_chosen_by_dates_in_text_and_be_arrays(validate, loans):
    day = loans["year"].astype(str) + "-06-30"
    build, later = day < "2006-01-01", day.between("2006-01-01", "2008-12-31")
    result = validate(loans, build=build.to_numpy(), later=later.to_numpy())
    assert result["Gini"] == pytest.approx(validate(loans)["Gini"])


OTHER_LABELS = {
    "1 and 2": lambda t: t["bad"] + 1,
    "1 and 2 in the later sample": lambda t: t["bad"] + (t["year"] > 2005),
    "words": lambda t: t["bad"].map({0: "dobry", 1: "zły"}),
    "immature loans with no label": lambda t: t["bad"].mask(t["year"] == 2008),
    "immature loans as -1": lambda t: t["bad"].mask(t["year"] == 2008, -1),
}


@pytest.mark.parametrize("coding", OTHER_LABELS)
def test_labels_other_than_0_and_1_are_refused(validate, loans, coding):
    with pytest.raises(ValueError, match="kolumna bad"):
        validate(loans.assign(bad=OTHER_LABELS[coding]))


@pytest.mark.parametrize(
    "scale", [{0.07: 0.04, 0.16: 0.11}, {7: 0.04, 100: 0.37}, {0.07: 4, 1: 37}], ids=str
)
def test_a_scale_that_stops_short_or_is_in_percent_is_refused(validate, loans, scale):
    with pytest.raises(ValueError, match="scale"):
        validate(loans, scale=scale)


def test_samples_that_overlap_or_are_numbers_are_refused(validate, loans):
    with pytest.raises(ValueError, match="rozłączne"):
        validate(loans, build=loans["year"] <= 2006)
    with pytest.raises(ValueError, match="logiczne"):
        validate(loans, later=(loans["year"] > 2005).astype(int))


def test_numbers_and_dates_in_text_are_not_taken_for_categories(validate, loans):
    with pytest.raises(ValueError, match="cechę amount"):
        validate(loans.assign(amount=loans["amount"].astype(str).str.replace(".", ",")))
    founded = pd.date_range("1980-01-01", periods=len(loans)).strftime("%d.%m.%Y")
    with pytest.raises(ValueError, match="cechę founded"):
        validate(loans.assign(founded=founded), features=[*FEATURES, "founded"])
