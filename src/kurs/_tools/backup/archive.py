"""Pack a course or a single quiz as an .mbz file, in the format of Moodle 3.10."""

import io
import zipfile
from datetime import UTC, datetime
from pathlib import Path

from kurs._tools.backup.activities import MOODLE_VERSION, ActivityFolders, section_id
from kurs._tools.backup.contents import MoodleCourse, QuizActivity, Sitting
from kurs._tools.backup.records import (
    COURSE_CONTEXT,
    COURSE_ID,
    NULL,
    Record,
    with_format,
    xml_file,
)
from kurs._tools.content.moodle_bank import Bank

SIGNATURE = b"kurs moodle"  # the comment of a course's ZIP. An exam's is never replaced.
EMPTY_FILES = {
    "roles.xml": "roles_definition",
    "groups.xml": "groups",
    "scales.xml": "scales_definition",
    "outcomes.xml": "outcomes_definition",
}
INCLUDED = {"activities": 1, "questionbank": 1, "users": 0, "blocks": 0, "filters": 0, "groups": 0}


def course_backup(course: MoodleCourse) -> bytes:
    """Return the backup of a whole `course`."""
    activities, entries, sections = ActivityFolders(datetime.now(UTC)), {}, []
    for number, section in enumerate(course.sections):
        sequence = [activities.add(activity, number) for activity in section.activities]
        folder = f"sections/section_{section_id(number)}"
        record = {
            "@id": section_id(number),
            "number": number,
            "name": section.name or NULL,
            **with_format(summary=section.description),
            "sequence": ",".join(map(str, sequence)),
            "visible": 1,
            "availabilityjson": NULL,
        }
        entries[f"{folder}/section.xml"] = xml_file("section", record)
        entries[f"{folder}/inforef.xml"] = xml_file("inforef", {})
        title = section.name or number
        sections.append({"sectionid": section_id(number), "title": title, "directory": folder})
    entries["course/course.xml"] = xml_file("course", _course_settings(course))
    entries["course/roles.xml"] = xml_file("roles", {})
    entries["course/inforef.xml"] = xml_file("inforef", {})
    contents = {
        "activities": {"activity": activities.listed},
        "sections": {"section": sections},
        "course": {"courseid": COURSE_ID, "title": course.title, "directory": "course"},
    }
    manifest = _manifest("course", course.title, activities.made, contents)
    return _packed(manifest, activities, entries, SIGNATURE)


def exam_backup(title: str, bank: Bank, sitting: Sitting) -> bytes:
    """Return the backup of one quiz, which can only be added to a course, and deletes nothing.

    The quiz has this `title`, and is open during the `sitting`. It draws one question from each
    category of `bank`.
    """
    activities = ActivityFolders(sitting.opens)  # not today, so that a seed repeats the file
    activities.add(QuizActivity(title, "", bank.categories, sitting), section=0)
    contents = {"activities": {"activity": activities.listed}}
    return _packed(_manifest("activity", title, activities.made, contents), activities, {}, b"")


def is_ours(path: Path) -> bool:
    """Say whether the file at `path` is a course's backup that this module wrote."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == SIGNATURE
    except zipfile.BadZipFile:
        return False


def _course_settings(course: MoodleCourse) -> Record:
    """Moodle reads these only for a new course, or when told to overwrite a course's settings."""
    return {
        "@id": COURSE_ID,
        "@contextid": COURSE_CONTEXT,
        "shortname": course.title,
        "fullname": course.title,
        "idnumber": "",
        **with_format(summary=""),
        "format": "topics",
        "showgrades": 1,
        "startdate": int(course.start.timestamp()),
        "enddate": 0,
        "defaultgroupingid": 0,
        "lang": "pl",
        "theme": "",
    }


def _manifest(kind: str, title: str, made: int, contents: Record) -> Record:
    settings = [{"level": "root", "name": name, "value": on} for name, on in INCLUDED.items()]
    for group, level in [("sections", "section"), ("activities", "activity")]:
        for part in contents.get(group, {}).get(level, []):
            name = Path(part["directory"]).name
            about = {"level": level, level: name}
            settings.append(about | {"name": f"{name}_included", "value": 1})
            settings.append(about | {"name": f"{name}_userinfo", "value": 0})
    # Mode 10 is an ordinary backup, as opposed to an import or an automatic one.
    detail = {"@backup_id": "kurs", "type": kind, "format": "moodle2", "interactive": 1, "mode": 10}
    return {
        "name": "kurs.mbz",
        "moodle_version": MOODLE_VERSION,
        "moodle_release": "3.10 (Build: 20201109)",  # without the date, "top" would be doubled
        "backup_version": MOODLE_VERSION,
        "backup_release": "3.10",
        "backup_date": made,
        "mnet_remoteusers": 0,
        "include_files": 1,
        "original_wwwroot": "https://example.org",
        "original_site_identifier_hash": "kurs",
        "original_course_id": COURSE_ID,
        "original_course_format": "topics",
        "original_course_fullname": title,
        "original_course_shortname": title,
        "original_course_startdate": 0,  # or every date would shift with the course's own start
        "original_course_contextid": COURSE_CONTEXT,
        "original_system_contextid": 1,
        "details": {"detail": detail},
        "contents": contents,
        "settings": {"setting": settings},
    }


def _packed(
    manifest: Record, activities: ActivityFolders, more: dict[str, bytes], comment: bytes
) -> bytes:
    categories = {"question_category": activities.questions.categories}
    entries = {
        "moodle_backup.xml": xml_file("moodle_backup", {"information": manifest}),
        "files.xml": xml_file("files", {"file": activities.files}),
        "questions.xml": xml_file("question_categories", categories),
        **{name: xml_file(tag, {}) for name, tag in EMPTY_FILES.items()},
        **more,
        **activities.entries,
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = comment
        for name, content in entries.items():
            entry = zipfile.ZipInfo(name)  # undated, so repeatable
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
