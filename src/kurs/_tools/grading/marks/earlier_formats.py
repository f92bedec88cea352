"""Bring the fields that an earlier release stored up to today's format.

Version 0.1.0 wrote format 1 and version 0.2.0 format 3. The patterns here describe what they
wrote, so they must not follow later changes of wording.
"""

import re
from typing import Any

from kurs._tools.judging.ungradable import Reason

Fields = dict[str, Any]

SENTENCES = {
    Reason.FILE_TOO_BIG: r"plik (?P<file>.*) ma ponad (?P<limit>\d+) MB",
    Reason.FILE_UNREADABLE: r"plik (?P<file>.*) jest uszkodzony albo zaszyfrowany",
    Reason.NOT_A_NOTEBOOK: r"plik (?P<file>.*) jest uszkodzony albo nie jest notatnikiem",
    Reason.NO_NOTEBOOK: r"brak notatnika \.ipynb, jest tylko: (?P<files>.*)",
    Reason.SEVERAL_NOTEBOOKS: r"kilka różnych notatników z tym arkuszem: (?P<files>.*)",
    Reason.CODE_TOO_LONG: r"kod w pliku (?P<file>.*) ma ponad (?P<limit>\d+) znaków",
    Reason.TOO_MANY_STATEMENTS: r"notatnik ma ponad (?P<limit>\d+) instrukcji",
    Reason.OTHER_SHEET: r"to inny arkusz: (?P<sheet>.*)",
    Reason.PRIVATE_SHEET: r"to arkusz prywatny: wskaż jego wzorzec opcją --masters",
    Reason.UNKNOWN_VERSION: r"arkusz ma wersję (?P<version>\d+), której nie znam; zaktualizuj kurs",
    Reason.NOT_THIS_SHEET: r"notatnik nie wygląda na arkusz (?P<sheet>.*)",
    Reason.FAULTY_MASTER: r"wzorzec nie działa dla tego albumu \(zadanie (?P<task>\d+)\)",
    Reason.NO_KERNEL: r"nie udało się uruchomić Pythona; powtórz polecenie",
    Reason.TOO_MANY_RUNS: r"kod przekroczył limity albo wyłączył jądro (?P<limit>\d+) razy",
}
BETWEEN_SENTENCES = re.compile(r"; (?=plik |kod w pliku |to inny |to arkusz |arkusz ma |notatnik )")
# What version 0.2.0 wrote in the workbook's column „Stan”. The last sentence is from format 1.
STATES = [
    r"NIEAKTUALNY: praca się zmieniła albo ją wycofano\. Punkty z tego wiersza się nie liczą\.",
    r"Odpowiedź ma obraz: obejrzyj go w pliku odpowiedzi\.html\.",
    r"(Odpowiedź ma obraz: .*\.html\. )?Zajrzyj do oddanych plików: .*\.",
    *SENTENCES.values(),
    r"kilka różnych wersji arkusza: .*",
]
STOCK_SENTENCE = re.compile(r"Porównaj (ten rachunek|swoje kroki)|Przelicz ten przykład")


def upgraded_settings(fields: Fields) -> Fields:
    """Return the `fields` of a ustawienia.json in format 1 to 3 as format 4 has them."""
    if "versions" not in fields:  # format 1
        only = {"number": 1, "master": fields.pop("master"), "tasks": fields.pop("tasks")}
        fields["versions"] = [only]
    # A version got its tabs at the end of a run, so one without them shows a run that was stopped.
    fields["unfinished"] = not all(v.get("in_workbook", True) for v in fields["versions"])
    return fields


def upgraded_record(fields: Fields) -> Fields:
    """Return the `fields` of a praca-*.json in format 1 to 3 as format 4 has them."""
    fields.setdefault("version", 1 if fields["marks"] else 0)  # format 1
    sentences = BETWEEN_SENTENCES.split(fields.pop("problem"))
    fields["problems"] = [_problem(sentence) for sentence in sentences if sentence]
    for mark in fields["marks"].values():
        if mark["points"] is not None:
            mark |= _diagnoses(mark)
    return fields


def is_state(text: str) -> bool:
    """Tell whether version 0.2.0 may have written `text` in the workbook's column „Stan”."""
    return all(
        any(re.fullmatch(pattern, sentence, re.DOTALL) for pattern in STATES)
        for sentence in BETWEEN_SENTENCES.split(text)
    )


def _diagnoses(mark: Fields) -> Fields:
    """Take from a mark's feedback what is now stored beside it, for the class summary."""
    lines = mark["text"].splitlines()
    said = [line for line in lines if not line.startswith(" ")]
    said = said or [line.removeprefix("  ✗ ") for line in lines if line.startswith("  ✗ ")]
    known = [line for line in said if not STOCK_SENTENCE.search(line)]
    kind = re.search(r"”: (\w+Error):", " ".join(mark.get("errors", {})))
    error_kind = kind[1] if kind else ""
    return {"mistakes": known, "unknown_mistake": known != said, "error_kind": error_kind}


def _problem(sentence: str) -> Fields:
    for reason, pattern in SENTENCES.items():
        if match := re.fullmatch(pattern, sentence, re.DOTALL):
            return {"reason": reason.name, "details": match.groupdict()}
    return {"reason": Reason.AS_STORED.name, "details": {"text": sentence}}
