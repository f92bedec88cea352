"""Figures with sliders: movable on the site, a picture for the given values anywhere else."""

from kurs.explorers._bins import bins
from kurs.explorers._calibration import calibration
from kurs.explorers._costs import costs
from kurs.explorers._descent import descent
from kurs.explorers._murphy import murphy
from kurs.explorers._penalty import penalty
from kurs.explorers._prevalence import prevalence
from kurs.explorers._roc import roc
from kurs.explorers._sets import sets
from kurs.explorers._simplex import simplex
from kurs.explorers._temperature import temperature
from kurs.explorers._threshold import threshold

__all__ = [
    "bins",
    "calibration",
    "costs",
    "descent",
    "murphy",
    "penalty",
    "prevalence",
    "roc",
    "sets",
    "simplex",
    "temperature",
    "threshold",
]
