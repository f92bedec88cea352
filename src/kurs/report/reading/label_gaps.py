"""Tell a class that is named „brak” or "none" from a label that is missing."""

from kurs._core import tables
from kurs._core.tables import Column
from kurs.report.options import Options
from kurs.report.reading import many_classes, spelling
from kurs.report.reading.spelling import class_name

LIKELY_CLASSES = {"brak", "none"}  # as often the lowest step of a scale as a gap


class LabelGaps:
    """The gaps among the true classes in `label` and among the `predicted` ones.

    What is worth saying, once their rows are dropped, goes to `warnings`.
    """

    def __init__(
        self, label: Column, predicted: list[Column], forecasts: list[Column], options: Options
    ) -> None:
        self._label, self._options = label, options
        self.warnings: list[str] = []
        gaps = spelling.gaps(label)
        words = set(map(class_name, _words(gaps)))
        others = set(map(class_name, set(label.cells) - gaps))
        # Beside a yes and a no there is no room for a third class.
        self._is_yes_or_no = len(others) > 1 and spelling.are_answers(others)

        self._classes: set[str] = set()  # the words that are no gaps here
        if options.classes:
            names = options.class_labels or many_classes.names_of_classes(label, forecasts)
            self._classes = words & set(map(class_name, names))
        elif options.positive is not None:
            self._classes = words & {class_name(options.positive)}
        if not options.classes and len(others | self._classes) < 2:  # one of them is the second
            self._classes |= (words & LIKELY_CLASSES) or words
        if not self._is_yes_or_no:
            for column, confidence in zip(predicted, forecasts, strict=False):
                self._take_predicted(column, confidence, words & LIKELY_CLASSES)
            if not options.classes:
                self._refuse_doubtful(gaps)
        self.by_column = [(label, self._real(label, gaps))]
        for column in predicted:
            self.by_column.append((column, self._real(column, spelling.gaps(column))))

    def _take_predicted(self, predicted: Column, confidence: Column, words: set[str]) -> None:
        """A word that a model predicts, with some confidence, is a class."""
        undecided = words - self._classes
        if not undecided:
            return
        has_confidence = ~confidence.among(spelling.gaps(confidence))
        guesses = set(map(class_name, set(predicted.only(has_confidence).cells)))
        for word in sorted(undecided & guesses):
            self._classes.add(word)
            self.warnings.append(
                f"Etykietę „{word}” uznano za klasę, a nie za brak danych, bo model przewiduje ją "
                f"w kolumnie „{predicted.name}”."
            )

    def _refuse_doubtful(self, gaps: set[str]) -> None:
        label = self._label
        for cell in _words(gaps):
            if class_name(cell) in LIKELY_CLASSES - self._classes:
                raise label.error(
                    label.cells.index(cell),
                    f"„{cell}” (liczba wierszy: {label.cells.count(cell)}) może być klasą albo "
                    "brakiem danych. Jeśli to klasa, nazwij ją w danych inaczej, na przykład "
                    "„zero”. Jeśli to brak danych, pomiń te wiersze "
                    f"{self._options.by('ignore_label', cell)}.",
                )

    def _real(self, column: Column, seeming: set[str]) -> set[str]:
        gaps = {cell for cell in seeming if class_name(cell) not in self._classes}
        words = [f"„{cell}” ({column.cells.count(cell)})" for cell in _words(gaps)]
        if words and not self._is_yes_or_no:
            self.warnings.append(
                f"W kolumnie „{column.name}” uznano za brak danych i pominięto: "
                f"{', '.join(words)}. Jeśli to klasa, nazwij ją w danych inaczej, bo bez niej "
                "ocena jest błędna."
            )
        return gaps


def _words(gaps: set[str]) -> list[str]:
    """Return the gaps that could name a class, as an empty cell or a spreadsheet's error can't."""
    return sorted(cell for cell in gaps if cell and tables.kind_of(cell) is not tables.Kind.ERROR)
