"""The explorer of a calibrator for three classes, as arrows on the simplex."""

import itertools

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import softmax

from kurs.errors import KursError
from kurs.explorers._explorer import Explorer, Frame
from kurs.explorers._inputs import Slider, classes
from kurs.explorers._panels import dots, guide, line, panel, texts
from kurs.style import comma

CORNERS = np.array([[0, 0], [1, 0], [0.5, np.sqrt(3) / 2]])
STEPS = 6  # the arrows start at forecasts that are multiples of one sixth
STARTS = np.array([s for s in itertools.product(range(1, STEPS), repeat=3) if sum(s) == STEPS])
NO_AXIS = {"labels": False, "ticks": False, "grid": False, "domain": False}


def simplex(
    y: ArrayLike, proba: ArrayLike, *, temperature: float = 1, shift: float = 0
) -> Explorer:
    """Show where a temperature and a shift of the first class move forecasts of three classes.

    Args:
        y: the classes, as column numbers 0, 1 and 2, which the picture calls A, B and C.
        proba: a row of three positive probabilities for each label.
        temperature: from 0.25 to 3. It divides the logarithms of the forecasts.
        shift: from -2 to 2. It is then added to the logarithm of class A.

    Returns:
        A figure, which a notebook displays as a picture and the site with sliders.
    """
    y, proba = classes(y, proba, "prognoz", "predict_proba(X)")
    if proba.shape[1] != 3 or not (proba > 0).all() or not np.allclose(proba.sum(axis=1), 1):
        raise KursError("Każdy wiersz prognoz musi mieć trzy dodatnie liczby o sumie 1.")
    sliders = [
        Slider("temperature", "temperatura T", np.arange(1, 13) / 4, temperature),
        Slider("shift", "przesunięcie klasy A", np.arange(-4, 5) / 2, shift),
    ]

    def frame(t: float, b: float) -> Frame:
        def calibrate(forecasts: np.ndarray) -> np.ndarray:
            return softmax(np.log(forecasts) / t + [b, 0, 0], axis=1)

        moved = calibrate(proba)
        start, end = STARTS / STEPS @ CORNERS, calibrate(STARTS / STEPS) @ CORNERS
        ends = np.concatenate([start, end])
        return Frame(
            {
                "trafność": comma(np.mean(moved.argmax(axis=1) == y), 3),
                "log-loss": comma(-np.log(moved[np.arange(len(y)), y]).mean(), 3),
            },
            {
                "shafts": {"x": ends[:, 0], "y": ends[:, 1], "arrow": [*range(len(start))] * 2},
                "heads": {"x": end[:, 0], "y": end[:, 1]},
            },
        )

    outline = CORNERS[[0, 1, 2, 0]]
    triangle = panel(
        "dokąd trafiają prognozy",
        ("", -0.05, 1.05),
        ("", -0.12, 0.98),
        guide({"x": outline[:, 0], "y": outline[:, 1]}),
        line("shafts", "calibrated", strokeWidth=1.5).encode(detail="arrow:N"),
        dots("heads", "calibrated", size=70),
        texts({"x": CORNERS[:, 0], "y": CORNERS[:, 1] + [-0.06, -0.06, 0.06], "text": [*"ABC"]}),
        x_axis=NO_AXIS,
        y_axis=NO_AXIS,
    )
    return Explorer(sliders, [triangle], frame, [y, proba])
