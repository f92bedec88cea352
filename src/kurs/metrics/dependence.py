"""How clusters tie the periods' mean residuals together, for the monitor in `drift.py`.

A cluster that lies within one period makes that period's mean vary more. One that stays for a few
periods makes neighbouring means move together, which looks like drift. One that is there all the
time adds the same to every period, and so drops out of their differences. The covariance of the
periods' means describes all three, and is measured from the clusters' own residuals.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from kurs.metrics.sampling import Sample


class Dependence(NamedTuple):
    """The `covariance` of the periods' mean residuals, with its degrees of `freedom`."""

    covariance: np.ndarray
    freedom: float

    def of_running_sums(self, weight: np.ndarray) -> np.ndarray:
        """Return the covariance of the running sums of the periods' weighted deviations.

        A deviation is a period's `weight` times its distance from the weighted mean residual.
        Row and column k belong to the sum over the first k periods, from none to all.
        """
        sums = (self.covariance * np.outer(weight, weight)).cumsum(axis=0).cumsum(axis=1)
        sums = np.pad(sums, (1, 0))
        share = np.append(0, weight.cumsum()) / weight.sum()
        with_total = np.outer(sums[-1], share)
        covariance: np.ndarray = (
            sums - with_total - with_total.T + sums[-1, -1] * np.outer(share, share)
        )
        return covariance


def between_periods(sample: Sample, p: np.ndarray, period: np.ndarray) -> Dependence | None:
    """Measure the dependence that the clusters of a `sample` cause.

    Args:
        sample: the labels, with their weights and clusters.
        p: each row's forecast.
        period: each row's period, numbered from 0 in the order of time, with no gaps.

    Returns:
        The dependence, or None if no two observations share a cluster.
    """
    if sample.units == sample.size:
        return None
    period_share = np.bincount(period, sample.share)
    share = sample.share / period_share[period]
    # Residuals are taken around their own period's mean, so that drift doesn't add to the variance.
    residuals = sample.y - p
    residuals = residuals - np.bincount(period, share * residuals)[period]

    # A cell is the rows that one cluster has in one period.
    periods = len(period_share)
    assert sample.cluster is not None
    cells, cell = np.unique_inverse(sample.cluster.astype(np.int64) * periods + period)
    cell_cluster, cell_period = np.divmod(cells, periods)
    cell_share = np.bincount(cell, share)
    # A cell pulls its period's mean towards itself, and this undoes it. Alone, it shows nothing.
    totals = np.bincount(cell, share * residuals) / np.sqrt((1 - cell_share).clip(1e-9))
    table = sparse.csr_array((totals, (cell_cluster, cell_period)), (sample.units, periods))

    # Of n equal clusters this leaves n − 1 if all recur, and n less the periods if none does.
    used_by_means = period_share[cell_period] @ cell_share**2
    freedom = float(sample.effective_units * (1 - used_by_means))
    return Dependence((table.T @ table).toarray(), freedom)
