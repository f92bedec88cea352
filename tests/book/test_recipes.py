"""Each recipe of pages/gotowy-kod.md runs alone, without `kurs`, and gives the right result.

To add one, give the page a `##` section with one block of Python, and write its check here under
`@checks("its heading")`. A check gets the recipe's variables and what it printed.
"""

import re
import shlex
import shutil
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from copied_code import run
from scipy import stats
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from kurs import clinic, metrics
from kurs._core import paths
from kurs._tools import cli
from kurs._tools.site.builder import build
from kurs.metrics.drift import find_drift

PAGE = paths.ROOT / "pages" / "gotowy-kod.md"
SECTIONS = dict(re.findall(r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)", PAGE.read_text(encoding="utf-8")))
CODE = {title: re.findall(r"(?s)```python\n(.*?)```", text) for title, text in SECTIONS.items()}
FIRST, *RECIPES = SECTIONS
GIVEN = re.findall(r"`(\w+)`(?=.*\|.*\|$)", SECTIONS[FIRST], re.M)  # the table's first column
CHECKS = {}

# A ResourceWarning comes when garbage is collected, which may be any earlier test's.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")


def run_recipe(title, variables):
    (code,) = CODE[title]
    return run(code, variables)


def numbers(text):
    return [float(number) for number in re.findall(r"-?\d+\.\d+", text)]


def checks(title):
    return lambda check: CHECKS.setdefault(title, check)


@pytest.fixture(scope="module")
def given():
    """The page's trial data, under the names that its table promises and no others."""
    prepared = run_recipe(FIRST, {})
    return {name: getattr(prepared, name) for name in GIVEN}


@pytest.fixture(autouse=True)
def scratch_folder_and_no_window(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", lambda: None)
    yield
    plt.close("all")


@checks("Porównaj model z prognozą stałą")
def losses(r):
    expected = []
    for rule in ("log_loss", "brier"):
        for p in (r.p, r.y_train.mean()):
            of_truth = np.where(r.y_test, p, 1 - p)
            expected.append(np.mean((1 - of_truth) ** 2 if rule == "brier" else -np.log(of_truth)))
    assert numbers(r.printed) == pytest.approx(expected, abs=5e-4)


@checks("Oceń ranking i podaj przedział ufności")
def ranking(r):
    auc, low, high, precision, precision_low, precision_high, frequency = numbers(r.printed)
    delong = metrics.auc_interval(r.y_test, r.p)
    assert (auc, low, high) == pytest.approx((delong.auc, delong.low, delong.high), abs=0.003)
    at_each_positive = [r.y_test[r.p >= own].mean() for own in r.p[r.y_test == 1]]
    assert precision == pytest.approx(np.mean(at_each_positive), abs=5e-4)
    assert frequency < precision_low < precision < precision_high


@checks("Narysuj krzywą kalibracji")
def calibration_curve(r):
    rows = pd.DataFrame({"p": r.p, "y": np.asarray(r.y_test)})
    tenths = rows.groupby(pd.qcut(rows["p"], 10), observed=True).mean()
    assert r.curve.line_.get_xydata() == pytest.approx(tenths.to_numpy())
    legend = r.curve.ax_.get_legend()
    assert legend.get_texts()[1].get_text() == "model"
    assert legend.get_lines()[1].get_color() == r.curve.line_.get_color()


@checks("Zmierz nachylenie i wyraz wolny kalibracji")
def calibration_line(r):
    line = metrics.calibration_line(r.y_test, r.p)
    slope, slope_low, slope_high, offset, offset_low, offset_high = numbers(r.printed)
    assert (slope, offset) == pytest.approx((line.slope, line.offset), abs=0.005)
    assert slope_low < slope < slope_high and offset_low < offset < offset_high


@checks("Sprawdź, czy ECE to tylko przypadek")
def calibration_error(r):
    ece, by_chance, p_value = numbers(r.printed)
    assert ece == pytest.approx(metrics.expected_calibration_error(r.y_test, r.p), abs=5e-4)
    assert by_chance < ece / 2 and p_value == 0.001  # this forest is underconfident


@checks("Dostrój model według log-lossu")
def tuning(r):
    assert r.search.best_params_["min_samples_leaf"] in r.grid["min_samples_leaf"][1:-1]
    assert -r.search.best_score_ == pytest.approx(log_loss(r.y_test, r.p_tuned), abs=0.03)


@checks("Wybierz kalibrator albo z niego zrezygnuj")
def choice_of_calibrator(r):
    p = r.best.predict_proba(r.X_test)[:, 1]
    assert metrics.calibration_line(r.y_test, p).slope == pytest.approx(1, abs=0.15)
    assert min(r.losses.values()) == pytest.approx(np.mean((p - r.y_test) ** 2), abs=0.01)


@checks("Skalibruj model, którego nie uczysz od nowa")
def frozen_model(r):
    before, after = numbers(r.printed)
    assert after < before
    assert np.diff(r.p_calibrated[np.argsort(r.p)]).min() >= 0  # the same forest, rescaled


@checks("Przelicz prognozy na inną częstość klasy")
def prior_correction(r):
    positive, negative = r.p * r.actual / r.seen, (1 - r.p) * (1 - r.actual) / (1 - r.seen)
    assert r.p_corrected == pytest.approx(positive / (positive + negative))  # Bayes' rule


@checks("Wyznacz próg z kosztów")
def threshold_from_costs(r):
    refuses = 1 * (1 - r.p) < 5 * r.p
    assert r.cost == pytest.approx(np.where(refuses, 1 - r.y_test, 5 * r.y_test).mean())
    assert r.constant_cost == pytest.approx(min(np.mean(1 - r.y_test), np.mean(5 * r.y_test)))


@checks("Dobierz próg walidacją krzyżową")
def tuned_threshold(r):
    def cost(t):
        return np.where(r.p >= t, 1 - r.y_test, 5 * r.y_test).mean()

    assert r.cost == pytest.approx(cost(r.tuned.best_threshold_))
    assert r.cost < 1.1 * min(map(cost, np.linspace(0, 1, 101))) < cost(0.5)


@checks("Oceń model, gdy nie znasz dokładnie kosztów")
def net_benefit(r):
    for column, p in (("model", r.p), ("alarm dla wszystkich", np.ones(len(r.p)))):
        expected = metrics.net_benefit(r.y_test, p, r.thresholds)
        assert r.benefits[column].to_numpy() == pytest.approx(expected)


@checks("Porównaj dwa modele")
def comparison(r):
    new, old = (-np.log(np.where(r.y_test, p, 1 - p)) for p in (r.p, r.p_old))
    mean, margin = np.mean(new - old), 1.96 * np.std(new - old) / np.sqrt(len(new))
    assert numbers(r.printed) == pytest.approx([mean, mean - margin, mean + margin], abs=0.002)


@checks("Podaj zbiór klas z gwarancją pokrycia")
def prediction_sets(r):
    scores = np.sort(1 - r.model.predict_proba(r.X_cal)[np.arange(len(r.y_cal)), r.y_cal])
    limit = scores[int(np.ceil(0.9 * (len(scores) + 1))) - 1]
    assert np.mean(r.sets == (np.c_[r.p, 1 - r.p] <= limit)) > 0.995
    coverage, _, in_common_class, in_rare_class = numbers(r.printed)
    assert coverage == pytest.approx(0.9, abs=0.03)
    assert in_rare_class < coverage < in_common_class


@checks("Wyznacz próg z gwarancją czułości")
def guaranteed_recall(r):
    positives = r.model.predict_proba(r.X_cal)[r.y_cal == 1, 1]
    hits = np.sum(positives >= r.threshold)
    tests = [stats.binomtest(k, len(positives), 0.8, "greater") for k in (hits, hits - 1)]
    assert tests[0].pvalue <= 0.05 < tests[1].pvalue
    _, recall, false_alarms = numbers(r.printed)
    rates = [np.mean(r.p[r.y_test == label] >= r.threshold) for label in (1, 0)]
    assert [recall, false_alarms] == pytest.approx(rates, abs=5e-4) and recall > 0.8


@checks("Skalibruj prognozy wielu klas")
def temperature(r):
    before, after = (each.predict_proba(r.X_test) for each in (r.model, r.scaled))
    powered = before ** (np.log(after[0, 1] / after[0, 0]) / np.log(before[0, 1] / before[0, 0]))
    assert after == pytest.approx(powered / powered.sum(axis=1, keepdims=True), abs=1e-6)
    losses = [-np.log(each[np.arange(len(each)), r.y_test]).mean() for each in (before, after)]
    assert numbers(r.printed)[:2] == pytest.approx(losses, abs=5e-4) and losses[1] < losses[0]
    assert list(r.table["odsetek"]) == pytest.approx(np.bincount(r.y_test) / len(r.y_test))


@checks("Zmierz niepewność pojedynczych prognoz")
def spread_of_forecasts(r):
    assert list(r.spread["prognoza"]) == pytest.approx(r.p[:5])
    assert (r.spread["od"] < r.spread["do"]).all()
    logistic = LogisticRegression(C=np.inf, solver="newton-cholesky")
    X = pd.DataFrame(r.X_train[:, :3], index=np.arange(len(r.X_train))[::-1])
    y, new = pd.Series(r.y_train, X.index), pd.DataFrame(r.X_test[:, :3])
    own = {"model": logistic.fit(X, y), "X_train": X, "y_train": y, "X_test": new}
    spread = run_recipe("Zmierz niepewność pojedynczych prognoz", own).spread
    delta = sm.Logit(y, sm.add_constant(X)).fit(disp=False).get_prediction(sm.add_constant(new))
    widths = np.ptp(delta.conf_int()[:5], axis=1)
    assert list(spread["do"] - spread["od"]) == pytest.approx(widths, rel=0.3)


@checks("Sprawdź model w grupach")
def groups(r):
    for name in ("A", "B"):
        own = np.asarray(r.y_test - r.p)[r.group == name]
        expected = [len(own), own.mean(), 1.96 * own.std(ddof=1) / np.sqrt(len(own))]
        assert r.table.loc[name].tolist() == pytest.approx(expected)


@checks("Monitoruj model po wdrożeniu")
def monitor(r):
    assert r.monthly.to_numpy() == pytest.approx(np.reshape([*r.y_test - r.p], (12, -1)).mean(1))
    assert r.printed.endswith("bez alarmu\n")


@checks("Uruchom raport w osobnym środowisku")
def report(r):
    (command,) = re.findall(r"^python3 .*", PAGE.read_text(encoding="utf-8"), re.M)
    _, script, *arguments = shlex.split(command)
    assert (paths.ROOT / Path(script).name).is_file()
    assert not cli.main(arguments)
    page = Path("prognozy-raport.html").read_text(encoding="utf-8")
    assert f"{log_loss(r.y_test, r.p):.3f}".replace(".", ",") in page


def test_each_recipe_has_a_check_and_a_link_to_its_chapter():
    assert sorted(CHECKS) == sorted(RECIPES)
    assert [title for title in RECIPES if "](../chapters/" not in SECTIONS[title]] == []


def test_code_fits_the_page():
    assert [line for (code,) in CODE.values() for line in code.split("\n") if len(line) > 88] == []


@pytest.mark.parametrize("code", ["import kurs", "from kurs.metrics import net_benefit"])
def test_a_recipe_cannot_import_the_course(code):
    with pytest.raises(ImportError):
        run(code, {})


@pytest.mark.slow
@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_gives_the_right_result_and_keeps_what_it_was_given(title, given):
    result = run_recipe(title, given)
    CHECKS[title](result)
    assert np.array_equal(result.model.predict_proba(result.X_test)[:, 1], given["p"])
    for name in given.keys() - {"model"}:
        assert np.array_equal(getattr(result, name), given[name])


@pytest.mark.slow
@pytest.mark.parametrize(
    "title", [title for title in RECIPES if not re.search("bootstrap|CV", CODE[title][0])]
)
def test_a_recipe_that_handles_the_labels_itself_takes_a_column_of_a_table(title, given):
    """After a split, a column's index is shuffled, and pandas would match rows by it."""
    index = np.random.default_rng(0).permutation(10_000)[: len(given["p"])]
    columns = {name: pd.Series(given[name], index) for name in ("y_test", "group", "month")}
    assert run_recipe(title, given | columns).printed == run_recipe(title, given).printed


def test_the_temperature_recipe_takes_many_classes_with_names():
    rng, names = np.random.default_rng(0), np.array(["pies", "kot", "żółw"])
    X = rng.normal(size=(3000, 3))
    y = pd.Series(names[(X + rng.gumbel(size=X.shape)).argmax(axis=1)], rng.permutation(3000))
    model = LogisticRegression(C=0.002).fit(X[:1000], y[:1000])
    own = {"X_cal": X[1000:2000], "y_cal": y[1000:2000], "X_test": X[2000:], "y_test": y[2000:]}
    result = run_recipe("Skalibruj prognozy wielu klas", own | {"model": model})
    before, after = numbers(result.printed)[:2]
    truth = softmax(X[2000:], axis=1)[:, np.argsort(names)]
    assert before - 0.05 > after == pytest.approx(log_loss(y[2000:], truth), abs=0.01)
    assert result.table["odsetek"].to_dict() == y[2000:].value_counts(normalize=True).to_dict()


def test_too_few_positives_give_no_guaranteed_threshold(given):
    few = {name: given[name][:20] for name in ("X_cal", "y_cal")}
    with pytest.raises(ValueError, match="Za mało"):
        run_recipe("Wyznacz próg z gwarancją czułości", given | few)


def year_of_patients(rng, shifts):
    """Return twelve months of true forecasts, whose frequency then moves by each month's shift."""
    p = clinic.eta(rng.normal(1, 1, 12 * 400))
    y = rng.binomial(1, np.clip(p + np.repeat(shifts, 400), 0, 1))
    return {"y_test": y, "p": p, "month": np.repeat(np.arange(12), 400)}


@pytest.mark.parametrize(("start", "stop"), [(7, 12), (10, 12), (3, 6)])
def test_the_monitor_names_the_months_that_the_report_would(start, stop):
    shifts = np.zeros(12)
    shifts[start:stop] = 0.15
    year = year_of_patients(np.random.default_rng(0), shifts)
    result = run_recipe("Monitoruj model po wdrożeniu", year)
    frequency, forecast = (year[name].reshape(12, -1).mean(axis=1) for name in ("y_test", "p"))
    assert find_drift(frequency, forecast, np.full(12, 400)).shift[:2] == (start, stop)
    assert result.printed.endswith(f"alarm: miesiące od {start} do {stop - 1}\n")


@pytest.mark.slow
def test_the_monitor_seldom_mistakes_what_a_months_rows_share_for_drift():
    rng = np.random.default_rng(0)
    years = [year_of_patients(rng, rng.normal(0, 0.05, 12)) for _ in range(30)]
    assert sum(run_recipe("Monitoruj model po wdrożeniu", year).alarm for year in years) <= 4


@pytest.mark.slow
def test_the_page_builds_in_an_edition_without_any_chapter(tmp_path):
    for folder in ("chapters", "pages"):
        shutil.copytree(paths.ROOT / folder, tmp_path / folder)
    for name in ("_config.yml", "references.bib"):
        shutil.copy(paths.ROOT / name, tmp_path)
    (tmp_path / "data").mkdir()
    shutil.copy(paths.ROOT / "data" / "README.md", tmp_path / "data")  # a page includes it
    toc = f"format: jb-book\nroot: index\nchapters:\n- file: pages/{PAGE.stem}\n"
    (tmp_path / "_toc.yml").write_text(toc, encoding="utf-8")
    (tmp_path / "index.md").write_text("# Wydanie\n", encoding="utf-8")
    html = (build(tmp_path, tmp_path) / "pages" / f"{PAGE.stem}.html").read_text(encoding="utf-8")
    assert "rozdział 11" in html and "chapters/" not in html
