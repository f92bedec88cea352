"""The scenarios of benchmarks/verdict.py. Those with `faults` have a large one, to be found."""

import math
from dataclasses import replace

import numpy as np
from verdict_worlds import Model, Scenario

DOUBLE = math.log(2)
RATE_DOUBLES = 0.85  # this rise of every logit about doubles a rate of 5%
SLOW = tuple(np.linspace(0, 1.35, 24))  # and this one triples it
GOOD, NOISY, CONSTANT = Model(), Model(noise=0.5), Model(slope=0)
TWO, FIVE, STEADY = (0,) * 2, (0,) * 5, (0,) * 24
MISCALIBRATED, DRIFT = {"calibration": "miscalibrated"}, {"drift": "alarms"}
CHANGE = {"drift": "alarms or possible_shift"}
USEFUL = {"ranking": "better_than_chance", "decisions": "useful"}
BAD_GROUP = {"groups": "miscalibrated"}


def shifted(
    start: int, stop: int, size: float = RATE_DOUBLES, count: int = 24
) -> tuple[float, ...]:
    """Return `count` periods, with the logits of those from `start` to `stop` raised by `size`."""
    return tuple(size if start <= period < stop else 0 for period in range(count))


CALIBRATED = [
    Scenario("30 rows, 50%", 30, 0.5, (GOOD, NOISY), costs=(1, 1), groups=TWO, grades=True),
    Scenario("30 rows, 10%", 30, 0.1, costs=(1, 10), grades=True, other_prevalence=0.3),
    Scenario("100 rows, 30%, AUC 0.95", 100, 0.3, (GOOD, NOISY), signal=4, groups=TWO),
    Scenario("300 rows, 5%", 300, 0.05, groups=FIVE, periods=(0,) * 6),
    Scenario("300 rows, 5%, judged at 1%", 300, 0.05, other_prevalence=0.01),
    Scenario("1,000 rows, 0.2%", 1000, 0.002, costs=(1, 200), grades=True, groups=TWO),
    Scenario("3,000 rows, 30%", 3000, 0.3, grades=True, other_prevalence=0.02, faults=USEFUL),
    Scenario("5,000 rows, 0.5%", 5000, 0.005, (GOOD, NOISY), costs=(1, 100), periods=STEADY),
    Scenario("24,000 rows, 0.5%, costs 1:10", 24_000, 0.005, costs=(1, 10), grades=True),
    Scenario("0.5%, a handful of alarms", 24_000, 0.005, signal=0.95, costs=(1, 10)),
    Scenario("100,000 rows, 0.2%", 100_000, 0.002, costs=(1, 500), faults=USEFUL, samples=100),
    Scenario("30 uneven groups", 2000, 0.05, groups=(0,) * 30, uneven=True, samples=100),
]
USELESS = [
    Scenario("noise, 0.5%, costs 1:2000", 24_000, 0.005, (Model(noise=1.7),), 0, costs=(1, 2000)),
    Scenario("noise, threshold at the prevalence", 500, 0.1, (NOISY,), 0, costs=(1, 9)),
    Scenario("noise, 30 rows", 30, 0.5, (NOISY, NOISY), 0, costs=(1, 1)),
    Scenario("constant forecast", 2000, 0.1, (CONSTANT,), costs=(1, 5)),
    Scenario("two useless scores", 300, 0.2, (NOISY, NOISY), 0, kind="score", groups=TWO),
    Scenario("weak score, AUC 0.555", 5000, 0.5, signal=0.195, kind="score"),
]
ON_THE_MARGIN = [
    Scenario("offset 0.21", 5000, 0.3, (Model(offset=-0.21),)),
    Scenario("slope 0.79", 5000, 0.5, (Model(slope=0.79),), costs=(1, 1)),
    Scenario("ECE just too large", 3000, 0.5, (Model(wave=0.53),), costs=(1, 1)),
    Scenario("groups off by 0.27", 10_000, 0.3, groups=(0.27, 0, -0.27)),
    Scenario("six equal models", 300, 0.3, (NOISY,) * 6, samples=100),
    Scenario("losses 1.1% apart", 3000, 0.3, (GOOD, Model(noise=0.27))),
]
WEIGHTED = [
    Scenario(
        "a tenth of negatives, 1%",
        10_000,
        0.01,
        weights="label",
        costs=(1, 50),
        grades=True,
        periods=(0,) * 12,
        faults=USEFUL,
    ),
    Scenario(
        "a tenth of negatives, 20 events",
        2000,
        0.01,
        (GOOD, NOISY),
        weights="label",
        costs=(1, 10),
        groups=TWO,
    ),
    Scenario(
        "a tenth of low forecasts, 2%",
        5000,
        0.02,
        weights="forecast",
        costs=(1, 50),
        grades=True,
        groups=TWO,
        other_prevalence=0.1,
    ),
    Scenario("random weights, 50 rows", 170, 0.3, (GOOD, NOISY), weights="random", grades=True),
    Scenario(
        "random weights, 3%",
        5000,
        0.03,
        weights="random",
        costs=(1, 30),
        groups=FIVE,
        periods=(0,) * 12,
    ),
]
CLUSTERED = [
    Scenario("4 clusters", 1000, 0.3, clusters=4, correlation=0.1, grades=True, samples=150),
    Scenario(
        "7 clusters", 1000, 0.3, clusters=7, correlation=0.1, groups=TWO, grades=True, samples=300
    ),
    Scenario(
        "10 clusters, 2%",
        5000,
        0.02,
        (GOOD, NOISY),
        clusters=10,
        correlation=0.1,
        costs=(1, 30),
        grades=True,
        samples=300,
    ),
    Scenario(
        "15 uneven clusters",
        2000,
        0.1,
        clusters=15,
        correlation=0.2,
        uneven=True,
        groups=TWO,
        other_prevalence=0.3,
        samples=300,
    ),
    Scenario(
        "50 clusters, weights",
        5000,
        0.03,
        clusters=50,
        correlation=0.3,
        weights="label",
        costs=(1, 20),
        grades=True,
        samples=300,
    ),
    Scenario(
        "8 clusters, 1%", 8000, 0.01, clusters=8, correlation=0.15, costs=(1, 50), samples=300
    ),
    Scenario(
        "200 tight clusters",
        1000,
        0.1,
        clusters=200,
        correlation=0.8,
        periods=(0,) * 8,
        grades=True,
        samples=300,
    ),
    Scenario("10 tight clusters, 5%", 3000, 0.05, clusters=10, correlation=0.7, samples=300),
    Scenario("50 tight clusters, 2%", 4000, 0.02, clusters=50, correlation=0.9, samples=300),
    Scenario(
        "25 tight clusters, weights",
        8000,
        0.02,
        clusters=25,
        correlation=0.6,
        weights="label",
        costs=(1, 10),
        samples=300,
    ),
    Scenario(
        "three classes, 12 tight clusters", 1200, 0.05, kind="classes", clusters=12, correlation=0.6
    ),
]
STEADY_PERIODS = [
    Scenario(
        "24 periods with shared shocks", 24_000, 0.1, periods=STEADY, correlation=0.02, samples=150
    ),
    Scenario(
        "12 uneven periods with shocks, 2%",
        12_000,
        0.02,
        periods=(0,) * 12,
        correlation=0.03,
        uneven=True,
        samples=150,
    ),
    Scenario("100 periods, 1%", 10_000, 0.01, periods=(0,) * 100, samples=100),
    Scenario("24 steady periods, 30%", 6000, 0.3, periods=STEADY),
    Scenario("6 steady uneven periods", 4000, 0.05, periods=(0,) * 6, uneven=True),
]
LASTING_SHOCKS = [
    Scenario(
        f"52 periods, shocks correlated by {persistence}",
        10_000,
        0.2,
        periods=(0,) * 52,
        correlation=0.05,
        persistence=persistence,
        samples=100,
    )
    for persistence in (0.3, 0.55)
]
MANY_CLASSES = [
    Scenario("three classes, 30 rows", 30, 0.3, kind="classes"),
    Scenario("three classes, one of 2%", 600, 0.02, kind="classes", groups=TWO, samples=100),
    Scenario(
        "three classes, no signal", 100, 0.4, (Model(noise=0.1),), 0, kind="classes", samples=100
    ),
]
# A hundred events in the data or, where the fault is in a group or in some periods, in that part.
LARGE_FAULTS = [
    Scenario(
        "odds twice too low, 0.5%",
        20_000,
        0.005,
        (Model(offset=-DOUBLE),),
        grades=True,
        faults=MISCALIBRATED | {"grades": "too_low"},
    ),
    Scenario("odds twice too high, 50%", 200, 0.5, (Model(offset=DOUBLE),), faults=MISCALIBRATED),
    Scenario("slope 0.5", 500, 0.2, (Model(slope=0.5),), faults=MISCALIBRATED),
    Scenario("slope 2", 500, 0.2, (Model(slope=2),), faults=MISCALIBRATED),
    Scenario(
        "slope 0.13, extreme forecasts", 300, 0.35, (Model(slope=0.13),), faults=MISCALIBRATED
    ),
    Scenario("winding curve", 300, 0.35, (Model(wave=1.5),), faults=MISCALIBRATED),
    Scenario(
        "odds twice too low, weights",
        10_000,
        0.01,
        (Model(offset=-DOUBLE),),
        weights="label",
        grades=True,
        faults=MISCALIBRATED | {"grades": "too_low"},
    ),
    Scenario(
        "odds twice too high, 50 clusters",
        1000,
        0.1,
        (Model(offset=DOUBLE),),
        clusters=50,
        correlation=0.05,
        faults=MISCALIBRATED,
        samples=300,
    ),
    Scenario(
        "odds twice too high, 10 clusters",
        1000,
        0.1,
        (Model(offset=DOUBLE),),
        clusters=10,
        correlation=0.01,
        faults=MISCALIBRATED,
        samples=300,
    ),
    Scenario(
        "inverted forecasts",
        1000,
        0.1,
        (Model(slope=-1),),
        costs=(1, 6),
        faults={"ranking": "worse_than_chance", "decisions": "harmful"} | MISCALIBRATED,
    ),
    Scenario(
        "inverted score", 1000, 0.1, (Model(slope=-1),), kind="score", faults={"input": "reversed"}
    ),
    Scenario(
        "a much worse second model",
        500,
        0.2,
        (GOOD, Model(noise=1.2)),
        faults={"comparison": "differ"} | USEFUL,
    ),
    Scenario(
        "two nearly equal models",
        20_000,
        0.005,
        (GOOD, Model(noise=0.01)),
        faults={"comparison": "equivalent"},
    ),
    Scenario("two groups, odds twice off", 700, 0.15, groups=(DOUBLE, -DOUBLE), faults=BAD_GROUP),
    Scenario(
        "one of five groups, odds doubled",
        6500,
        0.05,
        groups=(DOUBLE, 0, 0, 0, 0),
        faults=BAD_GROUP,
    ),
    Scenario("doubling in the last 2 of 24", 14_000, 0.05, periods=shifted(22, 24), faults=DRIFT),
    Scenario("doubling in 2 middle periods", 14_000, 0.05, periods=shifted(11, 13), faults=DRIFT),
    Scenario("doubling after the third of 24", 9000, 0.1, periods=shifted(3, 24), faults=DRIFT),
    Scenario("doubling halfway", 4000, 0.05, periods=shifted(12, 24), faults=DRIFT),
    Scenario("slow tripling", 6000, 0.05, periods=SLOW, faults=DRIFT),
    Scenario("a lasting rise by a sixth", 24_000, 0.2, periods=shifted(12, 24, 0.25), faults=DRIFT),
    Scenario(
        "three classes, slope 0.4",
        400,
        0.3,
        (Model(slope=0.4),),
        kind="classes",
        faults=MISCALIBRATED,
    ),
]
# A hundred events in the whole series, or six periods: too few to measure the usual scatter well.
SHORT_SERIES = [
    Scenario(
        "doubling halfway, 100 events in all", 2000, 0.05, periods=shifted(12, 24), faults=CHANGE
    ),
    Scenario("slow tripling, 100 events in all", 2000, 0.05, periods=SLOW, faults=CHANGE),
    Scenario(
        "doubling in the last 3 of 6", 4000, 0.05, periods=shifted(3, 6, count=6), faults=CHANGE
    ),
]
# Clusters over time: each lies in one period, stays for a few, or recurs in all.
SIX = (0,) * 6
NESTED = Scenario(
    "600 clusters within periods", 4000, 0.05, clusters=600, stay=1, correlation=0.3, periods=SIX
)
FEW_NESTED = replace(NESTED, name="60 clusters within periods", clusters=60)
RECURRING = replace(NESTED, name="670 recurring clusters", clusters=670, stay=0, correlation=0.8)
FEW_RECURRING = replace(RECURRING, name="8 recurring clusters", clusters=8, correlation=0.2)
STAYING = Scenario(
    "1,200 clusters that stay 8 periods",
    12_000,
    0.1,
    clusters=1200,
    stay=8,
    correlation=0.9,
    periods=STEADY,
)
FEW_STAYING = replace(
    STAYING, name="40 clusters that stay 8 periods", rows=6000, clusters=40, correlation=0.3
)
WEIGHTED_STAYING = replace(
    STAYING,
    name="clusters that stay 2 periods, weights",
    prevalence=0.03,
    stay=2,
    correlation=0.4,
    weights="label",
    periods=SIX,
)
ONE_IN_A_PERIOD = replace(
    FEW_NESTED, name="one cluster in each period", clusters=6, correlation=0.05, samples=100
)


def doubled(steady: Scenario, may_miss: bool = False) -> Scenario:
    """Return the `steady` scenario with a rate that doubles halfway, which it `may_miss`."""
    count = len(steady.periods)
    name, periods = f"doubling, {steady.name}", shifted(count // 2, count, count=count)
    return replace(steady, name=name, periods=periods, faults=CHANGE, may_miss=may_miss)


CLUSTERS_OVER_TIME = [
    NESTED,
    FEW_NESTED,
    replace(
        NESTED, name="240 uneven clusters, 24 periods", clusters=240, uneven=True, periods=STEADY
    ),
    ONE_IN_A_PERIOD,
    RECURRING,
    FEW_RECURRING,
    STAYING,
    FEW_STAYING,
    WEIGHTED_STAYING,
    doubled(NESTED),
    doubled(RECURRING),
    doubled(STAYING),
    doubled(WEIGHTED_STAYING),
    doubled(FEW_NESTED, may_miss=True),
    doubled(ONE_IN_A_PERIOD, may_miss=True),
    doubled(FEW_RECURRING, may_miss=True),
    doubled(FEW_STAYING, may_miss=True),
]


def strongly_correlated(
    name: str, models: tuple[Model, ...], faults: dict[str, str]
) -> list[Scenario]:
    """Return three samples of tight clusters, in which the `models` have these large `faults`.

    The first has about a hundred effective events. The others have a hundred events, which are
    worth far fewer. Their names start with `name`.
    """
    ample = Scenario(
        f"{name}, 600 tight clusters",
        3000,
        0.1,
        models,
        costs=(1, 6),
        clusters=600,
        correlation=0.7,
        faults=faults,
    )
    scant = replace(ample, rows=1000, may_miss=True)
    return [
        ample,
        replace(scant, name=f"{name}, 200 tight clusters", clusters=200),
        replace(scant, name=f"{name}, 20 tight clusters", clusters=20),
    ]


STRONG_CORRELATION = [
    *strongly_correlated("odds twice too high", (Model(offset=DOUBLE),), MISCALIBRATED),
    *strongly_correlated("slope 0.5", (Model(slope=0.5),), MISCALIBRATED),
    *strongly_correlated(
        "a much worse model", (GOOD, Model(noise=1.2)), {"comparison": "differ"} | USEFUL
    ),
]
# Findings that the scenarios above never give occasion for.
RARE_FINDINGS = [
    Scenario(
        "two large groups, a weak model",
        10_000,
        0.5,
        signal=0.3,
        costs=(1, 2),
        groups=TWO,
        samples=100,
    ),
    Scenario(
        "a large group off by 0.1",
        10_000,
        0.5,
        signal=0.3,
        costs=(1, 1.4),
        groups=(0.1, 0),
        samples=100,
    ),
    Scenario(
        "three classes, noise",
        300,
        0.35,
        (Model(noise=1.2),),
        0,
        kind="classes",
        faults={"score": "worse_than_constant"},
        samples=100,
    ),
]
SCENARIOS = [
    *CALIBRATED,
    *USELESS,
    *ON_THE_MARGIN,
    *WEIGHTED,
    *CLUSTERED,
    *STEADY_PERIODS,
    *LASTING_SHOCKS,
    *MANY_CLASSES,
    *LARGE_FAULTS,
    *SHORT_SERIES,
    *CLUSTERS_OVER_TIME,
    *STRONG_CORRELATION,
    *RARE_FINDINGS,
]
