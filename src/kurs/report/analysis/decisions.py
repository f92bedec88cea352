"""What a model's decisions cost, and what they are worth at other thresholds (chapter 11)."""

import math
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from kurs.metrics.intervals import Estimate, interval, mean_interval, spread_of
from kurs.metrics.ranking import Order, Ranking
from kurs.metrics.sampling import Sample

CURVE_POINTS = 40
NOISE = 1e-12  # numbers that differ by a smaller share are one number, computed in two ways


class Costs(NamedTuple):
    """The costs of a false positive and of a false negative."""

    fp: float
    fn: float

    @property
    def threshold(self) -> float:
        """The forecast above which an alarm is the cheaper decision."""
        fp, fn = Fraction(str(self.fp)), Fraction(str(self.fn))  # floats miss 0.3 / (0.3 + 2.7)
        return float(fp / (fp + fn))

    def tied(self, p: np.ndarray) -> np.ndarray:
        """Return the forecasts `p`, with the threshold for those that only noise parts from it."""
        threshold = self.threshold
        is_tie = np.abs(p - threshold) < NOISE * min(threshold, 1 - threshold)
        return np.where(is_tie, threshold, p)

    def of(self, alarms: np.ndarray) -> np.ndarray:
        """Return the cost of each of the `alarms` for a negative and, below that, a positive."""
        return np.array([self.fp * alarms, self.fn * ~alarms], float)


def confusion(sample: Sample, alarms: np.ndarray) -> dict[str, float]:
    """Return the confusion matrix of these `alarms` in a `sample`, with its two rates."""
    totals = np.bincount(2 * sample.y + alarms, sample.w, minlength=4).tolist()
    tn, fp, fn, tp = (int(total) if total.is_integer() else total for total in totals)
    rates = {
        "tpr": tp / (tp + fn) if tp + fn else math.nan,
        "fpr": fp / (fp + tn) if fp + tn else math.nan,
    }
    return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, **rates}


def saving(sample: Sample, alarms: np.ndarray, costs: Costs) -> Estimate:
    """Return what the `alarms` save at these `costs` over the better of the two constant rules.

    If the `sample` leaves it open which rule is the better one, the interval allows for both.
    """

    def over(rule: bool, tests: int = 1) -> Estimate:
        return mean_interval(sample, costs.of(np.array([rule])) - costs.of(alarms), tests=tests)

    always = sample.prevalence > costs.threshold
    better, other = over(always), over(not always)
    if other.low < better.high:
        return better._replace(low=min(better.low, other.low), high=over(always, tests=2).high)
    return better


def net_benefit(ranking: Ranking, thresholds: np.ndarray) -> np.ndarray:
    """Return the net benefit of a `ranking` of probabilities at each of the `thresholds`."""
    tp, fp = ranking.above(thresholds)
    return (tp - fp * thresholds / (1 - thresholds)) / ranking.sample.w.sum()


def curve_thresholds(threshold: float, prevalence: float) -> np.ndarray:
    """Return a grid that spans the `threshold` and the `prevalence`, where a model matters most."""
    low, high = sorted([threshold, prevalence])
    top = min(5 * high, max(0.98, (1 + high) / 2))
    spacing = np.geomspace if low < top / 40 else np.linspace
    return np.unique([*spacing(min(low / 5, top / CURVE_POINTS), top, CURVE_POINTS), threshold])


def decision_curve(ranking: Ranking, order: Order, thresholds: np.ndarray) -> dict[str, Any]:
    """Return the net benefit with its interval at rising `thresholds`, for a model's `order`."""
    sample, benefits = ranking.sample, net_benefit(ranking, thresholds)
    passed = order.bins(thresholds)  # how many thresholds each row's forecast is above
    is_alarm = np.arange(len(thresholds) + 1) > np.arange(len(thresholds))[:, None]
    odds = thresholds / (1 - thresholds)
    gains = np.hstack([-odds[:, None] * is_alarm, is_alarm])  # of negatives, then of positives
    sums = sample.power_sums_by_cell(
        passed + (len(thresholds) + 1) * sample.y, gains - benefits[:, None]
    )
    negative, positive = (_alarm_share(sample, label, passed, is_alarm) for label in (0, 1))
    steps = zip(negative * np.abs(odds + benefits), positive * (1 - benefits), strict=True)
    estimates = [
        interval(sample, benefit, spread_of(sample, squares, cubes, step))
        for benefit, (squares, cubes), step in zip(benefits, sums, steps, strict=True)
    ]
    return {
        "net_benefit": benefits.tolist(),
        "low": [float(estimate.low) for estimate in estimates],
        "high": [float(estimate.high) for estimate in estimates],
    }


def _alarm_share(
    sample: Sample, label: int, passed: np.ndarray, is_alarm: np.ndarray
) -> np.ndarray:
    """Return the typical share of one more alarm with this label, at each threshold."""
    single = sample.share_if[label]
    sums, squares = (
        np.bincount(passed, sample.copies * values, is_alarm.shape[1])
        for values in (single, single * single)
    )
    # Above the highest forecast, such an alarm would be like the rows that come closest.
    top = passed.max()
    is_alarm = is_alarm | (np.arange(len(sums)) == top)
    return (is_alarm @ squares) / (is_alarm @ sums)
