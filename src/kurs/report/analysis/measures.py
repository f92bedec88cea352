"""One model's measures on one sample, with their intervals."""

import math
from functools import cached_property
from typing import Any

import numpy as np

from kurs.metrics import calibration
from kurs.metrics.calibration import LOSSES
from kurs.metrics.delong import comparison_of, interval_of
from kurs.metrics.ranking import Ranking
from kurs.metrics.sampling import Estimate, Sample

ALARM_SHARES = [0.001, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75]
UNKNOWN = Estimate(*[math.nan] * 4)

Figures = dict[str, Any]
Costs = tuple[float, float]


def counts(sample: Sample) -> Figures:
    """`rows` and `positives` count rows; all else is weighted."""
    return {
        "rows": len(sample.y),
        "positives": int(sample.y.sum()),
        "prevalence": sample.prevalence,
        "effective_rarer": min(sample.effective(sample.y == label) for label in (0, 1)),
    }


def auc(sample: Sample, scores: np.ndarray) -> Estimate:
    if sample.y.min() == sample.y.max():
        return UNKNOWN
    return Estimate(*interval_of(Ranking(sample, scores), sample.quantile))


def decisions(sample: Sample, alarms: np.ndarray) -> Figures:
    totals = np.bincount(2 * sample.y + alarms, sample.w, minlength=4).tolist()
    tn, fp, fn, tp = (int(total) if total.is_integer() else total for total in totals)
    rates = {
        "tpr": tp / (tp + fn) if tp + fn else np.nan,
        "fpr": fp / (fp + tn) if fp + tn else np.nan,
    }
    return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, **rates}


def baseline(sample: Sample, costs: Costs) -> Figures:
    return {
        **{name: sample.mean(loss(sample.y, sample.prevalence)) for name, loss in LOSSES.items()},
        "cost_all_positive": costs[0] * (1 - sample.prevalence),
        "cost_all_negative": costs[1] * sample.prevalence,
    }


def line(sample: Sample, p: np.ndarray) -> dict[str, Figures]:
    fitted = calibration.line_of(sample, p)
    errors = calibration.line_errors(sample, p, fitted)
    triples = zip(fitted._fields, fitted, errors, strict=True)
    return {name: sample.interval(value, error)._asdict() for name, value, error in triples}


class Scorer:
    """Scores of any scale, of which only the order counts."""

    def __init__(self, sample: Sample, p: np.ndarray) -> None:
        self.sample, self.p, self.ranking = sample, p, Ranking(sample, p)

    def figures(self) -> Figures:
        ranking, sample = self.ranking, self.sample
        roc = interval_of(ranking, sample.quantile)
        gini = Estimate(2 * roc.auc - 1, 2 * roc.standard_error, 2 * roc.low - 1, 2 * roc.high - 1)
        error = sample.error(ranking.average_precision_influence)
        precision = sample.interval(ranking.average_precision, error, "logit")
        return {
            "roc": roc._asdict(),
            "average_precision": precision.value,
            "gini": gini.value,
            "kolmogorov_smirnov": ranking.kolmogorov_smirnov,
            "intervals": {"average_precision": precision._asdict(), "gini": gini._asdict()},
        }

    def thresholds(self, *also: float) -> list[Figures]:
        """List the thresholds that put about the usual shares of the rows above them."""
        ranking = self.ranking
        above = (ranking.tp + ranking.fp)[1:] / self.sample.w.sum()
        usual = ranking.scores[np.searchsorted(-above, -np.array(ALARM_SHARES) - 1e-12)]
        thresholds = np.unique([*usual, *ranking.scores[-2:-1][: len(above) < 100], *also])[::-1]
        return [
            {
                "threshold": float(threshold),
                "share": float((tp + fp) / self.sample.w.sum()),
                "precision": float(tp / (tp + fp)),
                "recall": float(tp / ranking.tp[0]),
                "fpr": float(fp / ranking.fp[0]),
                "lift": float(tp / (tp + fp) / self.sample.prevalence),
            }
            for threshold, tp, fp in zip(thresholds, *ranking.above(thresholds), strict=True)
            if tp + fp
        ]

    def against(self, other: "Scorer") -> Figures:
        ours, theirs, sample = self.ranking, other.ranking, self.sample
        error = sample.error(ours.average_precision_influence - theirs.average_precision_influence)
        precision = sample.interval(ours.average_precision - theirs.average_precision, error)
        compared = comparison_of(ours, theirs, sample.quantile)._asdict()
        return compared | {"intervals": {"average_precision": precision._asdict()}}


class Forecaster(Scorer):
    """Probabilities, and the decisions that they give at these costs."""

    def __init__(self, sample: Sample, p: np.ndarray, costs: Costs) -> None:
        super().__init__(sample, p)
        self.costs, self.threshold = costs, costs[0] / sum(costs)

    @cached_property
    def losses(self) -> dict[str, np.ndarray]:
        scores = {name: loss(self.sample.y, self.p) for name, loss in LOSSES.items()}
        return scores | {"mean_cost": self._cost(self.p > self.threshold)}

    def figures(self) -> Figures:
        sample, p, y = self.sample, self.p, self.sample.y
        figures, fitted = super().figures(), line(sample, p)
        intervals = {name: sample.mean_of(loss, "log") for name, loss in self.losses.items()}
        isotonic = calibration.isotonic_fit(y, p, sample.w)
        for name, loss in LOSSES.items():
            parts = calibration.decomposition_of(sample, p, isotonic, name)
            figures[name] = parts._asdict() | {"skill": 1 - parts.score / parts.uncertainty}
            intervals[f"{name}_gain"] = sample.mean_of(
                loss(y, sample.prevalence) - self.losses[name]
            )
        better_rule = self._cost(np.full(len(y), sample.prevalence > self.threshold))
        intervals["saving"] = sample.mean_of(better_rule - self.losses["mean_cost"])
        figures["intervals"] |= {
            name: found._asdict() for name, found in intervals.items()
        } | fitted
        return figures | {
            "certain_forecasts": int(((p == 0) | (p == 1)).sum()),
            "certain_and_wrong": int((p == 1 - y).sum()),
            "mean_forecast": sample.mean(p),
            "lowest_forecast": float(p.min()),
            "calibration": {name: found["value"] for name, found in fitted.items()},
            "decisions": decisions(sample, p > self.threshold),
            "mean_cost": intervals["mean_cost"].value,
        }

    def against(self, other: Scorer) -> Figures:
        assert isinstance(other, Forecaster)
        figures = super().against(other)
        with np.errstate(invalid="ignore"):  # an infinite loss less another
            for name, loss in self.losses.items():
                figures["intervals"][name] = self.sample.mean_of(
                    loss - other.losses[name]
                )._asdict()
        return figures

    def net_benefit(self, thresholds: np.ndarray) -> list[float]:
        tp, fp = self.ranking.above(thresholds)
        return list(map(float, (tp - fp * thresholds / (1 - thresholds)) / self.sample.w.sum()))

    def decision_curve(self, thresholds: np.ndarray) -> Figures:
        y = self.sample.y
        gains = ((self.p > t) * np.array([-t / (1 - t), 1])[y] for t in thresholds)
        value, _, low, high = zip(*map(self.sample.mean_of, gains), strict=True)
        return {"net_benefit": list(value), "low": list(low), "high": list(high)}

    def _cost(self, alarms: np.ndarray) -> np.ndarray:
        return np.array([0, self.costs[0], self.costs[1], 0])[2 * self.sample.y + alarms]
