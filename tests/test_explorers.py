"""Explorers outside the browser: what they refuse, and what a notebook and a page get."""

import json

import nbformat
import numpy as np
import pytest
from mapie.classification import SplitConformalClassifier
from scipy import stats
from sklearn.datasets import make_blobs
from sklearn.linear_model import LogisticRegression

from kurs import explorers
from kurs._core.mime import EXPLORER
from kurs._tools.build.compare import same_picture
from kurs._tools.build.generate import generate
from kurs._tools.site.builder import build
from kurs.errors import KursError

Y, P = [0, 1, 0, 1], [0.2, 0.5, 0.5, 0.9]


def page_of(explorer):
    page = explorer._repr_mimebundle_()[1][EXPLORER]
    return nbformat.from_dict(json.loads(page))


@pytest.mark.parametrize(
    ("name", "parameter", "value"),
    [
        ("threshold", "threshold", 1.01),
        ("threshold", "threshold", "0,5"),
        ("threshold", "threshold", np.nan),
        ("penalty", "forecast", 0),
        ("penalty", "label", 0.5),
        ("prevalence", "prevalence", 1),
        ("calibration", "slope", -1),
        ("calibration", "shift", 3),
        ("bins", "n_bins", 0),
        ("bins", "n_bins", 2.5),
        ("costs", "threshold", -0.1),
        ("costs", "miss_cost", 0),
        ("costs", "miss_cost", 2.5),
        ("murphy", "threshold", 0),
        ("murphy", "slope", 0),
    ],
)
def test_a_parameter_out_of_range_is_named(name, parameter, value):
    with pytest.raises(KursError, match=f"Parametr {parameter} musi być liczbą"):
        getattr(explorers, name)(Y, P, **{parameter: value})


@pytest.mark.parametrize(
    ("y", "p", "message"),
    [
        (["a", "b"], [0.1, 0.2], "muszą być liczbami"),
        ([0, 1], [[0.9, 0.1], [0.2, 0.8]], "jedną prognozę na każdą etykietę"),
        ([1, 1], [0.1, 0.2], "obie klasy"),
        ([0, 1], [0.1, np.nan], "od 0 do 1"),
        ([0, 1], [0.1, 1], "równych 0 ani 1"),
    ],
)
def test_unfit_data_is_explained(y, p, message):
    with pytest.raises(KursError, match=message):
        explorers.calibration(y, p)


def test_a_forecast_equal_to_the_threshold_is_no_alarm():
    frames = page_of(explorers.threshold(Y, P)).frames
    assert [frames[stop].readout.alarmy for stop in (49, 50, 89, 90)] == ["3", "1", "1", "0"]


def test_bins_sets_ece_beside_what_chance_gives():
    y, p = np.repeat([1, 0], [60, 40]), np.full(100, 0.5)
    readout = page_of(explorers.bins(y, p)).frames[9].readout
    assert readout["ECE"] == "0,100"
    by_chance = stats.binom(100, 0.5).expect(lambda count: np.abs(count / 100 - 0.5))
    shown = float(readout["średnie ECE z przypadku"].replace(",", "."))
    assert shown == pytest.approx(by_chance, abs=0.005)


def test_bins_draws_forecasts_that_are_all_certain_and_right():
    frames = page_of(explorers.bins([0, 1], [0, 1])).frames
    assert {frame.readout["ECE"] for frame in frames} == {"0,000"}


def test_sets_agree_with_mapie():
    X, y = make_blobs(300, centers=4, cluster_std=4, random_state=0)
    model = LogisticRegression().fit(X[:100], y[:100])
    proba = model.predict_proba(X)
    frames = page_of(explorers.sets(y[100:200], proba[100:200], y[200:], proba[200:])).frames
    for percent in [70, 90, 98]:
        mapie = SplitConformalClassifier(model, confidence_level=percent / 100)
        chosen = mapie.conformalize(X[100:200], y[100:200]).predict_set(X[200:])[1][:, :, 0]
        (dot,) = frames[percent - 70].tables.dot
        expected = chosen[np.arange(100), y[200:]].mean(), chosen.sum(axis=1).mean()
        assert (dot.x, dot.y) == pytest.approx(expected)


def test_sets_hold_every_class_when_calibration_rows_are_too_few():
    proba = [[0.9, 0.1], [0.2, 0.8]]
    readout = page_of(explorers.sets([0, 1], proba, [1, 0], proba)).frames[20].readout
    assert readout == {"pokrycie": "1,000", "średni rozmiar": "2,000", "puste zbiory": "0"}


@pytest.mark.parametrize(
    ("y", "proba", "message"),
    [
        (["a"], [[0.5, 0.5]], "muszą być liczbami"),
        ([0, 1], [0.1, 0.9], "wiersz prognoz na każdą etykietę.*całe predict_proba"),
        ([2], [[0.5, 0.5]], "numerami kolumn"),
        ([0], [[np.nan, 0.5]], "od 0 do 1"),
        ([0], [[0.5, 0.3, 0.2]], "tyle samo kolumn"),
    ],
)
def test_sets_explain_unfit_data(y, proba, message):
    with pytest.raises(KursError, match=message):
        explorers.sets([0], [[0.5, 0.5]], y, proba)


@pytest.mark.parametrize(
    ("logits", "temperature", "message"),
    [
        ([0.1, 0.9], 1, "wiersz logitów"),
        ([[0, -np.inf]], 1, "skończonymi"),
        ([[0, 1]], 0, "od 0.5"),
    ],
)
def test_temperature_explains_unfit_data(logits, temperature, message):
    with pytest.raises(KursError, match=message):
        explorers.temperature([0], logits, temperature=temperature)


@pytest.mark.parametrize("proba", [[[0.5, 0.5]], [[0.5, 0.5, 0]], [[0.5, 0.4, 0.3]]])
def test_the_simplex_wants_three_positive_forecasts_that_sum_to_one(proba):
    with pytest.raises(KursError, match="trzy dodatnie liczby o sumie 1"):
        explorers.simplex([0], proba)


def test_costs_prices_the_decisions_and_draws_the_line_of_equal_cost():
    page = page_of(explorers.costs(Y, P, threshold=0.5, miss_cost=7))
    cut, price = page.sliders
    frame = page.frames[cut.start * len(price.stops) + price.start]
    assert dict(frame.readout) == {
        "średni koszt": "1,750",
        "FP": "0",
        "FN": "1",
        "próg ze wzoru": "0,125",
        "tańsza decyzja stała": "0,500",
    }
    assert frame.tables.dot == [{"x": 0.5, "y": 1.5}]  # at the axis's end
    assert frame.tables.beyond[0].text == "↑ 1,8"
    ends = np.array([[end.x, end.y] for end in frame.tables.level])
    assert ends[:, 0].tolist() == [0, 1]
    assert (ends[:, 0] + 7 * (1 - ends[:, 1])) / 2 == pytest.approx([1.75, 1.75], abs=1e-3)


def test_a_value_between_the_stops_is_drawn_and_starts_the_slider():
    between = explorers.threshold(Y, P, threshold=0.125)
    (slider,) = page_of(between).sliders
    assert slider.stops[slider.start - 1 : slider.start + 2] == ["0,12", "0,125", "0,13"]
    assert not same_picture(between._png, explorers.threshold(Y, P)._png)


def test_a_notebook_gets_the_picture_and_only_its_page_the_scripts(tiny_book):
    tiny_book.edit("from kurs.style", "from kurs import explorers\nfrom kurs.style")
    tiny_book.edit('plt.plot(loss, marker="o")\nplt.show()', f"explorers.threshold({Y}, {P})")
    cells = generate(tiny_book.root)[tiny_book.notebook].cells
    (output,) = next(cell for cell in cells if "explorers.threshold" in cell.source).outputs
    assert set(output.data) == {"image/png", "text/plain"}
    assert output.metadata == {"image/png": {"alt": "Rosnący odcinek."}}

    site = build(tiny_book.root, tiny_book.root)
    (library,) = site.glob("_static/vega-*.js")
    assert (site / "chapters/01-proba.html").read_text(encoding="utf-8").count(library.name) == 1
    assert library.name not in (site / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("scores", "message"),
    [
        (np.arange(202), "najwyżej 200 różnych wyników"),
        (np.ones(202), "nie wszystkie równe"),
        (np.r_[np.zeros(201), np.inf], "skończone"),
    ],
)
def test_scores_that_draw_no_curve_are_explained(scores, message):
    with pytest.raises(KursError, match=message):
        explorers.roc(np.arange(202) % 2, scores)


@pytest.mark.parametrize("name", ["bins", "calibration", "costs", "murphy", "threshold"])
def test_every_dot_stays_in_its_panel_at_any_position(name):
    rng = np.random.default_rng(0)
    p = rng.uniform(0.02, 0.98, 80)
    y = (rng.random(80) > p**0.25) | (p < 0.1)  # a model that is wrong, so the costs are high
    page = page_of(getattr(explorers, name)(y.astype(int), p))
    checked = 0
    for panel in page.panels:
        moving = [layer for layer in panel.layer if layer.data.name in page.frames[0].tables]
        for layer in moving:
            if layer.mark.get("clip") or layer.mark.type == "text":
                continue
            for frame in page.frames:
                rows = frame.tables[layer.data.name]
                assert rows or frame.readout.get("precyzja") == "nieokreślona"
                for axis in "xy":
                    low, high = panel.encoding[axis].scale.domain
                    assert all(low - 1e-4 <= row[axis] <= high + 1e-4 for row in rows)
                checked += len(rows)
    assert checked
