"""Take the pages out of the built site, and make them fit to share one printed document."""

import posixpath
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup, Tag

from kurs._tools.content.book import ATTACHMENTS
from kurs._tools.site.pdf import solutions

TRAINING_PAGE = "pages/trening.html"  # it has nothing but what a script shows
SCREEN_ONLY = [
    "script, button, input, .headerlink, .d-print-none, .start",
    "section section:has(> .course-map), .course-map",
    ".cell:has(.cell_output) details",  # code that only draws a figure
    ".cell summary",  # folded imports stay, since the printed code uses their names
]


@dataclass
class PrintedPage:
    anchor: str
    title: str
    sections: dict[str, str]  # titles by anchor
    article: Tag


def read_site(site: Path, address: str = "") -> list[tuple[str, list[PrintedPage]]]:
    """Return the parts' captions and pages of the built `site`, in the sidebar's order.

    Links to what is not printed lead to the site's `address`, or become plain text without one.
    """
    front = _parse(site / "index.html")
    parts = [("", ["index.html"])]
    for item in front.select(".bd-docs-nav :is(.caption, li > a)"):
        if item.name != "a":
            parts.append((item.get_text(strip=True), []))
        elif item["href"] not in ("#", TRAINING_PAGE):
            parts[-1][1].append(unquote(str(item["href"])))
    names = {name for _, files in parts for name in files}
    return [
        (caption, [_page(site, name, names, address) for name in files]) for caption, files in parts
    ]


def _page(site: Path, name: str, names: set[str], address: str) -> PrintedPage:
    soup = _parse(site / name)
    (article,) = soup.select("article.bd-article")
    for element in article.select(", ".join(SCREEN_ONLY)):
        element.extract()
    for label in article.select("section > span[id]:empty:has(~ :is(h1, h2, h3))"):
        # Left before its heading, a label could stay on the previous page, and links with it.
        label.find_next_siblings(["h1", "h2", "h3"])[0].insert(0, label)
    solutions.move_to_the_end(article, soup)
    for element in article.select("[id]"):
        element["id"] = _anchor(name, str(element["id"]))
    for link in article.select("a[href]"):
        _aim(link, name, names, address)
    for image in article.select("img"):
        image["src"] = f"../{site.name}/{_resolve(name, str(image['src']))}"
    for imports in article.select(".cell details"):
        imports.name = "div"  # with no summary, a browser would print its own English one
    for folded in article.select("details"):
        folded["open"] = ""
    for quiz in article.select(".quiz"):
        _gather_answers(quiz, soup)
    heading = article.select("h1")[0]
    if name == "index.html":
        heading.string = "Wstęp"
    sections = {
        str(section["id"]): _words(section.select("h2")[0])
        for section in article.select("section:has(> h2)")
        if section.select_one(":scope > h2 > .section-number")
    }
    return PrintedPage(_anchor(name), _words(heading), sections, article)


def _aim(link: Tag, name: str, names: set[str], address: str) -> None:
    """Aim a link at its place in the document, or else at the published site."""
    url = urlsplit(str(link["href"]))
    if url.scheme:
        return
    target = _resolve(name, unquote(url.path)) if url.path else name
    if target in names:
        link["href"] = f"#{_anchor(target, unquote(url.fragment))}"
    elif not address or target.startswith("_images/"):  # Sphinx links a scaled picture to its file
        link.unwrap()
    else:
        link["href"] = f"{address}/{quote(target)}#{url.fragment}".removesuffix("#")
        if target.startswith(f"{ATTACHMENTS}/"):
            # On paper it must be typed, and a browser takes Polish letters as they are.
            typed = "".join(sign if sign.isalpha() else quote(sign) for sign in target)
            link.append(f" ({address}/{typed})")


def _gather_answers(quiz: Tag, soup: BeautifulSoup) -> None:
    """Move the explanations below the last question, where they give nothing away."""
    answers = soup.new_tag("div", attrs={"class": "answers"})
    for number, feedback in enumerate(quiz.select(".quiz-feedback"), 1):
        answers.append(soup.new_tag("p", attrs={"class": "rubric"}, string=f"Odpowiedź {number}"))
        for explanation in feedback.select(".quiz-right") + feedback.select(".quiz-wrong"):
            del explanation["hidden"]
            answers.append(explanation)
        feedback.extract()
    quiz.append(answers)


def _anchor(name: str, fragment: str = "") -> str:
    """Make an id that is unique in the book and that a PDF keeps unescaped."""
    return re.sub(r"[^A-Za-z0-9-]", "-", f"{name.removesuffix('.html')}--{fragment}")


def _resolve(name: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), address))


def _words(heading: Tag) -> str:
    return heading.get_text().removesuffix("#").strip()


def _parse(path: Path) -> BeautifulSoup:
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
