"""Find a built chapter's slides: its own, those marked in the text, and the quiz."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bs4 import BeautifulSoup, Comment, Tag

from kurs._tools.content.myst import SLIDE
from kurs._tools.site.slides.blocks import clean, shown

SENTENCE_END = re.compile(
    r"(?<!\bang)(?<!\b[Rr]ys)(?<!\bnp)(?<!\bin)[.?!]”?(?:</strong>|</em>)?"
    r"(?=\s+(?:<[^>]+>)*(?:[A-ZĆŁŚŹŻ„]|\\\()|\s+<code)"
)


@dataclass
class Slide:
    title: str
    blocks: list[str] = field(default_factory=list)
    notes: str = ""


def slides_of(article: Tag) -> list[Slide]:
    slides: list[Slide] = []
    for node in article.descendants:
        if isinstance(node, Tag) and "own-slide" in node.get_attribute_list("class"):
            slides.append(_own(node, article))
        elif isinstance(node, Comment) and (mark := SLIDE.match(f"<!--{node}-->")):
            title, *openings = (part.strip() for part in mark["text"].split("|"))
            block = next((tag for tag in node.find_next_siblings() if tag.name != "span"), None)
            if not block or block.name == "section" or bool(title) == bool(mark["more"]):
                raise ValueError(f"znacznik „{node}” ma zły zapis albo nic po nim nie następuje")
            if title or not slides:
                slides.append(Slide(title))
            slides[-1].blocks.append(_marked(block, openings))
    return [*slides, *_quiz(article)]


def _own(source: Tag, article: Tag) -> Slide:
    slide = Slide(str(source["title"]))
    for block in source.find_all(recursive=False):
        if block.name == "blockquote":
            slide.notes += clean(block).decode_contents()
        elif wanted := block.select("[data-show]"):
            elements = (_find(str(place["data-show"]), source, article) for place in wanted)
            slide.blocks += [str(shown(each)) for each in elements]
        else:
            slide.blocks.append(str(clean(block)))
    return slide


def _find(name: str, source: Tag, article: Tag) -> Tag:
    if name == "output":
        element = source.find_previous(class_="cell_output")
    else:
        element = article.find(id=[name, f"equation-{name}"])
    if not isinstance(element, Tag):
        raise ValueError(f"slajd „{source['title']}” pokazuje „{name}”, a tego nie ma w rozdziale")
    return element


def sentences(html: str) -> list[str]:
    """Split a paragraph's HTML between sentences, and never inside an element."""
    finished, start = [], 0
    for end in (match.end() for match in SENTENCE_END.finditer(html)):
        part = html[start:end]
        if len(re.findall(r"<\w[^>]*(?<!/)>", part)) == part.count("</"):
            finished.append(part.strip())
            start = end
    return [*finished, html[start:].strip()]


def _marked(block: Tag, openings: list[str]) -> str:
    if block.name != "p":
        return str(shown(block))
    chosen = all_sentences = sentences(clean(block).decode_contents())
    if openings:
        chosen = [_opening_with(opening, all_sentences) for opening in openings]
    return f"<ul class='points'>{''.join(f'<li>{sentence}</li>' for sentence in chosen)}</ul>"


def _opening_with(opening: str, candidates: list[str]) -> str:
    texts = [" ".join(BeautifulSoup(f"<p>{s}</p>", "html.parser").text.split()) for s in candidates]
    fitting = [s for s, text in zip(candidates, texts, strict=True) if text.startswith(opening)]
    if len(fitting) != 1:
        raise ValueError(f"od „{opening}” ma się zaczynać jedno zdanie, a pasuje {len(fitting)}")
    return fitting[0]


def _quiz(article: Tag) -> Iterator[Slide]:
    """Give each question a slide to vote on, and the next its answer. The notes explain both."""
    for number, question in enumerate(map(clean, article.select(".quiz-question")), 1):
        question.select("legend > b")[0].extract()
        text = f"<p>{question.select('legend')[0].decode_contents()}</p>"
        options = {
            option.select("b")[0].text[0]: f"<p class='option'>{option.decode_contents()}</p>"
            for option in question.select("label")
        }
        right = question.select(".quiz-right")[0]
        for verdict in right.select("b, strong")[:2]:
            verdict.extract()
        letter = str(right["data-option"])
        notes = "".join(
            [
                f"<p><b>Poprawna odpowiedź: {letter}.</b> {right.decode_contents()}</p>",
                *(f"<p>{wrong.decode_contents()}</p>" for wrong in question.select(".quiz-wrong")),
            ]
        )
        yield Slide(f"Pytanie {number}", [text, *options.values()], notes)
        yield Slide(f"Odpowiedź {number}", [text, options[letter], str(right)], notes)
