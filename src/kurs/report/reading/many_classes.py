"""Pair each row's true class with one of the columns of forecasts."""

import os
import re
from collections import Counter
from dataclasses import replace

import numpy as np

from kurs._core import polish
from kurs._core.tables import Column
from kurs.errors import KursError
from kurs.report.options import Options
from kurs.report.reading import spelling
from kurs.report.reading.spelling import class_name


def numbered(
    label: Column, forecasts: list[Column], options: Options
) -> tuple[np.ndarray, list[str]]:
    """Return the place among `forecasts` of each class in `label`, and the classes' names."""
    cells = dict.fromkeys(label.cells)
    present = set(map(class_name, cells))
    if options.class_labels:
        names, labels = [column.name for column in forecasts], options.class_labels
    else:
        names = labels = names_of_classes(label, forecasts)
    if len(_classes(labels)) < len(labels):
        raise KursError(f"Dwie kolumny z prognozami mają tę samą klasę: {', '.join(labels)}.")
    places = {class_name(name): place for place, name in enumerate(labels)}
    if strangers := [cell for cell in cells if class_name(cell) not in places]:
        cell = strangers[0]
        raise label.error(
            label.cells.index(cell),
            f"klasa „{cell[:40]}” (liczba wierszy: {label.cells.count(cell)}) nie ma kolumny "
            f"z prognozami. Dopisz tę kolumnę po {options.named('classes')} albo pomiń te wiersze "
            f"{options.by('ignore_label', cell[:40])}. Jeśli kolumny nazywają się inaczej niż "
            f"klasy, podaj etykietę każdej z nich, po kolei, {options.by('class_labels')}.",
        )
    if len(present) < 2:
        raise KursError(f"Kolumna „{label.name}” ma tylko jedną klasę. Do oceny potrzeba dwóch.")
    return label.coded({cell: places[class_name(cell)] for cell in cells}), names


def names_of_classes(label: Column, forecasts: list[Column]) -> list[str]:
    """Return the class that each header of `forecasts` names, read so as to fit `label` best."""
    present = set(map(class_name, set(label.cells))) - {""}
    readings = _cores([column.name for column in forecasts])
    return max(readings, key=lambda names: len(present & _classes(names)))


def from_one_hot(outcomes: list[Column], forecasts: list[Column]) -> tuple[Column, list[str]]:
    """Return one column of labels for `outcomes`, which have a 1 in the true class's column.

    A label is the name of the class's column in `forecasts`. A row with a gap has none.
    With the column come the warnings, which show the pairs unless their names are the same.
    """
    happened = np.array([_zeros_and_ones(column) for column in outcomes])
    name = ", ".join(column.name for column in outcomes)
    complete = (happened >= 0).all(axis=0)
    wrong = complete & (happened.sum(axis=0) != 1)
    if wrong.any():
        index = wrong.argmax()
        raise KursError(
            f"Kolumny „{name}”, wiersz {outcomes[0].rows[index]}: liczba jedynek to "
            f"{happened[:, index].sum()}, a prawdziwa ma być dokładnie jedna klasa."
        )
    ours, theirs = ([column.name for column in side] for side in (outcomes, forecasts))
    classes, warnings = _paired_by_name(ours, theirs), []
    if not classes:
        _refuse_words_out_of_order(ours, theirs)
        classes = theirs
        pairs = ", ".join(f"„{a}” z „{b}”" for a, b in zip(ours, classes, strict=True))
        warnings.append(
            "Kolumny z wynikami i z prognozami nie nazywają klas tak samo, więc połączono je "
            f"według kolejności: {pairs}. Jeśli to złe pary, ocena jest błędna: popraw kolejność "
            "albo nazwij kolumny tak jak y_klon i p_klon."
        )
    cells = np.where(complete, np.array(classes, object)[happened.argmax(axis=0)], "").tolist()
    return replace(outcomes[0], name=name, cells=cells), warnings


def _zeros_and_ones(column: Column) -> np.ndarray:
    """A gap gives -1."""
    codes = dict.fromkeys(spelling.gaps(column), -1)
    for cell in dict.fromkeys(column.cells):
        if spelling.answer(cell) in ("0", "1"):
            codes[cell] = int(spelling.answer(cell))
        elif cell not in codes:
            raise column.error(column.cells.index(cell), f"„{cell[:40]}” to ani 0, ani 1.")
    return column.coded(codes)


def _paired_by_name(outcomes: list[str], forecasts: list[str]) -> list[str]:
    """Return each outcome's forecast, as y_kot has p_kot, or nothing unless all have one."""
    readings = {frozenset(_classes(names)): names for names in _cores(forecasts)}
    for ours in _cores(outcomes):
        theirs = readings.get(frozenset(_classes(ours)))
        if theirs and len(_classes(ours)) == len(ours):
            by_class = dict(zip(map(class_name, theirs), forecasts, strict=True))
            return [by_class[class_name(name)] for name in ours]
    return []


def _refuse_words_out_of_order(outcomes: list[str], forecasts: list[str]) -> None:
    """Order pairs the columns, unless a word that two of them share speaks against it."""
    ours, theirs = _own_words(outcomes), _own_words(forecasts)
    for outcome, by_order in zip(outcomes, forecasts, strict=True):
        by_word = [forecast for forecast in forecasts if ours[outcome] & theirs[forecast]]
        if by_word and by_order not in by_word:
            raise KursError(
                f"Nie wiem, która prognoza dotyczy kolumny „{outcome}”: według kolejności "
                f"„{by_order}”, a według nazwy „{by_word[0]}”. Popraw kolejność albo nazwij "
                "kolumny tak jak y_klon i p_klon."
            )


def _own_words(headers: list[str]) -> dict[str, set[str]]:
    """Return the words that only one of `headers` has. A number or a letter or two is no word."""
    words = {}
    for header in headers:
        spaced = "".join(f" {letter}" if letter.isupper() else letter for letter in header)
        text = polish.folded(f"{header} {spaced}")  # both IS_KOT and isKot have "kot"
        words[header] = set(re.findall(r"[^\W\d]{3,}", text))
    uses = Counter(word for some in words.values() for word in some)
    return {header: {word for word in words[header] if uses[word] == 1} for header in headers}


def _cores(headers: list[str]) -> list[list[str]]:
    """Return the headers, and then without ever more of what they share: `probability(` and `)`."""
    start = os.path.commonprefix(headers)
    end = os.path.commonprefix([header[::-1] for header in headers])[::-1]
    # An ending never starts inside a number: p_10 and p_20 are not classes 1 and 2.
    endings = ["", *(end[mark.start() :] for mark in re.finditer(r"\D", end))]
    return [
        [header[cut:].removesuffix(ending) for header in headers]
        for cut in range(len(start) + 1)
        for ending in endings
    ]


def _classes(names: list[str]) -> set[str]:
    return set(map(class_name, names))
