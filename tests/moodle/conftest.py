"""Read a backup as Moodle's restore does: from the manifest, and only through references."""

import hashlib
import io
import zipfile
from dataclasses import dataclass
from xml.etree import ElementTree

import pytest

ROOT_FILES = ["files", "questions", "roles", "groups", "scales", "outcomes"]
REQUIRED = {
    "url": ["externalurl"],
    "resource": [],
    "assign": ["duedate", "allowsubmissionsfromdate"],
    "quiz": ["timeopen", "timeclose"],
}
QUESTION_TEXTS = ["name", "questiontext", "generalfeedback", "stamp", "version"]


def fields(element):
    return {child.tag: child.text or "" for child in element}


@dataclass
class Restored:
    """One activity, as a course has it after the restore."""

    kind: str
    section: int
    settings: dict
    element: ElementTree.Element
    files: dict
    column: dict | None  # in the gradebook
    slots: list  # of a quiz: the points, and the questions of which a student gets one


class Backup:
    def __init__(self, content):
        self.archive = zipfile.ZipFile(io.BytesIO(content))
        self.manifest = self.read("moodle_backup.xml")[0]
        self.roots = {name: self.read(f"{name}.xml") for name in ROOT_FILES}
        self.categories = {category.get("id"): category for category in self.roots["questions"]}
        for tag in ("question", "answer"):
            ids = [e.get("id") for e in self.roots["questions"].iter(tag) if e.get("id")]
            assert len(ids) == len(set(ids))
        self.settings = {
            s.findtext("name"): s.findtext("value") for s in self.manifest.iter("setting")
        }
        self.sections = [
            fields(self.read(f"{self.included(listed)}/section.xml"))
            for listed in self.manifest.findall("contents/sections/section")
        ]
        listed = self.manifest.findall("contents/activities/activity")
        self.activities = {each.findtext("title"): self.restore(each) for each in listed}

    def read(self, name):
        content = self.archive.read(name)
        assert content.startswith(b'<?xml version="1.0" encoding="UTF-8"?>')
        return ElementTree.fromstring(content)

    def included(self, listed):
        folder = listed.findtext("directory")
        assert self.settings[f"{folder.split('/')[1]}_included"] == "1"
        return folder

    def restore(self, listed):
        folder, kind = self.included(listed), listed.findtext("modulename")
        own, module = self.read(f"{folder}/{kind}.xml"), self.read(f"{folder}/module.xml")
        references = self.read(f"{folder}/inforef.xml")
        self.read(f"{folder}/roles.xml")
        assert module.get("version") == "2020110900" and "completionexpected" in fields(module)
        assert module.findtext("sectionid") == listed.findtext("sectionid")
        assert fields(own[0]).keys() >= {"name", "intro", *REQUIRED[kind]}
        file_ids = [each.text for each in references.findall("fileref/file/id")]
        category_ids = [each.text for each in references.findall("question_categoryref/*/id")]
        column = self.read(f"{folder}/grades.xml").find("grade_items/grade_item")
        return Restored(
            kind,
            int(module.findtext("sectionnumber")),
            fields(own[0]),
            own[0],
            dict(self.files(file_ids, own.get("contextid"), kind)),
            None if column is None else fields(column),
            [self.slot(slot, category_ids) for slot in own.iter("question_instance")],
        )

    def files(self, ids, context, kind):
        for file in self.roots["files"]:
            if file.get("id") in ids and file.findtext("contextid") == context:
                area = {"resource": "content", "assign": "introattachment"}[kind]
                assert file.findtext("component") == f"mod_{kind}"
                assert file.findtext("filearea") == area
                digest = file.findtext("contenthash")
                content = self.archive.read(f"files/{digest[:2]}/{digest}")
                assert hashlib.sha1(content).hexdigest() == digest
                assert len(content) == int(file.findtext("filesize"))
                yield file.findtext("filename"), content

    def slot(self, slot, category_ids):
        ((category, question),) = [
            (self.categories[number], question)
            for number in category_ids
            for question in self.categories[number].iter("question")
            if question.get("id") == slot.findtext("questionid")
        ]
        assert int(slot.findtext("page")) >= 1 and category.findtext("parent") in category_ids
        assert fields(question).keys() >= set(QUESTION_TEXTS)
        versions = [question]
        if question.findtext("qtype") == "random":
            assert slot.findtext("questioncategoryid") == category.get("id")
            versions = [q for q in category.iter("question") if q.findtext("parent") == "0"]
        return float(slot.findtext("maxmark")), versions

    def stamps(self, tag):
        return {each.findtext("stamp") for each in self.roots["questions"].iter(tag)}


@pytest.fixture(scope="session")
def restored():
    """Turn a backup's bytes into what Moodle would make of them."""
    return Backup
