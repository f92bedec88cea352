"""The explorer of temperature scaling, for any number of classes."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import log_softmax

from kurs.errors import KursError
from kurs.explorers._curves import DIAGONAL, bin_of
from kurs.explorers._explorer import Explorer, Frame
from kurs.explorers._inputs import Slider, classes
from kurs.explorers._panels import bubbles, dots, guide, line, panel, square
from kurs.style import comma

BINS = 10


def temperature(y: ArrayLike, logits: ArrayLike, *, temperature: float = 1) -> Explorer:
    """Show the top-label calibration and the log-loss of `softmax(logits / temperature)`."""
    y, z = classes(y, logits, "logitów")
    if not np.isfinite(z).all():
        raise KursError("Logity muszą być skończonymi liczbami.")
    slider = Slider("temperature", "temperatura T", np.arange(2, 41) / 4, temperature)
    right = z.argmax(axis=1) == y
    scaled = {t: log_softmax(z / t, axis=1) for t in slider.stops}
    losses = {t: -each[np.arange(len(y)), y].mean() for t, each in scaled.items()}

    def frame(t: float) -> Frame:
        confidence = np.exp(scaled[t].max(axis=1))
        _, bins, sizes = np.unique(
            bin_of(confidence, BINS), return_inverse=True, return_counts=True
        )
        predicted, observed = (np.bincount(bins, each) / sizes for each in (confidence, right))
        return Frame(
            {
                "trafność": comma(right.mean(), 3),
                "średnia pewność": comma(confidence.mean(), 3),
                "log-loss": comma(losses[t], 3),
            },
            {
                "curve": {"x": predicted, "y": observed, "share": sizes / len(y)},
                "dot": {"x": t, "y": losses[t]},
            },
        )

    curve = square(
        "krzywa kalibracji",
        "średnia pewność",
        "trafność",
        guide(DIAGONAL),
        line("curve", "network", strokeWidth=1),
        bubbles("curve", "network"),
    )
    against_temperature = panel(
        "log-loss a temperatura",
        ("temperatura T", 0, 10),
        ("log-loss", 0, 1.05 * max(1, *losses.values())),
        line({"x": list(losses), "y": list(losses.values())}, "network"),
        dots("dot", "network"),
    )
    return Explorer([slider], [curve, against_temperature], frame, [y, z])
