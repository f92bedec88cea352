"""From a file or a table to arrays. No row is dropped unless that was asked for, and counted."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from kurs.errors import KursError
from kurs.metrics.sampling import Sample
from kurs.report.options import Options
from kurs.report.reading import cells, dates, files, frames, labels
from kurs.report.reading.table import Column

SUM_TOLERANCE = 0.005  # for each class, which admits forecasts rounded to two decimals

Parts = dict[str, np.ndarray]  # row positions by a name


@dataclass
class Rows:
    label: str
    sample: Sample  # with many classes, its `y` holds their numbers
    positive: str | None
    forecasts: dict[str, np.ndarray]  # by the model or, with many classes, by the class
    dropped: dict[str, int]
    warnings: list[str]
    groups: Parts = field(default_factory=dict)
    grades: Parts = field(default_factory=dict)
    periods: Parts = field(default_factory=dict)


def read(source: Any, options: Options) -> Rows:
    names = list(dict.fromkeys(options.columns))
    found = (files.from_file if isinstance(source, Path) else frames.from_memory)(source, names)
    table = dict(zip(names, found, strict=True))
    dropped = _drop(table, options)
    label = table[options.label]
    w = (
        np.ones(len(label.cells))
        if options.weight is None
        else cells.weights(table[options.weight])
    )
    dropped["zero_weight"] = _keep(table, w > 0)
    y, positive, forecasts, warnings = _outcomes(table, options)
    cluster = None if options.cluster is None else cells.clusters(table[options.cluster])
    rows = Rows(label.name, Sample(y, w[w > 0], cluster), positive, forecasts, dropped, warnings)
    if options.group is not None:
        rows.groups = cells.groups(table[options.group])
    if options.rating is not None:
        rows.grades = cells.groups(table[options.rating])
    if options.time is not None:
        rows.periods = dates.periods(table[options.time], options.period)
    return rows


def _drop(table: dict[str, Column], options: Options) -> dict[str, int]:
    label = table[options.label]
    if not label.cells:
        raise KursError(f"Pod nagłówkiem „{label.name}” nie ma żadnych danych.")
    ignored = {cell for value in options.ignore_label for cell in labels.spelt(label, value)}
    dropped = {"ignored_label": _keep(table, ~label.among(ignored))}
    needed = [*options.forecasts, *options.predicted, options.cluster, options.weight, options.time]
    gaps = [(label, label.among(labels.gaps(label, options.classes)))]
    for name in (name for name in needed if name is not None):
        words = (
            labels.gaps(table[name], []) if name in options.predicted else cells.gaps(table[name])
        )
        gaps.append((table[name], table[name].among(words)))
    missing = np.any([rows for _, rows in gaps], axis=0)
    if missing.any() and not options.drop_missing:
        index = missing.argmax()
        column = next(column for column, rows in gaps if rows[index])
        cell = column.cells[index]
        raise column.error(
            index,
            f"{f'„{cell}” to brak danych' if cell else 'pusta komórka'} (liczba wierszy z brakami: "
            f"{missing.sum()}). Uzupełnij je albo pomiń opcją --drop-missing.",
        )
    return dropped | {"missing": _keep(table, ~missing)}


def _keep(table: dict[str, Column], rows: np.ndarray) -> int:
    if not rows.any():
        raise KursError("Po pominięciu wierszy nie zostaje żaden.")
    for column in table.values() if not rows.all() else []:
        column.keep(rows)
    return int((~rows).sum())


def _outcomes(
    table: dict[str, Column], options: Options
) -> tuple[np.ndarray, str | None, dict[str, np.ndarray], list[str]]:
    label, columns = table[options.label], [table[name] for name in options.forecasts]
    if options.classes:
        y, names = labels.many(label, [column.name for column in columns])
        values, notes = _probabilities(columns)
        sums = np.sum(values, axis=0)
        for index in np.flatnonzero(np.abs(sums - 1) > SUM_TOLERANCE * len(names) + 1e-9)[:1]:
            raise KursError(
                f"W wierszu {label.rows[index]} prawdopodobieństwa klas dają razem "
                f"{f'{sums[index]:.3f}'.replace('.', ',')}, a nie 1. Czy podano wszystkie klasy?"
            )
        return y, None, dict(zip(names, values, strict=True)), notes
    found = labels.binary(label, options.positive)
    values, notes = (
        (list(map(cells.numbers, columns)), []) if options.score else _probabilities(columns)
    )
    for index, name in enumerate(options.predicted):
        chosen = labels.is_positive(table[name], found)
        values[index] = np.where(chosen, values[index], 1 - values[index])
    forecasts = {column.name: p for column, p in zip(columns, values, strict=True)}
    return found.y, found.positive, forecasts, found.warnings + notes


def _probabilities(columns: list[Column]) -> tuple[list[np.ndarray], list[str]]:
    found = list(map(cells.probabilities, columns))
    return [values for values, _ in found], [note for _, notes in found for note in notes]
