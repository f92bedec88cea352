"""Give an answer its share of the points: by its parts, and despite an earlier wrong function.

To see whether a wrong function was used correctly, the master's own code is run with that
function in the model's place. The function only receives arguments and returns values, so no
solution or expected value ever has to reach the student's side.
"""

import contextlib
import copy
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from kurs._tools.answers import values
from kurs._tools.answers.judge import Status, Verdict, judge
from kurs._tools.answers.reference import Reference, references
from kurs._tools.content.master import Master, Task, code_of

Functions = dict[str, Callable[..., Any]]
Trying = Callable[[Task], contextlib.AbstractContextManager[None]]
FOLLOWS = (
    "Ten wynik zależy od twojego wcześniejszego kodu ({names}), w którym jest jeszcze błąd. Nie "
    "tracisz za niego punktów po raz drugi. Gdy go poprawisz, wykonaj ponownie także tę komórkę."
)


def _unwatched(task: Task) -> contextlib.AbstractContextManager[None]:
    return contextlib.nullcontext()


class Solved:
    """A `master`, solved for the data of the album `seed`. `hidden` adds grading's own cases.

    `trying(task)` is entered whenever the student's function from an earlier task is run.
    """

    def __init__(
        self, master: Master, seed: int, hidden: bool = False, trying: Trying = _unwatched
    ) -> None:
        self.master, self.seed, self.hidden, self._trying = master, seed, hidden, trying
        self.scope: dict[str, Any] = {}
        self.references = references(master, seed, hidden, scope=self.scope)

    def verdict(self, name: str, answers: Mapping[str, Any]) -> Verdict:
        """Return the verdict on the answer `name`, given all the student's variables, `answers`."""
        best = judge(self.references[name], answers.get(name))
        if best.status is not Status.WRONG:
            return best
        if not self.master.partial_credit:
            return replace(best, share=0)
        own = self._wrong_functions(name, answers) if best.share < 1 else {}
        with contextlib.suppress(Exception, SystemExit):  # a function may fail on real data
            for code, route in self._routes(name, own):
                by_route = judge(route, answers.get(name))
                if by_route.share > best.share and self._uses_the_data(route, code, own):
                    status = Status.FOLLOWS if by_route.share == 1 else Status.WRONG
                    message = f"{by_route.message}\n{FOLLOWS.format(names=', '.join(own))}"
                    best = replace(by_route, status=status, message=message.lstrip("\n"))
        return replace(best, status=Status.RIGHT) if best.share == 1 and not own else best

    def _wrong_functions(self, name: str, answers: Mapping[str, Any]) -> Functions:
        """Return the earlier functions that are real attempts, and that the master calls later."""
        own, later = {}, ""
        last = self.references[name].task.number
        for task in reversed(self.master.tasks[:last]):
            function = answers.get(task.answer)
            called = task.answer and re.search(rf"\b{task.answer}\(", later)
            if called and callable(function):
                with self._trying(task):
                    if _is_real(self.references[task.answer], function):
                        own[task.answer] = self._on_copies(task, function)
            later += "\n".join([*code_of(task.cells, "code"), task.solution, *task.right, ""])
        return own

    def _on_copies(self, task: Task, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **named: Any) -> Any:
            with self._trying(task):
                return function(*copy.deepcopy(arguments), **copy.deepcopy(named))

        return call

    def _routes(self, name: str, own: Functions) -> Iterator[tuple[str, Reference]]:
        """Yield the task as each of the master's right answers solves it with these functions."""
        if not own:
            return
        reference = references(self.master, self.seed, self.hidden, own, until=name)[name]
        starter = reference.results_of(reference.task.starter)
        for code in [reference.task.solution, *reference.task.right]:
            with contextlib.suppress(Exception):
                route = reference.solved_by(code)
                sound = all(not r.error and values.is_finite(r.value) for r in route.expected)
                if sound and not all(route.agree(route.expected, starter)):
                    yield code, route

    def _uses_the_data(self, route: Reference, code: str, own: Functions) -> bool:
        """Refuse a result that would be any student's, as from a function constant on real data."""
        if route.is_function:
            return _varies([result.outcome for result in route.expected], route)
        name = route.task.answer
        other = references(self.master, self.seed + 1, own=own, until=name)[name].run(code)
        right = references(self.master, self.seed + 1, until=name)[name].model
        answers = (route.model, other, self.references[name].model, right)
        return all(
            not values.same(theirs, ours, 1e-9)
            or values.same(model, ours, route.tolerance)
            or values.same(their_model, model, 1e-9)  # the same for everyone anyway
            for ours, theirs, model, their_model in zip(*map(_components, answers), strict=True)
        )


def _is_real(reference: Reference, function: Callable[..., Any]) -> bool:
    """A wrong attempt, and no starter, failure or constant."""
    if judge(reference, function).status is not Status.WRONG:
        return False
    results = reference.results(function)[: reference.visible]
    forms = zip(results, reference.expected, strict=False)
    if any(r.error or values.form(r.outcome) != values.form(e.outcome) for r, e in forms):
        return False
    return _varies([result.outcome for result in results], reference)


def _varies(outcomes: list[Any], reference: Reference) -> bool:
    return not all(reference.same(outcome, outcomes[0]) for outcome in outcomes)


def _components(answer: Any) -> list[Any]:
    plain = values.plain(dict(answer.items()) if hasattr(answer, "keys") else answer)
    return [plain[key] for key in sorted(plain)] if isinstance(plain, dict) else [plain]
