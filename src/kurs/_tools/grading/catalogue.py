"""Find a worksheet's masters by what the lecturer typed, and release private ones to students."""

import dataclasses
from dataclasses import dataclass, field
from pathlib import Path

from kurs._tools.content.book import current_book
from kurs._tools.content.inline import beside
from kurs._tools.content.labels import Labels
from kurs._tools.content.markdown import Converter
from kurs._tools.content.master import Master, Task, code_of
from kurs._tools.content.myst import Place, Text
from kurs._tools.content.notebook import as_bytes
from kurs._tools.content.whereabouts import book_folder
from kurs._tools.grading import sheet_names
from kurs._tools.grading.files import publish
from kurs._tools.grading.marks.settings import TaskInfo
from kurs._tools.judging.validation import validate
from kurs._tools.judging.workroom import Files, scratch_with, working_in
from kurs._tools.worksheets import versions
from kurs._tools.worksheets.student import Handout, make_worksheet
from kurs.errors import KursError

MAX_DATA_MB = 100
VERSIONS_ADVICE = " Nazwy wersji jednego arkusza mogą się różnić tylko literą: -a, -b."


@dataclass
class SheetMasters:
    """Every version that a hand-in may be, by number. In a split class A is 1, B is 2."""

    name: str
    private: bool
    labels: Labels = field(default_factory=lambda: Labels(current_book()))
    masters: dict[int, Master] = field(default_factory=dict)
    sources: dict[int, Path] = field(default_factory=dict)
    letters: dict[int, str] = field(default_factory=dict)
    files: dict[int, Files] = field(default_factory=dict)
    worksheets: dict[int, Handout] = field(default_factory=dict)

    def tasks(self, version: int) -> list[TaskInfo]:
        """Return the tasks of this `version`, as the exports show them."""
        path = self.sources[version]
        converter = Converter(self.labels, book_folder() / "exercises" / path.name, beside, True)
        converter.env = Text.read(path).env

        def describe(task: Task) -> TaskInfo:
            info = TaskInfo(str(task.number), task.title, task.points, task.answer)
            if not task.answer:
                statement = "\n\n".join(code_of(task.cells, "text"))
                info.statement, info.rubric = converter.myst(statement, Place(path, 1)), task.rubric
            return info

        return list(map(describe, self.masters[version].tasks))


def find_sheet(typed: str, folder: Path | None, known_as: str = "") -> SheetMasters:
    """Return the masters of the sheet whose name was `typed`, from `folder` or else the course.

    A private master has no history, and must pass validation. A folder of results that is
    `known_as` one version of a split class stays that version's.
    """
    fitting = _find_masters(typed, folder)
    if sheet_names.family(known_as) != known_as:
        fitting = [path for path in fitting if path.stem == known_as] or fitting
    name = sheet_names.family(fitting[0].stem) if fitting[1:] else fitting[0].stem
    sheet = SheetMasters(name, private=bool(folder))
    if not folder:
        current = make_worksheet(fitting[0], sheet.labels).master
        sheet.masters = {current.version: current} | versions.released(fitting[0])
        sheet.masters = dict(sorted(sheet.masters.items()))
        sheet.sources = dict.fromkeys(sheet.masters, fitting[0])
        return sheet
    for path in (path.absolute() for path in fitting):
        letter = sheet_names.letter(path.stem) if fitting[1:] else ""
        number = ord(letter or "A") - ord("A") + 1
        sheet.sources[number], sheet.letters[number] = path, letter
        sheet.files[number] = _data_files(path)
        with scratch_with(sheet.files[number]) as room, working_in(room):
            worksheet = sheet.worksheets[number] = make_worksheet(path, sheet.labels, True)
            validate(worksheet.master)
        sheet.masters[number] = dataclasses.replace(worksheet.master, version=number)
    return sheet


def release(typed: str, masters: Path, out: Path) -> None:
    """Write to `out` the students' notebook and data of the sheet `typed`, from `masters`."""
    sheet = find_sheet(typed, masters)
    for number, worksheet in sheet.worksheets.items():
        target, files = out / f"{worksheet.master.name}.ipynb", sheet.files[number]
        publish(target, as_bytes(worksheet.notebook))
        for name, source in files.items():
            publish(out / name, source.read_bytes())
        data = f", razem z danymi: {', '.join(files)}" if files else ""
        print(f"Arkusz do rozdania: {target}{data}. Wzorzec zachowaj dla siebie.")


def _find_masters(typed: str, folder: Path | None) -> list[Path]:
    """Return one master, or the lettered versions of one sheet."""
    if folder and not folder.is_dir():
        raise KursError(f"Nie ma folderu {folder}.")
    known = {
        path.stem: path for path in sorted((folder or book_folder() / "exercises").glob("*.md"))
    }
    fitting = sheet_names.matching(typed, known)
    families = {sheet_names.family(name) for name in fitting}
    letters = {sheet_names.letter(name) for name in fitting}
    if len(families) != 1 or len(letters) != len(fitting) or (fitting[1:] and not folder):
        problem = "pasuje kilka wzorców" if fitting else "nie pasuje żaden wzorzec"
        names = ", ".join(fitting or known) or "brak plików .md"
        advice = VERSIONS_ADVICE if fitting else ""
        raise KursError(f"Do nazwy „{typed}” {problem}. Do wyboru: {names}.{advice}")
    return [known[name] for name in fitting]


def _data_files(master: Path) -> Files:
    listed = Text.read(master).front_matter.get("files") or []
    files, folder = {}, master.parent.resolve()
    if not isinstance(listed, list):
        listed = [listed]
    for name in listed:
        relative = Path(str(name).replace("\\", "/"))
        if relative.anchor or ".." in relative.parts or not (folder / relative).is_file():
            raise KursError(f"{master.name}, „files”: w folderze wzorca nie ma pliku {name}.")
        if relative.suffix.lower() == ".md":
            raise KursError(f"{master.name}, „files”: {name} może być wzorcem, a trafi do grupy.")
        files[relative.as_posix()] = folder / relative
    if sum(path.stat().st_size for path in files.values()) > MAX_DATA_MB * 10**6:
        raise KursError(f"{master.name}, „files”: dane mogą mieć do {MAX_DATA_MB} MB.")
    return files
