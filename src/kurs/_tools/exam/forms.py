"""An exam's files: the papers, the key, and Moodle's questions."""

from pathlib import Path

from kurs._tools.content import html
from kurs._tools.content.moodle_xml import as_xml
from kurs._tools.content.quiz import LETTERS
from kurs._tools.exam import for_moodle, pages
from kurs._tools.exam.problems import ROUNDING, Paper

TEMPLATES = html.templates(Path(__file__).parent / "templates")
KEY, TO_PRINT = "klucz.html", "do-druku.html"


def files(title: str, seed: str, papers: list[Paper]) -> dict[str, str]:
    """Return the text of each file of an exam by its name.

    `title` heads the `papers`, one for each version. Only the key has the `seed`.
    """
    common = {
        "title": title,
        "letters": LETTERS,
        "rounding": ROUNDING,
        "pages": pages.pages_of(papers),
        "page_height": pages.PAGE,
    }

    def rendered(template: str, papers: list[Paper], **more: str) -> str:
        return TEMPLATES.get_template(template).render(common, papers=papers, **more)

    return {
        KEY: rendered("key.html", papers, seed=seed),
        **{f"wersja-{paper.number:02}.html": rendered("papers.html", [paper]) for paper in papers},
        TO_PRINT: rendered("papers.html", papers),
        "moodle.xml": as_xml(for_moodle.bank(title, papers)),
    }
