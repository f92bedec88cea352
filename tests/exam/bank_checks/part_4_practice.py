"""Chapters 17 to 22."""

import numpy as np
from scipy import special, stats
from statsmodels.duration.survfunc import CumIncidenceRight, SurvfuncRight

from bank_checks.tools import (
    Proved,
    Refuted,
    auc,
    bar_heights,
    best,
    expected,
    log_loss,
    logarithmic,
    points,
    posterior,
    root,
    sample,
    squared,
)

# Chapter 17


def leaf_step(y, p, penalty=0):
    """The vertex of the parabola that touches the leaf's loss."""
    y, p = np.array(y), np.array(p)

    def loss(v):
        return logarithmic(y, special.expit(special.logit(p) + v)).sum() + penalty * v**2 / 2

    steps = np.array([-1e-3, 0, 1e-3])
    parabola = np.polyfit(steps, list(map(loss, steps)), 2)
    return -parabola[1] / (2 * parabola[0])


def boosting_step(y, p, penalty, rate):
    return special.expit(special.logit(p[0]) + rate * leaf_step(y, p, penalty))


def when_to_stop(ax, asked):
    (line,) = [line for line in ax.lines if line.get_label() == "wiersze innych klientów"]
    trees, losses = line.get_data()
    lowest = trees[np.argmin(losses)]
    assert np.sum(losses == losses.min()) == 1 and not lowest / 2 < asked < 2 * lowest
    fault = "niedostatecznie" if asked < lowest else "zbyt"
    return f"około {lowest} drzewach. Model o {asked} drzewach będzie {fault}"


def tuning_report(slope, auc, prevalence, weighted):
    shift_helps = expected(logarithmic, 1, prevalence, weighted) > 0.1 + stats.entropy(
        [prevalence, 1 - prevalence]
    )
    return [slope < 1, auc, None, shift_helps, None]


def sign_of_step(rng):
    y, p = sample(rng)[0], rng.uniform(0.1, 0.9, 12)
    return (leaf_step(y, p, rng.uniform(0, 2)) > 0) == (y.mean() > p.mean())


def first_tree(rng):
    y = sample(rng)[0]
    leaves = np.split(y, [rng.integers(1, 12)])
    return min(leaf_step(leaf, np.full(len(leaf), y.mean())) for leaf in leaves) < 1e-6


def doubled_leaf(rng):
    y, p, penalty = sample(rng)[0], rng.uniform(0.1, 0.9, 12), rng.uniform(0.5, 2)
    return abs(leaf_step(np.tile(y, 2), np.tile(p, 2), penalty)) > abs(leaf_step(y, p, penalty))


def overshoot():
    after = boosting_step([1, 0], [0.05, 0.05], 0, 1)
    return [log_loss([1, 0], [p, p]) for p in (0.05, after)]


# Chapter 18


def disagreement(a, b):
    mean = [(a + b) / 2, 1 - (a + b) / 2]
    return np.mean([special.rel_entr([p, 1 - p], mean).sum() for p in (a, b)])


def scaled_loss(z, true_class, temperature=1):
    return -special.log_softmax(np.array(z) / temperature)[true_class]


def cheapest_split(human, error, confidence, counts):
    return min(
        np.average(np.where(confidence > threshold, error * (1 - confidence), human), None, counts)
        for threshold in [0, *confidence]
    )


def less_work(ax, target):
    handled = {}
    for line in ax.lines:
        shares, accuracy = line.get_data()
        handled[line.get_label()[-1]] = shares[accuracy >= target].max()
    winner = max(handled, key=handled.get)
    return f"{winner}, a człowiek dostanie około {100 - handled[winner]}%"


def network_report(accuracy, confidence, human, error):
    return [confidence > accuracy, accuracy, root(lambda p: (1 - p) * error - human), None, None]


def warmer_is_less_sure(rng):
    z, (cold, warm) = rng.normal(0, 3, 5), np.sort(rng.uniform(0.2, 5, 2))
    return special.softmax(z / warm).max() <= special.softmax(z / cold).max()


def loss_of_a_mistake(rng):
    z = rng.normal(0, 1, rng.integers(2, 6))
    return scaled_loss(z, np.argsort(z)[-2]) >= np.log(2)


def order_of_two_classes(rng):
    z = rng.normal(0, 2, (8, 2))
    before, after = (special.softmax(z / t, axis=1).max(axis=1) for t in (1, rng.uniform(0.5, 5)))
    return np.array_equal(before.argsort(), after.argsort())


def selective_accuracies():
    confidence, right = np.array([0.9, 0.7]), np.array([0, 1])
    return [right[confidence > threshold].mean() for threshold in (0.6, 0.8)]


# Chapter 19


def sampled(share, draws, low, high):
    counts = np.arange(draws + 1)
    return sum(
        expected(squared, part * stats.binom.pmf(counts, draws, p), p, counts / draws)
        for part, p in [(share, high), (1 - share, low)]
    )


def contextual(u, blank):
    return special.softmax(np.log(u) - np.log(blank))


def topic_after_repair(ax):
    sentence, blank = bar_heights(ax)
    assert sentence.sum() == blank.sum() == 100
    return ax.get_xticklabels()[contextual(sentence, blank).argmax()].get_text()


def chat_report(first, second, no):
    logs = [np.log([first, second]).sum(), np.log(no)]
    return [np.exp(special.logsumexp(logs)), special.softmax(logs)[0], None, None, None]


def mass_cancels(rng):
    u, blank = rng.dirichlet(np.ones(5))[:4], rng.dirichlet(np.ones(4))
    return np.allclose(contextual(u, blank), contextual(u / u.sum(), blank))


def favourite_loses(rng):
    p, blank = rng.dirichlet(np.ones(4), 2)
    return contextual(p, blank)[blank.argmax()] <= p[blank.argmax()]


def another_class(rng):
    logs = np.log(rng.dirichlet(np.ones(5))[:4])
    before, after = special.softmax(logs[:3]), special.softmax(logs)[:3]
    return all(after < before) and np.allclose(after / after[0], before / before[0])


def reordered_sentences():
    sentences = np.array([[0.4, 0.5, 0.1], [0.35, 0.05, 0.6]])
    return [*sentences[:, 0], *(contextual(p, [0.25, 0.25, 0.5])[0] for p in sentences)]


# Chapter 20


def clustered(days, size, tau, rho):
    one_day = tau**2 * np.where(np.eye(size), 1, rho)
    return np.sqrt(days * one_day.sum()) / (days * size)


def adaptive(alpha, step, missed):
    level = 1 - alpha
    for error in missed:
        level += step * (error - alpha)
    return level


def student(earlier, recent):
    return abs(stats.ttest_ind(recent, earlier).statistic)


def calibrated_accuracy(p, counts, t):
    return expected(lambda y, p: (p > t) == y, counts / np.sum(counts), p, p)


def first_alarm(ax, rho, limits):
    weeks, signal = points(ax)
    limit = limits[[0, 0.3, 0.5].index(rho)]
    assert np.abs(signal - limit).min() > 0.25, "the crossing would be hard to see"
    return f"tygodniu {weeks[signal > limit][0]:.0f}."


def monitoring_report(start, wait, low, high):
    known = [week for week in range(start) if week + wait < start]
    accuracy = calibrated_accuracy(np.array([low, high]), np.ones(2), 0.5)
    return [known[-1], accuracy, None, None, None]


def scale_is_irrelevant(rng):
    weeks = rng.normal(size=8)
    moved = rng.uniform(0.1, 5) * weeks + rng.normal()
    return np.isclose(student(weeks[:5], weeks[5:]), student(moved[:5], moved[5:]))


def accuracy_of_calibrated_sample(rng):
    tenths = rng.integers(0, 11, 4)
    y, p = np.concatenate([np.arange(10) < k for k in tenths]), np.repeat(tenths / 10, 10)
    return np.isclose(np.mean((p > 0.5) == y), np.maximum(p, 1 - p).mean())


def no_worse_than_constant(rng):
    p = rng.uniform(size=4)
    return calibrated_accuracy(p, np.ones(4), 0.5) >= max(p.mean(), 1 - p.mean()) - 1e-12


# Chapter 21


def both_ways(a, b):
    a, b = a / a.sum(), b / b.sum()
    return special.rel_entr(a, b).sum() + special.rel_entr(b, a).sum()


def pd_of(points, odds, double):
    return root(lambda p: 600 + double * np.log2((1 - p) / p / odds) - points)


def kind_of_pd(ax):
    gaps = points(ax, 1)[1] - points(ax, 0)[1]
    if np.abs(gaps).max() < 0.5:
        return "jako PD bieżące"
    if abs(gaps.mean()) < 0.5:
        return "ale nie jako bieżące"
    assert abs(gaps.mean()) > 1.5, "the gap would be hard to see"
    return "za niski" if gaps.mean() < 0 else "za wysoki"


def scorecard_report(built, crossed, later, bad, good):
    right_minus_wrong_pairs = later - (1 - later)
    time_matters = crossed - later > 5 * (built - crossed)
    rate = np.average([1, 0], weights=[bad, good / 0.1])
    return [right_minus_wrong_pairs, time_matters, rate, None, None]


def woe(bad, good):
    """The logit of a category's rate minus the logit of the overall rate."""
    bad, good = np.array(bad), np.array(good)
    return special.logit(bad / (bad + good)) - special.logit(bad.sum() / (bad + good).sum())


def information_is_positive(rng):
    bad, good = rng.integers(1, 50, (2, 3))
    has_evidence = not np.allclose(woe(bad, good), 0)
    return (both_ways(bad, good) > 0) == has_evidence and np.isclose(both_ways(bad, 3 * bad), 0)


def both_signs(rng):
    values = woe(*rng.integers(1, 50, (2, 3)))
    return values.max() < 1e-12 or values.min() < 0


def thinning_keeps_information(rng):
    bad, good = rng.integers(1, 50, (2, 3))
    return np.isclose(both_ways(bad, 10 * good), both_ways(bad, good))


# Chapter 22


def kaplan_meier(time, event, horizon):
    assert len({*time, horizon}) == len(time) + 1
    fitted = SurvfuncRight(np.array(time), np.array(event))
    return 1 - fitted.surv_prob[fitted.surv_times <= horizon][-1]


def cox_risk(baseline, z):
    """The risk by time 1 at a constant hazard."""
    return stats.expon.cdf(1, scale=1 / (-np.log(baseline) * np.exp(z)))


def incidence(n, early, died, lost, late):
    counts = [early, died, lost, late, n - early - died - lost - late]
    time, status = np.repeat([1, 1, 1.5, 2, 3], counts), np.repeat([1, 2, 0, 1, 0], counts)
    return CumIncidenceRight(time, status).cinc[0][-1]


def alive_and_well(ax, year):
    curves = [line for line in ax.lines if "skumulowana" in line.get_label()]
    return f"Około {100 - sum(np.interp(year, *line.get_data()) for line in curves):.0f}%"


def external_report(survival, forecast):
    return [(1 - survival) / forecast, forecast + survival < 1, None, None, None]


def baseline_keeps_order(rng):
    z = rng.normal(0, 0.7, 8)
    return np.array_equal(cox_risk(rng.uniform(0.5, 0.99), z).argsort(), z.argsort())


def less_than_double(rng):
    baseline = rng.uniform(0.01, 0.99)
    return 1 < cox_risk(baseline, np.log(2)) / cox_risk(baseline, 0) < 2


def healthy_is_lower(rng):
    time, event = np.arange(1, 13), np.r_[1, rng.integers(2, size=11)]
    return kaplan_meier(time, event, 9.5) >= np.mean(event * (time < 9.5)) - 1e-12


def competing_risks():
    death, relapse = (kaplan_meier([1, 2], event, 5) for event in ([1, 0], [0, 1]))
    return [death, relapse, death + relapse]


CHECKS = {
    "17-lisc": boosting_step,
    "17-zalezne-cechy": lambda prevalence, sick, healthy: (
        posterior(prevalence, sick**2, healthy**2) - posterior(prevalence, sick, healthy)
    ),
    "17-trzy-drzewa": lambda prevalence, rate, v: posterior(
        prevalence, np.exp(v).prod() ** rate, 1
    ),
    "17-wykres": when_to_stop,
    "17-raport": tuning_report,
    "17-dowod": {
        "znak": Proved(sign_of_step),
        "jeden-krok": Refuted(lambda: [boosting_step([1], [0.5], 0, 1), 1], np.isclose),
        "pierwsze-drzewo": Proved(first_tree),
        "podwojenie": Proved(doubled_leaf),
        "kolejnosc": Refuted(
            lambda: [boosting_step([0], [0.5], 0, 0.5), boosting_step([1], [0.4], 0, 0.5)],
            np.greater,
        ),
        "strata": Refuted(overshoot, np.greater_equal),
    },
    "18-wygladzanie": lambda p, epsilon: np.average(
        [-np.log(p[0]), -np.log(p).mean()], weights=[1 - epsilon, epsilon]
    ),
    "18-zespol": disagreement,
    "18-temperatura": lambda z, temperature: scaled_loss(z, 1, temperature),
    "18-automat": cheapest_split,
    "18-wykres": less_work,
    "18-raport": network_report,
    "18-dowod": {
        "pewnosc-maleje": Proved(warmer_is_less_sure),
        "strata-rosnie": Refuted(
            lambda: [scaled_loss([4, 0], 1, t) for t in (1, 2)], np.less_equal
        ),
        "strata-pomylki": Proved(loss_of_a_mistake),
        "dwie-klasy": Proved(order_of_two_classes),
        "strata-trafienia": Refuted(
            lambda: [scaled_loss(np.log([0.4, 0.3, 0.3]), 0), np.log(2)], np.less_equal
        ),
        "wyzszy-prog": Refuted(selective_accuracies, np.less_equal),
    },
    "19-slowa-klas": lambda logs: 1 - special.softmax(logs)[1],
    "19-losowanie": sampled,
    "19-kontekstowa": lambda u, blank: contextual(u, blank)[1],
    "19-wykres": topic_after_repair,
    "19-raport": chat_report,
    "19-dowod": {
        "bez-masy": Proved(mass_cancels),
        "duza-prognoza": Refuted(
            lambda: [posterior(0.5, 0.019, 0.001), 0.019], lambda p, word: p <= 0.9 or word > 0.5
        ),
        "faworyt": Proved(favourite_loses),
        "nowa-klasa": Proved(another_class),
        "trzy-klasy": Refuted(
            reordered_sentences, lambda a, b, new_a, new_b: (a > b) == (new_a > new_b)
        ),
        "pierwszy-token": Refuted(lambda: special.softmax(np.log([0.4 * 0.25, 0.3])), np.greater),
    },
    "20-efekt-schematu": clustered,
    "20-adaptacja": adaptive,
    "20-statystyka-t": student,
    "20-bez-etykiet": calibrated_accuracy,
    "20-wykres": first_alarm,
    "20-raport": monitoring_report,
    "20-dowod": {
        "skala": Proved(scale_is_irrelevant),
        "te-same-prognozy": Refuted(
            lambda: [expected(lambda y, p: (p > 0.5) == y, 1, eta, 0.2) for eta in (0.2, 0.4)],
            np.isclose,
        ),
        "oczekiwana": Proved(accuracy_of_calibrated_sample),
        "nie-gorsza": Proved(no_worse_than_constant),
        "wieksza-roznica": Refuted(
            lambda: [student([0, 2], [6, 8]), student([0, 10], [10, 20])], np.less
        ),
        "poprawka": Refuted(
            lambda: [
                expected(logarithmic, 1, 0.5, p)
                for p in (0.5, best(lambda p: expected(logarithmic, 1, 0.8, p)))
            ],
            np.greater_equal,
        ),
    },
    "21-iv": lambda bad, good: both_ways(bad, good),
    "21-psi": lambda n, m, old, new: both_ways(old, new) * n * m / (n + m),
    "21-punkty": lambda constant, parts, odds, double: pd_of(constant + sum(parts), odds, double),
    "21-stabilnosc": lambda old, new: both_ways(old, new),
    "21-wykres": kind_of_pd,
    "21-raport": scorecard_report,
    "21-dowod": {
        "iv-nieujemne": Proved(information_is_positive),
        "polowa-pd": Refuted(
            lambda: [pd_of(600, 1, 20), pd_of(620, 1, 20)], lambda a, b: np.isclose(a, 2 * b)
        ),
        "oba-znaki": Proved(both_signs),
        "co-dziesiaty": Proved(thinning_keeps_information),
        "mniej-zlych": Refuted(lambda: [woe([10, 10], [20, 180])[0]], lambda value: value < 0),
        "psi-klas": Refuted(
            lambda: [both_ways(np.array([0.5, 0.5]), np.array([0.8, 0.2]))],
            lambda psi: np.isclose(psi, 0),
        ),
    },
    "22-kaplan-meier": kaplan_meier,
    "22-wagi-cenzurowania": lambda p, early, late: np.average(
        squared(np.array([1, 0, 0]), p[[0, 2, 3]]), weights=[late, early, early]
    ),
    "22-cox": lambda baseline, age, per_year, smoking: cox_risk(
        baseline, np.dot([per_year, smoking], [age - 50, 1])
    ),
    "22-skumulowana": incidence,
    "22-wykres": alive_and_well,
    "22-raport": external_report,
    "22-dowod": {
        "ranking": Proved(baseline_keeps_order),
        "usuniecie": Refuted(
            lambda: [kaplan_meier([1, 2, 6], [1, 0, 0], 5), kaplan_meier([1, 6], [1, 0], 5)],
            np.isclose,
        ),
        "mniej-niz-dwa": Proved(less_than_double),
        "jako-zdrowe": Proved(healthy_is_lower),
        "indeks-c": Refuted(
            lambda: [
                auc([1, 0], [0.2, 0.05]),
                kaplan_meier([1, 6], [1, 0], 5) / np.mean([0.2, 0.05]),
            ],
            np.isclose,
        ),
        "suma-ryzyk": Refuted(competing_risks, lambda death, relapse, total: total <= 1),
    },
}
