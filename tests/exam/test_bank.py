"""Every template's answer, by another route than its own: a library, a population or a search.

A route gets only the variables that the statement prints, so the statement must hold all the data.
"""

import inspect
import itertools
import re
from fractions import Fraction

import numpy as np
import pytest
import sklearn
from scipy import optimize, special, stats
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.impute import SimpleImputer
from sklearn.isotonic import isotonic_regression
from statsmodels.duration.survfunc import SurvfuncRight

from kurs._core import paths
from kurs._tools.content.book import Book
from kurs._tools.content.html import MATHML
from kurs._tools.exam import choosing, versions
from kurs._tools.exam.command import MAX_VERSIONS
from kurs._tools.exam.gaps import GAP, written

BOOK = Book(paths.ROOT)
BANK = {template.name: template for template in choosing.public_templates(BOOK, BOOK.chapters)}
DRAWS = 200


def root(function, low=1e-9, high=1 - 1e-9):
    return optimize.brentq(function, low, high, xtol=1e-12)


def best(loss):
    options = {"xatol": 1e-10}
    return optimize.minimize_scalar(loss, bounds=(1e-9, 1 - 1e-9), options=options).x


def posterior(prior, if_positive, if_negative):
    joint = np.array([1 - prior, prior]) * [if_negative, if_positive]
    return np.average([0, 1], weights=joint)


def precision(tp, fp):
    return np.average([1, 0], weights=[tp, fp])


def rows(positive, negative):
    """Labels and scores, from counts that are listed from the highest score down."""
    scores = -np.arange(len(positive))
    y = np.repeat([1, 0], [sum(positive), sum(negative)])
    return y, np.r_[np.repeat(scores, positive), np.repeat(scores, negative)]


def expected(loss, share, eta, p):
    """The risk of forecasts `p` in groups with these shares and true probabilities."""
    share, eta, p = np.broadcast_arrays(*map(np.atleast_1d, (share, eta, p)))
    return np.sum(share * (eta * loss(1, p) + (1 - eta) * loss(0, p)))


def squared(y, p):
    return (y - p) ** 2


def logarithmic(y, p):
    return -special.xlogy(y, p) - special.xlogy(1 - y, 1 - p)


def shifted(p, old, new):
    return posterior(new, p / old, (1 - p) / (1 - old))


def bayes_error(share, eta):
    rules = itertools.product([0, 1], repeat=3)
    return min(expected(squared, share, eta, np.array(rule)) for rule in rules)


def pipeline(train, x):
    filled = SimpleImputer(strategy="median").fit_transform(np.c_[[*train, np.nan]])
    return stats.zmap([x], filled[:, 0])[0]


def curve_point(y, p):
    observed, predicted = calibration_curve(y, p, n_bins=2)
    return observed[1] - predicted[1]


def skill(share, low, high):
    shares, eta = [share, 1 - share], [high, low]
    constant = best(lambda p: expected(squared, shares, eta, p))
    return 1 - expected(squared, shares, eta, eta) / expected(squared, shares, eta, constant)


def chance_ece(p):
    labels = np.array(list(itertools.product([0, 1], repeat=3)))
    return stats.bernoulli.pmf(labels, p).prod(axis=1) @ abs(labels.mean(axis=1) - p)


def paired(n, gain, s1, s2, rho):
    covariance = np.outer([s1, s2], [s1, s2]) * [[1, rho], [rho, 1]]
    return gain - 1.96 * np.sqrt([1, -1] @ covariance @ [1, -1] / n)


def cheapest_point(prevalence, c_fn, fpr, tpr):
    def cost(f, t):
        joint = np.array([[1 - f, f], [1 - t, t]]) * [[1 - prevalence], [prevalence]]
        return np.sum(joint * [[0, 1], [c_fn, 0]])

    return min(map(cost, fpr, tpr))


def benefit(n, positives, tp, fp, t):
    """Net benefit is the cost saved, in units of one miss."""
    model = t * fp + (1 - t) * (positives - tp)
    return (t * (n - positives) - model) / (1 - t) / n


def weighted_threshold(r, c_fp, c_fn):
    eta = root(lambda q: q * c_fn - (1 - q) * c_fp)
    return best(lambda p: r * eta * logarithmic(1, p) + (1 - eta) * logarithmic(0, p))


def balanced_leaf(positives, negatives, k, m):
    return best(lambda p: k / positives * logarithmic(1, p) + m / negatives * logarithmic(0, p))


def rank(n, level):
    return next(j for j in range(1, n + 1) if Fraction(j, n + 1) >= Fraction(str(level)))


def set_coverage(share, a, b, cutoff):
    assert not np.isclose(1 - np.r_[a, b], cutoff).any()
    joint = np.r_[share * a, (1 - share) * b]
    return joint[np.r_[a, b] > 1 - cutoff].sum()


def excess(n, p, observed):
    mean, variance = np.sum(stats.binom.stats(n, p), axis=1)
    return (observed - mean) / variance**0.5


def fpr_gap(low, high, a, b):
    return posterior(a, 1 - high, 1 - low) - posterior(b, 1 - high, 1 - low)


def saving(n, c_fp, c_fn, a_bad, a_good, b_bad, b_good):
    return ((a_bad * c_fn + b_good * c_fp) - (a_good * c_fp + b_bad * c_fn)) / n


def saving_bound(n, cost, caught, refused):
    savings = np.repeat([cost, -1, 0], [caught, refused, n - caught - refused])
    return savings.mean() - 1.96 * stats.sem(savings)


def against_constant(tp, fn, fp, tn, c_fn):
    y, decided = np.repeat([[1, 1, 0, 0], [1, 0, 1, 0]], [tp, fn, fp, tn], axis=1)
    model, *constant = (np.sum(np.where(y, c_fn, 1) * (y != d)) for d in (decided, 0, 1))
    return 1 - model / min(constant)


def murphy(y, p, t):
    assert t not in p
    return np.mean(np.abs(y - t) * ((p > t) != y))


def grouping(share, low, high):
    shares, eta = [share, 1 - share], [high, low]
    calibrated = best(lambda p: expected(squared, shares, eta, p))
    return expected(squared, shares, eta, calibrated) - expected(squared, shares, eta, eta)


def boosting_step(y, p, penalty, rate):
    def loss(v):
        return logarithmic(y, special.expit(special.logit(p) + v)).sum() + penalty * v**2 / 2

    steps = np.array([-1e-3, 0, 1e-3])
    parabola = np.polyfit(steps, list(map(loss, steps)), 2)
    return special.expit(special.logit(p[0]) - rate * parabola[1] / (2 * parabola[0]))


def disagreement(a, b):
    mean = [(a + b) / 2, 1 - (a + b) / 2]
    return np.mean([special.rel_entr([p, 1 - p], mean).sum() for p in (a, b)])


def sampled(share, draws, low, high):
    counts = np.arange(draws + 1)
    return sum(
        expected(squared, part * stats.binom.pmf(counts, draws, p), p, counts / draws)
        for part, p in [(share, high), (1 - share, low)]
    )


def clustered(days, size, tau, rho):
    one_day = tau**2 * np.where(np.eye(size), 1, rho)
    return np.sqrt(days * one_day.sum()) / (days * size)


def adaptive(alpha, step, missed):
    level = 1 - alpha
    for error in missed:
        level += step * (error - alpha)
    return level


def both_ways(a, b):
    a, b = a / a.sum(), b / b.sum()
    return special.rel_entr(a, b).sum() + special.rel_entr(b, a).sum()


def kaplan_meier(time, event, horizon):
    assert len({*time, horizon}) == len(time) + 1
    fitted = SurvfuncRight(time, event)
    return 1 - fitted.surv_prob[fitted.surv_times <= horizon][-1]


def ks(bad, good):
    y, scores = rows(bad, good)
    return stats.ks_2samp(scores[y == 1], scores[y == 0], method="asymp").statistic


ROUTES = {
    "01-bayes": lambda prevalence, sick, healthy: posterior(prevalence, sick, healthy),
    "01-sigmoida": lambda w1, w2, b, x1, x2: special.softmax([0, np.dot([w1, w2], [x1, x2]) + b])[
        0
    ],
    "01-softmax": lambda z: special.softmax(z)[1],
    "01-blad-bayesowski": bayes_error,
    "02-log-loss": lambda y, p: metrics.log_loss(y, p),
    "02-dywergencja": lambda q, p: special.rel_entr([q, 1 - q], [p, 1 - p]).sum(),
    "02-odniesienie": lambda n, k, m, j: logarithmic(np.arange(m) < j, k / n).mean(),
    "02-jedna-pomylka": lambda n, before, p: np.mean([before] * n + [logarithmic(0, p)]),
    "03-macierz": lambda positives, negatives, recall, specificity: posterior(
        positives / (positives + negatives), recall, 1 - specificity
    ),
    "03-f1": lambda y, p, t: metrics.f1_score(y, p > t),
    "03-blad-czulosci": lambda tp, fn: (
        stats.binom.stats(tp + fn, tp / (tp + fn))[1] ** 0.5 / (tp + fn)
    ),
    "03-potok": pipeline,
    "04-pary": lambda positive, negative: metrics.roc_auc_score(
        [1] * 4 + [0] * 5, np.r_[positive, negative]
    ),
    "04-pole": lambda f1, f2, t1, t2: 2 * metrics.auc([0, f1, f2, 1], [0, t1, t2, 1]) - 1,
    "04-youden": ks,
    "04-klasy": lambda bad, good: metrics.roc_auc_score(*rows(bad, good)),
    "05-ap": lambda y: metrics.average_precision_score(y, -np.arange(len(y))),
    "05-czestosc": lambda tp, fp, prevalence: posterior(prevalence, tp, fp),
    "05-limit-fpr": lambda prevalence, recall, precision: root(
        lambda fpr: posterior(prevalence, recall, fpr) - precision
    ),
    "05-ap-remisy": lambda bad, good: metrics.average_precision_score(*rows(bad, good)),
    "06-punkt": curve_point,
    "06-funkcja": lambda share, eta: best(lambda p: expected(squared, share[1:], eta[1:], p)),
    "06-platt": lambda a, b, t: root(lambda s: special.expit(a * s + b) - t),
    "06-pewnosc": lambda k, p: root(lambda eta: special.expit(k * special.logit(eta)) - p),
    "07-poprawa": lambda y, p: metrics.r2_score(y, p),
    "07-oczekiwana": lambda q, p: (
        -np.diff([expected(lambda y, v: abs(y - v), 1, q, said) for said in (q, p)])[0]
    ),
    "07-mcb": lambda p, share, rate: (
        expected(squared, share, rate, p) - expected(squared, share, rate, rate)
    ),
    "07-dsc": skill,
    "08-ece": lambda n, k, p: np.abs(np.repeat(k / n, n) - np.repeat(p, n)).mean(),
    "08-prosta": lambda a, b, p: p - precision(np.exp(b) * p**a, (1 - p) ** a),
    "08-przypadek": chance_ece,
    "08-test": lambda draws, top, observed: np.mean(
        np.r_[observed, top, np.zeros(draws - len(top))] >= observed
    ),
    "09-pav": lambda n, k: isotonic_regression(k / n, sample_weight=n)[1],
    "09-beta": lambda a1, a2, b, s: precision(np.exp(b) * s**a1, (1 - s) ** a2),
    "09-temperatura": lambda p, temperature: special.softmax(np.log(p) / temperature).max(),
    "09-normalne": lambda m0, m1, prevalence, s: posterior(
        prevalence, *stats.norm.pdf(s, [m1, m0])
    ),
    "10-sparowane": paired,
    "10-moc": lambda n, margin, delta: root(
        lambda more: delta / (margin / 1.96 * (n / more) ** 0.5) - 1.96 - 0.84, 1, 1e6
    ),
    "10-wagi": lambda tp, fp, q: precision(tp * q, fp),
    "10-blad-sredniej": lambda losses: stats.sem(losses),
    "11-prog": lambda gain, loss, fee: root(lambda p: (1 - p) * gain - p * loss + fee),
    "11-punkt-roc": cheapest_point,
    "11-korzysc": benefit,
    "11-trzy-decyzje": lambda p, send, repair, scrap: min(
        np.average(costs, weights=p) for costs in (send, repair, scrap)
    ),
    "12-korekta": lambda seen, real, p: shifted(p, seen, real),
    "12-wagi-klas": weighted_threshold,
    "12-lift": lambda n, k, budget: (
        np.repeat(k / n, n)[:budget].mean() / np.repeat(k / n, n).mean()
    ),
    "12-lisc": balanced_leaf,
    "13-granica": lambda p, level: 1 - sorted(p, reverse=True)[rank(len(p), level) - 1],
    "13-pokrycie": lambda n, level: stats.beta.mean(rank(n, level), n + 1 - rank(n, level)),
    "13-zbiory": set_coverage,
    "13-rzadka-klasa": lambda prevalence, overall, common: root(
        lambda rare: np.average([rare, common], weights=[prevalence, 1 - prevalence]) - overall
    ),
    "14-nadwyzka": excess,
    "14-fpr-grup": fpr_gap,
    "14-em": lambda old, current, p: np.mean([shifted(one, old, current) for one in p]),
    "14-wagi-waznosci": lambda n, total, new: np.average(
        np.repeat(total / n, n), weights=np.repeat(new / n, n)
    ),
    "15-oszczednosc": saving,
    "15-margines": saving_bound,
    "15-regula-stala": against_constant,
    "15-wazna-roznica": lambda low, high, n, more: root(
        lambda delta: delta * more**0.5 / ((high - low) / 2 / 1.96 * n**0.5) - 1.96 - 0.84
    ),
    "16-murphy": murphy,
    "16-grupowanie": grouping,
    "17-lisc": boosting_step,
    "17-zalezne-cechy": lambda prevalence, sick, healthy: (
        posterior(prevalence, sick**2, healthy**2) - posterior(prevalence, sick, healthy)
    ),
    "18-wygladzanie": lambda p, epsilon: np.average(
        [-np.log(p[0]), -np.log(p).mean()], weights=[1 - epsilon, epsilon]
    ),
    "18-zespol": disagreement,
    "19-slowa-klas": lambda logs: 1 - special.softmax(logs)[1],
    "19-losowanie": sampled,
    "20-efekt-schematu": clustered,
    "20-adaptacja": adaptive,
    "21-iv": lambda bad, good: both_ways(bad, good),
    "21-psi": lambda n, m, old, new: both_ways(old, new) * n * m / (n + m),
    "22-kaplan-meier": kaplan_meier,
    "22-wagi-cenzurowania": lambda p, early, late: np.average(
        squared(np.array([1, 0, 0]), p[[0, 2, 3]]), weights=[late, early, early]
    ),
}


def skeleton(problem):
    text = " ".join([problem.statement, *(text for _, text in problem.steps)])
    return re.sub(r"[-−()]|\d+((,|\{,\})\d+)?", "", text)


@pytest.mark.parametrize("name", BANK)
def test_versions_are_right_sound_and_alike(name):
    template, route = BANK[name], ROUTES[name]
    printed = GAP.findall(template.statement)
    assert set(inputs := inspect.signature(route).parameters) <= set(printed)
    batches = [
        list(itertools.islice(versions.for_exam(template, str(seed)), 40))
        for seed in range(DRAWS // 40)
    ]
    unit = 10**-template.digits
    for problem in itertools.chain(*batches):
        given = {key: problem.scope[key] for key in inputs}
        with sklearn.config_context(skip_parameter_validation=True):
            right = route(**given)
        assert problem.scope["answer"] == pytest.approx(right, rel=1e-5, abs=1e-6)
        assert abs(problem.answer - right) < 0.451 * unit, "rounding could go either way"
        assert all(abs(value - right) > template.tolerance for value, _ in problem.mistakes)
        for value in np.hstack([eval(gap, problem.scope) for gap in printed]):
            shown = float(written(value).replace(",", ".").replace("−", "-"))
            assert shown == pytest.approx(value, abs=1e-12), "the paper would round its data"
        assert skeleton(problem) == skeleton(batches[0][0])
        assert not re.search(r"\b(nan|inf)\b", skeleton(problem))
    for batch in batches:
        assert len({problem.statement for problem in batch}) == len(batch)
        assert len({problem.answer for problem in batch[:4]}) == 4


@pytest.mark.parametrize("name", BANK)
def test_a_template_is_complete_and_its_formulas_convert(name):
    template = BANK[name]
    assert template.points == 3 and template.mistakes
    problem = next(versions.for_exam(template, "0"))
    for text in [problem.statement, *(text for _, text in problem.steps + problem.mistakes)]:
        assert not re.search(r"<code>|[$\\]|<<|\|\s*---", MATHML.render(text))


@pytest.mark.slow
def test_every_template_has_enough_versions_for_the_limit():
    for template in BANK.values():
        drawn = itertools.islice(versions.for_exam(template, "0"), MAX_VERSIONS)
        assert len({problem.statement for problem in drawn}) == MAX_VERSIONS


def test_each_chapter_has_its_share():
    for master in BOOK.masters:
        number = int(master.name[:2])
        assert sum(t.chapter == number for t in BANK.values()) >= (4 if number <= 15 else 2)


def test_spelling(misspelt):
    problems = [next(versions.for_exam(template, "0")) for template in BANK.values()]
    texts = [text for p in problems for _, text in p.steps + p.mistakes]
    texts += [f"{p.template.title} {p.statement}" for p in problems]
    assert misspelt("\n".join(texts)) == []
