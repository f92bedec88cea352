"""Stand-ins for pages that an edition mentions but leaves out, so that their text stays at home."""

from pathlib import Path

from kurs._tools.content.labels import Label, Labels
from kurs._tools.content.mentions import mentions

NOTICE = "% Tej strony nie ma w wydaniu. Zostały tylko nazwy i numery, o których mówią inne strony."


def outlines(labels: Labels, pages: list[Path]) -> dict[Path, str]:
    """Return MyST for each absent page that `pages` mention, in the book that `labels` describe.

    It gives every mention the same words and number as the whole page does.
    """
    mentioned = {
        labels.find(page, mention.role, mention.target)
        for page in pages
        for mention in mentions(labels.text(page))
    }
    absent = {label.page for label in mentioned if label and not labels.is_present(label)}
    texts = {}
    for page in sorted(absent):
        own, *within = labels.of(page)
        blocks = [f"# {own.title}", NOTICE]
        for index, label in enumerate(within):
            if label in mentioned:
                blocks.append(_markup(label))
            elif label.number:  # nameless, only so that those after it keep their numbers
                blocks.append(_markup(Label(page, label.kind, f"{page.stem}-{index}", "-", "0")))
        texts[page] = "\n\n".join(blocks) + "\n"
    return texts


def _markup(label: Label) -> str:
    if label.kind == "section":
        target = f"({label.name})=\n" if label.name else ""
        return f"{target}## {label.title}"
    if label.kind == "term":
        return f":::{{glossary}}\n{label.name}\n  -\n:::"
    options = f":name: {label.name}" if label.number else f":name: {label.name}\n:nonumber:"
    if label.kind == "equation":
        return f":::{{math}}\n{options}\n:::"
    if label.kind == "figure":
        return f":::{{figure}} -\n{options}\n\n{label.title}\n:::"
    return f":::{{{label.kind}}} {label.title}\n{options}\n:::"
