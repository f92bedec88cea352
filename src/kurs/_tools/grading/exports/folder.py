"""Write all that the lecturer takes away: the table, Moodle's files, feedback, the answers."""

import datetime
import re
from functools import partial
from pathlib import Path

from kurs._tools.content import html
from kurs._tools.grading.exports import class_summary, terminal
from kurs._tools.grading.exports.moodle import worksheet
from kurs._tools.grading.exports.moodle.feedback_zip import feedback_zip
from kurs._tools.grading.files import excel_csv, publish, withdraw
from kurs._tools.grading.marks import results
from kurs._tools.grading.marks.copying import Copying
from kurs._tools.grading.marks.pairing import pair
from kurs._tools.grading.marks.records import Record, short_digest
from kurs._tools.grading.marks.results import Assessment, Stage
from kurs._tools.grading.marks.settings import Settings
from kurs._tools.grading.marks.store import Store
from kurs._tools.grading.marks.workbook import writing

TEMPLATES = html.templates(Path(__file__).parent / "templates", raw_html=True)
FEEDBACK = "informacje-zwrotne"


def export(store: Store, settings: Settings, timestamps: bool) -> list[Assessment]:
    """Write every export of the folder with this `store` and `settings`, and return its marks.

    With `timestamps`, moodle.csv dates each grade, so that Moodle takes it for the newest.
    """
    out, handed = store.out, results.current(store, settings)
    records = [assessment.record for assessment in handed]
    own_parts = writing.update(out, settings, records)
    store.save(settings)
    everyone = handed + _write_for_moodle(store, settings, handed, timestamps)
    publish(out / "oceny.csv", excel_csv(results.table(settings, everyone)))
    _write_pages(out, settings, handed)
    terminal.own_parts(own_parts)
    terminal.summarise(out, settings, everyone)
    if settings.moodle and not timestamps:
        print(terminal.SECOND_IMPORT)
    if not settings.moodle and any(record.moodle_id for record in records):
        print(terminal.NO_ARCHIVE)
    return handed


def _write_for_moodle(
    store: Store, settings: Settings, handed: list[Assessment], timestamps: bool
) -> list[Assessment]:
    """Return those whom Moodle's worksheet lists and who handed nothing in."""
    archive = store.out / f"{FEEDBACK}.zip"
    if not settings.moodle:  # only the worksheet tells a group's id from a participant's
        withdraw(archive)
        return []
    participants = pair(settings.moodle, handed)
    now = datetime.datetime.now().astimezone().isoformat(timespec="seconds")
    filled = worksheet.filled(
        settings.moodle, participants, settings.sent, now if timestamps else ""
    )
    store.save(settings)
    publish(store.out / "moodle.csv", filled)
    publish(archive, feedback_zip(participants, partial(_feedback, settings)))
    return [one.result for one in participants if one.result.status is Stage.ABSENT]


def _write_pages(out: Path, settings: Settings, handed: list[Assessment]) -> None:
    copying = Copying(settings, [assessment.record for assessment in handed])
    answers = _page("answers.html", settings, assessments=handed, copying=copying)
    publish(out / "odpowiedzi.html", answers)
    versions = [(v, class_summary.summarise(v, handed)) for v in settings.versions]
    publish(out / "podsumowanie.html", _page("summary.html", settings, versions=versions))
    pages = {out / FEEDBACK / _feedback_name(one.record): one for one in handed}
    for path in set(out.glob(f"{FEEDBACK}/*.html")) - pages.keys():
        withdraw(path)
    for path, assessment in pages.items():
        publish(path, _feedback(settings, assessment))


def _feedback(settings: Settings, assessment: Assessment) -> bytes:
    grade = results.grade(assessment.total, assessment.most, settings.thresholds)
    return _page("feedback.html", settings, assessment=assessment, grade=grade)


def _page(template: str, settings: Settings, **values: object) -> bytes:
    text = TEMPLATES.get_template(template).render(values, settings=settings)
    return text.encode("utf-8", "replace")


def _feedback_name(record: Record) -> str:
    name = re.sub(r"[^\w -]+", "", record.name).strip()[:60]
    return f"{name}_{record.moodle_id[:20] or short_digest(record.key)}.html"
