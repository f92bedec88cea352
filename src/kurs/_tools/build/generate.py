"""The author's command: check the sources and regenerate notebooks/."""

import base64
import shutil
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from kurs._tools import locking, saving
from kurs._tools.build import cells, compare, moodle, outputs, prose
from kurs._tools.build.execute import cache_folder, execute
from kurs._tools.build.notebooks import make_notebook
from kurs._tools.content.attachments import attachments_of
from kurs._tools.content.book import ATTACHMENTS, Book, notebook_path
from kurs._tools.content.labels import Labels
from kurs._tools.content.notebook import as_bytes
from kurs._tools.content.whereabouts import work_folder
from kurs._tools.worksheets.student import make_worksheet
from kurs.errors import KursError


def faults(page: Path, executed: NotebookNode, labels: Labels) -> list[str]:
    """List everything that is wrong in a page's outputs and prose."""
    problems = list(outputs.problems(page, executed))
    if cells.code_cells(executed):
        problems += prose.problems(labels.text(page), executed)
    return problems


def generate(root: Path, only: str = "", preview: Path | None = None) -> dict[Path, NotebookNode]:
    """Return the notebooks that the sources give now, by the path where each belongs."""
    labels = Labels(book := Book(root))
    selected = [
        path
        for path in book.pages + book.masters
        if path.name.startswith(only) or book.name(path).startswith(only)
    ]
    if not selected:
        raise KursError(f"Nie ma strony, której nazwa zaczyna się od „{only}”.")
    pages = [path for path in selected if path in book.pages]
    out = work_folder(book.root)
    with locking.building_in(out):
        executed = execute(pages, cache_folder(root, out / "_build"))
    if preview:
        for page, notebook in executed.items():
            _write_preview(notebook, preview / page.stem)
    made = {page: make_notebook(page, executed[page], labels) for page in pages}
    if problems := [fault for page in pages for fault in faults(page, executed[page], labels)]:
        raise KursError("\n".join(problems))
    made |= {path: make_worksheet(path, labels).notebook for path in selected if path not in made}
    return {root / "notebooks" / notebook_path(path): made[path] for path in selected}


def attached_files(book: Book) -> dict[Path, bytes]:
    """Return the files that `book`'s notebooks for students link to, by their published names."""
    files = attachments_of(Labels(book), book.student_pages + book.masters)
    return {Path(name): file.read_bytes() for name, file in files.items()}


def staleness(path: Path, fresh: NotebookNode) -> str | None:
    """Say how the file differs from the fresh notebook, if it does."""
    if not path.is_file():
        return "brak pliku"
    return compare.difference(nbformat.reads(path.read_text(encoding="utf-8"), 4), fresh)


def regenerate(root: Path, only: str = "", preview: Path | None = None) -> None:
    """Write the notebooks that are stale. Others keep their bytes, on any machine."""
    for path, notebook in generate(root, only, preview).items():
        if staleness(path, notebook):
            saving.save(path, as_bytes(notebook))
            print(f"Zapisano {path.relative_to(root)}")
    book = Book(root)
    for absent in {*book.sources, *book.root.glob("exercises/*.md")} - {*book.pages, *book.masters}:
        (root / "notebooks" / notebook_path(absent)).unlink(missing_ok=True)
    if not only:
        shutil.rmtree(root / "notebooks" / ATTACHMENTS, ignore_errors=True)
        saving.save_all({root / "notebooks" / n: file for n, file in attached_files(book).items()})
    if (root / "quizzes").is_dir():
        saving.save(root / "quizzes" / "moodle.xml", moodle.question_bank(book).encode("utf-8"))
    print("Notatniki są aktualne.")


def _write_preview(notebook: NotebookNode, stem: Path) -> None:
    parts = []
    for index, cell in enumerate(notebook.cells):
        if cell.cell_type == "markdown":
            parts.append(cell.source)
        elif not cells.is_hidden(cell):
            parts += [f"```python\n{cell.source}\n```", outputs.text_of(cell)]
            figure = cells.figure_of(cell)
            for image in outputs.images_of(cell):
                file = stem.with_name(f"{stem.name[:2]}-{figure.get('name', index)}.png")
                saving.save(file, base64.b64decode(image))
                parts.append(f"![{figure.get('alt')}]({file.name})\n{figure.get('caption')}")
    saving.save(stem.with_suffix(".md"), "\n\n".join(filter(None, parts)).encode("utf-8"))
