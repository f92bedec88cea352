"""Chapter 24."""

import numpy as np
from scipy import special, stats
from sklearn import metrics
from sklearn.linear_model import LogisticRegression

from bank_checks.tools import Proved, Refuted, points


def rps(p, true):
    """Through the energy distance, which needs no cumulative sums. Classes count from 0."""
    classes = np.arange(len(p))
    return stats.energy_distance(classes, [true], p) ** 2 / 2


def vector_scaled(p, a, b):
    return special.softmax(a * np.log(p) + b)


def recalls(n, hits):
    """The micro and the macro average, from a table with a row for each article."""
    article = np.arange(max(n))[:, None]
    truth, given = article < n, article < hits
    return [metrics.recall_score(truth, given, average=kind) for kind in ("micro", "macro")]


def cheapest_from_plot(ax, wait, check, stop):
    corners = ax.lines[2].get_xydata()[:3]
    assert [text.get_position()[0] for text in ax.texts] == list(corners[:, 0])
    assert [text.get_text() for text in ax.texts] == ["A", "B", "C"]
    p = np.linalg.solve(np.vstack([corners.T, np.ones(3)]), [*points(ax).ravel(), 1])
    return min(np.average(costs, weights=p) for costs in (wait, check, stop))


def shop_report(classes, tags, micro, macro):
    rng = np.random.default_rng(0)
    p = rng.dirichlet(np.ones(classes), 2 * classes)
    dirichlet = LogisticRegression(C=0.01).fit(np.log(p), np.arange(len(p)) % classes)
    count = stats.poisson_binom(tags)
    return [
        dirichlet.coef_.size + dirichlet.intercept_.size,
        all(vector_scaled(row, 0.4, 0).argmax() == row.argmax() for row in p),
        np.arange(4) @ count.pmf(np.arange(4)),
        bool(micro > macro),
        tags[0] + tags[1] - 1 < min(tags[:2]),
    ]


def certain_forecast(rng):
    said, true = rng.integers(5, size=2)
    return np.isclose(rps(np.eye(5)[said], true), abs(said - true))


def common_shift(rng):
    p, a, b = rng.dirichlet(np.ones(4)), rng.normal(size=4), rng.normal(size=4)
    return np.allclose(vector_scaled(p, a, b), vector_scaled(p, a, b + rng.normal()))


def reversed_order(rng):
    p, true = rng.dirichlet(np.ones(5)), rng.integers(5)
    return np.isclose(rps(p, true), rps(p[::-1], 4 - true))


CHECKS = {
    "24-rps": lambda p, grade: rps(p, grade - 1),
    "24-wektorowe": lambda p, a, b: vector_scaled(p, a, [0, 0, b])[2],
    "24-makro-mikro": lambda n, hits: np.subtract(*recalls(n, hits)),
    "24-wykres": cheapest_from_plot,
    "24-raport": shop_report,
    "24-dowod": {
        "pewna-prognoza": Proved(certain_forecast),
        "to-samo-wskazanie": Refuted(
            lambda: vector_scaled([0.5, 0.3, 0.2], 1, np.log([1, 2, 1]))[:2],
            lambda first, second: first > second,
        ),
        "wspolne-przesuniecie": Proved(common_shift),
        "odwrocenie": Proved(reversed_order),
        "prognoza-prawdziwej": Refuted(
            lambda: [rps([0.5, 0, 0.5], 0), rps([0.4, 0.6, 0], 0)],
            lambda first, second: first < second,
        ),
        "mikro-nad-makro": Refuted(
            lambda: recalls([90, 10], [45, 10]), lambda micro, macro: micro >= macro
        ),
    },
}
