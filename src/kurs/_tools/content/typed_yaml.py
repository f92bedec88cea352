"""Parse a YAML file of settings that a lecturer types, with no guess about what a value means."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import yaml

from kurs._core import polish
from kurs.errors import KursError


class _Loader(yaml.BaseLoader):
    """Leaves every value as text, so that 010 is not octal, and lets no key hide another."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if polish.folded(key.value) in seen:
                raise ValueError(f"wiersz {key.start_mark.line + 1} powtarza „{key.value}”")
            seen.add(polish.folded(key.value))
        return super().construct_mapping(node, deep)


@contextmanager
def parsed(content: str | bytes, name: str) -> Iterator[Any]:
    """Yield what `content` holds, and put its file's `name` before any ValueError about that."""
    try:
        yield yaml.load(content, _Loader)
    except yaml.reader.ReaderError:
        raise KursError(f"{name}: zapisz plik jako zwykły tekst w kodowaniu UTF-8.") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f", wiersz {mark.line + 1}" if mark else ""
        problem = (
            "sprawdź wcięcia (spacje, nie tabulatory), nawiasy i spacje po dwukropkach, "
            "także w wierszu wyżej"
        )
        raise KursError(f"{name}{where}: {problem}.") from None
    except ValueError as error:
        raise KursError(f"{name}: {error}.") from None
