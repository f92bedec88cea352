"""Find the folders of results, and let none beside them pass unnoticed."""

from dataclasses import dataclass, field
from pathlib import Path

from kurs._core import polish
from kurs._tools.grading.files import is_edited
from kurs._tools.grading.intake.hand_ins import LITTER
from kurs._tools.grading.marks.settings import Settings
from kurs._tools.grading.marks.store import Store
from kurs.errors import KursError


@dataclass
class Folders:
    """All that lies in the folders that the lecturer gave."""

    results: dict[Path, Settings] = field(default_factory=dict)
    skipped: list[Path] = field(default_factory=list)  # as the rules say
    loose_files: list[Path] = field(default_factory=list)


def find_folders(given: list[Path], skipped_names: list[str]) -> Folders:
    """Sort what is in the `given` folders, each of which holds results or folders of results.

    Results that lie inside other results, at any depth, as in `wyniki/21/poprawka`, count too.
    A folder with no results stops the command, unless it has one of the `skipped_names`.
    """
    folders, seen = Folders(), set()
    skipped = set(map(polish.key, skipped_names))
    for folder in given:
        inside = [folder] if _has_results(folder) else _entries(folder)
        if not any(_has_results(path) for path in inside):
            raise KursError(f"W {folder} nie ma wyników polecenia grade.")
        while inside:
            path = inside.pop(0)
            if path.resolve() in seen:
                continue
            seen.add(path.resolve())
            if polish.key(path.name) in skipped:
                folders.skipped.append(path)
            elif settings := Store(path).settings():
                _refuse_edited_table(path)
                folders.results[path] = settings
                inside += _results_within(path, skipped)
            elif path.is_dir() or path.suffix.lower() == ".ipynb":
                raise KursError(_without_results(path))
            else:
                folders.loose_files.append(path)
    if not folders.results:
        raise KursError("Zasady pomijają wszystkie foldery z wynikami.")
    return folders


def _refuse_edited_table(folder: Path) -> None:
    if is_edited(folder / "oceny.csv"):
        raise KursError(
            f"Plik {folder / 'oceny.csv'} był zmieniany ręcznie, a punktów z niego nie czytam. "
            "Zmiany w punktach wpisz w pliku punkty.xlsx. Potem powtórz polecenie grade albo "
            "zmień nazwę pliku oceny.csv."
        )


def _results_within(folder: Path, skipped: set[str]) -> list[Path]:
    """Find the outermost results below `folder`. A `skipped` folder stands for those in it."""
    results = []
    for inner in filter(Path.is_dir, _entries(folder)):
        if _has_results(inner):
            results.append(inner)
        elif deeper := _results_within(inner, skipped):
            results += [inner] if polish.key(inner.name) in skipped else deeper
    return results


def _has_results(folder: Path) -> bool:
    return Store(folder).folder.is_dir()


def _entries(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if not LITTER.search(path.name))


def _without_results(path: Path) -> str:
    if path.is_file():
        return f"Notatnik {path} leży wśród wyników. Oceń go poleceniem grade albo go przenieś."
    advice = "Jeśli to tydzień zajęć, oceń go poleceniem grade."
    if _results_within(path, set()):
        advice = "Są za to w jego podfolderach. Jeśli mają się liczyć, wymień je w poleceniu."
    return (
        f"W folderze {path} nie ma wyników polecenia grade. {advice} W przeciwnym razie przenieś "
        f"go albo dopisz do zasad wiersz „pomiń foldery: [{path.name}]”."
    )
