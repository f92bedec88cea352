"""A quick, seeded part of benchmarks/verdict.py: the verdict is seldom wrong, and not silent."""

import importlib
from pathlib import Path

import numpy as np
import pytest

from kurs.metrics.consistency import consistency
from kurs.metrics.intervals import mean_interval
from kurs.metrics.ranking import Order

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


@pytest.fixture
def benchmark(monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    return importlib.import_module("verdict")


def scenario(benchmark, name):
    return next(each for each in benchmark.SCENARIOS if each.name == name)


@pytest.mark.parametrize(
    "name",
    [
        "30 rows, 10%",
        "0.5%, a handful of alarms",
        "noise, 0.5%, costs 1:2000",
        "two useless scores",
        "a tenth of negatives, 20 events",
        "7 clusters",
        "two groups, odds twice off",
        "slope 0.5",
        "doubling in the last 3 of 6",
        "40 clusters that stay 8 periods",
        "doubling, 600 clusters within periods",
        "doubling, 8 recurring clusters",
    ],
)
def test_no_rate_breaks_its_limit(benchmark, name):
    tally = benchmark.simulate(scenario(benchmark, name), 30)
    assert tally.broken() == []
    assert tally.shown.total() > 100


def test_the_benchmark_catches_the_usual_intervals(benchmark, monkeypatch):
    monkeypatch.setattr("kurs.metrics.intervals._widened", lambda sample, usual, *_: usual)
    broken = benchmark.simulate(scenario(benchmark, "0.5%, a handful of alarms"), 30).broken()
    assert any("uncovered saving" in line for line in broken)


def test_the_benchmark_catches_a_monitor_that_ignores_clusters(benchmark, monkeypatch):
    monkeypatch.setattr("kurs.report.analysis.periods.between_periods", lambda *_: None)
    broken = benchmark.simulate(scenario(benchmark, "40 clusters that stay 8 periods"), 15).broken()
    assert any("false drift: alarms in" in line for line in broken)


@pytest.mark.parametrize("name", ["10 tight clusters, 5%", "50 tight clusters, 2%"])
def test_events_in_a_handful_of_clusters_keep_every_limit(benchmark, name):
    tally = benchmark.simulate(scenario(benchmark, name), 100)
    assert tally.broken() == []
    assert tally.shown["brier"] == tally.shown["mean_cost"] == 100


@pytest.mark.parametrize("name", ["10 tight clusters, 5%", "50 tight clusters, 2%"])
def test_the_rate_of_events_in_a_handful_of_clusters_is_covered(benchmark, name):
    """One cheap interval allows enough samples to notice a coverage a few points too low."""
    world, rng = benchmark.World(scenario(benchmark, name)), np.random.default_rng(0)
    covered = []
    for _ in range(1000):
        rate = mean_interval(world.draw(rng).sample, np.array([0, 1]))
        covered.append(rate.low <= world.scenario.prevalence <= rate.high)
    assert np.mean(covered) >= 0.9


def test_the_docs_table_has_every_scenario(benchmark):
    table = benchmark.DOC.read_text(encoding="utf-8").partition(benchmark.MARK)[2]
    assert [each.name for each in benchmark.SCENARIOS if f"| {each.name} |" not in table] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "design", [{}, {"weights": "label"}, {"clusters": 100, "correlation": 0.3}]
)
def test_the_band_holds_nine_tenths_of_a_calibrated_curve(benchmark, design):
    world, rng = (
        benchmark.World(benchmark.Scenario("", 1000, 0.3, **design)),
        np.random.default_rng(2),
    )
    inside = []
    for _ in range(60):
        rows = world.draw(rng)
        p = rows.forecasts["m0"]
        band = consistency(rows.sample, p, Order(p))
        inside.append(
            np.mean(np.less_equal(band.low, band.curve) & np.less_equal(band.curve, band.high))
        )
    assert 0.85 <= np.mean(inside) <= 0.99
