"""The verdict's answers on groups, rating grades and periods."""

import math

from kurs.metrics.drift import MIN_PERIODS
from kurs.report.options import Options
from kurs.report.words import rules
from kurs.report.words.answers import Answer, enumerated, quoted
from kurs.report.words.numbers import count, side_by_side
from kurs.report.words.rules import UNSURE, Figures

CORRECTED = "Po poprawce na liczbę grup"


def groups(figures: Figures) -> Answer:
    """Return the answer on the groups, whose `figures` are given by name."""
    finding = rules.groups(figures)
    names = [name for name, group in figures.items() if rules.group(group) == finding]
    gaps = enumerated([_gap(name, figures[name]) for name in names], "; ")
    where = "w grupie" if len(names) == 1 else "w grupach"
    if finding == "miscalibrated":
        text = f"{CORRECTED} średnia prognoza odbiega od częstości {where} {gaps}."
        return Answer(
            finding, text, "Dodaj grupę do cech albo skalibruj w niej model (rozdział 14)."
        )
    if finding == UNSURE:
        text = (
            f"Za mało danych, żeby potwierdzić albo wykluczyć zgodność średniej prognozy z "
            f"częstością {where} {quoted(names)}."
        )
        if any(math.isnan(figures[name]["adjusted"]["residual"]["low"]) for name in names):
            text += " Grupa, która ma zbyt mało niezależnych obserwacji albo klastrów, "
            text += "nie dostaje przedziału, nawet gdy różnica wygląda na dużą."
        return Answer(finding, text)
    step = "Obejrzyj też krzywe kalibracji w grupach, bo średnia nie pokazuje każdego błędu."
    if finding == "slightly_off":
        text = f"{CORRECTED} odchylenie jest wykrywalne, ale małe, {where} {gaps}."
        return Answer(finding, text, step)
    return Answer(finding, "W każdej grupie średnia prognoza jest bliska częstości.", step)


def _gap(name: str, group: Figures) -> str:
    forecast, rate = side_by_side(group["mean_forecast"], group["prevalence"])
    return f"„{name}” (prognoza {forecast}, częstość {rate})"


def grades(figures: Figures) -> Answer:
    """Return the answer on the rating grades, whose `figures` are given by name."""
    finding = rules.grades(figures)
    if finding == "too_low":
        names = quoted(rules.grades_too_low(figures))
        text = f"Klasy ratingowe z zaniżonym PD, po poprawce na liczbę testów: {names}."
        return Answer(finding, text, "Sprawdź, czy to nie wspólny zły okres (rozdział 21).")
    if finding == UNSURE:
        text = "Za mało danych, żeby ocenić PD: każda klasa ma zbyt mało niezależnych obserwacji."
        return Answer(finding, text)
    text = "Po poprawce na liczbę testów w żadnej klasie ratingowej nie wykryto zaniżonego PD."
    return Answer(finding, text, "Zobacz w tabeli klas, jak duże ryzyko dopuszczają przedziały.")


def drift(model: Figures, options: Options) -> Answer:
    """Return the answer on a `model`'s periods. Its advice names one of the `options`."""
    finding, alarms, shift = rules.drift(model), model["drift"]["alarms"], model["drift"]["shift"]
    if alarms is None:
        text = f"Za mało danych, żeby ocenić dryf: okresów jest mniej niż {MIN_PERIODS}."
        return Answer(finding, text, f"Poczekaj na kolejne albo skróć je {options.by('period')}.")
    if finding == UNSURE:
        return Answer(finding, f"Za mało danych, żeby ocenić dryf: {_lacking(model)}.")
    if finding == "no_alarms":
        text = (
            "Nie wykryto dryfu: średnia reszta nie zmienia się bardziej, niż tłumaczą jej wahania."
        )
        if rules.rarer_in_periods(model) < rules.EVENTS_FOR_NO_DRIFT:
            text += (
                f" Rzadsza klasa ma jednak mniej niż {rules.EVENTS_FOR_NO_DRIFT} obserwacji, "
                "więc niezauważone mogło pozostać nawet podwojenie częstości."
            )
        return Answer(
            finding, text, "Monitoruj dalej, bo mała zmiana ujawnia się późno (rozdział 20)."
        )
    if finding == "possible_shift":
        step = "Obejrzyj wykres reszt, poszukaj przyczyny i monitoruj dalej (rozdział 20)."
        return Answer(finding, _possible_shift(model["drift"]["possible_shift"]), step)
    sentences, single = ["Wykryto dryf."], alarms
    if shift is not None:
        sentences.append(_shift(shift, list(model["periods"])))
        single = [name for name in alarms if name not in shift["periods"]]
    if single:
        where = "w okresie" if len(single) == 1 else "w okresach"
        sentences.append(f"Średnia reszta wychodzi poza granice {where} {enumerated(single)}.")
    step = (
        "Poszukaj przyczyny, zanim zaktualizujesz model (rozdział 20). Zmiana nie musi być trwała: "
        "monitor traktuje wahania kolejnych okresów jako niezależne, więc sezon albo długie, "
        "przejściowe wahanie wygląda tak samo. Jeśli sąsiednie okresy są do siebie podobne, "
        f"wydłuż je {options.by('period')}."
    )
    return Answer(finding, " ".join(sentences), step)


def _lacking(model: Figures) -> str:
    events, effect = rules.rarer_in_periods(model), model["drift"]["design_effect"]
    if events < rules.MIN_EVENTS:
        return f"rzadsza klasa ma mniej niż {rules.MIN_EVENTS} obserwacji"
    if math.isnan(effect):
        return (
            "alarmu nie ma, ale w okresach jest zbyt mało klastrów, żeby odróżnić trwałą zmianę "
            "od różnic między klastrami"
        )
    return (
        "alarmu nie ma, ale różnice między klastrami mogłyby ukryć nawet dużą zmianę. Obserwacji "
        f"rzadszej klasy jest {count(events)}, ale ich efektywna liczba w tym teście to "
        f"{count(math.floor(events / effect))}, a warto mieć {rules.EVENTS_FOR_NO_DRIFT}"
    )


def _possible_shift(shift: Figures) -> str:
    inside, outside = side_by_side(shift["inside"], shift["outside"])
    return (
        "Średnia reszta (częstość minus średnia prognoza) zmieniła się bardziej, niż tłumaczy "
        f"sam przypadek: mniej więcej od okresu {shift['periods'][0]} wynosi "
        f"{inside}, a wcześniej {outside}. Te okresy nie "
        "wystarczają, żeby odróżnić trwały dryf od zwykłych wahań, wspólnych dla obserwacji "
        "z jednego okresu, ani żeby ustalić, czy zmiana ma jeden początek."
    )


def _shift(shift: Figures, periods: list[str]) -> str:
    first, last = shift["periods"][0], shift["periods"][-1]
    when = f"W okresie {first}" if first == last else f"W okresach od {first} do {last}"
    others = "we wcześniejszych" if last == periods[-1] else "w pozostałych"
    inside, outside = side_by_side(shift["inside"], shift["outside"])
    return (
        f"{when} średnia reszta (częstość minus średnia prognoza) wynosi "
        f"{inside}, a {others} {outside}. Początek i koniec zmiany są przybliżone."
    )
