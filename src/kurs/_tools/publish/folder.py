"""The published folder, in which we replace and remove only what we wrote and nobody changed."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from kurs._tools import saving
from kurs.errors import KursError

RECORD = ".kurs-pliki"  # a line for each file that we wrote: its SHA-256, a space and its name
NAMES_SHOWN = 5


class PublishedFolder:
    """The folder at `path`, which need not exist yet and may hold other people's files."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        if self.path.is_file():
            raise KursError(f"{path} jest plikiem, a potrzebny jest folder. Podaj inną nazwę.")
        record = self.path / RECORD
        text = record.read_text(encoding="utf-8", errors="replace") if record.is_file() else ""
        self._recorded = set(text.splitlines())

    def check_room_for(self, names: Iterable[str]) -> None:
        """Raise `KursError` if writing one of `names` would replace something that is not ours."""
        taken = sorted({obstacle for name in names if (obstacle := self._obstacle_to(name))})
        if taken:
            raise KursError(
                f"W folderze {self.path} są pliki, których to polecenie nie zapisało albo które "
                f"ktoś potem zmienił: {some_of(taken)}. Niczego w nim nie ruszam. "
                "Przenieś te pliki albo podaj inny folder."
            )

    def replace_with(self, contents: dict[str, bytes]) -> list[str]:
        """Make `contents` the publication. Return the names of the other files, which stay."""
        earlier = [name for name in self._present() if self._is_ours(name)]
        # On a disk that ignores case, a file of ours may stand under a new name's other spelling.
        stale = [name for name in earlier if name not in contents]
        respelt = {name.casefold() for name in stale}
        self.check_room_for(
            name for name in contents if not (name.casefold() in respelt and self._is(name, stale))
        )
        lines = {_line(name, content) for name, content in contents.items()}
        self._record(self._recorded | lines)  # first, so that an interrupted run can be repeated
        for name in stale:
            self._remove(name)
        saving.save_all(
            {
                self.path / name: content
                for name, content in contents.items()
                if _line(name, content) not in self._recorded or not self._holds(name, content)
            }
        )
        self._record(lines)
        return [name for name in self._present() if name not in contents and name != RECORD]

    def _present(self) -> list[str]:
        files = (path for path in self.path.rglob("*") if path.is_file())
        return sorted(path.relative_to(self.path).as_posix() for path in files)

    def _is_ours(self, name: str) -> bool:
        file = self.path / name
        if not any(line.endswith(f" {name}") for line in self._recorded) or file.is_symlink():
            return False
        return file.is_file() and _line(name, file.read_bytes()) in self._recorded

    def _is(self, name: str, others: list[str]) -> bool:
        file = self.path / name
        return file.exists() and any(file.samefile(self.path / other) for other in others)

    def _holds(self, name: str, content: bytes) -> bool:
        return (self.path / name).is_file() and (self.path / name).read_bytes() == content

    def _obstacle_to(self, name: str) -> str:
        for folder in Path(name).parents[:-1]:
            if (self.path / folder).is_symlink() or (self.path / folder).is_file():
                return folder.as_posix()
        file = self.path / name
        return name if (file.exists() or file.is_symlink()) and not self._is_ours(name) else ""

    def _remove(self, name: str) -> None:
        (self.path / name).unlink()
        with suppress(OSError):  # at the first folder that is not empty
            for folder in Path(name).parents[:-1]:
                (self.path / folder).rmdir()

    def _record(self, lines: set[str]) -> None:
        saving.save(self.path / RECORD, "".join(f"{line}\n" for line in sorted(lines)).encode())


def some_of(names: list[str]) -> str:
    """Return the first few `names` for a message, and how many more there are."""
    shown = ", ".join(names[:NAMES_SHOWN])
    return f"{shown} i jeszcze {len(names) - NAMES_SHOWN}" if names[NAMES_SHOWN:] else shown


def _line(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()} {name}"
