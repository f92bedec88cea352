"""Chapter 16."""

import numpy as np

from bank_checks.tools import (
    Proved,
    Refuted,
    best,
    brier,
    expected,
    root,
    sample,
    squared,
)


def murphy(y, p, t):
    assert t not in p
    return np.mean(np.abs(y - t) * ((p > t) != y))


def grouping(share, low, high):
    shares, eta = [share, 1 - share], [high, low]
    calibrated = best(lambda p: expected(squared, shares, eta, p))
    return expected(squared, shares, eta, calibrated) - expected(squared, shares, eta, eta)


def model_for_one_user(ax, c_fp, c_fn):
    t = round(root(lambda p: p * c_fn - (1 - p) * c_fp), 1)
    losses = {line.get_label(): np.interp(t, *line.get_data()) for line in ax.lines}
    assert np.ptp(list(losses.values())) > 0.02, "the gap would be hard to see"
    return f"{t} i {min(losses, key=losses.get)}".replace(".", ",")


def components_report(low, high, p):
    def risk(forecasts):
        return expected(squared, [0.5, 0.5], [low, high], forecasts)

    calibrated = best(risk)
    wrong_for_all = low < calibrated < high
    return [risk(p) - risk(calibrated), risk([low, high]), wrong_for_all, min(low, p) > 0.02]


def area_is_brier(rng):
    """The proof rests on this alone."""
    y, p = sample(rng)
    area = np.mean([murphy(y, p, t) for t in np.arange(0.05, 1, 0.1)])
    return np.isclose(2 * area, brier(y, p))


def constant_forecast(rng):
    y, t = sample(rng)[0], rng.uniform()
    return np.isclose(
        murphy(y, np.full(12, y.mean()), t), min(t * (1 - y.mean()), (1 - t) * y.mean())
    )


def same_order(rng):
    (y, a), (_, b), t = sample(rng), sample(rng), rng.uniform(0.1, 0.9)
    benefit_a, benefit_b = (np.mean((p > t) * np.where(y, 1, -t / (1 - t))) for p in (a, b))
    return murphy(y, a, t) > murphy(y, b, t) - 1e-12 or benefit_a > benefit_b


def of_a_pair(measure, *models):
    """Measure the models' forecasts for one negative case and one positive."""
    return [measure(np.array([0, 1]), np.array(p)) for p in models]


CHECKS = {
    "16-murphy": murphy,
    "16-grupowanie": grouping,
    "16-wykres": model_for_one_user,
    "16-raport": components_report,
    "16-dowod": {
        "dominacja": Proved(area_is_brier),
        "brier-kazdy": Refuted(
            lambda: (
                of_a_pair(brier, [0, 0.3], [0.5, 0.5])
                + of_a_pair(lambda y, p: murphy(y, p, 0.4), [0, 0.3], [0.5, 0.5])
            ),
            lambda brier_a, brier_b, a, b: brier_a >= brier_b or a <= b,
        ),
        "stala": Proved(constant_forecast),
        "korzysc": Proved(same_order),
        "ta-sama-roc": Refuted(
            lambda: of_a_pair(lambda y, p: murphy(y, p, 0.5), [0.2, 0.8], [0.6, 0.8]), np.isclose
        ),
        "grupowanie": Refuted(lambda: [grouping(0.5, 0.1, 0.5)], lambda loss: np.isclose(loss, 0)),
    },
}
