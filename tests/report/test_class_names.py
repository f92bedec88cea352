"""A class is known by its name, however like a gap it looks and however its header is spelt."""

import numpy as np
import pytest

from kurs.errors import KursError
from kurs.report import report
from kurs.report.options import Options
from kurs.report.reading import read

TRUE = np.array([0, 1, 2, 0, 1, 2, 0, 0])
P = np.random.default_rng(0).dirichlet([1, 1, 1], len(TRUE))
LOG_LOSS = -np.log(P[np.arange(len(TRUE)), TRUE]).mean()


def rows_of(labels, guesses=None, **options):
    table = {"y": labels.split(), "p": [0.75] * len(labels.split())}
    if guesses:
        table["g"], options["predicted"] = guesses.split(), ["g"]
    return read(table, Options("y", ["p"], **options))


@pytest.mark.parametrize("word", ["brak", "None", "NA", "-"])
@pytest.mark.parametrize("header", ["{}", "p_{}", "probability({})", "{}Prob"])
@pytest.mark.parametrize("drop_missing", [False, True])
def test_a_header_makes_a_word_a_class(word, header, drop_missing):
    names = np.array([word, "lekka", "ciezka"])
    forecasts = dict(zip(map(header.format, names), P.T, strict=True))
    table = {"y": names[TRUE]} | forecasts
    figures = report(table, "y", classes=list(forecasts), drop_missing=drop_missing).figures
    assert (figures["rows"], figures["log_loss"]) == (8, pytest.approx(LOG_LOSS))


def test_a_word_with_no_column_of_forecasts_is_a_gap_and_is_named():
    table = {"y": ["a", "b", "brak", ""], "p_a": [0.5] * 4, "p_b": [0.5] * 4}
    rows = read(table, Options("y", classes=["p_a", "p_b"], drop_missing=True))
    assert rows.dropped["missing"] == 2 and "pominięto: „brak” (1)." in rows.warnings[0]


@pytest.mark.parametrize(
    ("labels", "positive", "y"),
    [
        ("brak lekka ciezka Brak", "brak", [1, 0, 0, 1]),
        ("NA EU AS", "NA", [1, 0, 0]),
        ("brak wada NA", "wada", [0, 1]),
        ("- + -", "+", [0, 1, 0]),
        ("tak nie brak None", None, [1, 0]),
    ],
)
def test_the_positive_class_and_the_second_one_are_no_gaps(labels, positive, y):
    assert rows_of(labels, positive=positive, drop_missing=True).sample.y.tolist() == y


@pytest.mark.parametrize("drop_missing", [False, True])
def test_a_predicted_word_is_a_class(drop_missing):
    rows = rows_of("brak lekka ciezka brak", "Brak brak ciezka lekka", drop_missing=drop_missing)
    assert rows.sample.y.tolist() == [1, 0, 1, 0] and "„brak” uznano za klasę" in rows.warnings[0]


def test_a_row_that_is_missing_whole_predicts_nothing():
    table = {"y": ["a", "b", "None"], "g": ["a", "a", "None"], "p": ["0.6", "0.7", "None"]}
    with pytest.raises(KursError, match="„None” .* może być klasą albo brakiem"):
        report(table, "y", "p", predicted="g", positive="a", drop_missing=True)


@pytest.mark.parametrize("drop_missing", [False, True])
def test_a_word_in_doubt_stops_the_report(drop_missing):
    labels = "mild none moderate severe none"
    with pytest.raises(KursError, match=r'wiersz 1: „none” \(.*: 2\) może.*ignore_label="none"'):
        rows_of(labels, positive="severe", drop_missing=drop_missing)
    assert rows_of(labels, positive="severe", ignore_label=["none"]).sample.y.tolist() == [0, 0, 1]


def test_other_words_are_dropped_by_name():
    rows = rows_of("EU NA AS NA", positive="EU", drop_missing=True)
    assert rows.sample.y.tolist() == [1, 0] and "pominięto: „NA” (2)." in rows.warnings[0]
    rows = rows_of("a b c a b", "a brak c b b", drop_missing=True)
    assert "„g” uznano za brak danych i pominięto: „brak” (1)." in rows.warnings[0]


@pytest.mark.parametrize(
    ("outcomes", "forecasts", "order", "shown"),
    [
        ("isKot isPies isRyba", "KotProb PiesProb RybaProb", [2, 1, 0], None),
        ("kottrue piestrue rybatrue", "pkot ppies pryba", [1, 2, 0], None),
        ("y1 y2 y3", "1prob 2prob 3prob", [2, 0, 1], None),
        ("isŻółw PIES_TAK y_ryba", "p_zolw PiesProb ryba", [0, 1, 2], "„isŻółw” z „p_zolw”"),
        ("home_won drawn away_won", "home draw away", [0, 1, 2], "„drawn” z „draw”"),
        ("won drew lost", "p1 p2 p3", [0, 1, 2], "„won” z „p1”, „drew” z „p2”, „lost” z „p3”"),
        ("y_0 y_1 y_2", "p_1 p_2 p_3", [0, 1, 2], "„y_0” z „p_1”"),
    ],
)
def test_outcomes_pair_by_name_or_their_pairs_are_shown(outcomes, forecasts, order, shown):
    outcomes, forecasts = outcomes.split(), forecasts.split()
    table = {name: place == TRUE for place, name in enumerate(outcomes)}
    table |= dict(zip(forecasts, P.T, strict=True))
    figures = report(table, outcomes, classes=[forecasts[place] for place in order]).figures
    assert figures["log_loss"] == pytest.approx(LOG_LOSS)
    said = [text for text in figures["warnings"] if "połączono" in text]
    assert [shown in text for text in said] == ([True] if shown else [])


@pytest.mark.parametrize(
    ("outcomes", "forecasts"),
    [
        ("home_won drawn away_won", "away home draw"),
        ("wygrana_gospodarzy remis porazka_gospodarzy", "p_gospodarze p_remis p_wygrana_gosci"),
    ],
)
def test_names_that_speak_against_the_order_stop_the_report(outcomes, forecasts):
    outcomes, forecasts = outcomes.split(), forecasts.split()
    table = {name: place == TRUE for place, name in enumerate(outcomes)}
    table |= dict(zip(forecasts, P.T, strict=True))
    with pytest.raises(KursError, match="według kolejności .* a według nazwy"):
        report(table, outcomes, classes=forecasts)
