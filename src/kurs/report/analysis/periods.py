"""The measures by period, and chapter 20's monitor of drift."""

import math

import numpy as np
from scipy import stats

from kurs.metrics.sampling import LEVEL, Sample
from kurs.report.analysis import parts
from kurs.report.analysis.measures import Figures
from kurs.report.reading import Parts

MIN_PERIODS, MIN_REFERENCE = 6, 4
PSI_BINS = 10


def analyse(sample: Sample, p: np.ndarray, periods: Parts, is_forecast: bool = True) -> Figures:
    """The first third of the periods is the reference."""
    if not periods:
        return {}
    measure = parts.forecast if is_forecast else parts.ranked
    found = {name: measure(sample.part(rows), p[rows]) for name, rows in periods.items()}
    enough = len(found) >= MIN_PERIODS
    reference = list(found)[: max(MIN_REFERENCE, len(found) // 3) if enough else 1]
    early = np.concatenate([periods[name] for name in reference])
    bins = np.unique_inverse(parts.bins_of(p, p[early], PSI_BINS))[1]
    old = _shares(bins[early], sample.w[early], bins.max() + 1)
    for name, rows in periods.items():
        new = _shares(bins[rows], sample.w[rows], bins.max() + 1)
        found[name]["psi"] = float((new - old) @ np.log(new / old))
    drift = {
        "reference": reference,
        "alarms": _monitor(found, reference) if enough and is_forecast else None,
    }
    return {"periods": found, "drift": drift}


def _shares(bins: np.ndarray, w: np.ndarray, count: int) -> np.ndarray:
    """An empty bin gets half a row, or PSI would be infinite."""
    totals = np.bincount(bins, w, count)
    totals[totals == 0] = w.mean() / 2
    return totals / totals.sum()


def _monitor(periods: dict[str, Figures], reference: list[str]) -> list[str]:
    """Give each period limits for its mean residual, and return the later ones outside theirs.

    The limits come from how much whole periods differ, which allows for what the rows of one period
    share. A period with a larger standard error than the reference's has wider ones.
    """
    residuals = {name: period["intervals"]["residual"] for name, period in periods.items()}
    means = np.array([residuals[name]["value"] for name in reference])
    noise = {
        name: np.nan_to_num(r["standard_error"], nan=0.5) ** 2 for name, r in residuals.items()
    }
    usual = np.mean([noise[name] for name in reference])
    variance = means.var(ddof=1) * (1 + 1 / len(means))
    quantile = stats.t.ppf((1 + LEVEL) / 2, len(means) - 1)
    alarms = []
    for name, period in periods.items():
        margin = quantile * math.sqrt(variance + max(0, noise[name] - usual))
        period["limits"] = [float(means.mean() - margin), float(means.mean() + margin)]
        if name not in reference and abs(residuals[name]["value"] - means.mean()) > margin + 1e-12:
            alarms.append(name)
    return alarms
