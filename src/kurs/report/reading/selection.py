"""The columns that were asked for, and which of their rows stay."""

import numpy as np

from kurs._core.tables import Column
from kurs.errors import KursError
from kurs.report.options import Options
from kurs.report.reading import many_classes, spelling
from kurs.report.reading.label_gaps import LabelGaps


class Selection:
    """Columns by the names that the options give them. A row is dropped from all at once."""

    def __init__(self, columns: dict[str, Column], options: Options) -> None:
        self._columns, self._options = columns, options
        self.warnings: list[str] = []
        labels = [columns[name] for name in options.labels]
        if not labels[0].cells:
            raise KursError(f"Pod nagłówkiem „{labels[0].name}” nie ma żadnych danych.")
        self.label = labels[0]
        if len(labels) > 1:
            self.label, self.warnings = many_classes.from_one_hot(labels, self.forecasts)

    def __getitem__(self, name: str) -> Column:
        return self._columns[name]

    @property
    def forecasts(self) -> list[Column]:
        return [self[name] for name in self._options.forecasts]

    def keep(self, rows: np.ndarray) -> int:
        """Keep the rows at which `rows` is true, and return how many were dropped."""
        if not rows.any():
            raise KursError("Po pominięciu wierszy nie zostaje żaden.")
        if not rows.all():
            self._columns = {name: column.only(rows) for name, column in self._columns.items()}
            self.label = self.label.only(rows)
        return int((~rows).sum())

    def drop_ignored(self) -> int:
        """Drop the rows whose label is to be ignored, and return their number."""
        names = set(map(spelling.class_name, self._options.ignore_label))
        ignored = {cell for cell in set(self.label.cells) if spelling.class_name(cell) in names}
        return self.keep(~self.label.among(ignored))

    def drop_missing(self) -> int:
        """Drop the rows with a gap and return their number, or refuse unless that was asked for."""
        gaps = self._gaps()
        missing = np.any([rows for _, rows in gaps], axis=0)
        if missing.any() and not self._options.drop_missing:
            index = missing.argmax()
            column = next(column for column, rows in gaps if rows[index])
            cell = column.cells[index]
            problem = f"„{cell}” to brak danych" if cell else "pusta komórka"
            raise column.error(
                index,
                f"{problem} (liczba wierszy z brakami: {missing.sum()}). "
                f"Uzupełnij je albo pomiń {self._options.by('drop_missing', True)}.",
            )
        return self.keep(~missing)

    def _gaps(self) -> list[tuple[Column, np.ndarray]]:
        """A group or a grade may be empty: it is then one of its own."""
        options = self._options
        predicted = [self[name] for name in options.predicted]
        labels = LabelGaps(self.label, predicted, self.forecasts, options)
        self.warnings += labels.warnings
        words = list(labels.by_column)
        others = [options.cluster, options.weight, options.count, options.time]
        for column in self.forecasts + [self[name] for name in others if name is not None]:
            words.append((column, spelling.gaps(column)))
        return [(column, column.among(cells)) for column, cells in words]
