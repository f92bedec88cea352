"""Simulations: the intervals cover, the tests keep their level, and the verdict is earned."""

import numpy as np
import pytest
from scipy.special import expit

from kurs.metrics.consistency import consistency
from kurs.metrics.sampling import Sample
from kurs.report import report
from kurs.report.analysis import parts, periods
from kurs.report.analysis.measures import Forecaster

DRAWS, COSTS = 300, (1, 3)
MEASURES = ["log_loss", "brier", "average_precision", "gini", "mean_cost", "saving"]
MEASURES += ["slope", "intercept", "offset"]


def draw(design, rng, size=600):
    """Return a sample, its calibrated forecasts, and a noisier model's."""
    cluster = np.arange(size) // 6 if design == "clusters" else np.arange(size)
    z = rng.normal(-1, 1, size)[cluster] + rng.normal(0, 0.5, size)
    chance = np.where(rng.random(size) < 0.7, rng.random(size)[cluster], rng.random(size))
    y, other = (chance < expit(z)).astype(int), expit(z + rng.normal(0, 0.7, size))
    if design == "weights":  # one negative in three is kept
        kept = (y == 1) | (rng.random(size) < 1 / 3)
        return Sample(y[kept], 3.0 - 2 * y[kept]), expit(z[kept]), other[kept]
    return Sample(y, np.ones(size), cluster if design == "clusters" else None), expit(z), other


def estimates(sample, p, other):
    first, second = Forecaster(sample, other, COSTS), Forecaster(sample, p, COSTS)
    found = first.figures()["intervals"]
    curve = {name: values[0] for name, values in first.decision_curve(np.array([0.4])).items()}
    grade = parts.grades(sample, p, {"A": np.flatnonzero(p < 0.3)})["A"]
    shifted = Forecaster(sample.at_prevalence(0.1), other, COSTS).figures()["intervals"]
    return {
        **{name: found[name] for name in MEASURES},
        **{f"{name} difference": v for name, v in first.against(second)["intervals"].items()},
        **{f"{name} at 0.1": shifted[name] for name in ("log_loss", "mean_cost")},
        "net benefit": curve | {"value": curve["net_benefit"]},
        "grade": grade | {"value": grade["prevalence"]},
    }


@pytest.fixture(scope="module")
def truth():
    found = estimates(*draw("simple", np.random.default_rng(0), 500_000))
    return {name: estimate["value"] for name, estimate in found.items()}


@pytest.mark.slow
@pytest.mark.parametrize("design", ["simple", "weights", "clusters"])
def test_95_percent_intervals_cover(truth, design):
    rng = np.random.default_rng(1)
    found = [estimates(*draw(design, rng)) for _ in range(DRAWS)]
    covered = {n: np.mean([f[n]["low"] <= truth[n] <= f[n]["high"] for f in found]) for n in truth}
    print(design, min(covered.values()), max(covered.values()))
    assert {name: share for name, share in covered.items() if not 0.9 <= share <= 0.99} == {}


@pytest.mark.slow
@pytest.mark.parametrize("design", ["simple", "weights", "clusters"])
def test_the_calibration_test_and_band_keep_their_levels(design):
    rng = np.random.default_rng(2)
    found = [consistency(*draw(design, rng)[:2]) for _ in range(100)]
    rejected = np.mean([f.p_value <= 0.05 for f in found])
    inside = np.mean(
        [np.mean(np.less_equal(f.low, f.curve) & np.less_equal(f.curve, f.high)) for f in found]
    )
    print(design, rejected, inside)
    assert rejected <= 0.1 and 0.85 <= inside <= 0.95
    sample, p, _ = draw(design, rng, 3000)
    assert consistency(sample, p**0.7).p_value < 0.01


def test_the_monitor_allows_for_shared_shocks_and_sees_a_step():
    rng, members = np.random.default_rng(3), dict(enumerate(np.arange(2400).reshape(24, 100)))

    def alarms(step):
        p = rng.uniform(0.2, 0.4, 2400)
        shift = np.repeat(rng.normal(0, 0.05, 24) + step * (np.arange(24) >= 8), 100)
        sample = Sample(rng.binomial(1, (p + shift).clip(0, 1)), np.ones(2400))
        return len(periods.analyse(sample, p, members)["drift"]["alarms"]) / 16

    assert 0.02 < np.mean([alarms(0) for _ in range(60)]) < 0.08
    assert alarms(0.4) > 0.8


@pytest.mark.parametrize(
    ("size", "forecast", "findings"),
    [
        (20_000, lambda z: z, "better_than_chance calibrated useful"),
        (20_000, lambda z: 2 * z + 1, "better_than_chance miscalibrated useful"),
        (20_000, lambda z: z + 0.12, "better_than_chance slightly_off useful"),
        (20_000, lambda z: -z - 2, "worse_than_chance miscalibrated harmful"),
        (20_000, lambda z: 0 * z + 2, "like_chance miscalibrated no_effect"),
        (20_000, lambda z: 0 * z - 0.833, "like_chance calibrated no_effect"),
        (20, lambda z: z, "too_little_data too_little_data too_little_data"),
    ],
)
def test_the_verdict(size, forecast, findings):
    rng = np.random.default_rng(4)
    z = rng.normal(-1, 1, size)
    table = {"y": rng.binomial(1, expit(z)), "p": expit(forecast(z))}
    verdict = report(table, "y", "p", costs=COSTS).figures["verdict"]
    assert [found["finding"] for found in verdict] == findings.split()
    assert all(found["next_step"] for found in verdict) and "[" in verdict[0]["text"]
