"""The explorer of the Murphy diagram."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit, logit

from kurs.explorers._curves import log_loss, roc_panel
from kurs.explorers._explorer import Explorer, Frame
from kurs.explorers._inputs import Slider, forecasts
from kurs.explorers._panels import band, dots, guide, line, panel
from kurs.style import comma

SLOPES = [0.1, 0.25, 0.5, 1, 2, 4, 10]


def murphy(y: ArrayLike, p: ArrayLike, *, threshold: float = 0.2, slope: float = 1) -> Explorer:
    """Show what `expit(slope * logit(p))` costs at each threshold t, a false alarm costing t.

    Args:
        y: the labels, 0 or 1. Both classes must occur.
        p: for each label, the forecast probability of class 1, strictly between 0 and 1.
        threshold: the one that is marked on the diagram, from 0.05 to 0.95.
        slope: from 0.1 to 10. Above 1 it makes the forecasts more confident.

    Returns:
        A figure, which a notebook displays as a picture and the site with sliders.
    """
    y, p = forecasts(y, p, certain=False)
    cut = Slider("threshold", "próg t", np.linspace(0.05, 0.95, 19), threshold)
    stretch = Slider("slope", "pewność siebie a", SLOPES, slope)
    grid, share = np.union1d(np.linspace(0, 1, 41).round(10), cut.stops), y.mean()

    def alarms(a: float) -> tuple[np.ndarray, np.ndarray]:
        """Return FPR and TPR at each threshold. Logits do not round to certainty."""
        raised = a * logit(p) > logit(grid)[:, None]
        return raised[:, y == 0].mean(axis=1), raised[:, y == 1].mean(axis=1)

    def cost(fpr: np.ndarray, tpr: np.ndarray) -> np.ndarray:
        return grid * (1 - share) * fpr + (1 - grid) * share * (1 - tpr)

    rates = {a: alarms(a) for a in stretch.stops}
    highest = max(cost(fpr, tpr).max() for fpr, tpr in rates.values())
    top = 1.05 * max(highest, share * (1 - share))  # the second is the constant forecast's peak
    scores = {
        a: {
            "wskaźnik Briera": comma(np.mean((expit(a * logit(p)) - y) ** 2), 3),
            "log-loss": comma(log_loss(y, a * logit(p)), 3),
        }
        for a in stretch.stops
    }

    def frame(t: float, a: float) -> Frame:
        (fpr, tpr), i = rates[a], np.searchsorted(grid, t)
        curve = cost(fpr, tpr)
        return Frame(
            {"koszt przy progu": comma(curve[i], 3), **scores[a]},
            {
                "curve": {"x": grid, "y": curve, "y2": 0},
                "dot": {"x": t, "y": curve[i]},
                "roc": {"x": fpr[i], "y": tpr[i]},
            },
        )

    diagram = panel(
        "diagram Murphy’ego",
        ("próg t", 0, 1),
        ("średnia strata elementarna", 0, top),
        band("curve", "logistic"),
        guide({"x": [0, share, 1], "y": [0, share * (1 - share), 0]}),
        line({"x": grid, "y": cost(*rates[1])}, "baseline", strokeWidth=1),
        line("curve", "logistic"),
        dots("dot", "positive"),
    )
    roc = roc_panel(y, p, dots("roc", "positive"))
    return Explorer([cut, stretch], [diagram, roc], frame, [y, p])
