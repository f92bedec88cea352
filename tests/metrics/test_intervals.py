"""The cautious intervals, against exact ones and by their exact coverage."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from kurs.metrics.intervals import Frequency, mean_interval
from kurs.metrics.ranking import Order
from kurs.metrics.sampling import Sample


def binomial(events, size):
    counts = np.array([size - events, events])
    return Sample(np.array([0, 1]), counts.astype(float), count=counts).part(np.flatnonzero(counts))


@pytest.mark.parametrize("size", [10, 30, 200, 5000])
@pytest.mark.parametrize(
    "method", [lambda s: mean_interval(s, np.array([0, 1])), lambda s: Frequency(s).estimate()]
)
def test_exact_coverage_of_a_frequency(size, method):
    events, rates = np.arange(min(size, 200) + 1), np.geomspace(1e-6, min(0.5, 100 / size), 2000)
    _, _, low, high = np.transpose([method(binomial(k, size)) for k in events])
    covers = (low <= rates[:, None]) & (rates[:, None] <= high)
    assert (stats.binom.pmf(events, size, rates[:, None]) * covers).sum(axis=1).min() >= 0.9


@pytest.mark.parametrize("events", [0, 5, 20, 100])
def test_the_upper_end_is_near_the_exact_one(events):
    exact = stats.binomtest(events, 10_000).proportion_ci().high
    ours = mean_interval(binomial(events, 10_000), np.array([0, 1])).high
    assert ours == pytest.approx(exact, rel=0.07)


def test_plenty_of_data_gets_the_usual_interval():
    sample = binomial(3000, 10_000)
    usual = stats.norm.interval(0.95, 0.3, stats.sem(np.repeat([0, 1], [7000, 3000])))
    assert mean_interval(sample, np.array([0, 1]))[2:] == pytest.approx(usual)


def test_a_grades_bound_is_the_exact_one():
    exact = stats.binomtest(3, 100, alternative="greater").proportion_ci(1 - 0.05 / 4).low
    assert Frequency(binomial(3, 100)).lower_bound(4) == pytest.approx(exact)


@pytest.mark.parametrize("seed", range(5))
def test_edges_are_the_quantiles_of_the_repeated_rows(seed):
    rng = np.random.default_rng(seed)
    scores, copies = rng.normal(size=40).round(1), rng.integers(0, 5, 40)
    expected = np.quantile(np.repeat(scores, copies), np.arange(1, 7) / 7)
    assert Order(scores).edges(7, copies) == pytest.approx(expected)


@pytest.mark.parametrize(("drawn_by", "expected"), [("label", 0.1), ("forecast", 1)])
def test_the_weight_of_an_unseen_event_follows_the_design(drawn_by, expected):
    rng, bins = np.random.default_rng(0), np.arange(1000) % 2
    y = rng.binomial(1, 0.05 + 0.5 * bins)
    w = np.where(y if drawn_by == "label" else bins, 1.0, 10.0)
    assert Sample(y, w).with_event_weight(bins).event_weight == pytest.approx(expected)


def in_clusters(events, size=100):
    """Return clusters of that `size`, with these numbers of `events`."""
    y = (np.arange(size) < np.array(events)[:, None]).ravel().astype(int)
    return Sample(y, np.ones(len(y)), np.repeat(np.arange(len(events)), size))


@pytest.mark.parametrize("events", [0, 3])
def test_events_in_one_cluster_at_most_allow_for_unseen_full_ones(events):
    full_clusters = stats.binomtest(0, 40).proportion_ci().high
    ours = mean_interval(in_clusters([events] + [0] * 39), np.array([0, 1])).high
    assert full_clusters <= ours <= 1.2 * full_clusters


def test_events_in_many_clusters_come_together_as_the_design_effect_says():
    sample = in_clusters([10, 0] * 200)
    design_effect = np.var([10, 0]) / (100 * 0.05 * 0.95)
    assert sample.clump == pytest.approx(design_effect, rel=0.02)


def test_a_part_with_no_events_takes_the_clumps_of_the_whole():
    whole = in_clusters([10, 0] * 200)
    part = whole.part(np.flatnonzero(whole.cluster % 2))
    assert part.clump == pytest.approx(whole.clump)


def test_a_cluster_whose_negatives_were_sampled_could_hold_as_many_events_as_they_stand_for():
    rows = in_clusters([1] + [0] * 39, size=10)
    sample = replace(rows, w=np.where(rows.y, 1.0, 10.0), event_weight=0.1)
    assert sample.clump == pytest.approx(100, rel=0.01)


def test_clusters_of_one_row_have_no_clumps_whatever_the_weights():
    y = (np.arange(100) < 2).astype(int)
    assert Sample(y, np.where(y, 1.0, 10.0), np.arange(100), event_weight=0.1).clump == 1
