"""A bank of questions in Moodle's XML format, which a teacher imports."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from kurs._tools.content.moodle_bank import Bank, MoodleQuestion

# A backup names these options alike.
OPTIONS: dict[str, dict[str, str | int]] = {
    "multichoice": {"single": 1, "shuffleanswers": 1, "answernumbering": "ABCD"},
    "numerical": {},
    "shortanswer": {"usecase": 0},
    "essay": {
        "responseformat": "editor",
        "responserequired": 1,
        "responsefieldlines": 15,
        "attachments": 0,
        "attachmentsrequired": 0,
    },
}


def as_xml(bank: Bank) -> str:
    """Return the text of a file with all of the `bank`'s categories and questions."""
    quiz = Element("quiz")
    for category in bank.categories:
        path = "/".join(name.replace("/", "//") for name in category.path)
        _text(SubElement(quiz, "question", type="category"), "category", f"$course$/top/{path}")
        quiz.extend(map(_question, category.questions))
    return document(quiz)


def document(root: Element) -> str:
    """Return `root` as a file's text. Moodle recognises only this spelling of the declaration."""
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _question(question: MoodleQuestion) -> Element:
    element = Element("question", type=question.kind)
    _text(element, "name", question.name)
    _text(element, "questiontext", question.text, format="html")
    SubElement(element, "defaultgrade").text = f"{question.points:g}"
    if question.solution:
        _text(element, "generalfeedback", question.solution, format="html")
    for tag, value in OPTIONS[question.kind].items():
        SubElement(element, tag).text = str(value)
    if question.kind == "essay":
        _text(element, "graderinfo", question.solution, format="html")
        _text(element, "responsetemplate", "", format="html")
    for answer in question.answers:
        written = _text(element, "answer", answer.text, fraction="100" if answer.right else "0")
        _text(written, "feedback", answer.feedback, format="html")
        if question.kind == "multichoice":
            written.set("format", "html")
        elif question.kind == "numerical":
            SubElement(written, "tolerance").text = f"{question.tolerance:.12g}"
    return element


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element
