"""A backup's XML files, which are rows of Moodle's tables, written from dictionaries."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from kurs._tools.content.moodle_xml import document

# A key is a child element, or with "@" an attribute. A list repeats its element.
Record = dict[str, Any]

NULL = "$@NULL@$"
HTML = 1  # Moodle's code for a text's format
COURSE_ID = 2  # all ids hold only within the backup, and a restore gives new ones
COURSE_CONTEXT = 2


def xml_file(tag: str, record: Record) -> bytes:
    """Return the file whose root element is `tag`, and holds `record`."""
    root = Element(tag)
    _fill(root, record)
    return document(root).encode("utf-8")


def with_format(**texts: str) -> Record:
    """Return these HTML `texts`, each with the field that names its format."""
    return {**texts, **{f"{name}format": HTML for name in texts}}


def _fill(element: Element, record: Record) -> None:
    for name, value in record.items():
        if name.startswith("@"):
            element.set(name[1:], str(value))
            continue
        for item in value if isinstance(value, list) else [value]:
            child = SubElement(element, name)
            if isinstance(item, dict):
                _fill(child, item)
            else:
                child.text = f"{item:.12g}" if isinstance(item, float) else str(item)
