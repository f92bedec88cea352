"""Read the everyday questions that a section carries in comments: `% pytanie: Jak…?`"""

import re
from collections import defaultdict

from docutils import nodes

QUESTION = re.compile(r"^[ \t]*pytani[ea][ \t]*:(.+)", re.MULTILINE | re.IGNORECASE)
DEEPEST_HEADING = 3  # a section under a lower one is a part of its parent's entry


def by_section(doctree: nodes.document) -> dict[str, list[str]]:
    """Return the questions in a page's `doctree`, by the id of the section that holds them."""
    questions: dict[str, list[str]] = defaultdict(list)
    for comment in doctree.findall(nodes.comment):
        if sections := _sections_around(comment)[:DEEPEST_HEADING]:
            questions[sections[-1]] += map(str.strip, QUESTION.findall(comment.astext()))
    return questions


def _sections_around(node: nodes.Node) -> list[str]:
    """Return the ids of the sections that contain a node, from the outermost."""
    ids: list[str] = []
    while node.parent is not None:
        node = node.parent
        if isinstance(node, nodes.section):
            ids.insert(0, node["ids"][0])
    return ids
