"""Move each explorer's controls, and compare its numbers and marks with scikit-learn's."""

import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx
from scipy.optimize import approx_fprime
from scipy.special import expit, logit, softmax
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.linear_model import LogisticRegression

from kurs._core import paths
from kurs._core.mime import EXPLORED
from kurs._tools.build import cells
from kurs._tools.build.execute import cache_folder, execute
from kurs._tools.content.book import Book
from kurs.explorers._panels import SIDE

pytestmark = pytest.mark.slow

CELLS = {
    cells.figure_of(cell)["name"]: chapter
    for chapter in Book(paths.ROOT).lessons
    for cell in cells.code_cells(cells.read(chapter))
    if re.search(r"^explorers\.\w+\(", cell.source, re.M)
}


FLOATING = """() => [...document.querySelectorAll("body *")]
  .filter((e) => getComputedStyle(e).position === "fixed" && e.innerText?.trim())
  .filter((e) => e.checkVisibility({ visibilityProperty: true }))
  .filter((e) => { const box = e.getBoundingClientRect();
    return box.bottom > 0 && box.right > 0 && box.left < innerWidth; })
  .map((e) => e.innerText)"""


def near(expected):
    """Equal to the three decimals of a readout."""
    return approx(expected, abs=6e-4)


def number(text):
    return float(text.replace(",", ".").replace("−", "-"))


class Shown:
    """An explorer as its reader meets it."""

    def __init__(self, page, site_url, name):
        page.goto(f"{site_url}{Book(paths.ROOT).name(CELLS[name])}.html")
        self.figure = page.locator(f"#{name}")
        self.root = self.figure.locator(".explorer")
        expect(self.root).to_be_visible()
        data = self.figure.locator(".explorer-data")
        self.sliders = data.evaluate("script => JSON.parse(script.textContent).sliders")

    def move(self, label, value):
        """Put a slider beside `value`, and make the last step with the keyboard."""
        slider = self.root.get_by_role("slider", name=label)
        (stops,) = [each["stops"] for each in self.sliders if label in each["label"]]
        place = list(map(number, stops)).index(value)
        slider.fill(str(place - 1 if place else 1))
        slider.press("ArrowRight" if place else "ArrowLeft")
        assert number(slider.get_attribute("aria-valuetext")) == value
        expect(self.root).not_to_have_attribute("aria-busy", "true")

    def read(self, *labels):
        texts = dict(
            item.split(": ") for item in self.root.locator("output span").all_inner_texts()
        )
        return [number(texts[label]) for label in labels]

    def texts(self, panel):
        marks = self._marks(panel, "text", "text")
        return [re.sub(r"^\D+", "", text) for text in marks.all_text_contents()]

    def dots(self, panel):
        """Rows of (x, y), as fractions of the axes."""
        marks = self._marks(panel, "symbol", "path").all()
        return self._points(" ".join(mark.get_attribute("transform") for mark in marks))

    def line(self, panel, index=-1):
        """The corners of a line, by default the topmost."""
        return self._points(self._marks(panel, "line", "path").nth(index).get_attribute("d"))

    def _marks(self, panel, kind, tag):
        svg = self.root.locator("svg").filter(has_text=panel)
        return svg.locator(f".role-mark.mark-{kind} > {tag}")

    def _points(self, text):
        pixels = np.array(re.findall(r"(-?[\d.]+),(-?[\d.]+)", text), dtype=float).reshape(-1, 2)
        return pixels / [SIDE, -SIDE] + [0, 1]


@pytest.fixture
def show(page, site_url):
    return lambda name: Shown(page, site_url, name)


@pytest.fixture
def arguments(site):
    """Return the data that an explorer was given when the book was built."""

    def find(name):
        executed = execute([CELLS[name]], cache_folder(paths.ROOT, site.parent))[CELLS[name]]
        (cell,) = [c for c in cells.code_cells(executed) if cells.figure_of(c).get("name") == name]
        return [np.array(column) for column in json.loads(cell.outputs[0].metadata[EXPLORED])]

    return find


@pytest.mark.chapter(2)
def test_penalty(show, arguments):
    shown, (y, p) = show("fig-logloss-explorer"), arguments("fig-logloss-explorer")
    for forecast, label in [(0.01, 1), (0.01, 0), (0.35, 0), (0.35, 1)]:
        shown.move("prognoza", forecast)
        shown.move("etykieta", label)
        penalty = metrics.log_loss([label], [forecast], labels=[0, 1])
        mean = metrics.log_loss([*y, label], [*p, forecast])
        assert shown.read("strata", "log-loss wszystkich obserwacji") == near([penalty, mean])
        assert shown.dots("strata prognozy") == near(np.array([[forecast, penalty / 5]]))
        terms = [number(text) for text in shown.texts("dwa składniki")]
        assert terms == near([label * penalty, (1 - label) * penalty])


@pytest.mark.chapter(5)
def test_threshold(show, arguments):
    shown, (y, p) = show("fig-pr-threshold-explorer"), arguments("fig-pr-threshold-explorer")
    for t in [0.5, 0, 0.1, 0.72, 0.78]:
        shown.move("próg", t)
        matrix = metrics.confusion_matrix(y, p > t)
        recall, precision = metrics.recall_score(y, p > t), metrics.precision_score(y, p > t)
        fpr = matrix[0, 1] / matrix[0].sum()
        assert shown.read("czułość", "FPR", "precyzja") == near([recall, fpr, precision])
        assert shown.texts("macierz pomyłek") == [str(n) for n in matrix.flat]
        assert shown.line("w obu klasach")[:, 0] == near([t, t])
        assert shown.dots("krzywa ROC") == near(np.array([[fpr, recall]]))
        assert shown.dots("krzywa PR") == near(np.array([[recall, precision]]))
    shown.move("próg", 1)
    expect(shown.root).to_contain_text("precyzja: nieokreślona")
    assert len(shown.dots("krzywa PR")) == 0


@pytest.mark.chapter(5)
def test_prevalence(show, arguments):
    shown, (y, p) = show("fig-pr-prevalence-explorer"), arguments("fig-pr-prevalence-explorer")
    for share in [0.9, 0.5, 0.05, 0.001]:
        shown.move("częstość", share)
        weights = np.where(y == 1, share / y.mean(), (1 - share) / (1 - y.mean()))
        auc = metrics.roc_auc_score(y, p, sample_weight=weights)
        ap = metrics.average_precision_score(y, p, sample_weight=weights)
        assert shown.read("AUC", "AP") == near([auc, ap])
        areas = [metrics.auc(*shown.line(panel).T) for panel in ("krzywa ROC", "krzywa PR")]
        assert areas == near([auc, ap])


@pytest.mark.chapter(6)
def test_calibration(show, arguments):
    shown, (y, p) = show("fig-calibration-explorer"), arguments("fig-calibration-explorer")
    for a, b in [(3, 0), (1, 0), (1, 1.5), (0.3, -2), (4, 2)]:
        shown.move("pewność siebie", a)
        shown.move("przesunięcie", b)
        moved = expit(a * logit(p) + b)
        scores = [metrics.log_loss(y, moved), metrics.roc_auc_score(y, moved), moved.mean()]
        assert shown.read("log-loss", "AUC", "średnia prognoza") == near(scores)
        observed, predicted = calibration_curve(y, moved, n_bins=5)
        assert shown.dots("krzywa kalibracji") == near(np.c_[predicted, observed])
        assert shown.texts("liczebności") == [str(n) for n in np.histogram(moved, 5, (0, 1))[0]]


@pytest.mark.chapter(8)
def test_bins(show, arguments):
    shown, (y, p) = show("fig-bins-explorer"), arguments("fig-bins-explorer")
    heights = []
    for n_bins in [10, 1, 5, 50]:
        shown.move("liczba przedziałów", n_bins)
        observed, predicted = calibration_curve(y, p, n_bins=n_bins)
        sizes = np.histogram(p, n_bins, (0, 1))[0]
        sizes = sizes[sizes > 0]
        ece = np.average(np.abs(observed - predicted), weights=sizes)
        assert shown.read("ECE", "najmniejsza liczebność") == near([ece, sizes.min()])
        assert shown.dots("krzywa kalibracji") == near(np.c_[predicted, observed])
        ((across, height),) = shown.dots("na tle przypadku")
        assert across == near(n_bins / 50)
        heights.append(height / ece)
    assert heights == approx([heights[0]] * 4, rel=0.02)


@pytest.mark.chapter(13)
def test_sets(show, arguments):
    shown = show("fig-sets-explorer")
    y_cal, proba_cal, y, proba = arguments("fig-sets-explorer")
    scores = np.sort(1 - proba_cal[np.arange(len(y_cal)), y_cal])
    heights = []
    for percent in [90, 95, 99, 70]:
        shown.move("żądane pokrycie", percent / 100)
        rank = -(-(len(scores) + 1) * percent // 100)
        chosen = 1 - proba <= scores[rank - 1]
        coverage, sizes = chosen[np.arange(len(y)), y].mean(), chosen.sum(axis=1)
        expected = [coverage, sizes.mean(), np.sum(sizes == 0)]
        assert shown.read("pokrycie", "średni rozmiar", "puste zbiory") == near(expected)
        ((_, height),) = shown.dots("pokrycie a rozmiar")
        heights.append(height / sizes.mean())
    assert heights == approx([heights[0]] * 4, rel=0.02)


@pytest.mark.chapter(11)
def test_costs(show, arguments):
    shown, (y, p) = show("fig-costs-explorer"), arguments("fig-costs-explorer")
    for t, miss in [(0.5, 5), (0.16, 5), (0.5, 1), (0.04, 20), (0, 20)]:
        shown.move("próg", t)
        shown.move("koszt przeoczenia", miss)
        tn, fp, fn, tp = metrics.confusion_matrix(y, p > t).ravel()
        cost = (fp + miss * fn) / len(y)
        assert shown.read("średni koszt", "FP", "FN") == near([cost, fp, fn])
        assert shown.read("próg ze wzoru") == near([1 / (1 + miss)])
        assert shown.dots("koszt a próg") == near(np.array([[t, cost / 1.5]]))
        assert shown.dots("krzywa ROC") == near(np.array([[fp / (fp + tn), tp / (tp + fn)]]))
        fpr, tpr = shown.line("krzywa ROC").T
        along = (1 - y.mean()) * fpr + miss * y.mean() * (1 - tpr)
        assert along == approx([cost, cost], abs=2e-3)
    shown.move("próg", 0.5)
    assert shown.dots("koszt a próg") == near(np.array([[0.5, 1]]))  # at the axis's end
    assert number(shown.texts("koszt a próg")[-1]) == round(shown.read("średni koszt")[0], 1)


@pytest.mark.chapter(16)
def test_murphy(show, arguments):
    shown, (y, p) = show("fig-theory-explorer"), arguments("fig-theory-explorer")
    top = shown.figure.locator(".explorer-data").evaluate(
        "script => JSON.parse(script.textContent).panels[0].encoding.y.scale.domain[1]"
    )
    for t, a in [(0.2, 1), (0.2, 0.25), (0.5, 4), (0.05, 2), (0.4, 0.1)]:
        shown.move("próg", t)
        shown.move("pewność", a)
        moved = expit(a * logit(p))
        tn, fp, fn, tp = metrics.confusion_matrix(y, moved > t).ravel()
        cost, brier = (t * fp + (1 - t) * fn) / len(y), metrics.brier_score_loss(y, moved)
        expected = [cost, brier, metrics.log_loss(y, moved)]
        assert shown.read("koszt przy progu", "wskaźnik Briera", "log-loss") == near(expected)
        assert shown.dots("diagram Murphy") == near(np.array([[t, cost / top]]))
        assert shown.dots("krzywa ROC") == near(np.array([[fp / (fp + tn), tp / (tp + fn)]]))
        across, up = shown.line("diagram Murphy").T
        assert 2 * np.trapezoid(top * up, across) == approx(brier, abs=3e-3)


@pytest.mark.chapter(18)
def test_simplex(show, arguments):
    shown, (y, proba) = show("fig-many-explorer"), arguments("fig-many-explorer")
    shown.move("temperatura", 2)
    shown.move("przesunięcie", 1)
    moved = np.sqrt(proba) * [np.e, 1, 1]
    moved /= moved.sum(axis=1, keepdims=True)
    expected = [np.mean(moved.argmax(axis=1) == y), metrics.log_loss(y, moved)]
    assert shown.read("trafność", "log-loss") == near(expected)


def test_temperature(show, arguments):
    shown, (y, z) = show("fig-net-explorer"), arguments("fig-net-explorer")
    for t in [3.5, 5]:  # warm enough for scikit-learn to clip nothing
        shown.move("temperatura", t)
        proba = softmax(z / t, axis=1)
        right, confidence = proba.argmax(axis=1) == y, proba.max(axis=1)
        expected = [right.mean(), confidence.mean(), metrics.log_loss(y, proba)]
        assert shown.read("trafność", "średnia pewność", "log-loss") == near(expected)
        observed, predicted = calibration_curve(right, confidence, n_bins=10)
        assert shown.dots("krzywa kalibracji") == near(np.column_stack([predicted, observed]))
        assert shown.dots("a temperatura")[0, 0] == near(t / 10)


@pytest.mark.parametrize("name", CELLS)
def test_on_a_phone_a_tap_moves_it_and_print_shows_the_picture(name, page, show):
    page.set_viewport_size({"width": 375, "height": 667})
    touch = page.context.new_cdp_session(page)
    touch.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    shown = show(name)
    for part in shown.root.locator("svg, input").all():
        box = part.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= 375 and box["width"] > SIDE

    shown.root.locator("svg").first.evaluate(
        "svg => svg.scrollIntoView({block: 'center', behavior: 'instant'})"
    )
    slider, readout = shown.root.get_by_role("slider").first, shown.root.locator("output")
    expect(slider).to_be_in_viewport(ratio=1)
    page.evaluate("scrollBy({top: 200, behavior: 'instant'})")
    page.wait_for_timeout(100)  # two scroll events, as from a finger
    readout.evaluate("e => e.scrollIntoView({block: 'end', behavior: 'instant'})")
    page.wait_for_timeout(100)
    assert page.evaluate(FLOATING) == []
    slider.scroll_into_view_if_needed()
    before, box = readout.text_content(), slider.bounding_box()
    finger = {"x": box["x"] + 0.3 * box["width"], "y": box["y"] + box["height"] / 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(readout).not_to_have_text(before)

    expect(shown.figure.locator("img")).to_be_hidden()
    page.emulate_media(media="print")
    expect(shown.figure.locator("img")).to_be_visible()
    expect(shown.root).to_be_hidden()


@pytest.mark.skipif("fig-descent-explorer" not in CELLS, reason="this edition has no appendix B")
def test_descent(show, arguments):
    shown, (x, y) = show("fig-descent-explorer"), arguments("fig-descent-explorer")
    shown.move("współczynnik uczenia", 1)
    shown.move("liczba kroków", 1)
    downhill = -approx_fprime([0, 0], lambda at: metrics.log_loss(y, expit(at[0] * x + at[1])))
    assert shown.read("w", "b") == near(downhill)
    shown.move("współczynnik uczenia", 4)
    shown.move("liczba kroków", 30)
    best = LogisticRegression(C=np.inf).fit(x[:, None], y).predict_proba(x[:, None])
    assert shown.read("log-loss") == near([metrics.log_loss(y, best)])
    assert len(shown.dots("poziomice")) == 31 + 1  # the path, and its end once more


@pytest.mark.chapter(4)
def test_roc(show, arguments):
    shown, (y, scores) = show("fig-roc-explorer"), arguments("fig-roc-explorer")
    for steps in (1, 5, len(set(scores))):
        shown.move("liczba kroków", steps)
        alarms = scores > shown.read("próg")[0]
        point = [alarms[y == 0].mean(), alarms[y == 1].mean()]
        assert len(set(scores[alarms])) == steps
        assert shown.read("FPR", "czułość") == near(point)
        assert shown.line("krzywa ROC")[-1] == near(point)
    fpr, tpr = shown.line("krzywa ROC").T
    assert np.trapezoid(tpr, fpr) == near(metrics.roc_auc_score(y, scores))
