"""Rewrite MyST's blocks as Markdown that needs no extension, and leave the rest as typed."""

import re
import textwrap
from functools import cached_property

from kurs._tools.content import quiz
from kurs._tools.content.course_card import CourseCard
from kurs._tools.content.inline import InlineConverter
from kurs._tools.content.labels import STATEMENTS
from kurs._tools.content.myst import SLIDE, Block, Place, Text, glossary_entries

ADMONITIONS = {  # named as Sphinx names them
    "attention": "Uwaga",
    "caution": "Ostrzeżenie",
    "danger": "Niebezpieczeństwo",
    "error": "Błąd",
    "hint": "Podpowiedź",
    "important": "Ważne",
    "note": "Informacja",
    "seealso": "Zobacz także",
    "tip": "Wskazówka",
    "warning": "Ostrzeżenie",
}
PROOF = "Dowód"
SOLUTION_START = "<details>\n<summary>Rozwiązanie (kliknij, aby rozwinąć)</summary>"
SOLUTION_END = "</details><!-- rozwiązanie -->"
WORKSHEET = (
    "Więcej praktyki daje {link} do tego rozdziału: notatnik, który sam sprawdza odpowiedzi "
    "i mówi, co poprawić. W folderze roboczym znajdziesz go w podfolderze `zadania`."
)
CODE_OR_FORMULA = re.compile(
    r"(`+).*?\1|\\.|(?P<formula>\$\$.+?\$\$|\$(?:\\.|(?!\n[ >]*\n)[^$\\])+\$)", re.S
)
UNSEEN = {"front_matter", "myst_target", "myst_line_comment", "myst_block_break"}


class Converter(InlineConverter):
    """Converts one page, block by block. What a notebook cannot show is an error."""

    @cached_property
    def card(self) -> CourseCard:
        """The course card that the page shows, unless the caller has set another."""
        return CourseCard(self.labels)

    def convert(self, text: Text) -> str:
        return "\n\n".join(filter(None, map(self.block, text.blocks)))

    def myst(self, source: str, place: Place) -> str:
        return self.convert(Text(source, place, self.env))

    def block(self, block: Block) -> str:
        if block.kind == "footnote_reference":
            body = re.sub(r"^\s*\[\^.*?\]:\s*", "", block.source)
            body = re.sub(r"(?m)^ {1,4}", "", body)
            self.notes[block.token.meta["label"]] = self.myst(body, block.place)
            return ""
        if (whole := self._replacement(block)) is not None:
            return whole
        lines: dict[int, str] = dict(enumerate(block.text.lines[: block.end]))
        for inner in block.inner:
            span = [number for number in range(inner.start, inner.end) if number in lines]
            old = "\n".join(lines[number] for number in span)
            if span and (new := self._edited(inner, old)) != old:
                lines = {n: line for n, line in lines.items() if n not in span[1:]} | {span[0]: new}
        edited = "\n".join(line for n, line in lines.items() if n >= block.start)
        return _join_quoted_formulas(edited.strip("\n"))

    def _edited(self, block: Block, source: str) -> str:
        """Convert a block within a paragraph, list, quote or table, behind the same margin."""
        if block.kind == "inline":
            new = self.inline(block.token.content, block.text, block.place)
            if new == block.token.content:
                return source
            lines = (re.escape(line.strip()) for line in block.token.content.split("\n"))
            old = re.search(r"\s*\n[ \t>]*".join(lines).replace(r"\|", r"\\?\|"), source)
            if old and "\\|" in old[0]:
                new = new.replace("|", "\\|")
        elif (replacement := self._replacement(block)) is not None:
            new, old = replacement, re.search(r"(?s)(:::|```|~~~|\$\$|<!--|[(%+]).*", source)
        else:
            return source
        assert old
        before = source[: old.start()]
        margin = re.sub(r"[^>\s]", " ", before)
        return before + new.replace("\n", f"\n{margin}") + source[old.end() :]

    def _replacement(self, block: Block) -> str | None:
        if block.kind in UNSEEN or (
            block.kind == "html_block" and SLIDE.match(block.token.content)
        ):
            return ""
        if block.kind == "math_block_label":
            return self._equation(block, block.token.content)
        if block.kind in ("colon_fence", "substitution_block"):
            self.refuse(block.place, block.source.partition("\n")[0])
        return self._directive(block) if block.name else None

    def _directive(self, block: Block) -> str:
        folded = block.name == "dropdown" or "dropdown" in block.options.get("class", "")
        match block.name:
            case name if name in ADMONITIONS:
                opening = self.myst(block.argument, block.place)
                body = "\n".join(filter(None, [opening, self.convert(block.body)]))
                return _box(f"**{ADMONITIONS[name]}**", body, folded)
            case "admonition" | "dropdown" | "prf:proof":
                title = self.myst(block.argument or PROOF, block.place)
                folded |= block.name == "prf:proof"
                return _box(f"**{title}**", self.convert(block.body), folded)
            case name if name in STATEMENTS:
                return _box(f"#### {self._caption(block)}", self.convert(block.body), folded)
            case "exercise":
                return f"### {self._caption(block)}\n\n{self.convert(block.body)}"
            case "solution":
                return f"{SOLUTION_START}\n\n{self.convert(block.body)}\n\n</details>"
            case "solution-start":
                return SOLUTION_START
            case "solution-end":
                return SOLUTION_END
            case "math":
                return self._equation(block, f"{block.argument}\n{block.content}")
            case "figure" | "image":
                picture = self.picture(block.argument, block.options.get("alt", ""), block.place)
                caption = self.convert(block.body)
                return f"{picture}\n\n{self.numbered(block, caption)}" if caption else picture
            case "table" if block.argument:
                caption = self.numbered(block, self.myst(block.argument, block.place))
                return f"{caption}\n\n{self.convert(block.body)}"
            case "code" | "code-block" if "caption" not in block.options:
                return f"```{block.argument}\n{block.content}\n```"
            case "container" | "table":
                return self.convert(block.body)
            case "include" if not block.options:
                return self.convert(block.body)
            case "glossary":
                return "\n\n".join(
                    f"### {term}\n\n{self.myst(definition, block.place)}"
                    for term, definition in glossary_entries(block)
                )
            case "bibliography":
                return self.bibliography(self.cited_anywhere())
            case "statements":
                return self.myst(self.labels.statements(), block.place)
            case "card-part":
                return self.card.part(block.argument, block.place)
            case "slide" | "training":
                return ""
            case "practice":
                return self._practice()
            case "code-cell":
                raise block.place.error("komórka z kodem nie wykona się w ramce ani na liście")
        self.refuse(block.place, block.source.partition("\n")[0])

    def numbered(self, block: Block, caption: str) -> str:
        return f"**{self.labels.at(self.page, block).caption}.** {caption}"

    def _caption(self, block: Block) -> str:
        caption = self.labels.at(self.page, block).full_caption
        return self.inline(caption, block.text, block.place)

    def _equation(self, block: Block, tex: str) -> str:
        labelled = not block.name or block.options.keys() & {"label", "name"}
        number = rf" \tag{{{self.labels.at(self.page, block).number}}}" if labelled else ""
        return f"$$\n{textwrap.dedent(tex).strip()}{number}\n$$"

    def _practice(self) -> str:
        parts = [quiz.as_markdown(quiz.read_quiz(self.page))]
        if master := self.labels.book.master_of(self.page):
            parts.append(WORKSHEET.format(link=self.link_to_page("arkusz zadań", master)))
        return "\n\n".join(filter(None, parts))


def _box(title: str, body: str, folded: bool) -> str:
    if folded:  # a viewer reads no Markdown in a summary
        summary = f"{title.strip('*# ')} (kliknij, aby rozwinąć)"
        opening = '<details style="margin-bottom: 1em">'  # or what follows reads as its content
        return f"{opening}\n<summary>{summary}</summary>\n\n{body}\n\n</details>"
    return _join_quoted_formulas(textwrap.indent(f"{title}\n\n{body}", "> ", lambda line: True))


def _join_quoted_formulas(markdown: str) -> str:
    """Jupyter cuts formulas out before it reads Markdown, and would typeset a quote's `>` signs."""

    def joined(match: re.Match[str]) -> str:
        line = markdown[: match.start()].rpartition("\n")[2]
        depth = re.split(r"[^-*+>\s\d.]", line)[0].count(">")
        if not (depth and match["formula"]):
            return match[0]
        return re.sub(rf"(?:(?<!\\)%.*| *)\n(?: *>){{{depth}}} *", " ", match[0])

    return CODE_OR_FORMULA.sub(joined, markdown)
