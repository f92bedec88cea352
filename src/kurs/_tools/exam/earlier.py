"""Read from an earlier exam's files what it asked, so that a retake asks something else."""

import re
from dataclasses import dataclass
from pathlib import Path

from bs4 import BeautifulSoup

from kurs._core.polish import key
from kurs._tools.content.quiz import Question
from kurs._tools.exam.forms import KEY, TO_PRINT
from kurs.errors import KursError

NAMES_HEADER = "Nazwa w banku"
SAME_QUESTION = 0.5  # of the words are common to a question and to its earlier wording


@dataclass
class EarlierExam:
    folder: Path
    names: set[str]  # of its templates, each as its `key`
    questions: list[set[str]]  # the words of each quiz question, with those of its options

    def asked(self, question: Question) -> bool:
        """Return whether the exam had this quiz `question`, in these or in similar words."""
        words = _words(" ".join([question.text, *(option.text for option in question.options)]))
        return any(
            len(words & earlier) >= SAME_QUESTION * len(words | earlier)
            for earlier in self.questions
        )


def read_earlier(place: Path) -> EarlierExam:
    """Return what the exam at `place` asked. That is its folder, or any file in the folder."""
    folder = place.parent if place.is_file() else place
    table = _page(folder / KEY).find("table")
    if table is None or NAMES_HEADER not in table.text:
        raise KursError(f"Plik {folder / KEY} nie jest kluczem egzaminu: nie ma tabeli zadań.")
    names = {key(cell.text) for cell in table.select("td:nth-of-type(2)")}
    questions = [
        _words(" ".join(part.text for part in section.select("p, li")))
        for section in _page(folder / TO_PRINT).select("article:first-of-type section")
        if section.text.strip().startswith("Pytanie")
    ]
    return EarlierExam(folder, names, questions)


def _page(path: Path) -> BeautifulSoup:
    if not path.is_file():
        raise KursError(
            f"Nie ma pliku {path}. W opcji --exclude podaj folder wcześniejszego egzaminu."
        )
    return BeautifulSoup(path.read_bytes(), "html.parser")


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{4,}", key(text)))
