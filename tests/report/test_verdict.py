"""What the verdict says of data whose right reading is known."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from kurs.report import report
from kurs.report.analysis.repeats import look_repeated
from kurs.report.options import Options
from kurs.report.reading import read
from kurs.report.words.numbers import side_by_side

FILES = Path(__file__).parent / "files"


def answers(figures):
    return {entry["topic"]: entry for entry in figures["verdict"]}


def exact(rows, events):
    """Return labels with exactly that many events."""
    return (np.arange(rows) < events).astype(int)


@pytest.mark.parametrize(
    ("size", "forecast", "findings"),
    [
        (20_000, lambda z: z, "better_than_chance calibrated useful"),
        (20_000, lambda z: 2 * z + 1, "better_than_chance miscalibrated useful"),
        (20_000, lambda z: z + 0.12, "better_than_chance slightly_off useful"),
        (20_000, lambda z: -z - 2, "worse_than_chance miscalibrated harmful"),
        (20_000, lambda z: 0 * z + 2, "like_chance miscalibrated no_effect"),
        (20_000, lambda z: 0 * z - 0.833, "like_chance calibrated no_effect"),
        (12, lambda z: z, "too_little_data too_little_data too_little_data"),
    ],
)
def test_the_three_findings(size, forecast, findings):
    rng = np.random.default_rng(4)
    z = rng.normal(-1, 1, size)
    table = {"y": rng.binomial(1, expit(z)), "p": expit(forecast(z))}
    verdict = report(table, "y", "p", costs=(1, 3)).figures["verdict"]
    assert [entry["finding"] for entry in verdict] == findings.split()
    assert all(entry["next_step"] for entry in verdict)


def test_a_few_false_alarms_do_not_make_a_model_harmful():
    table = {"y": exact(24_000, 120), "p": np.r_[np.full(23_994, 0.005), np.full(6, 0.12)]}
    figures = report(table, "y", "p", costs=(1, 10)).figures
    saving = figures["models"]["p"]["intervals"]["saving"]
    assert saving["value"] < 0 < 6 * (0.12 * 10 - 0.88) / 24_000 < saving["high"]
    assert answers(figures)["decisions"]["finding"] == "too_little_data"


def test_errors_that_cancel_between_groups():
    y, group = np.r_[exact(10_000, 1000), exact(10_000, 2900)], np.repeat(["a b", "c"], 10_000)
    result = report({"y": y, "p": np.full(20_000, 0.19), "g": group}, "y", "p", group="g")
    said = answers(result.figures)["groups"]
    assert said["finding"] == "miscalibrated"
    assert "„a b” (prognoza 0,190, częstość 0,100); „c” (prognoza 0,190" in said["text"]
    page = result._repr_html_()
    assert "zgadzają się" not in page and "−0,0900 <small>[−0,0959; −0,0841]" in page


def test_groups_are_judged_allowing_for_their_number():
    def finding(others):
        y = np.concatenate([exact(1000, 230), *[exact(1000, 200)] * others])
        table = {"y": y, "p": np.full(len(y), 0.2), "g": np.arange(len(y)) // 1000}
        return answers(report(table, "y", "p", group="g").figures)["groups"]["finding"]

    assert [finding(0), finding(19)] == ["miscalibrated", "too_little_data"]


def test_drift_names_its_periods():
    rng, month = np.random.default_rng(0), np.repeat(np.arange(1, 25), 2000)
    table = {"y": rng.binomial(1, np.where(month > 22, 0.2, 0.1)), "p": 0 * month + 0.1, "t": month}
    figures = report(table, "y", "p", time="t").figures
    assert figures["models"]["p"]["drift"]["alarms"] == ["23", "24"]
    assert answers(figures)["drift"]["text"].startswith("Wykryto dryf. W okresach od 23 do 24")
    assert "nie musi być trwała" in answers(figures)["drift"]["next_step"]


def test_a_change_that_may_be_swings_is_not_called_drift():
    y = np.concatenate([exact(1000, events) for events in (30, 45, 30, 80, 55, 75)])
    table = {"y": y, "p": np.full(6000, 0.03), "t": np.repeat(np.arange(1, 7), 1000)}
    figures = report(table, "y", "p", time="t").figures
    drift, answer = figures["models"]["p"]["drift"], answers(figures)["drift"]
    assert (drift["alarms"], answer["finding"]) == ([], "possible_shift")
    assert drift["possible_shift"]["periods"] == ["4", "5", "6"]
    assert "od okresu 4 wynosi 0,0400, a wcześniej 0,0050." in answer["text"]


def six_months(events, cluster=None):
    """Return the drift's figures and answer for months of 1,000 rows, which start with events."""
    y = np.concatenate([exact(1000, count) for count in events])
    table = {"y": y, "p": np.full(6000, 0.03), "t": np.repeat(np.arange(1, 7), 1000)}
    if cluster is None:
        figures = report(table, "y", "p", time="t").figures
    else:
        figures = report(table | {"c": cluster}, "y", "p", time="t", cluster="c").figures
    return figures["models"]["p"]["drift"], answers(figures)["drift"]


@pytest.mark.parametrize(("events", "qualified"), [(9, True), (30, False)])
def test_no_drift_among_few_events_says_what_may_be_hidden(events, qualified):
    _, answer = six_months([events] * 6)
    assert answer["finding"] == "no_alarms"
    assert ("nawet podwojenie" in answer["text"]) == qualified


def test_a_group_of_one_cluster_is_told_why_it_is_not_judged():
    branch = np.arange(4000) // 1000
    table = {"y": exact(4000, 300), "p": np.full(4000, 0.03), "g": branch, "c": branch}
    said = answers(report(table, "y", "p", group="g", cluster="c").figures)
    assert "nie dostaje przedziału" in said["groups"]["text"]
    assert "wartość p" not in said["calibration"]["text"]


ROW, DOUBLING, STEADY = np.arange(6000), (30, 45, 30, 80, 55, 75), (50, 55, 45, 50, 45, 55)


def test_clusters_of_one_row_change_nothing_in_drift():
    assert six_months(DOUBLING, ROW) == six_months(DOUBLING)


@pytest.mark.parametrize(
    "cluster", [ROW // 1000 * 200 + ROW % 200, ROW % 1000], ids=["within months", "recurring"]
)
def test_a_doubling_is_found_under_clusters(cluster):
    drift, answer = six_months(DOUBLING, cluster)
    assert answer["finding"] == "possible_shift"
    assert drift["possible_shift"]["periods"] == ["4", "5", "6"]
    assert six_months(STEADY, cluster)[1]["finding"] == "no_alarms"


@pytest.mark.parametrize("events", [DOUBLING, STEADY])
@pytest.mark.parametrize(
    ("cluster", "reason"),
    [
        (ROW // 10, "mogłyby ukryć nawet dużą zmianę"),
        (ROW // 1000, "zbyt mało klastrów"),
        (ROW % 4, "zbyt mało klastrów"),
    ],
    ids=["events come ten at a time", "one cluster in a month", "four clusters"],
)
def test_clusters_that_could_hide_drift_are_not_called_no_drift(events, cluster, reason):
    _, answer = six_months(events, cluster)
    assert answer["finding"] == "too_little_data" and reason in answer["text"]
    assert "większej liczby klastrów" in answer["next_step"]


@pytest.mark.parametrize(
    ("values", "written"),
    [
        ((0.0441, 0.009307), ("0,0441", "0,0093")),
        ((-0.0441, 0), ("−0,0441", "0,0000")),
        ((0.5004, 0.5001), ("0,50040", "0,50010")),
        ((0.0002, 0.25), ("0,0002", "0,2500")),
    ],
)
def test_compared_numbers_have_the_same_decimals(values, written):
    assert side_by_side(*values) == written


def test_a_season_that_the_forecasts_follow_does_not_shrink_chance():
    """Each period is off by two thirds of a standard error: three too low, then three too high."""
    p = np.repeat([0.1, 0.9] * 3, 900)
    y = np.concatenate([exact(900, events) for events in (84, 804, 84, 816, 96, 816)])
    figures = report({"y": y, "p": p, "t": np.repeat(np.arange(1, 7), 900)}, "y", "p", time="t")
    assert answers(figures.figures)["drift"]["finding"] == "no_alarms"


def test_a_scale_is_turned_only_on_evidence():
    rng = np.random.default_rng(0)
    y, noise = exact(400, 100), rng.normal(size=400)
    table = {"y": y, "a": noise, "b": -noise, "c": noise - y}
    figures = report(table, "y", score=["a", "b", "c"]).figures
    assert [model["reversed"] for model in figures["models"].values()] == [False, False, True]
    assert [entry["model"] for entry in figures["verdict"] if entry["topic"] == "input"] == ["c"]


def test_no_difference_that_matters():
    rng = np.random.default_rng(0)
    z = rng.normal(-1, 1, 5000)
    table = {
        "y": rng.binomial(1, expit(z)),
        "a": expit(z),
        "b": expit(z + rng.normal(0, 1e-3, 5000)),
    }
    said = answers(report(table, "y", ["a", "b"]).figures)["comparison"]
    assert said["finding"] == "equivalent" and "Zbierz" not in said["next_step"]


@pytest.mark.parametrize(("clusters", "has_interval"), [(10, True), (4, False)])
def test_few_clusters_call_for_more_clusters(clusters, has_interval):
    rng, cluster = np.random.default_rng(0), np.arange(2000) % clusters
    z = rng.normal(-1, 1, 2000)
    y = rng.binomial(1, expit(z + np.linspace(-1, 1, clusters)[cluster]))
    figures = report({"y": y, "p": expit(z), "c": cluster}, "y", "p", cluster="c").figures
    assert "większej liczby klastrów" in answers(figures)["calibration"]["next_step"]
    assert np.isfinite(figures["models"]["p"]["intervals"]["brier"]["low"]) == has_interval
    assert ("liczba klastrów to 4, a potrzeba" in str(figures["warnings"])) != has_interval


def test_tiny_forecasts():
    line = report(FILES / "tiny-forecasts.csv", "y", "p").figures["models"]["p"]["calibration"]
    assert (line["slope"], line["intercept"]) == pytest.approx((0.05451, 0.34396), abs=1e-5)


def test_hard_labels():
    figures = report(FILES / "hard-labels.csv", "y", "p").figures
    said = answers(figures)
    assert "fałszywie pozytywne: 6, fałszywie negatywne: 5" in said["input"]["text"]
    assert said["calibration"]["finding"] == "not_applicable"
    assert np.isnan(list(figures["models"]["p"]["calibration"].values())).all()


def test_counts():
    figures = report(FILES / "counts.csv", "y", "pd", count="n", rating="grade").figures
    model = figures["models"]["pd"]
    assert figures["rows"] == 10_500 and figures["warnings"] == []
    assert model["grades"]["C"]["p_value"] == pytest.approx(3.8e-13, rel=0.02, abs=0)
    assert [round(model["roc"][key], 3) for key in ("auc", "low", "high")] == [0.759, 0.737, 0.782]
    assert answers(figures)["grades"]["text"].endswith(": „C”.")


def test_counts_given_as_weights_are_noticed():
    table = pd.read_csv(FILES / "counts.csv").rename(columns={"n": "ile razy"})
    warnings = report(table, "y", "pd", weight="ile razy", rating="grade").figures["warnings"]
    assert 'argumentem count="ile razy"' in warnings[0]
    true_weights = report(FILES / "weights.csv", "y", "p", weight="w").figures
    assert not true_weights["weights_look_like_counts"]


def test_always_right():
    result = report(FILES / "always-right.csv", "y", classes=["a", "b", "c"])
    said = answers(result.figures)
    assert "(57 z 57), choć średnia pewność wynosi tylko 0,429" in said["input"]["text"]
    assert said["calibration"]["finding"] == "miscalibrated"
    assert "Etykietą może być klasa wskazana przez samą prognozę" in result._repr_html_()


def test_mostly_decided():
    text = answers(report(FILES / "mostly-decided.csv", "y", "p").figures)["input"]["text"]
    assert "(34 z 58)" in text and "AUC do 0,943" in text and "(24) AUC wynosi 0,667" in text


def test_same_ranking():
    figures = report(FILES / "same-ranking.csv", "y", score=["p", "points"]).figures
    said = answers(figures)["comparison"]
    assert said["finding"] == "identical" and "Zbierz" not in said["next_step"]


def clients(size, seed=0):
    rng = np.random.default_rng(seed)
    p = expit(rng.normal(-1, 1, size))
    return pd.DataFrame({"y": rng.binomial(1, p), "p": p, "client": np.arange(size)})


@pytest.mark.parametrize("copies", [2, 12])
def test_copied_rows_get_a_warning_until_their_clusters_are_named(copies):
    table = pd.concat([clients(200)] * copies, ignore_index=True)
    warning = report(table, "y", "p").figures["warnings"][0]
    assert "powtórzone" in warning and "cluster=" in warning
    assert not report(table, "y", "p", cluster="client").figures["rows_look_repeated"]


@pytest.mark.parametrize("digits", [1, 2, 3, 4])
def test_independent_rows_with_rounded_forecasts_are_not_called_copies(digits):
    for seed, size in enumerate([100, 300, 1000, 3000, 10_000]):
        table = clients(size, seed).round(digits)
        assert not look_repeated(read(table, Options("y", ["p"])))


def test_swapped_classes_are_told_which_class_was_assumed_and_not_to_recalibrate():
    table = clients(500)
    table["repaid"] = np.where(table["y"], "NIE", "TAK")
    figures = report(table, "repaid", "p").figures
    assert any("„TAK”" in text and "positive=" in text for text in figures["warnings"])
    assert "drugiej klasy" in answers(figures)["calibration"]["next_step"]


def test_the_sentence_on_decisions_says_when_costs_were_assumed():
    assumed, given = (report(clients(300), "y", "p", costs=c).figures for c in (None, (1, 1)))
    assert "równych kosztów" in answers(assumed)["decisions"]["text"]
    assert "równych kosztów" not in answers(given)["decisions"]["text"]


def test_many_events_in_few_clusters_are_not_called_few_events():
    table = clients(2000).assign(branch=np.arange(2000) % 10)
    warning = report(table, "y", "p", cluster="branch").figures["warnings"][0]
    assert warning.startswith("Mało niezależnych zdarzeń: efektywna liczba klastrów")


def test_events_in_a_handful_of_clusters_get_a_warning_on_what_is_lacking():
    y = np.concatenate([exact(100, events) for events in [20, 10, 5] + [0] * 37])
    table = {"y": y, "p": np.full(4000, 0.01), "c": np.arange(4000) // 100}
    warnings = report(table, "y", "p", cluster="c").figures["warnings"]
    assert ["to 2,3, a" in text for text in warnings] == [True, True, False]
    assert "nowe klastry ze zdarzeniami" in warnings[2]


def test_the_order_of_classes_does_not_change_intervals_under_clusters():
    # The mean of the classes' numbers is 1 in one of the orders.
    mixes = [[30, 0, 0], [0, 0, 30], [5, 20, 5], [10, 10, 10]] * 3
    y = np.concatenate([np.repeat(["a", "b", "c"], counts) for counts in mixes])
    proba = np.random.default_rng(0).dirichlet([3, 3, 3], len(y))
    table = pd.DataFrame(proba, columns=["a", "b", "c"]).assign(y=y, k=np.arange(len(y)) // 30)
    first, second = (
        report(table, "y", classes=order, cluster="k").figures["intervals"]["log_loss"]
        for order in (["a", "b", "c"], ["b", "c", "a"])
    )
    assert first == pytest.approx(second)
    assert first["low"] < first["value"] < first["high"]


def test_an_empty_column_of_groups_gets_a_warning():
    figures = report(clients(500).assign(city=""), "y", "p", group="city").figures
    assert any("„city” daje tylko jedną grupę, „(brak)”" in text for text in figures["warnings"])
