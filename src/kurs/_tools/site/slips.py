"""Say in Polish, by file and line, what Sphinx has found wrong in an author's text."""

import re
from pathlib import Path

WARNING = re.compile(
    r"^(?:(?P<file>.+?):(?:(?P<line>\d*):)? )?(?:WARNING|ERROR|CRITICAL|SEVERE): (?P<said>.*)"
)
# Sphinx's words, and ours. The notebook's converter has already named most wrong references.
SLIPS = {
    r"Document headings start at H(\d)": "pierwszy nagłówek ma poziom {0}, a strona zaczyna się "
    "od tytułu z jednym znakiem #",
    r"Non-consecutive header level increase; H(\d) to H(\d)": "po nagłówku poziomu {0} stoi "
    "nagłówek poziomu {1}; zmniejsz liczbę znaków #, żeby nie pomijać poziomu",
    r"Unknown interpreted text role \"(.*?)\"": "nie ma roli „{0}”",
    r"Unknown directive type: '(.*?)'": "nie ma bloku „{0}”",
    r"'(.*?)': Unknown option keys: \[(.*?)\]": "blok „{0}” nie ma opcji {1}",
    r"'(.*?)': Invalid option value for '(.*?)'": "opcja „{1}” bloku „{0}” ma błędną wartość",
    r"Directive '(.*?)': \d+ argument\(s\) required": "po nazwie bloku „{0}” brakuje argumentu",
    r"Content block expected for the \"(.*?)\"": "blok „{0}” jest pusty",
    r"Error parsing content block for the \"table\"": "blok „table” ma zawierać jedną tabelę",
    r"Substitution error.*?'(.*?)' is undefined": "zapis {{{{ {0} }}}} nie ma wartości",
    r"Duplicate reference definition: (\S+)": "adres odnośnika [{0}] podano dwa razy",
    r"Multiple footnote definitions.*?'(.*?)'": "przypis [^{0}] ma dwie treści",
    r".*\btransitions?\b": "linia pozioma (--- albo ***) może stać tylko między akapitami",
    r"(?:image|download) file not readable: (.*)": "nie ma pliku {0}",
    r"'myst' (?:cross-)?reference target not found: '?(.*?)'? \[": "odnośnik „{0}” nie prowadzi "
    "do strony książki ani do pliku",
    r"undefined label: '?([^']*)": "nieznana etykieta „{0}”",
    r"term not in glossary: '(.*)'": "w słowniku nie ma hasła „{0}”",
    r"could not find bibtex key \"(.*?)\"": "w references.bib nie ma pozycji „{0}”",
    r".*Solution .* references exercise '(.*?)'": "na tej stronie nie ma ćwiczenia „{0}”",
    r"Pygments lexer name '(.*?)'": "nieznany język kodu „{0}”; zwykły tekst oznacz jako „text”",
    r"Lexing literal_block .* as \"(.*?)\"": "ten kod nie jest zapisany w języku „{0}”; "
    "zwykły tekst oznacz jako „text”",
    r"Malformed YAML": "nagłówek pliku nie jest poprawnym zapisem YAML",
}


def in_polish(report: str) -> str:
    """Return Sphinx's `report` with each warning reworded. Any other line stays as it is."""
    lines: list[str] = []
    explained = False  # then the lines that go on with that warning add nothing
    for line in report.splitlines():
        if warning := WARNING.match(line):
            reason = _reason(warning["said"])
            explained = bool(reason)
            reason = reason or f"błąd w zapisie, który Sphinx opisuje tak: {warning['said']}"
            if (worded := f"{_place(warning)}{reason}") not in lines:
                lines.append(worded)
        elif not explained or re.match(r"Traceback|\w+ error|Exception", line):
            explained = False
            lines.append(line)
    return "".join(f"{line}\n" for line in lines)


def _reason(said: str) -> str:
    for english, polish in SLIPS.items():
        if match := re.match(english, said):
            return polish.format(*match.groups())
    return ""


def _place(warning: re.Match[str]) -> str:
    if not warning["file"]:
        return ""
    path = Path(warning["file"].replace("\\", "/"))
    name = f"{path.stem}.md" if path.suffix in ("", ".rst") else path.name
    line = f":{warning['line']}" if warning["line"] else ""
    return f"{Path(path.parent.name, name).as_posix()}{line}: "
