"""What may make the report's numbers misleading."""

from collections.abc import Iterator
from typing import Any

from kurs.report.words.numbers import number

FEW_EVENTS = 100  # a rule of thumb for the rarer class
FEW_CLUSTERS = 30
SLOPE_CHANGE = 0.05

Figures = dict[str, Any]


def about(figures: Figures) -> Iterator[str]:
    if (rarer := _rarer(figures)) < FEW_EVENTS:
        simple = not (figures["weighted"] or figures["clusters"])
        yield (
            f"Mało zdarzeń: {'' if simple else 'efektywna '}liczba obserwacji rzadszej klasy to "
            f"{rarer}, a warto mieć ich co najmniej {FEW_EVENTS}. Wyniki, zwłaszcza kalibracji, są "
            "mało dokładne (rozdział 10)."
        )
    if figures["clusters"] and figures["clusters"] < FEW_CLUSTERS:
        yield f"Klastrów jest tylko {figures['clusters']}, więc przedziały mogą być za wąskie."
    models: Figures = figures.get("models", {})
    groups = next(iter(models.values()))["groups"] if models else {}
    if small := [f"„{name}”" for name, group in groups.items() if _rarer(group) < FEW_EVENTS]:
        yield (
            f"Grupy, w których rzadsza klasa ma mniej niż {FEW_EVENTS} obserwacji: "
            f"{', '.join(small)}. Różnice między grupami mogą być dziełem przypadku (rozdział 14)."
        )
    if figures.get("certain_and_wrong"):
        yield _infinite("Log-loss", figures["certain_and_wrong"])
    for name, model in models.items() if figures["kind"] == "proba" else []:
        yield from _about_model(name, model, figures)


def looks_like_confidence(model: Figures, figures: Figures) -> bool:
    too_high = model["mean_forecast"] > figures["prevalence"] + 0.05
    varied = model["mean_forecast"] > model["lowest_forecast"] + 0.01
    return bool(model["lowest_forecast"] >= 0.5 and too_high and varied and figures["rows"] >= 20)


def _about_model(name: str, model: Figures, figures: Figures) -> Iterator[str]:
    if model["certain_and_wrong"]:
        yield _infinite(f"Log-loss modelu „{name}”", model["certain_and_wrong"])
    if model["roc"]["auc"] < 0.5:
        yield (
            f"AUC modelu „{name}” jest mniejsze niż 0,5. Sprawdź, czy ta kolumna zawiera "
            "prawdopodobieństwo klasy pozytywnej, a nie negatywnej (rozdział 4)."
        )
    if looks_like_confidence(model, figures):
        yield (
            f"Żadna prognoza w kolumnie „{name}” nie jest mniejsza niż 0,5. To zapewne "
            "prawdopodobieństwo klasy przewidzianej, a nie pozytywnej, i wtedy wszystkie wyniki są "
            "błędne. Wskaż kolumnę z przewidzianą klasą opcją --predicted."
        )
    if rest := model.get("calibration_without_certain"):
        slopes = model["calibration"]["slope"], rest["slope"]["value"]
        if abs(slopes[0] - slopes[1]) > SLOPE_CHANGE:
            yield (
                f"Nachylenie modelu „{name}” zależy od prognoz równych 0 albo 1 (liczba takich "
                f"wierszy: {model['certain_forecasts']}): z nimi wynosi {number(slopes[0], 2)}, "
                f"a bez nich {number(slopes[1], 2)} (rozdział 8)."
            )


def _infinite(subject: str, rows: int) -> str:
    return (
        f"{subject} jest nieskończony, bo prawdziwa klasa dostała prawdopodobieństwo 0 (liczba "
        f"takich wierszy: {rows}). Jeśli prognozy zaokrąglono, zapisz je z większą dokładnością "
        "(rozdział 2)."
    )


def _rarer(counts: Figures) -> int:
    return int(round(counts["effective_rarer"]))
