"""Has the mean residual changed over time (chapter 20)?

Without drift the periods' mean residuals scatter independently around one level, by chance and
through what the rows of one period share. Two checks look for more than that. A scan compares
every run of consecutive periods with all the others, by Student's test for two samples. Limits
then catch single periods, which could hide each other from the scan. Bonferroni's correction keeps
the probability of any false alarm in the whole series under 5%.

Measuring the scatter from few periods costs power. So where there is no alarm, a cumulative sum
looks for a lasting change against chance alone. It can't tell drift from what a period's rows
share, so what it finds is only a possible shift.

With clusters, chance is more than the binomial variance. The scan and the cumulative sum then take
it from a `Dependence`.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import expit, kolmogi, kolmogorov, logit, ndtr, stdtrit

from kurs.metrics.dependence import Dependence

MIN_PERIODS = 6
MIN_FREEDOM = 5  # what six clusters leave, if all recur; with less their variance is unknown
# The three kinds of alarm share the level 0.05.
ALPHA_LASTING, ALPHA_PASSING, ALPHA_SINGLE = 0.025, 0.02, 0.005
# Where chance is all the scatter, alarms use little of their level, and this fits in the rest.
ALPHA_POSSIBLE = 0.035
OVERSHOOT = 0.583  # how far a random walk's peak lies under a continuous path's, in steps
DEVIATION_CAP = 5  # times the median one, so that several outliers can't hide each other


class Shift(NamedTuple):
    """The periods `start:stop`, with their mean residual and that of all the others."""

    start: int
    stop: int
    inside: float
    outside: float


class Drift(NamedTuple):
    """The run that stands out most, if any does, and each period's limits and alarm."""

    shift: Shift | None
    low: np.ndarray
    high: np.ndarray
    alarms: np.ndarray  # true for a period in the shift or outside its limits
    possible_shift: Shift | None  # without alarms, a lasting change that is more than chance


class Series(NamedTuple):
    """What the checks need to know of each period."""

    residual: np.ndarray
    chance: np.ndarray  # the residual's variance if the period's rows are independent
    weight: np.ndarray  # one over its whole variance
    growth: np.ndarray  # the relative growth of `chance` for a unit rise of the frequency


def find_drift(
    frequency: np.ndarray,
    forecast: np.ndarray,
    size: np.ndarray,
    dependence: Dependence | None = None,
) -> Drift:
    """Look for a change in the mean residual of at least `MIN_PERIODS` periods.

    Three arguments have a number for each period, in the order of time: the `frequency` of the
    positive class, the mean `forecast`, and the `size`, its number of observations. Data with
    clusters also need their `dependence`. If that leaves `design_effect` unknown, no possible
    shift is looked for.
    """
    series = _series(frequency, forecast, size)
    shift = _scan(series, dependence)
    shifted = np.zeros(len(size), bool)
    if shift is not None:
        shifted[shift.start : shift.stop] = True
    # The limits describe the periods outside the shift, unless too few of those are left.
    usual = ~shifted if (~shifted).sum() >= MIN_PERIODS // 2 else shifted
    low, high = _limits(series, usual)
    alarms = shifted | (series.residual < low) | (series.residual > high)
    effect = design_effect(frequency, forecast, size, dependence)
    if alarms.any() or math.isnan(effect):
        return Drift(shift, low, high, alarms, None)
    return Drift(shift, low, high, alarms, _cumulative_sum(series, effect))


def design_effect(
    frequency: np.ndarray, forecast: np.ndarray, size: np.ndarray, dependence: Dependence | None
) -> float:
    """Return how many times clusters raise the variance that the cumulative sum is held against.

    The arguments are those of `find_drift`. The result is at least 1, or nan if the clusters are
    too few to tell. The sum peaks where it varies most, so the variances are compared there.
    """
    if dependence is None:
        return 1.0
    if dependence.freedom < MIN_FREEDOM - 1e-9:
        return math.nan
    precision = 1 / _series(frequency, forecast, size).chance
    independent = precision.cumsum() * (1 - precision.cumsum() / precision.sum())
    ratio = dependence.of_running_sums(precision).diagonal().max() / independent.max()
    # Few clusters measure a variance roughly, so Student's quantile replaces the normal one.
    normal = 2 * kolmogi(ALPHA_POSSIBLE)  # the bridge's largest standard deviation is a half
    student = stdtrit(dependence.freedom, ndtr(normal))
    return max(1.0, float(ratio * (student / normal) ** 2))


def _series(frequency: np.ndarray, forecast: np.ndarray, size: np.ndarray) -> Series:
    def log_odds(share: np.ndarray) -> np.ndarray:
        return logit(np.clip(share, 0.5 / (size.sum() + 1), 1 - 0.5 / (size.sum() + 1)))

    overall = log_odds(size @ frequency / size.sum()) - log_odds(size @ forecast / size.sum())
    expected = expit(log_odds(forecast) + overall)  # each period's frequency without drift
    residual, chance = frequency - forecast, expected * (1 - expected) / size
    # The scatter beyond chance is the variance between periods (a method of moments).
    precision = 1 / chance
    scatter = precision @ (residual - np.average(residual, weights=precision)) ** 2
    excess = max(0, scatter - (len(size) - 1))
    between = excess / (precision.sum() - precision @ precision / precision.sum())
    growth = (1 - 2 * expected) / (expected * (1 - expected))
    return Series(residual, chance, 1 / (chance + between), growth)


def _scan(series: Series, dependence: Dependence | None) -> Shift | None:
    residual, chance, weight, growth = series
    count = len(residual)
    # A run from the first period is the same split as the run of all the later ones.
    start, stop = (ends + 1 for ends in np.triu_indices(count, 1))
    is_lasting = stop == count
    alpha = np.array([ALPHA_PASSING / (~is_lasting).sum(), ALPHA_LASTING / is_lasting.sum()])
    quantile = stdtrit(count - 2, 1 - alpha / 2)[is_lasting.astype(int)]

    def sums(values: np.ndarray) -> np.ndarray:
        """Add up the values inside each run and, in the second line, outside it."""
        running = np.append(0, values.cumsum())
        inside = running[stop] - running[start]
        return np.array([inside, running[-1] - inside])

    weights = sums(weight)
    inside, outside = sums(weight * residual) / weights
    difference, unit_variance = inside - outside, (1 / weights).sum(axis=0)
    explained = difference**2 / unit_variance
    total = weight @ (residual - np.average(residual, weights=weight)) ** 2
    by_chance = (sums(weight**2 * chance) / weights**2).sum(axis=0)
    variance = np.maximum((total - explained) / (count - 2) * unit_variance, by_chance)
    if (
        dependence is not None
    ):  # clusters that stay for a while move whole runs, and not the scatter
        covariance = dependence.of_running_sums(weight)
        of_run = covariance[start, start] + covariance[stop, stop] - 2 * covariance[start, stop]
        variance = np.maximum(variance, of_run * unit_variance**2)
    # Most of a difference, and of its variance, belongs to the smaller side.
    sides = sums(weight * growth) / weights * (weights[::-1] / weight.sum()) ** 2
    towards = (sides[0] - sides[1]) * np.sign(difference)
    stands_out = np.abs(difference) > _margin(quantile, variance, by_chance, towards)
    if not stands_out.any():
        return None
    best = np.argmax(np.where(stands_out, explained, 0))
    if (start[best], stop[best]) == (1, count):  # it is the first period that stands out
        return Shift(0, 1, float(outside[best]), float(inside[best]))
    return Shift(int(start[best]), int(stop[best]), float(inside[best]), float(outside[best]))


def _cumulative_sum(series: Series, effect: float) -> Shift | None:
    """Split the periods where the running sum of their deviations peaks, if it peaks too high.

    By chance alone the scaled sum is a Brownian bridge, whose peak has Kolmogorov's distribution.
    Clusters multiply its variance by their design `effect`.
    """
    residual, precision, count = series.residual, 1 / series.chance, len(series.residual)
    deviations = precision * (residual - np.average(residual, weights=precision))
    distance = np.abs(deviations.cumsum()[:-1]) / math.sqrt(effect * precision.sum())
    if kolmogorov(distance.max() + OVERSHOOT / math.sqrt(count)) >= ALPHA_POSSIBLE:
        return None
    start = int(distance.argmax()) + 1
    before = np.average(residual[:start], weights=precision[:start])
    after = np.average(residual[start:], weights=precision[start:])
    return Shift(start, count, float(after), float(before))


def _limits(series: Series, usual: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Use the median and the mean absolute deviation, since outliers move them little."""
    residual, chance, weight, growth = series
    level, count = np.median(residual[usual]), usual.sum()
    deviations = (np.abs(residual - level) * np.sqrt(weight))[usual]
    deviations = deviations.clip(max=DEVIATION_CAP * np.median(deviations))
    scale = math.sqrt(math.pi / 2) * deviations.sum() / (count - 1)
    variance = np.maximum(scale**2 / weight, chance)
    variance += math.pi / 2 * variance[usual].mean() / count  # the median is uncertain too
    quantile = stdtrit(count - 1, 1 - ALPHA_SINGLE / len(residual) / 2)
    below, above = (_margin(quantile, variance, chance, side * growth) for side in (-1, 1))
    return level - below, level + above


def _margin(
    quantile: np.ndarray, variance: np.ndarray, chance: np.ndarray, growth: np.ndarray
) -> np.ndarray:
    """Return `quantile` standard deviations, and more on the side where rare events multiply.

    There the variance grows with the frequency, so it is taken at a point on the way to the limit.
    A third of the way suits the part due to chance, as in the likelihood ratio test. The whole way
    suits the part due to shocks, which multiply the frequency. So the margin m solves
    m² = quantile² (variance + rise m).
    """
    rise = growth.clip(0) * (chance / 3 + (variance - chance))
    half = quantile**2 * rise / 2
    return half + np.sqrt(half**2 + quantile**2 * variance)
