"""Each activity's folder in a backup, and the files and questions that it refers to."""

import hashlib
from datetime import datetime

from kurs._tools.backup import settings
from kurs._tools.backup.contents import (
    Activity,
    AssignmentActivity,
    FileActivity,
    LinkActivity,
    QuizActivity,
    StoredFile,
)
from kurs._tools.backup.questions import QuestionRecords
from kurs._tools.backup.records import COURSE_CONTEXT, NULL, Record, xml_file

MOODLE_VERSION = 2020110900  # 3.10
MODULES = {
    LinkActivity: "url",
    FileActivity: "resource",
    AssignmentActivity: "assign",
    QuizActivity: "quiz",
}
GRADED_IN_POINTS = 1


class ActivityFolders:
    """Gathers the activities of one backup, whose files and questions bear the date `made`."""

    def __init__(self, made: datetime) -> None:
        self.made = int(made.timestamp())
        self.entries: dict[str, bytes] = {}  # by their paths in the archive
        self.listed: list[Record] = []  # what the manifest says of each activity
        self.files: list[Record] = []
        self.questions = QuestionRecords(self.made)

    def add(self, activity: Activity, section: int) -> int:
        """Put `activity` in the `section` with this number, and return the activity's id."""
        number = COURSE_CONTEXT + len(self.listed) + 1  # the id of its context too
        module = MODULES[type(activity)]
        own, references = self._own(activity, number)
        grade_items: Record = {}
        if isinstance(activity, AssignmentActivity | QuizActivity):
            grade_items["grade_item"] = _grade_item(activity, number)
            references["grade_itemref"] = {"grade_item": {"id": number}}
        ids = {"@id": number, "@moduleid": number, "@modulename": module, "@contextid": number}
        files = {
            f"{module}.xml": xml_file("activity", {**ids, module: {"@id": number, **own}}),
            "module.xml": xml_file("module", _module(module, number, section)),
            "grades.xml": xml_file("activity_gradebook", {"grade_items": grade_items}),
            "inforef.xml": xml_file("inforef", references),
            "roles.xml": xml_file("roles", {}),
        }
        folder = f"activities/{module}_{number}"
        self.entries |= {f"{folder}/{name}": content for name, content in files.items()}
        self.listed.append(
            {
                "moduleid": number,
                "sectionid": section_id(section),
                "modulename": module,
                "title": activity.name,
                "directory": folder,
            }
        )
        return number

    def _own(self, activity: Activity, context: int) -> tuple[Record, Record]:
        """Return the activity's settings, and the references without which it restores empty."""
        if isinstance(activity, LinkActivity):
            return settings.of_link(activity), {}
        if isinstance(activity, FileActivity):
            stored = self._store(activity.file, context, "mod_resource", "content")
            return settings.of_file(activity), stored
        if isinstance(activity, AssignmentActivity):
            stored = self._store(activity.worksheet, context, "mod_assign", "introattachment")
            return settings.of_assignment(activity), stored
        slots = []
        for category in activity.categories:
            slots += self.questions.add(category, draw_one=activity.sitting is not None)
        # Its own categories need their parents, and naming the others' as well costs nothing.
        categories = [{"id": category["@id"]} for category in self.questions.categories]
        references = {"question_categoryref": {"question_category": categories}}
        return settings.of_quiz(activity, slots), references

    def _store(self, file: StoredFile, context: int, component: str, area: str) -> Record:
        digest = hashlib.sha1(file.content).hexdigest()
        self.entries[f"files/{digest[:2]}/{digest}"] = file.content
        self.files.append(
            {
                "@id": len(self.files) + 1,
                "contenthash": digest,
                "contextid": context,
                "component": component,
                "filearea": area,
                "itemid": 0,
                "filepath": "/",
                "filename": file.name,
                "userid": NULL,
                "filesize": len(file.content),
                "mimetype": "application/octet-stream",
                "status": 0,
                "timecreated": self.made,
                "timemodified": self.made,
                "source": file.name,
                "author": NULL,
                "license": NULL,
                "sortorder": 1,
                "repositorytype": NULL,
                "repositoryid": NULL,
                "reference": NULL,
            }
        )
        return {"fileref": {"file": {"id": len(self.files)}}}


def section_id(number: int) -> int:
    """Return the id of the section with this `number`. Numbers start at 0, and ids at 1."""
    return number + 1


def _module(module: str, number: int, section: int) -> Record:
    return {
        "@id": number,
        "@version": MOODLE_VERSION,
        "modulename": module,
        "sectionid": section_id(section),
        "sectionnumber": section,
        "idnumber": "",
        "visible": 1,
        "visibleoncoursepage": 1,
        "visibleold": 1,
        "groupmode": 0,
        "groupingid": 0,
        "completion": 0,
        "completionexpected": 0,
        "availability": NULL,
        "showdescription": 0,
    }


def _grade_item(activity: AssignmentActivity | QuizActivity, number: int) -> Record:
    """The activity's column in the gradebook."""
    item = {
        "@id": number,
        "categoryid": NULL,
        "itemname": activity.name,
        "itemtype": "mod",
        "itemmodule": MODULES[type(activity)],
        "iteminstance": number,
        "itemnumber": 0,
        "idnumber": "",
        "gradetype": GRADED_IN_POINTS,
        "grademax": activity.points,
        "grademin": 0,
        "scaleid": NULL,
        "outcomeid": NULL,
        "sortorder": number,
    }
    if isinstance(activity, AssignmentActivity):
        return item
    if activity.sitting:
        # Hidden from students until it closes, and placed after the weeks' columns.
        return item | {"hidden": int(activity.sitting.closes.timestamp()), "sortorder": 1000}
    # A practice quiz's answers are in the book, so it weighs nothing in the course's total.
    return item | {"weightoverride": 1, "aggregationcoef2": 0}
