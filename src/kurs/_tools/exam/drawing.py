"""Run a template's code and fill its texts, passing over the degenerate draws."""

import functools
import math
import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from kurs._tools.content.quiz import LETTERS, Option
from kurs._tools.exam.gaps import fill
from kurs._tools.exam.plots import Plot
from kurs._tools.exam.problems import ClosedProblem, DrawnProblem, NumericalProblem, OpenProblem
from kurs._tools.exam.template import (
    Case,
    ClosedTemplate,
    NumericalTemplate,
    OpenTemplate,
    Step,
    Template,
)
from kurs.errors import KursError

TRIES = 5000  # for one version
ROUNDING_MARGIN = 0.05  # of the last digit, from where rounding up and down meet
ACCURACY = [
    "Wynik podaj jako liczbę całkowitą.",
    "Wynik podaj z dokładnością do jednego miejsca po przecinku.",
    *(
        f"Wynik podaj z dokładnością do {count} miejsc po przecinku."
        for count in ("dwóch", "trzech", "czterech", "pięciu", "sześciu")
    ),
]

Scope = dict[str, Any]


class Degenerate(Exception):
    """These numbers would not make a fair problem."""


def draws(template: Template, rng: random.Random, case: Case | None) -> Iterator[DrawnProblem]:
    """Yield the sound problems among `TRIES` draws of `template` from `rng`. They may repeat.

    `case` is the question to ask if the template is open, and otherwise None.
    """
    try:
        code = compile(template.draw, "draw", "exec")
        for _ in range(TRIES):
            scope = tools(rng)
            try:
                with np.errstate(divide="raise", invalid="raise"):
                    exec(code, scope)
                    problem = _problem(template, scope, rng, case)
            except (Degenerate, ZeroDivisionError, FloatingPointError):
                continue
            yield problem
    except Exception as error:
        raise KursError(
            f"Kod szablonu {template.name} kończy się błędem: {type(error).__name__}: {error}"
        ) from None


def _problem(
    template: Template, scope: Scope, rng: random.Random, case: Case | None
) -> DrawnProblem:
    if isinstance(template, NumericalTemplate):
        return _numerical(template, scope)
    if isinstance(template, ClosedTemplate):
        return _closed(template, scope, rng)
    assert isinstance(template, OpenTemplate) and case is not None
    return _open(template, scope, case)


def _numerical(template: NumericalTemplate, scope: Scope) -> NumericalProblem:
    answer = float(eval("answer", scope))
    mistakes = [(float(eval(value, scope)), why) for value, why in template.mistakes]
    require(math.isfinite(answer))
    require(abs(answer * 10**template.digits % 1 - 0.5) > ROUNDING_MARGIN)
    gap = 2 * template.tolerance + 10**-template.digits / 2
    require(all(abs(value - answer) > gap for value, _ in mistakes))
    return NumericalProblem(
        template,
        f"{fill(template.statement, scope)}\n\n{ACCURACY[template.digits]}",
        _plot(template, scope),
        scope,
        steps=_filled(template.steps, scope),
        answer=round(answer, template.digits),
        mistakes=[(round(value, template.digits), fill(why, scope)) for value, why in mistakes],
    )


def _closed(template: ClosedTemplate, scope: Scope, rng: random.Random) -> ClosedProblem:
    """Show one right option and up to three wrong ones, each on a topic of its own."""
    allowed = [option for option in template.options if eval(option.when, scope)]
    rng.shuffle(allowed)
    right = [option for option in allowed if eval(option.right, scope)]
    require(right)
    by_topic = {right[0].topic: right[0]}
    for option in allowed:
        if option not in right and len(by_topic) < len(LETTERS):
            by_topic.setdefault(option.topic, option)
    options = [
        Option(fill(option.text, scope), fill(option.why, scope), option in right)
        for option in by_topic.values()
    ]
    require(len({option.text for option in options}) == len(options) > 1)
    rng.shuffle(options)
    return ClosedProblem(
        template,
        fill(template.statement, scope),
        _plot(template, scope),
        scope,
        options=options,
        hint=fill(template.hint, scope),
    )


def _open(template: OpenTemplate, scope: Scope, case: Case) -> OpenProblem:
    return OpenProblem(
        template,
        fill(f"{template.statement}\n\n{case.statement}".strip(), scope),
        _plot(template, scope),
        scope,
        case=case,
        rubric=_filled(case.rubric, scope),
        verdict=fill(case.verdict, scope),
    )


def _plot(template: Template, scope: Scope) -> Plot | None:
    return Plot(template, scope, fill(template.alt, scope)) if template.plot else None


def _filled(steps: list[Step], scope: Scope) -> list[Step]:
    return [Step(points, fill(text, scope)) for points, text in steps]


def require(condition: object) -> None:
    """Pass over this draw unless `condition` holds."""
    if not condition:
        raise Degenerate


@functools.lru_cache(typed=True)
def _grid(low: float, high: float, step: float) -> list[float]:
    steps = math.floor(round((high - low) / step, 9))
    return [round(low + step * i, 10) for i in range(steps + 1)]


def tools(rng: random.Random) -> Scope:
    """Return the names that a template's `draw` starts with, all drawing from `rng`."""
    return {
        "rng": rng,
        "np": np,
        "require": require,
        "pick": lambda low, high, step=1: rng.choice(_grid(low, high, step)),
        "picks": lambda count, low, high, step=1: np.array(
            rng.sample(_grid(low, high, step), count)
        ),
        "ln": np.log,
        "exp": np.exp,
        "sqrt": np.sqrt,
        "logit": lambda p: np.log(p / (1 - p)),
        "sigmoid": lambda z: 1 / (1 + np.exp(-z)),
    }
