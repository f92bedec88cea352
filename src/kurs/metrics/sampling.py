"""Rows that may have sampling weights, clusters and counts, and the variance of a mean over them.

A measure's influence on a row is its derivative with respect to that row's share of the weight.
The variance is that of the units' weighted sums of it (linearisation), so nothing is resampled.
A unit is what was drawn independently: a cluster or, without clusters, one observation.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import sparse


@dataclass
class Sample:
    """The labels `y` with all that says how their rows were drawn."""

    y: np.ndarray
    w: np.ndarray
    cluster: np.ndarray | None = None  # each row's, numbered from 0 with no gaps
    count: np.ndarray | None = None  # the observations that a row stands for; `w` is their total
    fixed_classes: bool = False  # the classes' total weights were chosen, and not observed
    event_weight: float = 1.0  # a positive's weight over that of a negative with its forecast
    whole: "Sample | None" = None  # the data that this is a part of

    @cached_property
    def share(self) -> np.ndarray:
        """Each row's part of the total weight."""
        return self.w / self.w.sum()

    @cached_property
    def copies(self) -> np.ndarray:
        """The number of observations in each row."""
        return np.ones(len(self.y)) if self.count is None else self.count.astype(float)

    @cached_property
    def size(self) -> int:
        """The number of observations."""
        return int(self.copies.sum())

    @cached_property
    def positives(self) -> int:
        """The number of observations of the positive class."""
        return int(self.copies @ self.y)

    @cached_property
    def prevalence(self) -> float:
        """The positive class's part of the total weight."""
        return self.mean(self.y)

    @cached_property
    def units(self) -> int:
        """The number of independent observations."""
        return self.size if self.cluster is None else int(self.cluster.max()) + 1

    @cached_property
    def effective_units(self) -> float:
        """The number of equal units that would be worth as much as these unequal ones."""
        return self.effective(np.ones(len(self.y)))

    @cached_property
    def effective_rarer(self) -> float:
        """The effective number of units in the class that has fewer."""
        return min(self.effective(self.y == label) for label in (0, 1))

    @cached_property
    def is_simple(self) -> bool:
        """Whether the observations are independent and weigh the same."""
        single = self.w / self.copies
        return self.units == self.size and math.isclose(single.min(), single.max())

    @cached_property
    def share_if(self) -> tuple[np.ndarray, np.ndarray]:
        """The share that one observation like each row would have as a negative, and a positive."""
        single = self.share / self.copies
        if self.event_weight == 1:
            return single, single
        as_negative = np.where(self.y == 1, single / self.event_weight, single)
        return as_negative, as_negative * self.event_weight

    @cached_property
    def correlation(self) -> float:
        """The correlation of two labels in a cluster. A part, being small, takes the whole's."""
        if self.whole is not None:
            return self.whole.correlation
        of_rows, of_units = self._label_variances
        if not of_rows or self._cluster_size < 1 + 1e-9:
            return 0.0
        return max(0, (of_units / of_rows - 1) / (self._cluster_size - 1))

    @cached_property
    def clump(self) -> float:
        """How many events may come together in a cluster that the sample has missed.

        The design effect says how many do in the clusters that it has. If only a few of those hold
        events, it is usually far too small. So of the clusters with events one is taken at its
        worst, with an event in every row, and the result is the geometric mean over them all.
        """
        seen = 1 + (self._cluster_size - 1) * self.correlation
        if self.units == self.size or seen >= self._full_cluster:
            return seen
        with_events = max(1.0, (self.whole or self).effective_rarer)
        return float(seen * (self._full_cluster / seen) ** (1 / with_events))

    @cached_property
    def volatility(self) -> float:
        """The relative change in the labels' variance that the luck of the clusters may bring."""
        of_rows, of_units = self._label_variances
        if of_units <= of_rows:
            return 0.0
        rate = self.prevalence
        return math.sqrt(of_units - of_rows) * abs(1 - 2 * rate) / (rate * (1 - rate))

    @cached_property
    def _share_of_class(self) -> np.ndarray:
        shares = self.share * np.array([1 - self.y, self.y])
        return shares / shares.sum(axis=1, keepdims=True)

    @cached_property
    def _cluster_size(self) -> float:
        if self.cluster is None:
            return 1.0
        return float(1 / (self.share @ (self.share / self.copies)) / self.effective_units)

    @cached_property
    def _full_cluster(self) -> float:
        """The number of events that would fill a cluster: more than its rows if they weigh less."""
        if self.fixed_classes:  # chosen weights stand for no rows that were left out
            return self._cluster_size
        event_share = self.share @ self.share_if[int(self.prevalence < 0.5)]
        return float(1 / event_share / self.effective_units)

    @cached_property
    def _label_variances(self) -> tuple[float, float]:
        """The prevalence's variance if the rows were independent, and with the clusters."""
        if self.cluster is None or self.y.min() == self.y.max():
            return 0.0, 0.0
        terms = self.share * (self.y - self.prevalence)
        return float(terms @ (terms / self.copies)), self.power_sums(terms)[0]

    def part(self, rows: np.ndarray) -> "Sample":
        """Return the sample of the rows at these positions."""
        cluster = None if self.cluster is None else pd.factorize(self.cluster[rows])[0]
        count = None if self.count is None else self.count[rows]
        y, w, whole = self.y[rows], self.w[rows], self.whole or self
        return replace(self, y=y, w=w, cluster=cluster, count=count, whole=whole)

    def at_prevalence(self, prevalence: float) -> "Sample":
        """Return the same rows, weighted so that the positive class has this `prevalence`."""
        factors = np.array([(1 - prevalence) / (1 - self.prevalence), prevalence / self.prevalence])
        ratio = self.event_weight * factors[1] / factors[0]
        return replace(self, w=self.w * factors[self.y], fixed_classes=True, event_weight=ratio)

    def with_event_weight(self, bins: np.ndarray) -> "Sample":
        """Return the sample with `event_weight` estimated within `bins` of similar forecasts.

        Comparing like with like tells a sample drawn by the label from one drawn by the forecast.
        """
        cells = 2 * bins + self.y
        weights, sizes = (
            np.bincount(cells, values, 2 * bins.max() + 2).reshape(-1, 2)
            for values in (self.w, self.copies)
        )
        mixed = sizes.all(axis=1)
        if self.is_simple or not mixed.any():
            return self
        as_negatives = sizes[mixed, 1] @ (weights[mixed, 0] / sizes[mixed, 0])
        return replace(self, event_weight=float(weights[mixed, 1].sum() / as_negatives))

    def mean(self, values: np.ndarray) -> float:
        """Return the weighted mean of the rows' `values`."""
        return float((self.w * values).sum() / self.w.sum())

    def power_sums(self, terms: np.ndarray) -> tuple[float, float]:
        """Add up the rows' `terms` in each unit. Return the sums of their squares and cubes."""
        if self.cluster is not None:
            terms = single = np.bincount(self.cluster, terms)
        else:
            single = terms if self.count is None else terms / self.copies
        return float(terms @ single), float(terms @ (single * single))

    def power_sums_by_cell(self, cell: np.ndarray, table: np.ndarray) -> np.ndarray:
        """Return `power_sums(share * values[cell])` for each line of `values` in the `table`.

        The rows are pooled by their `cell` first, so that they are read once for all the lines.
        """
        cells = table.shape[1]
        if self.cluster is None:
            single = self.share / self.copies
            squares = np.bincount(cell, self.share * single, cells)
            cubes = np.bincount(cell, self.share * single * single, cells)
            return np.column_stack([table**2 @ squares, table**3 @ cubes])
        shares = sparse.csr_array((self.share, (self.cluster, cell)), (self.units, cells))
        by_cluster = (shares @ values for values in table)
        return np.array([(sums @ sums, sums @ (sums * sums)) for sums in by_cluster])

    def units_among(self, rows: np.ndarray) -> int:
        """Return the number of units that have one of the `rows`, given as a mask."""
        if self.cluster is None:
            return int(self.copies @ rows)
        return int(np.count_nonzero(np.bincount(self.cluster, rows)))

    def effective(self, rows: np.ndarray) -> float:
        """Count the `rows` of a mask as Kish does, with a cluster as one observation."""
        shares = self.share * rows
        return float(shares.sum() ** 2 / self.power_sums(shares)[0]) if shares.any() else 0.0

    def centres(self, values: np.ndarray) -> np.ndarray:
        """Return what a negative's and a positive's `values` vary around."""
        if self.fixed_classes:
            return self._share_of_class @ values
        return np.full(2, self.share @ values)
