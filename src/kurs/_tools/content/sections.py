"""Find the section of a chapter that a quiz question or a problem sends the reader back to."""

from dataclasses import dataclass
from pathlib import Path

from kurs._core import polish
from kurs._tools.content.labels import Label, Labels
from kurs.errors import KursError

STAR = "★"  # marks what lies off the core path


@dataclass
class ChapterSection:
    label: Label
    starred: bool  # it has a star, or lies in a section that has one


def sections_of(labels: Labels, page: Path) -> list[ChapterSection]:
    """Return the sections and subsections of `page`, which is one of the book that `labels` has."""
    sections = []
    under_a_star = False
    for block in labels.text(page).walk():
        if block.kind == "heading" and block.token.tag in ("h2", "h3"):
            label = labels.at(page, block)
            if block.token.tag == "h2":
                under_a_star = STAR in label.title
            sections.append(ChapterSection(label, under_a_star or STAR in label.title))
    return sections


def find_section(labels: Labels, page: Path, heading: str, asker: str) -> ChapterSection:
    """Return the section of `page` under `heading`, or the whole page if `heading` is empty.

    Letter case, punctuation and the star do not matter. Unless exactly one heading fits, raises
    `KursError` with a message that starts with `asker`, the question or problem that named it.
    """
    if not heading:
        return ChapterSection(labels.of(page)[0], starred=False)
    sections = sections_of(labels, page)
    fitting = [s for s in sections if polish.folded(s.label.title) == polish.folded(heading)]
    if len(fitting) == 1:
        return fitting[0]
    where = f"{asker}: pole „section” wskazuje nagłówek „{heading}”"
    if fitting:
        raise KursError(f"{where}, a w {page.name} jest ich kilka. Zmień jeden z nich.")
    headings = ", ".join(f"„{section.label.title}”" for section in sections) or "żadnego"
    raise KursError(f"{where}, którego nie ma w {page.name}. Nagłówki w tym pliku: {headings}.")
