"""argparse with its own few phrases in Polish."""

import argparse
import sys
from typing import Any, NoReturn

PHRASES = {
    "usage:": "użycie:",
    "positional arguments:": "argumenty:",
    "options:": "opcje:",
    "show this help message and exit": "pokaż tę pomoc",
    "the following arguments are required:": "brakuje argumentów:",
    "one of the arguments": "potrzebna jest jedna z opcji",
    " is required": "",
    "invalid choice:": "nie ma takiej możliwości:",
    "not allowed with argument": "nie łączy się z opcją",
    "choose from": "do wyboru:",
    "expected one argument": "brakuje wartości",
    "expected 2 arguments": "potrzebne są dwie wartości",
    "expected 5 arguments": "potrzeba pięciu wartości",
    "invalid int value:": "to nie jest liczba całkowita:",
}
REPEATED = ["--proba", "--score", "--predicted", "--ignore-label"]
# An option with several values. Given twice, it keeps those of the first time too.
MANY: dict[str, Any] = {"nargs": "+", "action": "extend"}
THRESHOLDS: dict[str, Any] = {
    "nargs": 5,
    "metavar": "PRÓG",
    "help": "procent punktów na oceny 3; 3,5; 4; 4,5 i 5 (domyślnie 50 60 70 80 90)",
}


def _polish(text: str) -> str:
    for english, polish in PHRASES.items():
        text = text.replace(english, polish)
    return text


def _hint(words: list[str], extra: str) -> str:
    for flag, first, second in zip(words, words[1:], words[2:], strict=False):
        if flag in REPEATED and second == extra and not extra.startswith("--"):
            return (
                f". Powtórz opcję przed każdą wartością: {flag} {first} {flag} {second}. "
                f'Jeśli to jedna nazwa ze spacją, ujmij ją w cudzysłów: {flag} "{first} {second}"'
            )
    return ""


class PolishParser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # No abbreviations: a new flag must not make a released spelling ambiguous.
        super().__init__(**options, allow_abbrev=False)

    def format_help(self) -> str:
        return _polish(super().format_help())

    def parse_args(self, args: Any = None, namespace: Any = None) -> Any:
        words = sys.argv[1:] if args is None else list(args)
        parsed, extra = self.parse_known_args(words, namespace)
        if extra:
            self.error(f"nieznane argumenty: {' '.join(extra)}{_hint(words, extra[0])}")
        return parsed

    def error(self, message: str) -> NoReturn:
        print(_polish(f"{self.format_usage()}Błąd: {message}"), file=sys.stderr)
        sys.exit(2)
