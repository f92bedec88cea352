"""A forecast on the threshold raises no alarm, however the two are written."""

import numpy as np
import pytest

from kurs.report import report

Y = [0, 1] * 6
PERCENTS = np.repeat([5, 10, 30, 40, 70, 90], 2)


def judged(p, **options):
    table = {"y": Y, "p": p, "guess": (PERCENTS > 50).astype(int)}
    return report(table, "y", "p", **options).figures


def alarms(model):
    return model["decisions"]["tp"] + model["decisions"]["fp"]


@pytest.mark.parametrize(("costs", "expected"), [((1, 19), 10), ((3, 7), 6)])
def test_the_confidence_of_the_predicted_class_decides_as_the_probability_does(costs, expected):
    plain = judged(PERCENTS / 100, costs=costs)["models"]["p"]
    confidence = np.maximum(PERCENTS, 100 - PERCENTS) / 100
    turned = judged(confidence, predicted="guess", costs=costs)["models"]["p"]
    assert alarms(plain) == expected
    for name in ("decisions", "net_benefit", "thresholds", "decision_curve"):
        np.testing.assert_equal(turned[name], plain[name])


@pytest.mark.parametrize("costs", [(1, 9), (0.3, 2.7), (0.07, 0.63), (1 / 3, 3), (0.7 - 0.4, 2.7)])
def test_only_the_ratio_of_the_costs_decides(costs):
    figures = judged(PERCENTS / 100, costs=costs)
    model = figures["models"]["p"]
    shares = {row["threshold"]: row["share"] for row in model["thresholds"]}
    assert alarms(model) == 8 and shares[figures["threshold"]] == 8 / 12


def test_the_threshold_is_the_one_on_paper():
    assert judged(PERCENTS / 100, costs=(0.3, 2.7))["threshold"] == 0.1


@pytest.mark.parametrize(
    ("forecast", "costs", "expected"),
    [
        ("1,1%", (11, 989), 0),
        (1 - 2 / 3, (1, 2), 0),
        (0.166666666666667, (1, 5), 0),  # as a spreadsheet saves 1/6
        (0.1000000001, (1, 9), 12),
        (1.0, (1e14, 1), 12),
    ],
)
def test_noise_raises_no_alarm_but_a_small_difference_does(forecast, costs, expected):
    assert alarms(judged([forecast] * 12, costs=costs)["models"]["p"]) == expected


def test_a_corrected_forecast_on_the_threshold_raises_no_alarm():
    for percent in (10, 30, 40, 70):  # moves the forecast 0.5 to the new prevalence
        figures = judged([0.5] * 12, costs=(percent, 100 - percent), prevalence=percent / 100)
        assert alarms(figures["at_prevalence"]["models"]["p"]["corrected"]) == 0
