"""Cut a built page into what the search can find: sections, statements and glossary terms."""

import copy
import posixpath
import re
from typing import Any

from bs4 import BeautifulSoup, SoupStrainer, Tag

NOT_TEXT = (
    "script, style, summary, .headerlink, .output, div.math, "
    ".chapter-links, .course-map, .quiz, .draft"
)
# The sections that close a lesson. They repeat or practise what the others teach.
CLOSING = ("Podsumowanie", "Sprawdź się", "Ćwiczenia", "Dalsza lektura")

Entry = dict[str, Any]


def of_page(html: str, name: str, is_lesson: bool, questions: dict[str, list[str]]) -> list[Entry]:
    """Return the entries of a page, whose fields docs/search.md describes.

    `html` is the built page and `name` is Sphinx's name for it. `is_lesson` is true for a chapter
    or an appendix. `questions` are its sections' everyday questions, by the sections' ids.
    """
    article = _article(html)
    headings = article.select("section[id] > :is(h1, h2, h3)")
    page_title = _text(headings[0]) if headings else name
    terms = [_term(term, name) for term in article.select(".glossary > dt")]
    statements = [_statement(box) for box in article.select(".proof[id]")]
    for glossary in article.select(".glossary"):
        glossary.extract()
    # From the last, so that a section has lost its subsections when its turn comes.
    sections = [_section(heading, is_lesson, questions) for heading in reversed(headings)]
    return [
        entry | {"url": f"{name}.html#{entry['url']}", "page": page_title}
        for entry in [*reversed(sections), *statements, *terms]
    ]


def other_names(definition: str) -> list[str]:
    """Return the names that a glossary's `definition` gives in „(ang. a, b)” and „Także: c, d.”"""
    lists = re.findall(r"^\(ang\. ([^)]*)\)|Także: ([^.]*)\.", definition)
    return [name.strip() for pair in lists for name in re.split("[,;]", "".join(pair))]


def _article(html: str) -> Tag:
    """Return a page's own content, without what isn't searched."""
    (article,) = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("article")).contents
    assert isinstance(article, Tag)
    for element in article.select(NOT_TEXT):
        element.extract()
    for formula in article.select("span.math"):
        tex = formula.get_text()[2:-2].replace("{,}", ",")
        formula.string = "…" if re.search(r"[\\_^]", tex) else tex
    return article


def _section(heading: Tag, is_lesson: bool, questions: dict[str, list[str]]) -> Entry:
    section = heading.parent
    assert section is not None
    title = _text(heading.extract())
    own_questions = questions.get(str(section["id"]), [])
    teaches = own_questions or (is_lesson and not title.endswith(CLOSING))
    return {
        "kind": "teaching" if teaches else "other",
        "url": section["id"],
        "title": title,
        "text": _text(section.extract()),
        "questions": own_questions,
    }


def _statement(original: Tag) -> Entry:
    """A definition or a theorem is found by itself, and stays in its section's text too."""
    box = copy.copy(original)
    title = _text(box.select(":scope > :first-child")[0].extract())
    entry: Entry = {"kind": "statement", "url": box["id"], "title": title, "text": _text(box)}
    if "definition" in box.get_attribute_list("class"):
        entry["names"] = re.findall(r"\((.*)\)", title)
    return entry


def _term(term: Tag, page: str) -> Entry:
    definition = term.find_next_sibling("dd")
    assert definition is not None
    title, text = _text(term), re.sub(r" Zobacz (rozdział|dodatek) \w+: .*", "", _text(definition))
    names = [title, *other_names(text)]
    entry: Entry = {"kind": "term", "url": term["id"], "title": title, "text": text, "names": names}
    if links := definition.select("a.internal:not([href^='#'])"):
        address = posixpath.join(posixpath.dirname(page), str(links[-1]["href"]))
        entry["taught"] = posixpath.normpath(address)
    return entry


def _text(element: Tag) -> str:
    """Return the prose and then the code, so that an excerpt shows prose if it can."""
    code = [block.extract() for block in element.select("pre")]
    return " ".join(word for part in [element, *code] for word in part.get_text().split())
