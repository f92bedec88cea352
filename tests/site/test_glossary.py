"""Chapters link the glossary's terms, and each term links back to the section that teaches it."""

import functools
import re

import pytest
from myst_parser.mdit_to_docutils.base import default_slugify

from kurs._core import paths
from kurs._tools.build import cells
from kurs._tools.content.book import Book
from kurs._tools.content.myst import SLIDE
from kurs._tools.site.search.stems import WORD, stem

GLOSSARY = (paths.ROOT / "pages" / "slownik.md").read_text(encoding="utf-8")
TERMS = [term.casefold() for term in re.findall(r"^(\S.*)\n  \S", GLOSSARY, re.M)]
ENTRIES = dict(re.findall(r"^(\S.*)\n((?:  .*\n)+)", GLOSSARY, re.M))
SEE = re.compile(
    r"  Zobacz (?:rozdział|dodatek) (?P<number>\w+): "
    r"\[\]\((?P<file>[^#)]+)(?:#(?P<section>[^)]+))?\)\.\n\Z"
)
BOOK = Book(paths.ROOT)
CHAPTERS = [page for page in BOOK.sources if BOOK.master_of(page)]  # a lecturer's own is free
CHAPTERS += [paths.ROOT / "pages" / name for name in ("A-powtorka.md", "B-regresja.md")]
ROLE = re.compile(r"\{(?P<name>[a-z:]+)\}`(?P<text>[^`<]+?)(?:\s*<(?P<target>[^`>]+)>)?`")
NOT_PROSE = re.compile(
    r"^[#%].*?$|^:[\w:].*?$|^\|.*?$|```.*?```|\$\$.*?\$\$|\$.*?\$|`.*?`|\[[^]]*\]\(.*?\)|\(ang\..*?\)",
    re.M | re.S,
)


@functools.cache
def prose(chapter):
    text = "\n\n".join(c.source for c in cells.read(chapter).cells if c.cell_type == "markdown")
    return SLIDE.sub("", re.sub(r"(?ms)^:::\{slide\}.*?^:::$", "", text))


def linked(text):
    roles = [role for role in ROLE.finditer(text) if role["name"] == "term"]
    return {" ".join((role["target"] or role["text"]).casefold().split()) for role in roles}


@functools.cache
def stems(text):
    return f" {' '.join(stem(word) for word in WORD.findall(text))} "


def unlinked(text):
    """Return the terms that a text uses in some paragraph before any that links them."""
    seen, missed = set(), []
    text = NOT_PROSE.sub(" | ", ROLE.sub(lambda role: role[0].replace("`", "\0"), text))
    for paragraph in text.replace("\0", "`").split("\n\n"):
        seen |= linked(paragraph)
        words = stems(ROLE.sub(" 0 ", paragraph))
        for term in sorted(TERMS, key=len, reverse=True):
            if stems(term) in words and term not in seen:
                missed.append(term)
                seen.add(term)
            words = words.replace(stems(term), " 0 ")  # "średnia precyzja" is not "precyzja"
    return missed


def test_a_missing_or_late_link_is_found():
    link = "{term}`czułość`"
    assert unlinked(f"## Czułość\n\nTo {link}.\n\nO czułości i `softmax`.") == []
    assert unlinked(f"O czułości i macierzy pomyłek.\n\nTo {link}.") == [
        "macierz pomyłek",
        "czułość",
    ]


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda path: path.stem)
def test_terms_are_linked_from_their_first_use(chapter):
    assert unlinked(prose(chapter)) == []


def test_no_term_is_orphaned():
    assert set(TERMS) - linked("\n".join(map(prose, CHAPTERS))) == set()


def sections(text):
    """Return each section's heading and own text, by the heading's slug."""
    parts = re.findall(r"^#{2,3} ([^\n]*)(.*?)(?=^#{2,3} |\Z)", text, re.M | re.S)
    return {default_slugify(heading): (heading, body) for heading, body in parts}


def defines(term, heading, body):
    """Tell whether a section gives the term's English name, or has it in a title."""
    titles = [heading, *re.findall(r"\{prf:definition\}(.*)", body)]
    if any(stems(term) in stems(title) for title in titles):
        return True
    return any(
        term in linked(role[0]) and body.startswith(" (ang.", role.end())
        for role in ROLE.finditer(body)
    )


def teaching(term, text):
    """Return the sections that define a term or, if the chapter has none, those that link it."""
    own = sections(text)
    defining = [slug for slug in own if defines(term, *own[slug])]
    return defining or [slug for slug in own if term in linked(own[slug][1])]


def test_a_mention_does_not_count_as_teaching_where_there_is_a_definition():
    text = "## Wstęp\n\nO {term}`czułości <czułość>`.\n\n## Miary\n\nTo {term}`czułość`"
    assert teaching("czułość", f"{text} (ang. *recall*).") == ["miary"]
    assert teaching("czułość", f"{text}.") == ["wstęp", "miary"]
    assert teaching("precyzja", f"{text}.") == []


@pytest.mark.parametrize("term", ENTRIES)
def test_an_entry_links_the_section_that_teaches_it(term):
    see = SEE.search(ENTRIES[term])
    assert see, "end the entry with: Zobacz rozdział 4: [](../chapters/04-roc.md#heading)."
    chapter = (paths.ROOT / "pages" / see["file"]).resolve()
    assert see["number"] == chapter.name.partition("-")[0].lstrip("0")
    assert term.casefold() in linked(prose(chapter))
    if see["section"] or chapter.parent.name == "chapters":  # an appendix may teach it as a whole
        assert see["section"] in teaching(term.casefold(), prose(chapter))
