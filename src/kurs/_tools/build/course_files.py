"""The files that students get, in a ZIP or a bundle. Each is here because the course names it.

No folder of the book is copied whole, so marks, private masters, drafts and whatever else lies
among the sources stay behind.
"""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from kurs._core import paths
from kurs._tools.build.outlines import outlines
from kurs._tools.content import card_data, course_card
from kurs._tools.content.attachments import attachments_of
from kurs._tools.content.book import Book
from kurs._tools.content.labels import Labels
from kurs._tools.content.mentions import file_at, mentions
from kurs._tools.content.myst import Text

PRIVATE_COMMENT = re.compile(r"^([^%]*%)(?!\s*pytanie:).*")  # the search publishes those questions
# The repository's own README speaks of chapters and files that an edition may not have.
STUDENTS_README = """\
# {title}

Żeby zacząć, wykonaj w tym folderze polecenie `python3 run.py lab`, a w Windows `py run.py lab`.
Szczegóły są na stronie kursu, w części „Instalacja i uruchomienie”.
"""


def course_files(book: Book, notebooks: dict[Path, bytes]) -> dict[Path, bytes]:
    """Return a course folder's contents: the running program, `book` and its `notebooks`."""
    labels = Labels(book)
    pages = [book.front, *book.pages, *book.masters]
    attached = list(attachments_of(labels, pages).values())
    files = {name: path.read_bytes() for name, path in _program()}
    files[Path("README.md")] = STUDENTS_README.format(title=book.title).encode()
    for path in _sources(labels, pages, attached):
        is_myst = path.suffix.lower() == ".md" and path not in attached
        content = _without_comments(labels.text(path)).encode() if is_myst else path.read_bytes()
        files[path.relative_to(book.root)] = content
    for page, text in outlines(labels, pages).items():
        files.setdefault(page.relative_to(book.root), text.encode())
    return files | {"notebooks" / name: content for name, content in notebooks.items()}


def packed_names(kind: str) -> list[str]:
    """Return the files and folders that pyproject.toml lists as `kind`: "book" or "program"."""
    project = tomllib.loads((paths.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"][kind]


def files_in(place: Path) -> Iterator[Path]:
    """Yield the file at `place`, or those in that folder, without hidden ones and caches."""
    if place.is_file():
        yield place
    elif place.is_dir():
        for inner in sorted(place.iterdir()):
            if not inner.name.startswith((".", "__pycache__")) and inner != paths.PACKED_BOOK:
                yield from files_in(inner)


def _without_comments(text: Text) -> str:
    """An author's comment is not on the site, so it is private. Its lines stay, empty."""
    lines = list(text.lines)
    for block in text.walk():
        if block.kind == "myst_line_comment" and block.place.path == text.place.path:
            first = block.place.line - 1
            for number in range(first, first + block.end - block.start):
                lines[number] = PRIVATE_COMMENT.sub(r"\1", lines[number])
    return "\n".join(lines)


def _program() -> Iterator[tuple[Path, Path]]:
    """Yield each file's name in a course folder, and its path here. Data go with their loaders."""
    sums = (paths.ROOT / "data" / "SHA256SUMS").read_text(encoding="utf-8")
    data = ["README.md", "SHA256SUMS", *(line.split()[-1] for line in sums.splitlines())]
    for name in [*packed_names("program"), "requirements.txt", *(f"data/{n}" for n in data)]:
        for path in files_in(paths.ROOT / name):
            yield path.relative_to(paths.ROOT), path
    for path in files_in(paths.PACKAGE):
        yield "src" / path.relative_to(paths.PACKAGE.parent), path


def _sources(labels: Labels, pages: list[Path], attached: list[Path]) -> list[Path]:
    book, root = labels.book, labels.book.root
    sources = [root / name for name in ("_config.yml", "_toc.yml", "references.bib")]
    sources += [*pages, *attached]
    if book.logo:
        sources.append(root / book.logo)
    if root / course_card.PAGE in pages:
        sources.append(root / card_data.DATA)
    for lesson in book.lessons:
        sources += [root / folder / f"{lesson.stem}.yml" for folder in ("quizzes", "exams")]
    for master in book.masters:
        sources += sorted((master.parent / "released" / master.stem).glob("*.json"))
    for page in pages:
        for mention in mentions(labels.text(page)):
            if mention.role == "embedded":
                file = file_at(root, mention.place.path, mention.target)
                if not file.is_relative_to(root):
                    raise mention.place.error(f"plik {mention.target} leży poza folderem książki")
                sources.append(file)
    return [path for path in sources if path.is_file()]
