"""Simulated populations whose truth is known exactly, and samples drawn from them.

A population is a finite grid of cases, each with its share and its true probability, so a measure's
true value is a weighted sum over the grid.
"""

from dataclasses import dataclass, field

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit, ndtr, ndtri

from kurs.metrics.sampling import Sample
from kurs.report.options import Options
from kurs.report.reading import Rows

RISKS = np.linspace(-4, 4, 161)  # a standard normal marker
ANGLES = 2 * np.pi * np.arange(12) / 12  # noise that is alike for every model, but not the same
GRADE_EDGES = [-1, 0, 1, 2]  # of the marker
CLASSES = ["a", "b", "c"]


@dataclass(frozen=True)
class Model:
    """A forecast's logit is the true one, distorted in these ways."""

    offset: float = 0
    slope: float = 1  # the calibration slope that results; 0 gives a constant forecast
    noise: float = 0
    wave: float = 0  # an error that winds round the diagonal


@dataclass(frozen=True)
class Scenario:
    """A population, a way of sampling it, and what the report is asked."""

    name: str
    rows: int
    prevalence: float
    models: tuple[Model, ...] = (Model(),)
    signal: float = 1.2  # the standard deviation of the true logits
    kind: str = "proba"
    costs: tuple[float, float] = (1, 3)
    weights: str = ""  # rows are kept by their "label", by their "forecast" or at "random"
    clusters: int = 0
    stay: int = 0  # a cluster's rows lie in that many consecutive periods; 0 means in any
    uneven: bool = False  # the clusters, groups and periods differ in size
    correlation: float = 0  # of the latent outcomes in a cluster or, without clusters, a period
    persistence: float = 0  # the correlation of the shocks in neighbouring periods
    groups: tuple[float, ...] = ()  # each one's true logit less the forecast's
    periods: tuple[float, ...] = ()  # likewise
    grades: bool = False
    other_prevalence: float | None = None
    faults: dict[str, str] = field(default_factory=dict)  # the finding due, by its topic
    may_miss: bool = False  # clusters leave few effective events, so misses are only measured
    samples: int = 200

    @property
    def has_shocks(self) -> bool:
        """Whether the rows of each period share a shock."""
        return self.correlation > 0 and not self.clusters


class World:
    """The population of a `scenario`."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        shifts = np.array(scenario.groups or [0]), np.array(scenario.periods or [0])
        self.shape = len(RISKS), len(ANGLES), *map(len, shifts)
        risk, angle, self.group, self.period = np.indices(self.shape).reshape(4, -1)
        self.marker, self.angle = RISKS[risk], ANGLES[angle]
        self.risk_shares = np.exp(-(RISKS**2) / 2) / np.exp(-(RISKS**2) / 2).sum()
        self.group_shares, self.period_shares = (self._shares(len(each)) for each in shifts)
        self.share = self.risk_shares[risk] / len(ANGLES)
        self.share *= self.group_shares[self.group] * self.period_shares[self.period]

        spread, shift = (
            scenario.signal * self.marker,
            shifts[0][self.group] + shifts[1][self.period],
        )
        level = brentq(
            lambda b: self.share @ expit(b + spread + shift) - scenario.prevalence, -30, 9
        )
        self.truth = expit(level + spread + shift)
        self.forecasts = {}
        for number, model in enumerate(scenario.models):
            logits = level + model.offset + (spread / model.slope if model.slope else 0)
            logits += model.noise * np.sqrt(2) * np.cos(self.angle + ANGLES[2 * number])
            self.forecasts[f"m{number}"] = expit(logits + model.wave * np.cos(4 * self.marker))
        self.options = self._options()

    def population(self) -> Rows:
        """Return every case once for each label, weighted by how common it is."""
        chances = self._chances(self.truth)
        cases = np.tile(np.arange(len(self.truth)), len(chances))
        y = np.repeat(np.arange(len(chances)), len(self.truth))
        return self._rows(cases, Sample(y, (self.share * chances).ravel()))

    def draw(self, rng: np.random.Generator) -> Rows:
        """Return a sample that has two classes, as the report requires, drawn with `rng`."""
        while True:
            cases, sample = self._draw(rng)
            if sample.y.min() < sample.y.max():
                return self._rows(cases, sample)

    def _draw(self, rng: np.random.Generator) -> tuple[np.ndarray, Sample]:
        scenario, size = self.scenario, self.scenario.rows
        period = rng.choice(self.shape[3], size, p=self.period_shares)
        cluster = period
        if scenario.stay:  # the clusters stand in a row, and each period draws from a stretch of it
            place = (period + scenario.stay * rng.random(size)) / (
                self.shape[3] + scenario.stay - 1
            )
            cluster = np.searchsorted(self._shares(scenario.clusters).cumsum()[:-1], place)
        elif scenario.clusters:
            cluster = rng.choice(scenario.clusters, size, p=self._shares(scenario.clusters))

        def uniform(correlation: float) -> np.ndarray:
            shocks = rng.normal(size=cluster.max() + 1)
            if scenario.persistence:
                kept, new = scenario.persistence, np.sqrt(1 - scenario.persistence**2)
                for later in range(1, len(shocks)):
                    shocks[later] = kept * shocks[later - 1] + new * shocks[later]
            shared = shocks[cluster]
            own = rng.normal(size=size)
            return ndtr(np.sqrt(correlation) * shared + np.sqrt(1 - correlation) * own)

        risk = np.searchsorted(self.risk_shares.cumsum()[:-1], uniform(scenario.correlation))
        group = rng.choice(self.shape[2], size, p=self.group_shares)
        angle = rng.integers(len(ANGLES), size=size)
        cases = np.ravel_multi_index((risk, angle, group, period), self.shape)
        bounds = self._chances(self.truth)[:, cases].cumsum(axis=0)[:-1]
        y = (uniform(scenario.correlation) > bounds).sum(axis=0)

        kept_share = {
            "": np.ones(size),
            "label": np.where(y == 1, 1, 0.1),
            "forecast": np.where(self.marker[cases] > ndtri(0.8), 1, 0.1),
            "random": np.exp(rng.normal(-1.5, 0.8, size)).clip(max=1),
        }[scenario.weights]
        kept = rng.random(size) < kept_share
        numbers = np.unique_inverse(cluster[kept])[1] if scenario.clusters else None
        return cases[kept], Sample(y[kept], 1 / kept_share[kept], numbers)

    def _chances(self, p: np.ndarray) -> np.ndarray:
        """Return a line for each class. With three, the negative one is split in two."""
        if self.scenario.kind != "classes":
            return np.array([1 - p, p])
        split = expit(self.scenario.signal * np.sin(self.angle + 0.1))
        return np.array([(1 - p) * split, p, (1 - p) * (1 - split)])

    def _shares(self, count: int) -> np.ndarray:
        """Uneven parts differ up to tenfold, in no order."""
        sizes = 10 ** (np.arange(count) * 0.618 % 1) if self.scenario.uneven else np.ones(count)
        return sizes / sizes.sum()

    def _rows(self, cases: np.ndarray, sample: Sample) -> Rows:
        scenario, forecasts = self.scenario, self.forecasts
        if scenario.kind == "classes":
            forecasts = dict(zip(CLASSES, self._chances(forecasts["m0"]), strict=True))
        rows = Rows("y", sample, "1", {name: p[cases] for name, p in forecasts.items()}, {}, [])
        if scenario.groups:
            rows.groups = _parts(self.group[cases])
        if scenario.periods:
            rows.periods = _parts(self.period[cases])
        if scenario.grades:
            rows.grades = _parts(np.searchsorted(GRADE_EDGES, self.marker[cases]))
        return rows

    def _options(self) -> Options:
        scenario, weight = self.scenario, "w" if self.scenario.weights else None
        if scenario.kind == "classes":
            return Options("y", classes=CLASSES, weight=weight)
        if scenario.kind == "score":
            return Options("y", score=list(self.forecasts), weight=weight)
        costs, prevalence = scenario.costs, scenario.other_prevalence
        return Options("y", list(self.forecasts), weight=weight, costs=costs, prevalence=prevalence)


def _parts(numbers: np.ndarray) -> dict[str, np.ndarray]:
    return {str(number): np.flatnonzero(numbers == number) for number in np.unique(numbers)}
