"""Take columns from a table in memory, or from Parquet."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from kurs.errors import KursError
from kurs.report.reading import table
from kurs.report.reading.table import Column


def from_memory(data: Any, names: list[str]) -> list[Column]:
    polars = sys.modules.get("polars")
    if polars and isinstance(data, polars.DataFrame | polars.LazyFrame):
        return _from_polars(data.lazy(), names)
    if isinstance(data, Mapping):
        header = list(data)
        chosen = [header[place] for place in table.places_of(header, names)]
        arrays = {name: np.asarray(data[name]) for name in chosen}
        if len({array.shape for array in arrays.values()}) > 1 or arrays[chosen[0]].ndim != 1:
            raise KursError("Kolumny w słowniku muszą być jednowymiarowe i mieć tę samą długość.")
        data = pd.DataFrame(arrays)
    if not isinstance(data, pd.DataFrame):
        raise KursError("Podaj ścieżkę pliku, tabelę pandas lub polars albo słownik z kolumnami.")
    table.limit_rows(len(data))
    return [
        Column(
            table.text_of(data.columns[place]),
            data.iloc[:, place].astype("string").fillna("").str.strip().tolist(),
            data.index.to_numpy(),
        )
        for place in table.places_of(list(data.columns), names)
    ]


def from_parquet(path: Path, names: list[str]) -> list[Column]:
    import polars as pl  # slow to import, and only this needs it

    try:
        columns = _from_polars(pl.scan_parquet(path, glob=False), names)
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException):
        raise KursError(f"Plik {path.name} jest uszkodzony albo ma inny format.") from None
    for column in columns:
        column.rows = column.rows + 1
    return columns


def _from_polars(frame: Any, names: list[str]) -> list[Column]:
    import polars as pl

    table.limit_rows(rows := frame.select(pl.len()).collect().item())
    schema = frame.collect_schema()
    chosen = [schema.names()[place] for place in table.places_of(schema.names(), names)]
    columns, size = [], 0
    for name in chosen:
        if schema[name].is_nested():
            raise KursError(
                f"Kolumna „{name}” ma w komórkach listy. Rozdziel ją na osobne kolumny."
            )
        cells = frame.select(pl.nth(schema.names().index(name))).collect().to_series()
        cells = cells.cast(pl.String)
        size += cells.str.len_bytes().cast(pl.Int64).sum()
        table.limit(size / 10**6, table.MAX_TEXT_MB, "MB tekstu")
        cells = cells.str.strip_chars().fill_null("")
        columns.append(Column(name.strip(), cells.to_list(), np.arange(rows)))
    return columns
