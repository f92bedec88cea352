"""The verdict's answers on whole models: ranking, calibration, decisions and comparison."""

import math

from kurs.report.options import Options
from kurs.report.words import rules
from kurs.report.words.answers import Answer
from kurs.report.words.numbers import number, p_value, side_by_side, with_interval
from kurs.report.words.rules import UNSURE, Figures

FAULTS = {
    "too_low": "średnio za niskie",
    "too_high": "średnio za wysokie",
    "inverted": "odwrócone",
    "overconfident": "zbyt pewne",
    "underconfident": "niedostatecznie pewne",
    "certain_and_wrong": "czasem całkowicie pewne, a błędne",
}
OTHER_CLASS = "Sprawdź, czy kolumna nie dotyczy drugiej klasy."
OF_MEASURE = {"auc": "AUC", "log_loss": "log-lossu", "brier": "wskaźnika Briera"}
ON_MEASURE = {"log_loss": "log-lossie", "brier": "wskaźniku Briera"}


def ranking(model: Figures, is_score: bool) -> Answer:
    """Return the answer on a `model`'s AUC. If it `is_score`, its scale may run either way."""
    finding, auc = rules.ranking(model), f"AUC wynosi {with_interval(model['roc'])}"
    if finding == "better_than_chance":
        step = "Sprawdź w tabeli progów, czy precyzja i czułość wystarczą w twoim zastosowaniu."
        return Answer(finding, f"Model porządkuje obserwacje lepiej niż losowo: {auc}.", step)
    if finding == "worse_than_chance":
        return Answer(finding, f"Model porządkuje obserwacje odwrotnie: {auc}.", OTHER_CLASS)
    if finding == "like_chance":
        step = "Poszukaj lepszych cech, bo kalibracja nie poprawi rankingu."
        if model["distinct_forecasts"] == 1:
            return Answer(finding, "Wszystkie prognozy są równe, więc AUC wynosi 0,5.", step)
        return Answer(finding, f"Ranking prawie nie różni się od losowego: {auc}.", step)
    text = f"Za mało danych, żeby ocenić ranking: {auc}."
    if is_score and model["roc"]["auc"] < 0.5:
        text += " Dane nie rozstrzygają, w którą stronę biegnie skala, więc jej nie odwrócono."
    return Answer(finding, text)


def calibration(model: Figures, prevalence: float) -> Answer:
    """Return the answer on a `model`'s calibration, in data of this `prevalence`."""
    finding, evidence = (
        rules.calibration(model, prevalence),
        _calibration_evidence(model, prevalence),
    )
    if finding == UNSURE:
        text = f"Za mało danych, żeby potwierdzić kalibrację albo ją wykluczyć: {evidence}."
        return Answer(finding, text)
    if finding == "miscalibrated":
        faults = [FAULTS[fault] for fault in rules.calibration_faults(model) if fault in FAULTS]
        said = f"są {' oraz '.join(faults)}" if faults else "odbiegają od częstości"
        if "inverted" in rules.calibration_faults(model):
            return Answer(finding, f"Prognozy {said}: {evidence}.", OTHER_CLASS)
        step = "Zanim użyjesz ich jako prawdopodobieństw, skalibruj je na osobnych danych"
        return Answer(finding, f"Prognozy {said}: {evidence}.", f"{step} (rozdział 9).")
    if model["groups"] and rules.groups(model["groups"]) == "miscalibrated":
        text = (
            "W grupach wykryto błąd kalibracji, choć w całych danych odchylenie jest co najwyżej "
            f"małe: {evidence}."
        )
        return Answer(finding, text, "Nie poprzestawaj na ocenie całych danych (rozdział 14).")
    if finding == "slightly_off":
        text = f"Odchylenie od kalibracji jest wykrywalne, ale małe: {evidence}."
        return Answer(finding, text, "Sprawdź na krzywej kalibracji okolice swojego progu.")
    step = "Powtarzaj tę ocenę na nowych danych i w ważnych grupach (rozdział 14)."
    return Answer(finding, f"Prognozy zgadzają się z częstościami: {evidence}.", step)


def _calibration_evidence(model: Figures, prevalence: float) -> str:
    test = model["consistency"]
    tested = f"ECE {number(test['ece'])}"
    if not math.isnan(test["p_value"]):
        tested += f", wartość p testu kalibracji {p_value(test['p_value'])}"
    if "intervals" not in model:
        mean, rate = side_by_side(model["mean_forecast"], prevalence)
        return f"średnia prognoza {mean}, częstość {rate}, {tested}"
    line = (
        f"nachylenie {with_interval(model['intervals']['slope'])}, "
        f"wyraz wolny (przy nachyleniu 1) {with_interval(model['intervals']['offset'])}"
    )
    if model["certain_forecasts"]:
        line += " (oba bez prognoz równych 0 albo 1)"
    return f"{line}, {tested}"


def decisions(model: Figures, figures: Figures, options: Options) -> Answer:
    """Return the answer on a `model`'s decisions, given the report's `figures` and `options`."""
    finding, threshold = rules.decisions(model, figures), figures["threshold"]
    rule = "„zawsze pozytywna”" if figures["prevalence"] > threshold else "„zawsze negatywna”"
    at_threshold = f"przy progu {number(threshold)}"
    if not figures["costs"]["given"]:
        at_threshold += " (dla równych kosztów obu pomyłek)"
    subject = f"Decyzje {at_threshold}"
    amount = (
        f"oszczędność na jednej obserwacji wynosi {with_interval(model['intervals']['saving'])}"
    )
    elsewhere = "Zobacz na krzywej decyzyjnej, przy jakich kosztach model by pomógł."
    text, step = {
        "useful": (
            f"{subject} są tańsze niż najlepsza reguła bez modelu, {rule}: {amount}.",
            "Sprawdź na krzywej decyzyjnej, czy tak jest też przy zbliżonych kosztach.",
        ),
        "harmful": (
            f"{subject} są droższe niż reguła {rule}: {amount}.",
            "Skalibruj model, zanim użyjesz go przy tym progu.",
        ),
        "equivalent": (
            f"{subject} kosztują prawie tyle samo co reguła {rule}: {amount}.",
            elsewhere,
        ),
        "no_effect": (
            f"{subject} są w tych danych takie same jak według reguły {rule}, więc model nic nie "
            "zmienia.",
            elsewhere,
        ),
        UNSURE: (
            f"Za mało danych, żeby stwierdzić, czy {at_threshold} model jest "
            f"tańszy od reguły {rule}: {amount}.",
            "",
        ),
    }[finding]
    if not figures["costs"]["given"]:
        step = f"Ten wniosek zakłada równe koszty. Podaj własne {options.by('costs')}."
    return Answer(finding, text, step)


def comparison(figures: Figures) -> Answer:
    """Return the answer on the best two models in `figures`."""
    finding, (measure, (best, second), pair) = rules.comparison(figures), rules.best_two(figures)
    amount = (
        f"różnica {OF_MEASURE[measure]} („{pair['first']}” minus „{pair['second']}”) "
        f"wynosi {with_interval(pair if measure == 'auc' else pair['intervals'][measure])}"
    )
    if len(figures["comparisons"]) > 1 and finding == UNSURE:
        amount += ", a werdykt uwzględnia jeszcze liczbę par modeli"
    both, simpler = f"„{best}” i „{second}”", "Wybierz model prostszy albo tańszy w użyciu."
    if finding == "identical":
        same = "identyczny ranking" if measure == "auc" else "identyczne prognozy"
        step = "Jeśli to miały być różne modele, sprawdź, jak powstały obie kolumny."
        return Answer(finding, f"Modele {both} dają w tych danych {same}.", step)
    if finding == "equivalent":
        text = f"Między modelami {both} nie ma różnicy, która miałaby znaczenie: {amount}."
        return Answer(finding, text, simpler)
    if finding == UNSURE:
        return Answer(finding, f"Za mało danych, żeby wskazać lepszy model: {amount}.")
    better = f"Model „{best}” jest lepszy niż „{second}”"
    if rules.is_negligible(figures):
        return Answer(
            finding, f"{better}, ale o zbyt mało, żeby miało to znaczenie: {amount}.", simpler
        )
    step = "Oceń, czy ta różnica jest dość duża, żeby uzasadnić zmianę modelu (rozdział 15)."
    return Answer(finding, f"{better}: {amount}.", step)


def score(figures: Figures) -> Answer:
    """Return the answer on the many-class forecasts in `figures`, against a constant."""
    finding, measure, intervals = (
        rules.score(figures),
        rules.gain_measure(figures),
        figures["intervals"],
    )
    amount = (
        f"zysk na {ON_MEASURE[measure]} wynosi {with_interval(intervals[f'{measure}_gain'])}, "
        f"a trafność {with_interval(intervals['accuracy'])} "
        f"wobec {number(figures['baseline']['accuracy'])} dla najczęstszej klasy"
    )
    if finding == "better_than_constant":
        step = "Sprawdź w tabeli klas, które z nich model rozpoznaje najsłabiej."
        return Answer(finding, f"Prognozy są lepsze od stałej: {amount}.", step)
    if finding == "worse_than_constant":
        step = "Sprawdź nazwy kolumn, a potem kalibrację."
        return Answer(finding, f"Prognozy są gorsze od stałej: {amount}.", step)
    return Answer(finding, f"Za mało danych, żeby porównać prognozy ze stałą: {amount}.")
