"""What an edition holds, which `_toc.yml` and `_config.yml` alone decide."""

import re
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from sphinx_external_toc.parsing import MalformedError, parse_toc_yaml

from kurs._tools.content.whereabouts import book_folder
from kurs.errors import KursError

NOTEBOOK_FOLDERS = {"chapters": "", "pages": "dodatki", "exercises": "zadania"}
ATTACHMENTS = "zalaczniki"  # their folder among the sources, on the site and beside the notebooks


class Book:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.front = self.root / "index.md"

    @cached_property
    def _config(self) -> dict[str, Any]:
        try:
            return yaml.safe_load((self.root / "_config.yml").read_text(encoding="utf-8")) or {}
        except (yaml.YAMLError, UnicodeDecodeError) as error:
            raise KursError(f"Plik _config.yml ma błędny zapis: {error}") from None

    @property
    def title(self) -> str:
        return str(self._config.get("title") or "")

    @property
    def author(self) -> str:
        return str(self._config.get("author") or "")

    @property
    def logo(self) -> str:
        return str(self._config.get("logo") or "")

    @property
    def baseurl(self) -> str:
        return str((self._config.get("html") or {}).get("baseurl") or "")

    @cached_property
    def pages(self) -> list[Path]:
        """Every source that has a notebook, which is all but the front page, in order."""
        try:
            site_map = parse_toc_yaml(self.root / "_toc.yml")
        except (MalformedError, yaml.YAMLError, UnicodeDecodeError) as error:
            raise KursError(f"Plik _toc.yml ma błędny zapis: {error}") from None
        pages = []
        for entry in (
            e for name in site_map for tree in site_map[name].subtrees for e in tree.items
        ):
            if isinstance(entry, str):  # a file or a pattern, and no address
                paths = sorted(self.root.glob(f"{entry.removesuffix('.md')}.md"))
                if not paths or not set(paths) <= set(self.sources):
                    raise KursError(
                        f"_toc.yml wymienia „{entry}”, a takiego pliku .md nie ma w folderze "
                        "chapters ani pages."
                    )
                pages += paths
        return pages

    @cached_property
    def sources(self) -> list[Path]:
        """The pages, and those left out of this edition, which the rest may still mention."""
        return sorted([*self.root.glob("chapters/*.md"), *self.root.glob("pages/*.md")])

    @property
    def student_pages(self) -> list[Path]:
        """The pages without the lecturer's, which hold the answers to the oral checks."""
        return [page for page in self.pages if not is_for_lecturers(page)]

    @property
    def chapters(self) -> list[Path]:
        return [page for page in self.pages if page.parent.name == "chapters"]

    @property
    def lessons(self) -> list[Path]:
        """The chapters and the lettered appendices, which have downloads, decks and quizzes."""
        return [page for page in self.pages if self.prefix(page)]

    @property
    def masters(self) -> list[Path]:
        return [master for master in map(self.master_of, self.chapters) if master]

    def master_of(self, chapter: Path) -> Path | None:
        path = self.root / "exercises" / chapter.name
        return path if chapter.parent.name == "chapters" and path.is_file() else None

    @cached_property
    def numbers(self) -> dict[Path, int]:
        """A chapter's number starts its file's name. Those without one follow the highest."""
        matches = {p: re.match(r"\d+", p.name) for p in self.sources if p.parent.name == "chapters"}
        numbers = {path: int(match[0]) for path, match in matches.items() if match}
        taken: dict[int, Path] = {}
        for chapter in sorted(self.chapters, key=lambda path: path not in numbers):
            number = numbers.setdefault(chapter, max(taken, default=0) + 1)
            if taken.setdefault(number, chapter) != chapter:
                raise KursError(
                    f"Rozdziały {taken[number].name} i {chapter.name} mają ten sam numer. "
                    "Zmień nazwę jednego z plików."
                )
        return numbers

    def prefix(self, page: Path) -> tuple[int | str, ...]:
        """Return what a page's numbers start with: its chapter's, or the A of `A-name.md`."""
        if page in self.numbers:
            return (self.numbers[page],)
        return tuple(re.findall(r"^[A-Z](?=-)", page.name))

    def name(self, page: Path) -> str:
        """Return the name that Sphinx and `_toc.yml` give a page."""
        return page.relative_to(self.root).with_suffix("").as_posix()


def current_book() -> Book:
    """Return the book that a command works on: the current folder's edition, or the program's."""
    return Book(book_folder())


def is_for_lecturers(page: Path) -> bool:
    """Say whether `page` has `audience: lecturer` in its front matter."""
    text = page.read_text(encoding="utf-8-sig", errors="replace")
    front_matter = text.split("\n---")[0] if text.startswith("---") else ""
    return bool(re.search(r"(?mi)^audience\s*:\W*lecturer", front_matter))


def notebook_path(page: Path) -> Path:
    """Return where a page's notebook belongs, relative to notebooks/."""
    return Path(NOTEBOOK_FOLDERS[page.parent.name], f"{page.stem}.ipynb")
