"""Chapter 22's measures against scikit-survival and lifelines, and its workflow."""

import numpy as np
import pandas as pd
import pytest
from lifelines import CoxPHFitter
from scipy import stats
from sklearn.metrics import brier_score_loss, roc_auc_score
from sksurv.metrics import brier_score, concordance_index_censored, cumulative_dynamic_auc
from sksurv.nonparametric import cumulative_incidence_competing_risks
from sksurv.util import Surv

from kurs.data import load_gbsg, load_rotterdam

TEN_YEARS = 3652


@pytest.fixture(scope="module")
def ours(chapter):
    names = {"np": np, "stats": stats, "load_gbsg": load_gbsg, "load_rotterdam": load_rotterdam}
    names |= {"roc_auc_score": roc_auc_score, "brier_score_loss": brier_score_loss}
    exec(chapter(22).cell("HORIZON = "), names)
    for function in [
        "kaplan_meier",
        "cox_score",
        "concordance",
        "cumulative_incidence",
        "labels_and_weights",
    ]:
        exec(chapter(22).cell(f"def {function}"), names)
    return names


@pytest.fixture(scope="module")
def workflow(chapter):
    exec(chapter(22).shown[0], names := {})
    return names


def test_the_c_index(ours):
    time, event, p, horizon = (ours[key] for key in ["time", "event", "p", "HORIZON"])
    theirs, *_ = concordance_index_censored(event & (time <= horizon), time.clip(max=horizon), p)
    assert ours["concordance"](time, event, p) == pytest.approx(theirs)


def test_the_cumulative_incidence(ours):
    time, relapse, rival = (ours[key] for key in ["followed", "relapse", "rival"])
    moments, curves = cumulative_incidence_competing_risks(relapse + 2 * rival, time)
    for day in [400, 1826, TEN_YEARS]:
        theirs = curves[1, moments <= day][-1]
        assert ours["cumulative_incidence"](time, relapse, rival, day) == pytest.approx(theirs)


def test_the_weighted_auc_and_brier_score(ours):
    p, horizon = ours["p"], 1800  # a day on which nobody leaves
    y, w = ours["labels_and_weights"](ours["time"], ours["event"], horizon)
    cohort = Surv.from_arrays(ours["event"], ours["time"])
    _, (brier,) = brier_score(cohort, cohort, 1 - p, horizon)
    (auc,), _ = cumulative_dynamic_auc(cohort, cohort, p, horizon)
    # The library counts someone who leaves on the day of an event as gone by then.
    assert brier_score_loss(y, p, sample_weight=w) == pytest.approx(brier, abs=0.0005)
    assert roc_auc_score(y, p, sample_weight=w) == pytest.approx(auc, abs=0.0005)


def test_the_formula_for_risk_is_that_of_a_fitted_cox_model(ours):
    cohort = ours["gbsg"][["time", "event", "nodes", "grade"]]
    model = CoxPHFitter().fit(cohort, "time", "event")
    nobody = pd.DataFrame({"nodes": [0], "grade": [0]})
    baseline = model.predict_survival_function(nobody, [1826]).iloc[0, 0]
    risk = 1 - baseline ** np.exp(cohort[["nodes", "grade"]] @ model.params_)
    theirs = 1 - model.predict_survival_function(cohort, [1826]).iloc[0]
    assert risk.to_numpy() == pytest.approx(theirs.to_numpy())


def test_the_workflow_gives_the_chapters_numbers(chapter, ours, workflow):
    time, event, p, y, w = (ours[key] for key in ["time", "event", "p", "y", "w"])
    names = workflow | {"gbsg": ours["gbsg"], "p": p}
    exec(chapter(22).shown[1], names)
    table, values = names["table"], names["table"]["oszacowanie"]
    assert values["indeks C"] == pytest.approx(ours["concordance"](time, event, p))
    assert values["O/E"] == pytest.approx((1 - ours["kaplan_meier"](time, event, 1826)) / p.mean())
    weighted = np.mean(w * (2 * y - 1) * (p > 0.5))
    assert values["korzyść netto: model"] == pytest.approx(weighted, abs=0.02)
    assert values.between(table["od"], table["do"]).all()
    assert values.filter(like="w grupie").is_monotonic_increasing
    assert len(names["forecasts"]) == len(values.filter(like="w grupie")) == 4


def test_the_workflow_gives_no_risk_for_a_group_lost_before_the_horizon(ours, workflow):
    cohort = ours["gbsg"].assign(p=ours["p"])
    lost = (cohort["p"] > 0.5) & (cohort["time"] > 730)
    cohort.loc[lost, ["time", "status"]] = 730, 0
    table, _ = workflow["validate_survival"](cohort, 1826, 0.5, draws=20)
    assert table.loc[["korzyść netto: model", "ryzyko w grupie 4"]].isna().all(axis=None)
    assert table.loc["ryzyko w grupie 1"].notna().all()


def test_the_workflow_keeps_the_levels_of_a_point_score_apart(ours, workflow):
    cohort = ours["gbsg"].assign(p=np.where(ours["p"] > 0.65, 0.7, 0.45))
    _, forecasts = workflow["validate_survival"](cohort, 1826, 0.5, draws=20)
    assert list(forecasts) == pytest.approx([0.45, 0.7])


def test_the_unit_of_time_does_not_matter(ours):
    time, relapse, rival = (ours[key] for key in ["followed", "relapse", "rival"])
    incidence, weigh = ours["cumulative_incidence"], ours["labels_and_weights"]
    in_days = incidence(time, relapse, rival, TEN_YEARS)
    assert incidence(time / 365, relapse, rival, TEN_YEARS / 365) == pytest.approx(in_days)
    assert weigh(ours["time"] / 365, ours["event"], 1826 / 365)[1] == pytest.approx(ours["w"])


def test_the_workflow_allows_for_a_competing_risk(ours, workflow):
    time, relapse, rival = (ours[key] for key in ["followed", "relapse", "rival"])
    cohort = pd.DataFrame({"time": time, "status": relapse + 2 * rival})
    expected = ours["cumulative_incidence"](time, relapse, rival, TEN_YEARS)
    assert workflow["observed_risk"](cohort, TEN_YEARS) == pytest.approx(expected)


def test_a_competing_event_outlasts_everyone_in_the_c_index(workflow):
    cohort = pd.DataFrame({"time": [1, 2, 3, 9], "status": [2, 1, 1, 0], "p": [0.9, 0.6, 0.4, 0.2]})
    values = workflow["measures"](cohort.assign(group=1), 5, 0.95)
    assert values["indeks C"] == pytest.approx(3 / 5)  # both events lose to the first person
    assert values["O/E"] == pytest.approx(0.5 / 0.525)
    assert values["korzyść netto: model"] == 0  # nobody is treated


def test_a_group_in_which_everyone_had_an_event_early_has_a_risk(workflow):
    cohort = pd.DataFrame({"time": [1, 2, 3, 4], "status": [1, 0, 2, 1]})
    assert workflow["observed_risk"](cohort, 5) == pytest.approx(1 / 4 + 3 / 8)


def test_a_risk_that_rests_on_one_person_gets_no_interval(ours, workflow):
    cohort = ours["gbsg"].assign(p=np.where(ours["p"] > 0.65, 0.7, 0.45))
    lost = cohort.index[(cohort["p"] == 0.7) & (cohort["time"] > 730)]
    cohort.loc[lost, ["time", "status"]] = 730, 0
    cohort.loc[lost[0], "time"] = 2000
    table, _ = workflow["validate_survival"](cohort, 1826, 0.5, draws=20)
    assert list(table.loc["ryzyko w grupie 0.7"].isna()) == [False, True, True]


def test_the_workflow_ignores_the_order_the_index_and_the_unit(ours, workflow):
    cohort = ours["gbsg"].assign(p=ours["p"])
    other = cohort.assign(time=cohort["time"] / 365, status=cohort["status"] == 1)
    other = other.set_axis(cohort.index % 50).sample(frac=1, random_state=0)
    plain, _ = workflow["validate_survival"](cohort, 1826, 0.5, draws=2)
    table, _ = workflow["validate_survival"](other, 1826 / 365, 0.5, draws=2)
    assert dict(table["oszacowanie"]) == pytest.approx(dict(plain["oszacowanie"]))


SLIPS = {
    "words for a status": ({"status": "dead"}, "kody w kolumnie status"),
    "1 and 2 for a status": ({"status": lambda t: t["status"] + 1}, "brakuje zer"),
    "no forecast": ({"p": np.nan}, "braków"),
    "a missing time": ({"time": lambda t: t["time"].mask(t.index == 3)}, "braków"),
    "years for days": ({"time": 5}, "jednostkę"),
    "a negative time": ({"time": lambda t: t["time"].mask(t.index == 3, -30)}, "ujemnych"),
    "risks in percent": ({"p": 50}, "ułamki"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_workflow_refuses_a_slip(ours, workflow, slip):
    columns, message = SLIPS[slip]
    cohort = ours["gbsg"].assign(p=0.5).assign(**columns)
    with pytest.raises(ValueError, match=message):
        workflow["validate_survival"](cohort, 1826, 0.5, draws=2)


def test_the_workflow_refuses_a_threshold_in_percent(ours, workflow):
    with pytest.raises(ValueError, match="Próg"):
        workflow["validate_survival"](ours["gbsg"].assign(p=0.5), 1826, 50, draws=2)
