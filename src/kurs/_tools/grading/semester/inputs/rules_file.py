"""Read the lecturer's file of rules. pages/semestr.md describes it."""

import contextlib
import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kurs._core import polish, tables
from kurs._tools.content import typed_yaml
from kurs._tools.grading import sheet_names
from kurs._tools.grading.marks.results import parse_thresholds
from kurs._tools.grading.semester.inputs.headings import mentions_retake
from kurs._tools.grading.semester.rules import SHEETS, Part, Rules
from kurs._tools.worksheets.album import album_number
from kurs.errors import KursError

MAX_CHARACTERS = 10**6
SKIPPED_FOLDERS = "pomiń foldery"
GENERAL = [
    *["progi ocen", "poprawka", "bonus", "albumy", "autorzy"],
    *["pomiń kolumny", "pomiń karty", SKIPPED_FOLDERS],
]
OF_SHEETS = [
    *["waga", "próg", "pomiń najgorsze", "usprawiedliwione", "poprawki", "zwykłe"],
    *["kara za dzień", "spóźnione", "spóźnienia z Moodle"],
]
OF_PARTS = ["waga", "próg", "maksimum", "arkusz", "poprawka", "usprawiedliwione"]
BETTER_COUNTS = {"lepszy wynik": True, "ostatni wynik": False}
NOBODY = "pomiń"

Fields = dict[str, Any]


def skipped_folders(path: Path) -> list[str]:
    """Return the names of the folders that the rules at `path` leave out.

    They are needed first, since the other rules are read against the sheets that are left.
    """
    with _reading(path) as content:
        fields = {polish.folded(name): value for name, value in content.items()}
    return _names(fields.get(polish.folded(SKIPPED_FOLDERS), []))


def read_rules(path: Path, sheets: dict[str, float]) -> Rules:
    """Return the rules at `path`, for a semester with these `sheets` and their points."""
    with _reading(path) as content:
        return _rules(content, sheets)


@contextlib.contextmanager
def _reading(path: Path) -> Iterator[Fields]:
    """Yield the file's fields, and put its name before any ValueError about them."""
    text = tables.decode(tables.read_bytes(path), path.name)
    if len(text) > MAX_CHARACTERS:
        raise KursError(f"Plik {path.name} ma ponad milion znaków, więc to nie są zasady.")
    with typed_yaml.parsed(text, path.name) as content:
        yield _mapping(content, "plik")


def _rules(content: Fields, sheets: dict[str, float]) -> Rules:
    parts = {name: value for name, value in content.items() if _is_part(name, value)}
    general = _fields({n: v for n, v in content.items() if n not in parts}, GENERAL, "plik")
    own = [parts.pop(name) for name in list(parts) if polish.folded(name) == SHEETS]
    if parts and not own:
        raise ValueError(f"brakuje części „{SHEETS}” z jej wagą")
    of_sheets = {"waga": "100"} | _fields(own[0] if own else {}, OF_SHEETS, SHEETS)
    rules = Rules(_weighted(SHEETS, of_sheets))
    rules.others = [_part(name, _fields(parts[name], OF_PARTS, name), sheets) for name in parts]
    total = sum(part.weight for part in [rules.sheets, *rules.others])
    if not math.isclose(total, 100):
        raise ValueError(f"wagi mają dawać razem 100, a dają {polish.trimmed(total)}")
    _read_general(rules, general)
    _read_sheets(rules, of_sheets, sheets)
    _read_lateness(rules, of_sheets, sheets)
    return rules


def _is_part(name: str, value: Any) -> bool:
    """A part may be called „bonus” or „poprawka” too, but then it has a weight."""
    if not isinstance(value, dict):
        return False
    is_general = polish.folded(name) in map(polish.folded, GENERAL)
    return not is_general or "waga" in map(polish.folded, value)


def _weighted(name: str, given: Fields) -> Part:
    pass_mark = _percent(given.get("próg", "0"), f"{name}, próg", doubtful_up_to=1)
    return Part(name, _percent(given.get("waga"), f"{name}, waga"), pass_mark)


def _part(name: str, given: Fields, sheets: dict[str, float]) -> Part:
    part = _weighted(name, given)
    if "arkusz" in given:
        part.sheets[1] = _sheet(given["arkusz"], sheets)
    part.sheets |= enumerate(_retakes(given.get("poprawka", []), sheets), 2)
    if "arkusz" in given and "maksimum" not in given:
        part.most = sheets[part.sheets[1]]
    else:
        most = str(given.get("maksimum")).replace("100%", "100")
        part.most = _number(most, f"{name}, maksimum", least=0.01, most=10_000)
    excused = _words(given.get("usprawiedliwione", []))
    part.excused = {_album(typed, f"{name}, usprawiedliwione") for typed in excused}
    return part


def _read_general(rules: Rules, given: Fields) -> None:
    if str(given.get("poprawka"))[:1].isdigit():
        raise ValueError(f"wiersz „poprawka: {given['poprawka']}” wpisz z wcięciem, w jego części")
    rules.better_counts = _choice(given.get("poprawka", "lepszy wynik"), "poprawka", BETTER_COUNTS)
    if "progi ocen" in given:
        rules.thresholds = parse_thresholds(_words(given["progi ocen"], ";"))
    if isinstance(given.get("bonus"), dict):
        raise ValueError("podaj sam największy bonus w punktach procentowych, na przykład bonus: 5")
    rules.most_bonus = _percent(given.get("bonus", "0"), "bonus", doubtful_up_to=0.99)
    rules.skipped_columns = _names(given.get("pomiń kolumny", []))
    rules.skipped_tabs = _names(given.get("pomiń karty", []))
    for typed, right in _by_album(given, "albumy").items():
        rules.albums[typed] = _album(right, "albumy")
    for label, authors in _mapping(given.get("autorzy") or {}, "autorzy").items():
        albums = _words(authors) or [""]
        if polish.folded(authors) == polish.folded(NOBODY):
            albums = []
        rules.authors[label] = sorted({_album(typed, f"autorzy, {label}") for typed in albums})


def _read_sheets(rules: Rules, given: Fields, sheets: dict[str, float]) -> None:
    dropped = _number(given.get("pomiń najgorsze", "0"), "pomiń najgorsze")
    if dropped % 1:
        raise ValueError("„pomiń najgorsze” to liczba całkowita")
    rules.dropped = int(dropped)
    rules.ordinary = [_sheet(typed, sheets) for typed in _words(given.get("zwykłe", []))]
    for sheet, retakes in _by_sheet(given.get("poprawki") or {}, "poprawki", sheets).items():
        rules.retakes[sheet] = _retakes(retakes, sheets)
    roles = Counter([*rules.sheets_apart, *{*rules.ordinary, *rules.retakes}])
    if twice := [sheet for sheet, count in roles.items() if count > 1]:
        raise ValueError(f"arkusz {twice[0]} występuje w dwóch rolach, a może mieć jedną")
    part_of = {part.sheets[1]: part for part in rules.others if 1 in part.sheets}
    for album, names in _by_album(given, "usprawiedliwione").items():
        excused = [_sheet(typed, sheets) for typed in _words(names)]
        rules.excused[album] = [sheet for sheet in dict.fromkeys(excused) if sheet not in part_of]
        for sheet in part_of.keys() & excused:
            part_of[sheet].excused.add(album)


def _read_lateness(rules: Rules, given: Fields, sheets: dict[str, float]) -> None:
    penalty = given.get("kara za dzień", "0")
    rules.penalty = _percent(penalty, "kara za dzień", doubtful_up_to=0.99)
    name = "spóźnienia z Moodle"
    rules.late_from_moodle = _choice(given.get(name, "tak"), name, {"tak": True, "nie": False})
    for album, days in _by_album(given, "spóźnione").items():
        where = f"spóźnione, {album}"
        late = _by_sheet(days, where, sheets)
        rules.late[album] = {sheet: _number(late[sheet], where, most=365) for sheet in late}
    if rules.late and "kara za dzień" not in given:
        raise ValueError("przy „spóźnione” podaj też „kara za dzień”")


def _mapping(value: Any, where: str) -> Fields:
    if not isinstance(value, dict):
        raise ValueError(f"{where}: oczekuję wierszy w postaci „nazwa: wartość”")
    return value


def _fields(given: Fields, known: list[str], where: str) -> Fields:
    names = {polish.folded(name): name for name in known}
    if unknown := [name for name in given if polish.folded(name) not in names]:
        raise ValueError(f"{where}: nie znam pola „{unknown[0]}”, znam: {', '.join(known)}")
    return {names[polish.folded(name)]: value for name, value in given.items()}


def _by_album(given: Fields, name: str) -> dict[int, Any]:
    values = {}
    for typed, value in _mapping(given.get(name) or {}, name).items():
        if (album := _album(typed, name)) in values:
            raise ValueError(f"{name}: album {album} występuje dwa razy")
        values[album] = value
    return values


def _by_sheet(given: Any, where: str, sheets: dict[str, float]) -> Fields:
    values = {}
    for typed, value in _mapping(given, where).items():
        if (sheet := _sheet(typed, sheets)) in values:
            raise ValueError(f"{where}: arkusz {sheet} występuje dwa razy")
        values[sheet] = value
    return values


def _choice(value: Any, name: str, choices: dict[str, bool]) -> bool:
    if polish.folded(value) not in choices:
        raise ValueError(f"„{name}” to {polish.listed([f'„{c}”' for c in choices], 'albo')}")
    return choices[polish.folded(value)]


def _number(value: Any, where: str, least: float = 0, most: float = 100) -> float:
    number = polish.typed_number(value)
    if not least <= number <= most:
        raise ValueError(f"{where}: podaj liczbę od {round(least)} do {polish.trimmed(most)}")
    return number


def _percent(value: Any, where: str, doubtful_up_to: float = 0) -> float:
    """Refuse a small number without its sign, since 0.5 may be meant as a half."""
    number = _number(str(value).rstrip("% "), f"{where} (w procentach)")
    if 0 < number <= doubtful_up_to and "%" not in value:
        small, large = polish.trimmed(number), polish.trimmed(100 * number)
        raise ValueError(
            f"{where}: „{value}” może znaczyć {large}% albo {small}%. "
            "Napisz jedno z dwojga, ze znakiem procentu"
        )
    return number


def _words(value: Any, separator: str = ",") -> list[str]:
    items = value if isinstance(value, list) else str(value).replace(separator, " ").split()
    return [str(item).rstrip(",") for item in items]


def _names(value: Any) -> list[str]:
    """Unlike words, the names of columns and folders may have spaces in them."""
    items = value if isinstance(value, list) else str(value).split(",")
    return [str(item).strip() for item in items if str(item).strip()]


def _album(typed: Any, where: str) -> int:
    if not (album := album_number(typed)):
        raise ValueError(f"{where}: „{typed}” nie jest numerem albumu")
    return album


def _retakes(value: Any, sheets: dict[str, float]) -> list[str]:
    if polish.folded(value) in BETTER_COUNTS:
        raise ValueError(f"wiersz „poprawka: {value}” dotyczy wszystkich części: usuń jego wcięcie")
    return [_sheet(typed, sheets, is_retake=True) for typed in _words(value)]


def _sheet(typed: Any, sheets: dict[str, float], is_retake: bool = False) -> str:
    names = sheet_names.matching(str(typed), sheets)
    if len(names) > 1:  # 21-kolokwium and 21-poprawka
        names = [name for name in names if mentions_retake(name) == is_retake]
    if str(typed) in names:  # a master called 23.md, beside the book's worksheet 23
        return str(typed)
    if len(names) > 1:
        raise ValueError(
            f"„{typed}” pasuje do kilku arkuszy: {polish.listed(names)}. Wpisz pełną nazwę"
        )
    if not names:
        raise ValueError(f"„{typed}” nie wskazuje jednego z arkuszy: {', '.join(sheets)}")
    return names[0]
