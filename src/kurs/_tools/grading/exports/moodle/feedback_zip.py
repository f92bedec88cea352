"""One archive that Moodle hands out as each participant's feedback file."""

import io
import zipfile
from collections.abc import Callable

from kurs._tools.grading.intake.names import as_in_archive
from kurs._tools.grading.marks.pairing import Participant
from kurs._tools.grading.marks.results import Assessment, Stage


def feedback_zip(participants: list[Participant], page: Callable[[Assessment], bytes]) -> bytes:
    """Return a ZIP with the `page` of each of the `participants` who handed something in."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for participant in (p for p in participants if p.result.status is not Stage.ABSENT):
            # Moodle takes the second field between underscores for the participant's id,
            # and before version 4.1 it skips a folder without the last underscore.
            name = as_in_archive(participant.name).strip(". ") or "Uczestnik"
            folder = f"{name}_{participant.id}_assignsubmission_file_"
            entry = zipfile.ZipInfo(f"{folder}/informacja-zwrotna.html")  # undated, so repeatable
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, page(participant.result), zipfile.ZIP_DEFLATED)
    return content.getvalue()
