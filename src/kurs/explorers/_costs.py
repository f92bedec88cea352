"""The explorer of costs against the threshold."""

import numpy as np
from numpy.typing import ArrayLike

from kurs.explorers._curves import roc_panel
from kurs.explorers._explorer import Explorer, Frame
from kurs.explorers._inputs import Slider, forecasts
from kurs.explorers._panels import Table, dots, guide, line, panel, texts
from kurs.style import comma

TOP = 1.5  # raising every alarm costs less than 1, so nothing above this is worth choosing


def costs(y: ArrayLike, p: ArrayLike, *, threshold: float = 0.5, miss_cost: int = 5) -> Explorer:
    """Show the mean cost of the decisions `p > threshold`, when a false alarm costs 1.

    Args:
        y: the labels, 0 or 1. Both classes must occur.
        p: for each label, the forecast probability of class 1.
        threshold: from 0 to 1.
        miss_cost: the cost of a missed positive, a whole number from 1 to 20.

    Returns:
        A figure, which a notebook displays as a picture and the site with sliders.
    """
    y, p = forecasts(y, p)
    cut = Slider("threshold", "próg t", np.linspace(0, 1, 51), threshold)
    price = Slider("miss_cost", "koszt przeoczenia", [1, 2, 3, 5, 10, 20], miss_cost)
    n_pos, n_neg = int(y.sum()), int((1 - y).sum())
    fp = np.array([np.sum(p[y == 0] > t) for t in cut.stops])
    fn = np.array([np.sum(p[y == 1] <= t) for t in cut.stops])

    def frame(t: float, miss: int) -> Frame:
        curve, i = (fp + miss * fn) / len(y), cut.stops.index(t)
        best, constant = 1 / (1 + miss), min(n_neg, miss * n_pos) / len(y)
        fpr, tpr = fp[i] / n_neg, 1 - fn[i] / n_pos
        return Frame(
            {
                "średni koszt": comma(curve[i], 3),
                "FP": str(fp[i]),
                "FN": str(fn[i]),
                "próg ze wzoru": comma(best, 3),
                "tańsza decyzja stała": comma(constant, 3),
            },
            {
                "curve": {"x": cut.stops, "y": curve},
                "formula": {"x": best, "y": [0, TOP]},
                "formula_name": {"x": best, "y": 0.04 * TOP, "text": "wzór"},
                "constant": {"x": [0, 1], "y": constant},
                "cut": {"x": t, "y": [0, TOP]},
                "dot": {"x": t, "y": min(curve[i], TOP)},
                "beyond": _beyond(t, curve[i]),
                "level": _level(fpr, tpr, slope=n_neg / (miss * n_pos)),
                "roc": {"x": fpr, "y": tpr},
            },
        )

    against_threshold = panel(
        "koszt a próg",
        ("próg t", 0, 1),
        ("średni koszt", 0, TOP),
        guide("constant"),
        guide("formula"),
        texts("formula_name", align="left", dx=4),
        line("cut", "positive", strokeWidth=1),
        line("curve", "logistic", clip=True),
        dots("dot", "positive"),
        texts("beyond", align="right", dx=-5, dy=15),
    )
    level = line("level", "positive", strokeDash=[6, 4], strokeWidth=1.5)
    roc = roc_panel(y, p, level, dots("roc", "positive"))
    return Explorer([cut, price], [against_threshold, roc], frame, [y, p])


def _beyond(t: float, cost: float) -> Table:
    """Return the label of a dot that waits at the axis's end for a cost above it."""
    text = [f"↑ {comma(cost, 1)}"] if cost > TOP else []
    return {"x": t, "y": TOP, "text": text}


def _level(fpr: float, tpr: float, slope: float) -> Table:
    """Return the ends, on the unit square, of the line of equal cost through a ROC point."""
    x = np.clip([fpr - tpr / slope, fpr + (1 - tpr) / slope], 0, 1)
    return {"x": x, "y": tpr + slope * (x - fpr)}
