"""A student who rounds along the way must land within the tolerance, unless they make a mistake.

A template's `draw` is worked again from the statement's data, with each operation's result passed
through a function that rounds it as the student would.
"""

import ast
import functools
import itertools
import random

import numpy as np
import pytest

from kurs._core import paths, polish
from kurs._tools.content.book import Book
from kurs._tools.exam import choosing, drawing
from kurs._tools.exam.gaps import GAP, written

BOOK = Book(paths.ROOT)
TEMPLATES = choosing.public_templates(BOOK, BOOK.chapters)
BANK = {template.name: template for template in TEMPLATES if template.kind == "numerical"}
DRAWS = 300


class NoteResults(ast.NodeTransformer):
    """Turn `sqrt(a / b)` into `note(sqrt(note(a / b)))`, and note each product of `a @ b`."""

    def visit(self, node):
        self.generic_visit(node)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.MatMult):
            left, right = ast.unparse(node.left), ast.unparse(node.right)
            node = ast.parse(f"note(({left}) * ({right})).sum(axis=-1)", mode="eval").body
        if isinstance(node, ast.BinOp | ast.Call):
            return ast.Call(ast.Name("note", ast.Load()), [node], [])
        return node


@functools.cache
def calculation(name):
    """The template's code without the lines that draw or check the statement's data."""
    template = BANK[name]
    data = set(GAP.findall(template.statement + template.alt))
    lines = []
    for line in ast.parse(template.draw).body:
        names = [node for node in ast.walk(line) if isinstance(node, ast.Name)]
        assigned = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        draws = {node.id for node in names} & {"pick", "picks", "rng"}
        if assigned and not assigned & data and not draws:
            lines.append(line)
    noted = NoteResults().visit(ast.Module(lines, []))
    return compile(ast.fix_missing_locations(noted), name, "exec")


def work(problem, rounding):
    """Return the variables of a calculation in which `rounding` gets every result but a count."""

    def note(result):
        values = np.asarray(result)
        if values.dtype != float:
            return result
        if values.ndim == 0:
            return rounding(float(values))
        return np.reshape([rounding(value) for value in values.ravel().tolist()], values.shape)

    scope = {**problem.scope, "note": note}
    del scope["answer"]
    exec(calculation(problem.template.name), scope)
    return scope


def size(value):
    """What two results share if they differ only in sign or by floating-point noise."""
    return round(abs(value), 11)


@functools.cache
def as_printed(value):
    return polish.typed_number(written(value))


def as_the_paper_asks(problem):
    return work(problem, lambda value: float(f"{value:.4g}"))


def as_the_key_prints(problem):
    """Round the results that the key shows, and keep the others in the calculator."""
    exact = []

    def record(value):
        exact.append(size(value))
        return value

    work(problem, record)
    gaps = [gap for _, text in problem.template.steps for gap in GAP.findall(text)]
    shown = {size(x) for x in np.hstack([eval(gap, problem.scope) for gap in gaps]).tolist()}
    rounded = {value for value in shown if as_printed(value) != value}
    assert rounded <= set(exact), "the steps print a rounded number that `draw` does not compute"
    is_shown = (value in shown for value in exact)
    return work(problem, lambda value: as_printed(value) if next(is_shown) else value)


def accepted(problem, value):
    template = problem.template
    return abs(round(value, template.digits) - problem.answer) <= template.tolerance + 1e-9


@pytest.mark.parametrize("name", BANK)
def test_rounding_neither_fails_a_right_solution_nor_passes_a_mistake(name):
    template = BANK[name]
    drawn = drawing.draws(template, random.Random(name), None)
    for number, problem in enumerate(itertools.islice(drawn, DRAWS)):
        for student in (as_the_paper_asks, as_the_key_prints):
            scope = student(problem)
            case = f"{student.__name__}, draw {number}"
            assert accepted(problem, scope["answer"]), case
            assert not any(accepted(problem, eval(v, scope)) for v, _ in template.mistakes), case
