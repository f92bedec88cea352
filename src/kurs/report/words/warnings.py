"""What may make the report's numbers misleading, and why an interval is missing."""

from collections.abc import Iterator

from kurs._core import polish
from kurs.metrics.intervals import MIN_UNITS
from kurs.report.options import Options
from kurs.report.words import rules
from kurs.report.words.rules import Figures

FEW_EVENTS = 100  # a rule of thumb for the rarer class
FEW_CLUSTERS = 30


def about(figures: Figures, options: Options) -> Iterator[str]:
    """Yield the warnings on these `figures`. They name `options` as their user types them."""
    if figures["weights_look_like_counts"]:
        yield (
            "Wagi wyglądają na liczebności: są całkowite, a każdy rodzaj obserwacji występuje w "
            "jednym wierszu. Jeśli wiersz to tyle osobnych obserwacji, wskaż tę kolumnę "
            f"{options.by('count', options.weight)}, bo teraz przedziały są o wiele za szerokie."
        )
    if figures["rows_look_repeated"]:
        yield (
            "Wiersze wyglądają na powtórzone: te same prognozy wracają z tymi samymi etykietami. "
            "Jeśli tak jest, przedziały są za wąskie, a werdykt zbyt stanowczy. Usuń kopie albo "
            f"wskaż kolumnę, która je łączy, na przykład numer klienta, {options.by('cluster')}."
        )
    yield from _about_size(figures)
    models: Figures = figures.get("models", {})
    groups = next(iter(models.values()))["groups"] if models else {}
    if len(groups) == 1:
        yield (
            f"Kolumna „{options.group}” daje tylko jedną grupę, „{next(iter(groups))}”, więc ocena "
            "grup nie mówi nic ponad ocenę całych danych."
        )
    if small := [f"„{name}”" for name, group in groups.items() if _rarer(group) < FEW_EVENTS]:
        yield (
            f"Grupy, w których rzadsza klasa ma mniej niż {FEW_EVENTS} obserwacji: "
            f"{', '.join(small)}. Różnice między grupami mogą być dziełem przypadku (rozdział 14)."
        )
    if figures.get("certain_and_wrong"):
        yield _infinite("Log-loss", figures["certain_and_wrong"])
    if figures["kind"] == "proba":
        for name, model in models.items():
            yield from _about_model(name, model, figures["positive"], options)


def _about_size(figures: Figures) -> Iterator[str]:
    is_simple = not (figures["weighted"] or figures["clusters"])
    size = "liczba" if is_simple else "efektywna liczba"
    units = "klastrów" if figures["clusters"] else "obserwacji"
    lacks_rarer = figures["effective_rarer"] < rules.MIN_IN_A_CLASS - 1e-9
    is_handful = lacks_rarer and figures["clusters"] and figures["clusters"] < figures["rows"]
    if _rarer(figures) < FEW_EVENTS:
        few = "Mało niezależnych zdarzeń" if figures["clusters"] else "Mało zdarzeń"
        counted = "klastrów z rzadszą klasą" if figures["clusters"] else "obserwacji rzadszej klasy"
        number = _shown(figures["effective_rarer"]) if is_handful else _rarer(figures)
        yield (
            f"{few}: {size} {counted} to {number}, a warto mieć "
            f"ich co najmniej {FEW_EVENTS}. Wyniki, zwłaszcza kalibracji, są mało dokładne "
            "(rozdział 10)."
        )
    if figures["effective_rows"] < MIN_UNITS - 1e-9:
        yield (
            f"Brakuje przedziałów ufności: {size} {units} to {_shown(figures['effective_rows'])}, "
            f"a potrzeba co najmniej {MIN_UNITS}."
        )
        return
    if lacks_rarer:
        yield (
            f"AUC, średnia precyzja i nachylenie nie mają przedziałów ufności: {size} {units} "
            f"rzadszej klasy to {_shown(figures['effective_rarer'])}, a potrzeba co najmniej "
            f"{rules.MIN_IN_A_CLASS}."
        )
    if is_handful:
        yield (
            "Zdarzenia pochodzą głównie z kilku klastrów, więc nie wiadomo, ile może ich przynieść "
            "następny. Przedziały dopuszczają, że poza plikiem są klastry z dużo większą liczbą "
            "zdarzeń, i dlatego są szerokie. Zawężą je przede wszystkim nowe klastry ze "
            "zdarzeniami."
        )
    elif figures["clusters"] and figures["clusters"] < FEW_CLUSTERS:
        yield (
            f"Klastrów jest tylko {figures['clusters']}, więc przedziały są szerokie. Zawężą je "
            "przede wszystkim nowe klastry, a nie kolejne wiersze w dotychczasowych."
        )


def _about_model(name: str, model: Figures, positive: str, options: Options) -> Iterator[str]:
    if model["certain_and_wrong"]:
        yield _infinite(f"Log-loss modelu „{name}”", model["certain_and_wrong"])
    if model["roc"]["auc"] < 0.5 and not model["roc"]["high"] >= 0.5:  # or it has no interval
        yield (
            f"AUC modelu „{name}” jest mniejsze niż 0,5. Raport przyjął, że to "
            f"prawdopodobieństwo klasy „{positive}”. Jeśli kolumna dotyczy drugiej klasy, wskaż "
            f"tę klasę {options.by('positive')} (rozdział 4)."
        )
    if rules.looks_like_confidence(model) and not options.predicted:
        yield (
            f"Żadna prognoza w kolumnie „{name}” nie jest mniejsza niż 0,5. To zapewne "
            "prawdopodobieństwo klasy przewidzianej, a nie pozytywnej, i wtedy wszystkie wyniki są "
            f"błędne. Wskaż kolumnę z przewidzianą klasą {options.by('predicted')}."
        )


def _infinite(subject: str, rows: int) -> str:
    return (
        f"{subject} jest nieskończony, bo prawdziwa klasa dostała prawdopodobieństwo 0 (liczba "
        f"takich wierszy: {rows}). Jeśli prognozy zaokrąglono, zapisz je z większą dokładnością "
        "(rozdział 2)."
    )


def _rarer(counts: Figures) -> int:
    return int(round(counts["effective_rarer"]))


def _shown(effective: float) -> str:
    """Round down, so that a number under a limit is never printed as the limit."""
    return polish.trimmed(int(10 * effective + 1e-6) / 10)
