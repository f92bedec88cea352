"""The verdict: for each question a finding, the sentence that says it, and the next step.

docs/report.md has the rules. A finding is a word for programs, and the rest is for people.
"""

import math
from collections.abc import Iterator
from typing import Any

from scipy import stats

from kurs.report.words.numbers import number, p_value, with_interval
from kurs.report.words.warnings import looks_like_confidence

MIN_EVENTS = 10  # effective rows of the rarer class
USELESS_AUC = 0.55
SLOPES, OFFSETS = (0.8, 1.25), (-0.2, 0.2)  # within them a deviation is called slight
SLIGHT_ECE = 0.2  # of the Brier score of a constant forecast
Z = 2.394  # three tests of calibration share the level 0.05
UNSURE = "too_little_data"
MORE_DATA = "Zbierz więcej obserwacji; ich liczbę oszacujesz według rozdziału 10."

Figures = dict[str, Any]
Finding = tuple[str, str, str]


def on(figures: Figures) -> Iterator[Figures]:
    found = _of_classes(figures) if figures["kind"] == "classes" else _of_models(figures)
    for model, topic, (finding, text, step) in found:
        yield {"model": model, "topic": topic, "finding": finding, "text": text, "next_step": step}


def _of_models(figures: Figures) -> Iterator[tuple[str | None, str, Finding]]:
    enough = figures["effective_rarer"] >= MIN_EVENTS - 1e-9
    for name, model in figures["models"].items():
        if figures["kind"] == "proba" and looks_like_confidence(model, figures):
            text = "Ta kolumna wygląda na pewność klasy przewidzianej, więc ocena może być błędna."
            yield name, "input", ("doubtful", text, "Jeśli tak jest, dodaj opcję --predicted.")
        if model.get("reversed"):
            text = (
                "Skala biegnie odwrotnie: im wyższy wynik, tym rzadsza jest klasa pozytywna. "
                "Wszystkie miary policzono po jej odwróceniu."
            )
            yield name, "input", ("reversed", text, "Sprawdź, czy taki kierunek był zamierzony.")
        yield name, "ranking", _ranking(model["roc"], enough)
        if figures["kind"] == "proba":
            yield name, "calibration", _calibration(model, enough, figures["prevalence"])
            yield name, "decisions", _decisions(model, enough, figures)
            if model["grades"]:
                yield name, "grades", _grades(model["grades"])
            if "drift" in model:
                yield name, "drift", _drift(model)
    if figures["comparisons"]:
        yield None, "comparison", _comparison(figures, enough)
    if figures["kind"] == "score":
        text = "To nie są prawdopodobieństwa, więc raport nie ocenia kalibracji ani kosztów."
        yield (
            None,
            "calibration",
            ("not_applicable", text, "Wyniki skalibrujesz jak w rozdziale 6."),
        )


def _ranking(roc: Figures, enough: bool) -> Finding:
    auc = f"AUC wynosi {with_interval(roc)}"
    if enough and roc["low"] > 0.5:
        step = "Sprawdź w tabeli progów, czy precyzja i czułość wystarczą w twoim zastosowaniu."
        return "better_than_chance", f"Model porządkuje obserwacje lepiej niż losowo: {auc}.", step
    if enough and roc["high"] < 0.5:
        step = "Sprawdź, czy kolumna nie dotyczy drugiej klasy."
        return "worse_than_chance", f"Model porządkuje obserwacje odwrotnie: {auc}.", step
    if enough and roc["high"] < USELESS_AUC:
        step = "Poszukaj lepszych cech, bo kalibracja nie poprawi rankingu."
        return "like_chance", f"Ranking prawie nie różni się od losowego: {auc}.", step
    return UNSURE, f"Za mało danych, żeby ocenić ranking: {auc}.", MORE_DATA


def _calibration(model: Figures, enough: bool, prevalence: float) -> Finding:
    line = model.get("calibration_without_certain") or model["intervals"]
    slope, offset, test = line["slope"], line["offset"], model["consistency"]
    evidence = (
        f"nachylenie {with_interval(slope)}, "
        f"wyraz wolny (przy nachyleniu 1) {with_interval(offset)}"
        f"{' (oba bez prognoz równych 0 albo 1)' * (line is not model['intervals'])}, "
        f"wartość p testu kalibracji {p_value(test['p_value'])}"
    )
    faults = []
    if abs(offset["value"]) > Z * offset["standard_error"] + 1e-9:
        faults.append("średnio za niskie" if offset["value"] > 0 else "średnio za wysokie")
    if abs(slope["value"] - 1) > Z * slope["standard_error"] + 1e-9:
        kinds = ["odwrócone", "zbyt pewne", "niedostatecznie pewne"]
        faults.append(kinds[(slope["value"] > 0) + (slope["value"] > 1)])
    if model["certain_and_wrong"]:
        faults.append("czasem całkowicie pewne, a błędne")
    rejected = faults or test["p_value"] < 0.05 / 3
    constant = len(test["forecast"]) == 1  # it has no slope, however much data there is
    close = (
        (constant or _within(slope, SLOPES))
        and _within(offset, OFFSETS)
        and not model["certain_and_wrong"]
    )
    if not enough or not (rejected or close):
        return (
            UNSURE,
            f"Za mało danych, żeby potwierdzić kalibrację albo ją wykluczyć: {evidence}.",
            MORE_DATA,
        )
    if not rejected and test["p_value"] >= 0.05:
        step = "Powtarzaj tę ocenę na nowych danych i w ważnych grupach (rozdział 14)."
        return "calibrated", f"Prognozy zgadzają się z częstościami: {evidence}.", step
    if not rejected or (close and test["ece"] < SLIGHT_ECE * prevalence * (1 - prevalence)):
        step = "Sprawdź na krzywej kalibracji okolice swojego progu."
        return (
            "slightly_off",
            f"Odchylenie od kalibracji jest wykrywalne, ale małe: {evidence}.",
            step,
        )
    fault = f"są {' oraz '.join(faults)}" if faults else "odbiegają od częstości"
    step = "Zanim użyjesz ich jako prawdopodobieństw, skalibruj je na osobnych danych (rozdział 9)."
    return "miscalibrated", f"Prognozy {fault}: {evidence}.", step


def _within(found: Figures, bounds: tuple[float, float]) -> bool:
    return bool(bounds[0] <= found["low"] and found["high"] <= bounds[1])


def _decisions(model: Figures, enough: bool, figures: Figures) -> Finding:
    saving, threshold = model["intervals"]["saving"], figures["threshold"]
    rule = f"„zawsze {'pozytywna' if figures['prevalence'] > threshold else 'negatywna'}”"
    where = f"przy progu {number(threshold)}"
    amount = f"oszczędność na jednej obserwacji wynosi {with_interval(saving)}"
    if not enough or (saving["low"] <= 0 <= saving["high"] and saving["standard_error"]):
        text = f"Za mało danych, żeby stwierdzić, czy {where} model jest tańszy od reguły {rule}"
        finding = UNSURE, f"{text}: {amount}.", MORE_DATA
    elif saving["low"] > 0:
        text = f"Decyzje {where} są tańsze niż najlepsza reguła bez modelu, {rule}: {amount}."
        finding = (
            "useful",
            text,
            "Sprawdź na krzywej decyzyjnej, czy tak jest też przy zbliżonych kosztach.",
        )
    elif saving["high"] < 0:
        text = f"Decyzje {where} są droższe niż reguła {rule}: {amount}."
        finding = "harmful", text, "Skalibruj model, zanim użyjesz go przy tym progu."
    else:
        text = (
            f"Decyzje {where} są takie same jak według reguły {rule}, więc model nic nie zmienia."
        )
        finding = "no_effect", text, "Zobacz na krzywej decyzyjnej, przy jakich kosztach by pomógł."
    if figures["costs"]["given"]:
        return finding
    return *finding[:2], "Ten wniosek zakłada równe koszty obu pomyłek. Podaj własne opcją --costs."


def _grades(grades: Figures) -> Finding:
    if low := [name for name, grade in grades.items() if grade["p_value"] < 0.05 / len(grades)]:
        text = f"Klasy ratingowe z zaniżonym PD, po poprawce na liczbę testów: {', '.join(low)}."
        return "too_low", text, "Sprawdź, czy to nie wspólny zły okres (rozdział 21)."
    text = "Po poprawce na liczbę testów w żadnej klasie ratingowej nie wykryto zaniżonego PD."
    return "not_rejected", text, "Zobacz w tabeli klas, jak duże ryzyko dopuszczają przedziały."


def _drift(model: Figures) -> Finding:
    alarms, reference = model["drift"]["alarms"], model["drift"]["reference"]
    if alarms is None:
        step = "Poczekaj na kolejne okresy albo skróć je opcją --period."
        return UNSURE, "Za mało danych, żeby ocenić dryf: okresów jest mniej niż sześć.", step
    later = len(model["periods"]) - len(reference)
    text = (
        f"Średnia reszta wychodzi poza granice z początkowych okresów w {len(alarms)} z {later} "
        "późniejszych; bez dryfu zdarza się to średnio w jednym okresie na dwadzieścia."
    )
    if 0 < len(alarms) <= stats.binom.ppf(0.95, later, 0.05):
        return "few_alarms", text, "Tyle alarmów może dać sam przypadek. Obejrzyj wykres reszt."
    if alarms:
        return "alarms", text, "Poszukaj przyczyny, zanim zaktualizujesz model (rozdział 20)."
    return "no_alarms", text, "Monitoruj dalej, bo tak wykrywa się tylko duże zmiany (rozdział 20)."


def _comparison(figures: Figures, enough: bool) -> Finding:
    """Compare the best two, by a proper score where there is one."""
    models = figures["models"]
    if figures["kind"] == "score":
        measure, title = "", "AUC"
        best = sorted(models, key=lambda name: -models[name]["roc"]["auc"])[:2]
    else:
        finite = all(math.isfinite(model["log_loss"]["score"]) for model in models.values())
        measure, title = ("log_loss", "log-lossu") if finite else ("brier", "wskaźnika Briera")
        best = sorted(models, key=lambda name: models[name][measure]["score"])[:2]
    pair = next(c for c in figures["comparisons"] if {c["first"], c["second"]} == set(best))
    found = pair["intervals"][measure] if measure else pair
    amount = (
        f"różnica {title} („{pair['first']}” minus „{pair['second']}”) "
        f"wynosi {with_interval(found)}"
    )
    if enough and (found["low"] > 0 or found["high"] < 0):
        step = "Oceń, czy ta różnica jest dość duża, żeby uzasadnić zmianę modelu (rozdział 15)."
        return "differ", f"Model „{best[0]}” jest lepszy niż „{best[1]}”: {amount}.", step
    return UNSURE, f"Za mało danych, żeby wskazać lepszy model: {amount}.", MORE_DATA


def _of_classes(figures: Figures) -> Iterator[tuple[None, str, Finding]]:
    intervals, top = figures["intervals"], figures["top_label"]
    measure, title = (
        ("brier", "wskaźniku Briera")
        if figures["certain_and_wrong"]
        else ("log_loss", "log-lossie")
    )
    gain, enough = intervals[f"{measure}_gain"], figures["effective_rows"] >= 2 * MIN_EVENTS
    amount = (
        f"zysk na {title} wynosi {with_interval(gain)}, "
        f"a trafność {with_interval(intervals['accuracy'])} "
        f"wobec {number(figures['baseline']['accuracy'])} dla najczęstszej klasy"
    )
    if enough and gain["low"] > 0:
        step = "Sprawdź w tabeli klas, które z nich model rozpoznaje najsłabiej."
        yield (
            None,
            "score",
            ("better_than_constant", f"Prognozy są lepsze od stałej: {amount}.", step),
        )
    elif enough and gain["high"] < 0:
        step = "Sprawdź nazwy kolumn, a potem kalibrację."
        yield (
            None,
            "score",
            ("worse_than_constant", f"Prognozy są gorsze od stałej: {amount}.", step),
        )
    else:
        yield (
            None,
            "score",
            (UNSURE, f"Za mało danych, żeby porównać prognozy ze stałą: {amount}.", MORE_DATA),
        )
    if "consistency" in top:
        enough = top["effective_rarer"] >= MIN_EVENTS - 1e-9
        finding, text, step = _calibration(top, enough, top["prevalence"])
        yield None, "calibration", (finding, f"Oceniamy pewność wybranej klasy. {text}", step)
    if "drift" in top:
        yield None, "drift", _drift(top)
