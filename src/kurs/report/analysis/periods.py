"""The measures by period, and chapter 20's monitor of drift."""

import math

import numpy as np

from kurs.metrics.dependence import Dependence, between_periods
from kurs.metrics.drift import MIN_PERIODS, Shift, design_effect, find_drift
from kurs.metrics.ranking import Order
from kurs.metrics.sampling import Sample
from kurs.report.analysis import parts
from kurs.report.analysis.measures import Figures
from kurs.report.reading import Parts

MIN_REFERENCE = 4
PSI_BINS = 10
UNSEEN_ERRORS = 2  # added to each period, so that a model with next to no errors has a variance


def analyse(
    sample: Sample, p: np.ndarray, order: Order, periods: Parts, is_forecast: bool = True
) -> Figures:
    """Return the keys `periods` and `drift` for the values `p` of a `sample`, or none of them.

    `order` is that of `p`. Drift is judged only if `p` `is_forecast`, and not a mere score.
    """
    if not periods:
        return {}
    measure = parts.forecast if is_forecast else parts.ranked
    figures = {name: measure(sample.part(i), p[i]) for name, i in order.split(periods).items()}
    enough = len(periods) >= MIN_PERIODS
    reference = list(periods)[: max(MIN_REFERENCE, len(periods) // 3) if enough else 1]
    for name, psi in _stability(sample, order, periods, reference).items():
        figures[name]["psi"] = psi
    drift: Figures = {
        "reference": reference,
        "alarms": None,
        "shift": None,
        "possible_shift": None,
        "design_effect": math.nan,
    }
    if enough and is_forecast:
        sizes = _effective_sizes(sample, p, periods)
        drift |= _monitor(figures, sizes, _dependence(sample, p, periods))
    return {"periods": figures, "drift": drift}


def _stability(
    sample: Sample, order: Order, periods: Parts, reference: list[str]
) -> dict[str, float]:
    """Return each period's PSI against the reference periods."""
    early = np.concatenate([periods[name] for name in reference])
    copies = np.zeros(len(sample.y))
    copies[early] = sample.copies[early]
    bins = order.bins(order.edges(PSI_BINS, copies))
    is_used = np.bincount(bins) > 0

    def shares(rows: np.ndarray) -> np.ndarray:
        totals = np.bincount(bins[rows], sample.w[rows], len(is_used))[is_used]
        # An empty bin gets half an observation, or PSI would be infinite.
        totals[totals == 0] = totals.sum() / sample.copies[rows].sum() / 2
        return totals / totals.sum()

    old, later = shares(early), {name: shares(rows) for name, rows in periods.items()}
    return {name: float((new - old) @ np.log(new / old)) for name, new in later.items()}


def _effective_sizes(sample: Sample, p: np.ndarray, periods: Parts) -> np.ndarray:
    """Return the numbers of like observations whose frequency varies as each period's residual.

    Uneven weights make a period worth fewer. Forecasts that tell the classes apart make it worth
    more, since they explain a part of the labels' variance within it. Clusters are left to
    `_dependence`.
    """
    rate, (as_negative, as_positive) = sample.prevalence, sample.share_if
    single = as_positive * (1 - rate) + as_negative * rate
    sizes, of_labels, of_residuals = [], 0.0, 0.0
    for rows in periods.values():
        share, residuals = sample.share[rows], sample.y[rows] - p[rows]
        residuals = residuals - np.average(residuals, weights=share)
        typical = np.average(single[rows], weights=share)
        sizes.append(share.sum() / typical)
        frequency = np.average(sample.y[rows], weights=share)
        of_labels += share.sum() * typical * frequency * (1 - frequency)
        of_residuals += (share * residuals) ** 2 @ (1 / sample.copies[rows])
        of_residuals += UNSEEN_ERRORS * typical**2
    return np.array(sizes) * max(1, of_labels / of_residuals)


def _dependence(sample: Sample, p: np.ndarray, periods: Parts) -> Dependence | None:
    period = np.zeros(len(p), int)
    for number, rows in enumerate(periods.values()):
        period[rows] = number
    return between_periods(sample, p, period)


def _monitor(
    periods: dict[str, Figures], sizes: np.ndarray, dependence: Dependence | None
) -> Figures:
    """Give each period its limits, and return the alarms, the shifts and the design effect."""
    names = list(periods)
    frequency, forecast = (
        np.array([period[key] for period in periods.values()])
        for key in ("prevalence", "mean_forecast")
    )
    drift = find_drift(frequency, forecast, sizes, dependence)
    for period, low, high in zip(periods.values(), drift.low, drift.high, strict=True):
        period["limits"] = [float(low), float(high)]
    figures: Figures = {
        "alarms": [names[index] for index in np.flatnonzero(drift.alarms)],
        "design_effect": design_effect(frequency, forecast, sizes, dependence),
    }
    if drift.shift is not None:
        figures["shift"] = _named(drift.shift, names)
    if drift.possible_shift is not None:
        figures["possible_shift"] = _named(drift.possible_shift, names)
    return figures


def _named(shift: Shift, names: list[str]) -> Figures:
    start, stop, inside, outside = shift
    return {"periods": names[start:stop], "inside": inside, "outside": outside}
