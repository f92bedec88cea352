"""The verdict's rules: from the figures to a finding, which is a word for programs.

docs/verdict.md and chapter 15 state them, and benchmarks/verdict.py measures how often they err.
Where a rule makes several tests, it reads the `adjusted` intervals, which hold together.
"""

import math
from typing import Any

from kurs.metrics.intervals import ALPHA

MIN_IN_A_CLASS = 5  # effective units, for an interval of AUC, average precision or the slope
MIN_EVENTS = 10  # effective units of the rarer class, for a finding that nothing happened
# Where clusters raise the variance this many times, "no drift" needs this many effective events.
MARKED_EFFECT, EVENTS_FOR_NO_DRIFT = 1.25, 100
CALIBRATION_TESTS = 3  # of the slope, the offset and ECE
CHANCE_AUCS = (0.45, 0.55)
SLOPES, OFFSETS = (0.8, 1.25), (-0.2, 0.2)  # within them a deviation is called slight
SLIGHT_GAP = 0.2  # for ECE and a group's mean residual, as a share of π(1 − π)
NEGLIGIBLE_SHARE = 0.01  # of a loss or a cost
NEGLIGIBLE_AUC = 0.005
AUC_LIFT = 0.05  # by forecasts of exactly 0 or 1, that is worth a sentence
UNSURE = "too_little_data"

Figures = dict[str, Any]


def ranking(model: Figures) -> str:
    """Return the finding on a `model`'s AUC."""
    roc = model["roc"]
    if roc["low"] > 0.5:
        return "better_than_chance"
    if roc["high"] < 0.5:
        return "worse_than_chance"
    if _within(roc, *CHANCE_AUCS) or model["distinct_forecasts"] == 1:
        return "like_chance"
    return UNSURE


def calibration_faults(model: Figures) -> list[str]:
    """Return the faults of a `model`'s calibration that the tests have shown."""
    shown = {"certain_and_wrong": model.get("certain_and_wrong", 0) > 0}
    if "adjusted" in model:  # with one class there is no line
        slope, offset = model["adjusted"]["slope"], model["adjusted"]["offset"]
        shown = {
            "too_low": offset["low"] > 0,
            "too_high": offset["high"] < 0,
            "inverted": slope["high"] < 0,
            "overconfident": 0 <= slope["high"] < 1,
            "underconfident": slope["low"] > 1,
        } | shown
    shown["ece"] = model["consistency"]["p_value"] < ALPHA / CALIBRATION_TESTS
    return [fault for fault, is_shown in shown.items() if is_shown]


def calibration(model: Figures, prevalence: float) -> str:
    """Return the finding on a `model`'s calibration, in data of this `prevalence`."""
    is_slight = (
        "intervals" in model
        and not model["certain_and_wrong"]
        and _within(model["intervals"]["offset"], *OFFSETS)
        # A constant forecast has no slope, however much data there is.
        and (_within(model["intervals"]["slope"], *SLOPES) or model["distinct_forecasts"] == 1)
        and model["consistency"]["ece_high"] <= slight_gap(prevalence)
    )
    return _calibration_finding(bool(calibration_faults(model)), is_slight)


def slight_gap(rate: float) -> float:
    """Return the largest gap from this `rate` that is slight. It is about 0.2 in log-odds."""
    return SLIGHT_GAP * rate * (1 - rate)


def group(figures: Figures) -> str:
    """Return the finding on the mean residual in one group's `figures`."""
    residual, gap = figures["adjusted"]["residual"], slight_gap(figures["mean_forecast"])
    return _calibration_finding(_excludes_zero(residual), _within(residual, -gap, gap))


def groups(figures: Figures) -> str:
    """Return the finding on all the groups, whose `figures` are given by name: the worst one."""
    findings = set(map(group, figures.values()))
    return next(f for f in ("miscalibrated", UNSURE, "slightly_off", "calibrated") if f in findings)


def decisions(model: Figures, figures: Figures) -> str:
    """Return the finding on a `model`'s saving. `figures` are the whole report's."""
    saving, matrix, baseline = model["intervals"]["saving"], model["decisions"], figures["baseline"]
    always = figures["prevalence"] > figures["threshold"]
    otherwise = matrix["fn"] + matrix["tn"] if always else matrix["tp"] + matrix["fp"]
    if not otherwise:
        return "no_effect" if has_enough_events(figures) else UNSURE
    if saving["low"] > 0:
        return "useful"
    if saving["high"] < 0:
        return "harmful"
    margin = NEGLIGIBLE_SHARE * min(baseline["cost_all_positive"], baseline["cost_all_negative"])
    return "equivalent" if _within(saving, -margin, margin) else UNSURE


def grades_too_low(grades: Figures) -> list[str]:
    """Return the names of those `grades` whose PD is shown to be too low."""
    return [
        name for name, grade in grades.items() if grade["adjusted_low"] > grade["mean_forecast"]
    ]


def grades(figures: Figures) -> str:
    """Return the finding on all the grades, whose `figures` are given by name."""
    if grades_too_low(figures):
        return "too_low"
    untested = all(math.isnan(grade["adjusted_low"]) for grade in figures.values())
    return UNSURE if untested else "not_rejected"


def rarer_in_periods(model: Figures) -> int:
    """Return the number of observations that the rarer class has in all of a `model`'s periods."""
    periods = model["periods"].values()
    events, rows = (sum(period[key] for period in periods) for key in ("positives", "rows"))
    return int(min(events, rows - events))


def drift(model: Figures) -> str:
    """Return the finding on a `model`'s periods."""
    alarms, effect = model["drift"]["alarms"], model["drift"]["design_effect"]
    if alarms:
        return "alarms"
    effective_events = rarer_in_periods(model) / effect
    if alarms is None or math.isnan(effect) or effective_events < MIN_EVENTS:
        return UNSURE
    if model["drift"]["possible_shift"] is not None:
        return "possible_shift"
    if effect >= MARKED_EFFECT and effective_events < EVENTS_FOR_NO_DRIFT:
        return UNSURE  # the clusters could hide even a doubling
    return "no_alarms"


def best_two(figures: Figures) -> tuple[str, list[str], Figures]:
    """Return the measure that ranks the models in `figures`, the best two, and their pair."""
    models = figures["models"]
    if figures["kind"] == "score":
        measure, best = "auc", sorted(models, key=lambda name: -models[name]["roc"]["auc"])[:2]
    else:
        finite = all(math.isfinite(model["log_loss"]["score"]) for model in models.values())
        measure = "log_loss" if finite else "brier"
        best = sorted(models, key=lambda name: models[name][measure]["score"])[:2]
    pair = next(c for c in figures["comparisons"] if {c["first"], c["second"]} == set(best))
    return measure, best, pair


def is_negligible(figures: Figures) -> bool:
    """Tell whether the best two models in `figures` are shown to differ by too little to matter."""
    measure, best, pair = best_two(figures)
    if measure == "auc":
        margin = NEGLIGIBLE_AUC
    else:
        margin = NEGLIGIBLE_SHARE * figures["models"][best[0]][measure]["score"]
    return _within(pair["adjusted"][measure], -margin, margin)


def comparison(figures: Figures) -> str:
    """Return the finding on the best two models in `figures`."""
    measure, best, pair = best_two(figures)
    if pair["same_ranking" if measure == "auc" else "same_values"]:
        return "identical"
    first, second = (figures["models"][name]["roc"] for name in best)
    # The weaker score may only seem so, because its scale runs the other way.
    may_be_turned = measure == "auc" and second["auc"] < 0.5 and 1 - second["low"] >= first["auc"]
    if _excludes_zero(pair["adjusted"][measure]) and not may_be_turned:
        return "differ"
    return "equivalent" if is_negligible(figures) else UNSURE


def gain_measure(figures: Figures) -> str:
    """Return the loss that judges the many-class forecasts in `figures`: log-loss, if finite."""
    return "brier" if figures["certain_and_wrong"] else "log_loss"


def score(figures: Figures) -> str:
    """Return the finding on the gain of the many-class forecasts in `figures` over a constant."""
    gain = figures["intervals"][f"{gain_measure(figures)}_gain"]
    if gain["low"] > 0:
        return "better_than_constant"
    return "worse_than_constant" if gain["high"] < 0 else UNSURE


def has_enough_events(figures: Figures) -> bool:
    """Tell whether the rarer class in `figures` is large enough for "nothing" to mean something."""
    return bool(figures["effective_rarer"] >= MIN_EVENTS - 1e-9)


def holds_decisions(model: Figures, figures: Figures) -> bool:
    """Tell whether every forecast of the `model` is 0 or 1. `figures` are the whole report's."""
    return bool(model["certain_forecasts"] == figures["rows"])


def is_lifted_by_certain(model: Figures) -> bool:
    """Tell whether a `model`'s AUC owes much to forecasts that are exactly 0 or 1, and right."""
    if "auc_without_certain" not in model or model["certain_and_wrong"]:
        return False
    return bool(model["roc"]["auc"] - model["auc_without_certain"]["value"] > AUC_LIFT)


def looks_like_confidence(model: Figures) -> bool:
    """Tell whether a `model`'s forecasts vary, never fall below 0.5, and are clearly too high."""
    residual = model["intervals"]["residual"]
    too_high = residual["high"] < 0 and residual["value"] < -0.05
    varied = model["mean_forecast"] > model["lowest_forecast"] + 0.01
    return bool(model["lowest_forecast"] >= 0.5 and too_high and varied)


def _calibration_finding(is_detected: bool, is_slight: bool) -> str:
    if is_detected:
        return "slightly_off" if is_slight else "miscalibrated"
    return "calibrated" if is_slight else UNSURE


def _within(estimate: Figures, least: float, most: float) -> bool:
    return bool(least <= estimate["low"] and estimate["high"] <= most)


def _excludes_zero(estimate: Figures) -> bool:
    return bool(estimate["low"] > 0 or estimate["high"] < 0)
