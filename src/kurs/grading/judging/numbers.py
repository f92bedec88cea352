"""The numbers that a written answer should cite: the master's own, for this student's data."""

import contextlib
import io
import re
import warnings
from typing import Any

from kurs.content.master import Task, code_of
from kurs.practice import values
from kurs.practice.credit import Solved
from kurs.practice.statements import split

MAX_CHARACTERS = 1500
DRAWS = re.compile(r"\b(plt|axe?s?\w*|fig|sns)\b|\.plot\b|Display\b")


def numbers_to_cite(solved: Solved, task: Task) -> str:
    """Give what the task's given cells show, then the right answers to the tasks before it."""
    scope = solved.scope | {"display": print}
    shown = [_shown(code, scope) for code in code_of(task.cells, "code", "show")]
    answers = [
        f"{name} = {values.show(reference.model)}"
        for name, reference in solved.references.items()
        if reference.task.number < task.number and not callable(reference.model)
    ]
    return "\n".join(filter(None, [*shown, *answers]))[:MAX_CHARACTERS]


def _shown(cell: str, scope: dict[str, Any]) -> str:
    """Run a cell as a notebook would, but for its drawing, which is slow and gives no numbers."""
    statements = [s.code for s in split(cell, 0)]
    with (
        contextlib.redirect_stdout(io.StringIO()) as text,
        warnings.catch_warnings(action="ignore"),
    ):
        for code in (code for code in statements if not DRAWS.search(code)):
            with contextlib.suppress(Exception):
                try:
                    compiled = compile(code, "master", "eval" if code is statements[-1] else "exec")
                except SyntaxError:
                    compiled = compile(code, "master", "exec")
                if (value := eval(compiled, scope)) is not None:
                    print(value.to_string() if hasattr(value, "to_string") else values.show(value))
    return text.getvalue().strip("\n")
