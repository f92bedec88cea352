"""Files that a page links to. They keep one name on the site and in a student's folder."""

from pathlib import Path

from kurs._tools.content.book import ATTACHMENTS
from kurs._tools.content.labels import Label, Labels
from kurs._tools.content.mentions import file_at, mentions
from kurs._tools.content.myst import Place

KIND = "attachment"  # of a label, whose `name` is then the file's place among the published ones


def find_attachment(root: Path, page: Path, address: str, place: Place) -> Label | None:
    """Return the file that `page` of the book at `root` links by `address`, at `place`.

    Markdown outside the attachments' folder is a page or a master, and is never attached.
    """
    path = file_at(root, page, address.partition("#")[0])
    if not path.is_file() or (
        path.suffix.lower() == ".md" and root / ATTACHMENTS not in path.parents
    ):
        return None
    if not path.is_relative_to(root):
        raise place.error(
            f"plik {address} leży poza książką; skopiuj go do jej folderu {ATTACHMENTS}"
        )
    name = path.relative_to(root).as_posix().removeprefix(f"{ATTACHMENTS}/")
    return Label(path, KIND, f"{ATTACHMENTS}/{name}", path.name)


def attachments_of(labels: Labels, pages: list[Path]) -> dict[str, Path]:
    """Return the files that `pages` of the `labels`' book link to, by their published names."""
    files: dict[str, Path] = {}
    for page in pages:
        for mention in mentions(labels.text(page)):
            if mention.role not in ("link", "download"):
                continue
            file = find_attachment(labels.book.root, page, mention.target, mention.place)
            if file and files.setdefault(file.name, file.page) != file.page:
                raise mention.place.error(f"dwa różne załączniki mają nazwę {file.title}")
    return files
