"""Read problems' templates from their YAML files."""

import math
import re
from pathlib import Path
from typing import Any

import yaml

from kurs._core import polish
from kurs._tools.exam.template import (
    Candidate,
    Case,
    ClosedTemplate,
    NumericalTemplate,
    OpenTemplate,
    Step,
    Template,
)
from kurs.errors import KursError

REQUIRED = {"name", "title", "statement"}
OPTIONAL = {"draw", "plot", "alt", "section", "starred"}
LISTS = {"steps", "mistakes", "options", "conclusions", "rubric", "cases"}
YES_OR_NO = {"true": True, "tak": True, "yes": True, "false": False, "nie": False, "no": False}

Entry = dict[str, Any]


def read_templates(path: Path, public: bool = False) -> list[Template]:
    """Return the templates in the file at `path`, which is `public` if it is the book's.

    A number that starts the file's name is its problems' chapter, and starts their names.
    """
    where = path.name
    digits = re.match(r"\d+", path.name)
    chapter = int(digits[0]) if digits else None
    try:
        # BaseLoader keeps every value a string, so a decimal comma can be read too.
        entries = yaml.load(path.read_text(encoding="utf-8-sig"), yaml.BaseLoader)
        if not isinstance(entries, list):
            raise ValueError("plik ma być listą zadań, każde zaczyna się od „- name:”")
        templates = []
        for number, entry in enumerate(entries, 1):
            where = f"{path.name}, zadanie {number}"
            templates.append(_template(entry, chapter, public))
        return templates
    except UnicodeDecodeError:
        raise KursError(f"{where}: zapisz plik w kodowaniu UTF-8.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise KursError(f"{where}: błędny zapis szablonu ({error})") from None


def _template(entry: Any, chapter: int | None, public: bool) -> Template:
    """The field that holds the solution tells the kind."""
    readers = {
        "steps": _numerical,
        "options": _closed,
        "conclusions": _report,
        "rubric": _open,
        "cases": _open,
    }
    given = [name for name in readers if isinstance(entry, dict) and name in entry]
    if len(given) != 1:
        fields = polish.listed(f"„{name}”" for name in readers)
        raise ValueError(f"potrzeba dokładnie jednego z pól {fields}")
    _check_fields(entry, REQUIRED, set(entry))
    if not entry["title"].strip():
        raise ValueError("pole „title” jest puste, wpisz w nim tytuł zadania")
    if bool(entry.get("plot", "").strip()) != bool(entry.get("alt", "").strip()):
        raise ValueError("wykres wymaga obu pól: kodu w „plot” i opisu słownego w „alt”")
    common = {
        "name": entry["name"] if chapter is None else f"{chapter:02}-{entry['name']}",
        "chapter": chapter,
        "title": entry["title"],
        "section": entry.get("section", "").strip(),
        "starred": _flag(entry, "starred"),
        "public": public,
        "draw": entry.get("draw", ""),
        "statement": entry["statement"].strip(),
        "plot": entry.get("plot", "").strip(),
        "alt": " ".join(entry.get("alt", "").split()),
    }
    return readers[given[0]](entry, common)


def _numerical(entry: Entry, common: Entry) -> Template:
    _check_fields(
        entry, REQUIRED | {"draw", "steps"}, OPTIONAL | {"digits", "tolerance", "mistakes"}
    )
    steps = _steps(entry["steps"])
    mistakes = []
    for mistake in entry.get("mistakes", []):
        _check_fields(mistake, {"value", "why"})
        mistakes.append((mistake["value"], mistake["why"].strip()))
    digits = int(entry.get("digits", 3))
    if not 0 <= digits <= 6:
        raise ValueError("„digits” to liczba od 0 do 6")
    if "tolerance" in entry:
        tolerance = _amount(entry["tolerance"])
    else:  # two units of the last digit, but a whole number must be exact
        tolerance = 2 * 10**-digits if digits else 0
    return NumericalTemplate(
        **common,
        points=_total(steps),
        steps=steps,
        mistakes=mistakes,
        digits=digits,
        tolerance=tolerance,
    )


def _closed(entry: Entry, common: Entry) -> Template:
    _check_fields(entry, REQUIRED | {"options"}, OPTIONAL | {"points", "hint"})
    options = []
    for number, option in enumerate(entry["options"], 1):
        _check_fields(option, {"text", "why"}, {"right", "when", "topic"})
        options.append(
            Candidate(
                text=option["text"].strip(),
                why=option["why"].strip(),
                right=_condition(option.get("right", "false")),
                when=_condition(option.get("when", "true")),
                topic=option.get("topic", f"#{number}"),
            )
        )
    conditions = {option.right for option in options}
    if len(options) < 2 or conditions in ({"True"}, {"False"}):
        raise ValueError("potrzeba odpowiedzi poprawnej, z „right: true”, i choć jednej błędnej")
    return _with_options(entry, common, options)


def _report(entry: Entry, common: Entry) -> Template:
    """A report with one planted fault: the option to mark is a conclusion's faulty wording."""
    _check_fields(entry, REQUIRED | {"conclusions"}, OPTIONAL | {"points", "hint"})
    if len(entry["conclusions"]) < 2:
        raise ValueError("w „conclusions” potrzeba co najmniej dwóch wniosków")
    options = []
    for number, conclusion in enumerate(entry["conclusions"], 1):
        _check_fields(conclusion, {"sound", "faulty", "why"})
        sound, faulty, why = (conclusion[name].strip() for name in ("sound", "faulty", "why"))
        options += [
            Candidate(sound, f"Ten wniosek jest poprawny. {why}", "False", "True", f"#{number}"),
            Candidate(faulty, f"Ten wniosek jest błędny. {why}", "True", "True", f"#{number}"),
        ]
    return _with_options(entry, common, options)


def _with_options(entry: Entry, common: Entry, options: list[Candidate]) -> Template:
    points, hint = _amount(entry.get("points", 1)), entry.get("hint", "").strip()
    return ClosedTemplate(**common, points=points, options=options, hint=hint)


def _open(entry: Entry, common: Entry) -> Template:
    if "cases" in entry:
        _check_fields(entry, REQUIRED | {"cases"}, OPTIONAL)
        cases = [_case(case) for case in entry["cases"]]
    else:
        _check_fields(entry, REQUIRED | {"rubric"}, OPTIONAL | {"verdict"})
        verdict = entry.get("verdict", "").strip()
        cases = [Case("", "", verdict, _steps(entry["rubric"]), practice=False)]
    if all(case.practice for case in cases):
        raise ValueError("w „cases” potrzeba choć jednego pytania bez „practice: true”")
    points = _total(cases[0].rubric)
    if not all(math.isclose(_total(case.rubric), points) for case in cases):
        raise ValueError("każde pytanie w „cases” ma mieć tę samą sumę punktów")
    return OpenTemplate(**common, points=points, cases=cases)


def _case(entry: Any) -> Case:
    _check_fields(entry, {"name", "statement", "rubric"}, {"verdict", "practice"})
    return Case(
        name=entry["name"],
        statement=entry["statement"].strip(),
        verdict=entry.get("verdict", "").strip(),
        rubric=_steps(entry["rubric"]),
        practice=_flag(entry, "practice"),
    )


def _steps(entries: list[Any]) -> list[Step]:
    if not entries:
        raise ValueError("potrzeba co najmniej jednego kroku")
    for entry in entries:
        _check_fields(entry, {"points", "text"})
    return [Step(_amount(entry["points"]), entry["text"].strip()) for entry in entries]


def _total(steps: list[Step]) -> float:
    return sum(step.points for step in steps)


def _check_fields(entry: Any, required: set[str], optional: set[str] | None = None) -> None:
    names = set(entry) if isinstance(entry, dict) else set()
    if missing := required - names:
        raise ValueError(f"brakuje pola „{min(missing)}”")
    if unknown := names - required - (optional or set()):
        raise ValueError(f"nie znam pola „{min(unknown)}”")
    for name, value in entry.items():
        if name in LISTS and value != "" and not isinstance(value, list):
            raise ValueError(f"pole „{name}” ma być listą, której elementy zaczynają się od „- ”")
        if name not in LISTS and not isinstance(value, str):
            raise ValueError(
                f"tekst z dwukropkiem albo nawiasem w polu „{name}” poprzedź znakiem „|” "
                "i nowym wierszem"
            )


def _flag(entry: Entry, name: str) -> bool:
    word = polish.key(entry.get(name, "false"))
    if word not in YES_OR_NO:
        raise ValueError(f"w polu „{name}” wpisz true albo false")
    return YES_OR_NO[word]


def _condition(text: str) -> str:
    """Return `text` as Python: it is an expression already, or a plain yes or no."""
    return str(YES_OR_NO.get(polish.key(text), text.strip()))


def _amount(text: object) -> float:
    amount = polish.typed_number(text)
    if not amount >= 0:  # nan is not
        raise ValueError(f"„{text}” nie jest liczbą nieujemną")
    return amount
