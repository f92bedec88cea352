"""A backup's questions.xml: the categories of the course's bank, with their questions."""

import hashlib
import itertools
from collections.abc import Iterator

from kurs._tools.backup.records import COURSE_CONTEXT, COURSE_ID, HTML, NULL, Record, with_format
from kurs._tools.content.moodle_bank import Category, MoodleQuestion
from kurs._tools.content.moodle_xml import OPTIONS

COURSE_LEVEL = 50
PLAIN_TEXT = 0
NO_UNITS = {"showunits": 3, "unitsleft": 0, "unitgradingtype": 0, "unitpenalty": 0}


class QuestionRecords:
    """Gathers the categories of a backup's quizzes, and gives everything its id."""

    def __init__(self, made: int) -> None:
        self._made = made  # a Unix time
        self._ids = itertools.count(1)
        self._parents: dict[tuple[str, ...], int] = {}
        self.categories: list[Record] = []

    def add(self, category: Category, draw_one: bool) -> list[Record]:
        """Store `category`, and return the slots that put its questions in a quiz.

        With `draw_one` there is a single slot, which gives each student a random question.
        """
        questions = [self._question(question) for question in category.questions]
        stamp = _stamp(category)
        category_id = self._category(category.path, stamp, questions)
        if not draw_one or len(questions) == 1:
            return [{"questionid": q["@id"], "maxmark": q["defaultmark"]} for q in questions]
        points = category.questions[0].points
        # The text "0" means that no question is drawn from a subcategory.
        random = self._fields("random", f"Losowe: {category.path[-1]}", "0", "", points, stamp)
        questions.append(random | {"parent": random["@id"]})
        slot = {"questionid": random["@id"], "maxmark": points}
        return [slot | {"questioncategoryid": category_id, "includingsubcategories": 0}]

    def _category(self, path: tuple[str, ...], stamp: str, questions: list[Record]) -> int:
        parent = self._parent(path[:-1]) if path else 0
        category_id = next(self._ids)
        self.categories.append(
            {
                "@id": category_id,
                "name": path[-1] if path else "top",
                "contextid": COURSE_CONTEXT,
                "contextlevel": COURSE_LEVEL,
                "contextinstanceid": COURSE_ID,
                **with_format(info=""),
                "stamp": stamp,
                "parent": parent,
                "sortorder": category_id,
                "idnumber": NULL,
                "questions": {"question": questions},
            }
        )
        return category_id

    def _parent(self, path: tuple[str, ...]) -> int:
        if path not in self._parents:
            self._parents[path] = self._category(path, _stamp(path), [])
        return self._parents[path]

    def _question(self, question: MoodleQuestion) -> Record:
        kind, stamp = question.kind, _stamp(question)
        fields = self._fields(
            kind, question.name, question.text, question.solution, question.points, stamp
        )
        return fields | {f"plugin_qtype_{kind}_question": dict(self._details(question))}

    def _fields(
        self, kind: str, name: str, text: str, solution: str, points: float, stamp: str
    ) -> Record:
        return {
            "@id": next(self._ids),
            "parent": 0,
            "name": name,
            **with_format(questiontext=text, generalfeedback=solution),
            "defaultmark": points,
            "penalty": 0,
            "qtype": kind,
            "length": 1,
            "stamp": stamp,
            "version": stamp,
            "hidden": 0,
            "timecreated": self._made,
            "timemodified": self._made,
            "createdby": NULL,
            "modifiedby": NULL,
            "idnumber": NULL,
        }

    def _details(self, question: MoodleQuestion) -> Iterator[tuple[str, Record]]:
        """Yield the elements that only this kind of question has. The answers must come first."""
        answers = [
            {
                "@id": next(self._ids),
                "answertext": answer.text,
                "answerformat": HTML if question.kind == "multichoice" else PLAIN_TEXT,
                "fraction": int(answer.right),
                **with_format(feedback=answer.feedback),
            }
            for answer in question.answers
        ]
        if answers:
            yield "answers", {"answer": answers}
        options: Record = {"@id": next(self._ids), **OPTIONS[question.kind]}
        if question.kind == "numerical":
            tolerances = [
                {"@id": next(self._ids), "answer": answer["@id"], "tolerance": question.tolerance}
                for answer in answers
            ]
            yield "numerical_options", {"numerical_option": options | NO_UNITS}
            yield "numerical_records", {"numerical_record": tolerances}
        elif question.kind == "multichoice":
            empty = with_format(
                correctfeedback="", partiallycorrectfeedback="", incorrectfeedback=""
            )
            yield "multichoice", options | empty
        elif question.kind == "essay":
            yield "essay", options | with_format(graderinfo=question.solution, responsetemplate="")
        else:
            yield question.kind, options


def _stamp(content: object) -> str:
    """Moodle reuses whatever it has under the same stamp, so a change must give a new one."""
    return f"kurs+{hashlib.sha256(repr(content).encode('utf-8')).hexdigest()[:32]}"
