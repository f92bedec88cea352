"""A template's versions: a fixed few for practice on the site, and the others for exams."""

import itertools
import random
from collections.abc import Iterator, Sequence

from kurs._tools.exam import drawing
from kurs._tools.exam.problems import DrawnProblem, NumericalProblem
from kurs._tools.exam.template import Case, NumericalTemplate, OpenTemplate, Template
from kurs.errors import KursError

FOR_PRACTICE = 8  # versions of a template, at most
PRACTICE_SEED = "trening"
FOR_A_NEW_ONE = 30  # sound draws; after them, a version that is like an earlier one will do


def for_practice(template: Template) -> list[DrawnProblem]:
    """Return the versions of `template` that the site shows, and that no exam draws.

    They depend on the template alone. They are its cases marked `practice`, if it marks any.
    Otherwise they are `FOR_PRACTICE` versions, or half of those that it has if that is fewer.
    The list is empty for a private template, and for one with a single version.
    """
    if not template.public:
        return []
    marked = [case for case in _cases(template) if case and case.practice]
    if marked:
        return list(itertools.islice(_versions(template, PRACTICE_SEED, marked, []), len(marked)))
    drawn = _versions(template, PRACTICE_SEED, _cases(template), [])
    distinct = {problem.given: problem for problem in itertools.islice(drawn, 2 * FOR_PRACTICE)}
    return list(distinct.values())[: len(distinct) // 2]


def for_exam(template: Template, seed: str) -> Iterator[DrawnProblem]:
    """Yield versions of `template` for the exam with this `seed`, without end.

    None is a practice version, and none depends on how many are taken or on other templates.
    Numerical versions all differ, and running out of them is an error. Closed and open ones
    repeat once the template has no new one.
    """
    cases = [case for case in _cases(template) if not (case and case.practice)]
    count = 0
    for problem in _versions(template, seed, cases, for_practice(template)):
        count += 1
        yield problem
    raise KursError(
        f"Szablon {template.name} daje za mało różnych wersji: {count}. "
        "Losuj liczby z szerszych zakresów albo złagodź warunki „require”, „right” i „when”."
    )


def _cases(template: Template) -> Sequence[Case | None]:
    return template.cases if isinstance(template, OpenTemplate) else [None]


def _versions(
    template: Template, seed: str, cases: Sequence[Case | None], barred: list[DrawnProblem]
) -> Iterator[DrawnProblem]:
    """Take the `cases` in turn, dropping one when it has nothing left but what is `barred`."""
    rng = random.Random(f"{seed}/{template.name}")
    waiting = list(cases)
    rng.shuffle(waiting)
    unwanted = {problem.given for problem in barred}
    taken: list[DrawnProblem] = []
    while waiting:
        case = waiting.pop(0)
        allowed = (p for p in drawing.draws(template, rng, case) if p.given not in unwanted)
        chosen = None
        for chosen in itertools.islice(allowed, FOR_A_NEW_ONE):
            if not any(_alike(chosen, earlier) for earlier in taken):
                break
        if chosen is not None:
            if isinstance(template, NumericalTemplate):
                unwanted.add(chosen.given)
            waiting.append(case)
            taken.append(chosen)
            yield chosen


def _alike(one: DrawnProblem, other: DrawnProblem) -> bool:
    if isinstance(one, NumericalProblem) and isinstance(other, NumericalProblem):
        return abs(one.answer - other.answer) <= 2 * one.template.tolerance
    return one.given == other.given
