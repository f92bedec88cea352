"""Tell the pages' scripts what there is to practise, and publish the versions that they load."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from kurs._core import polish
from kurs._tools import saving
from kurs._tools.site.edition import labels_of, page_of
from kurs._tools.site.practice import items, markup

FOLDER = "_static/practice/versions"
MARK = '<script type="application/json" id="practice-catalogue">'
# The scripts that each kind of page needs, in order, by a sign of that kind in its HTML.
FIRST_SCRIPTS = ["progress.js", "disk.js", "catalogue.js", "elements.js"]
QUIZ = 'class="quiz '
SCRIPTS = {
    QUIZ: ["answering.js", "versions.js", "quiz.js", "problems.js"],
    'class="training': ["answering.js", "versions.js", "rounds.js", "training.js", "file.js"],
    'class="map-progress': ["course-map.js"],
}


@dataclass
class ListedItem:
    """An item without its versions, and with its section looked up."""

    id: str
    kind: str
    title: str
    starred: bool
    anchor: str  # empty for the whole lesson
    heading: str
    line: int  # of the heading


@dataclass
class Lesson:
    file: str  # of the items' versions, in FOLDER
    entries: list[ListedItem]


def setup(app: Sphinx) -> None:
    app.connect("env-purge-doc", _forget)
    app.connect("html-page-context", _add_to_page)
    app.connect("build-finished", _publish_versions)


def lessons(env: BuildEnvironment) -> dict[str, Lesson]:
    """Return what the `practice` directives have put in `env`, by page. Sphinx stores it."""
    return vars(env).setdefault("kurs_practice", {})


def cache_folder(app: Sphinx) -> Path:
    """Return where drawn items outlast the clearing of the site that `app` builds."""
    return Path(app.outdir).parent / "practice"


def _forget(app: Sphinx, env: BuildEnvironment, name: str) -> None:
    lessons(env).pop(name, None)


def _add_to_page(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    body = context.get("body", "")
    scripts = [script for sign, needed in SCRIPTS.items() if sign in body for script in needed]
    if app.builder.name != "html" or not scripts:
        return
    only_a_quiz = scripts == SCRIPTS[QUIZ]
    parts = [("", [page])] if only_a_quiz else list(_parts(app))
    training = _training_page(app)
    catalogue = {
        "number": polish.NUMBER.pattern,
        "training": training and app.builder.get_relative_uri(page, training),
        "parts": [
            {"title": caption, "lessons": [_lesson(app, name, page) for name in names]}
            for caption, names in parts
        ],
    }
    context["body"] = f"{body}{MARK}{markup.as_json(catalogue)}</script>"
    app.add_css_file("practice/practice.css", priority=910)
    for script in dict.fromkeys(FIRST_SCRIPTS + scripts):
        app.add_js_file(f"practice/{script}", loading_method="defer")


def _training_page(app: Sphinx) -> str:
    book = labels_of(app).book
    return next((book.name(page) for page in book.pages if page.stem == "trening"), "")


def _parts(app: Sphinx) -> Iterator[tuple[str, list[str]]]:
    """Yield the caption and the lessons of each part of _toc.yml that has something to practise."""
    for part in app.env.get_doctree(app.config.root_doc).findall(addnodes.toctree):
        pages = _with_subpages(app, part["includefiles"])
        if names := [name for name in pages if name in lessons(app.env)]:
            yield part.get("caption") or "Cały kurs", names


def _with_subpages(app: Sphinx, names: list[str]) -> Iterator[str]:
    for name in names:
        yield name
        yield from _with_subpages(app, app.env.toctree_includes.get(name, []))


def _lesson(app: Sphinx, name: str, seen_from: str) -> dict[str, object]:
    lesson, source = lessons(app.env)[name], page_of(app, name)
    address = app.builder.get_relative_uri(seen_from, name)
    numbers = app.env.toc_secnumbers.get(name, {})
    described = []
    for entry in sorted(lesson.entries, key=lambda entry: entry.line):
        fragment = f"#{entry.anchor}" if entry.anchor else ""
        number = "".join(f"{part}." for part in numbers.get(fragment) or ())
        if not number and entry.anchor:  # an appendix numbers no sections
            number = "".join(f"Dodatek {letter}:" for letter in labels_of(app).book.prefix(source))
        heading = f"{number} {markup.line(entry.heading)}".strip()
        section = {"href": f"{address}{fragment}" or "#", "title": heading}
        fields = {"id": entry.id, "kind": entry.kind, "title": entry.title}
        described.append(fields | {"starred": entry.starred, "section": section})
    to_root = "../" * seen_from.count("/")
    return {
        "name": source.stem,
        "file": f"{to_root}{FOLDER}/{quote(lesson.file)}",
        "items": described,
    }


def _publish_versions(app: Sphinx, error: Exception | None) -> None:
    """Write them as scripts: a page that is opened from the disk may load nothing else."""
    if error or app.builder.name != "html":
        return
    folder = Path(app.outdir, FOLDER)
    folder.mkdir(parents=True, exist_ok=True)
    wanted = {folder / lesson.file: name for name, lesson in lessons(app.env).items()}
    for outdated in set(folder.iterdir()) - set(wanted):
        outdated.unlink()
    for file, name in wanted.items():
        if not file.is_file():
            drawn = items.items_of(labels_of(app).book, page_of(app, name), cache_folder(app))
            forms = markup.as_json({item.id: item.versions for item in drawn})
            saving.save(file, f"practice.versions.add({forms});\n".encode())
