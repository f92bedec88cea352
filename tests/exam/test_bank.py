"""Every template in exams/, against its check in `bank_checks`, which says how to add one."""

import importlib
import inspect
import itertools
import pkgutil
import re

import bank_checks
import numpy as np
import pytest
import sklearn
from bank_checks.tools import Proved
from bs4 import BeautifulSoup

from kurs._core import paths, polish
from kurs._tools.content.book import Book
from kurs._tools.content.labels import Labels
from kurs._tools.content.sections import find_section
from kurs._tools.exam import choosing, forms, versions
from kurs._tools.exam.command import MAX_VERSIONS
from kurs._tools.exam.gaps import GAP, fill, written

BOOK = Book(paths.ROOT)
BANK = {template.name: template for template in choosing.public_templates(BOOK, BOOK.chapters)}
CHECKS = {
    name: check
    for module in pkgutil.iter_modules(bank_checks.__path__)
    if module.name.startswith("part")
    for name, check in importlib.import_module(f"bank_checks.{module.name}").CHECKS.items()
}
SEEDS, VERSIONS = 5, 40  # of a numerical template with no plot
OTHER_VERSIONS = 20
TRIALS = 25  # of a true statement
NUMBER = re.compile(r"[-−]?\d+(?: \d{3})?(?:,\d+)?(?:/\d+)?")


def of_kind(kind):
    return [name for name, template in BANK.items() if template.kind == kind]


def drawn(template, count, seed="0"):
    return list(itertools.islice(versions.for_exam(template, seed), count))


def checked(problem):
    """Call the template's check with what the student sees."""
    check = CHECKS[problem.template.name]
    inputs = set(inspect.signature(check).parameters)
    gaps = " ".join(GAP.findall(problem.template.statement))
    assert inputs - {"ax"} <= set(re.findall(r"\w+", gaps)), "the statement lacks some data"
    given = {name: problem.plot.axes() if name == "ax" else problem.scope[name] for name in inputs}
    with sklearn.config_context(skip_parameter_validation=True):
        return check(**given)


def texts(problem):
    parts = [problem.statement, getattr(problem, "hint", "")]
    for name in ("steps", "mistakes", "rubric"):
        parts += [text for _, text in getattr(problem, name, [])]
    for option in getattr(problem, "options", []):
        parts += [option.text, option.why]
    return parts


def skeleton(problem):
    text = " ".join([problem.statement, *(text for _, text in problem.steps)])
    return re.sub(r"[-−()]|\d+((,|\{,\})\d+)?", "", text)


def numbers_in(text):
    return NUMBER.findall(re.sub(r"\bzer(o|a|em)\b", "0", text.replace("{,}", ",")))


def stands_for(printed, value):
    """Is `printed` the `value`, as a fraction or rounded to the digits that it has?"""
    top, _, bottom = printed.partition("/")
    if bottom:
        return np.isclose(polish.typed_number(top) / int(bottom), value)
    decimals = len(top.partition(",")[2])
    allowed = 0.51 * 10**-decimals if decimals else 0.005
    return abs(polish.typed_number(top) - value) <= allowed


@pytest.mark.parametrize("name", of_kind("numerical"))
def test_numerical_versions_are_right_sound_and_alike(name):
    template = BANK[name]
    if template.plot:
        batches = [drawn(template, OTHER_VERSIONS)]
    else:
        batches = [drawn(template, VERSIONS, str(seed)) for seed in range(SEEDS)]
    printed = GAP.findall(template.statement + template.alt)
    unit = 10**-template.digits
    for problem in itertools.chain(*batches):
        right = checked(problem)
        assert problem.scope["answer"] == pytest.approx(right, rel=1e-5, abs=1e-6)
        assert abs(problem.answer - right) < 0.451 * unit, "rounding could go either way"
        assert all(abs(value - right) > template.tolerance for value, _ in problem.mistakes)
        for value in np.hstack([eval(gap, problem.scope) for gap in printed]):
            shown = polish.typed_number(written(value))
            assert shown == pytest.approx(value, abs=1e-12), "the paper would round its data"
        assert skeleton(problem) == skeleton(batches[0][0])
    for batch in batches:
        assert len({problem.given for problem in batch}) == len(batch)
        assert len({problem.answer for problem in batch[:4]}) == 4


@pytest.mark.parametrize("name", of_kind("closed"))
def test_a_closed_problem_marks_the_right_option(name):
    problems = drawn(BANK[name], OTHER_VERSIONS)
    for problem in problems:
        verdict = checked(problem)
        assert len(problem.options) == 4
        if isinstance(verdict, str):
            assert [verdict in o.text for o in problem.options] == [
                o.right for o in problem.options
            ]
        else:
            assert_conclusions(problem, verdict)
    assert len({problem.short_answer for problem in problems}) > 2
    assert len({o.text for problem in problems for o in problem.options if o.right}) > 1


def assert_conclusions(problem, verdicts):
    wordings = [fill(option.text, problem.scope) for option in problem.template.options]
    for sound, faulty, verdict in zip(wordings[::2], wordings[1::2], verdicts, strict=True):
        if isinstance(verdict, bool | np.bool_):
            assert verdict, sound
        elif verdict is not None:
            assert stands_for(numbers_in(sound)[-1], verdict), (sound, verdict)
            assert not stands_for(numbers_in(faulty)[-1], verdict), (faulty, verdict)
    assert all((o.text in wordings[1::2]) == o.right for o in problem.options)


@pytest.mark.parametrize("name", of_kind("open"))
def test_a_statement_has_the_right_verdict(name):
    template = BANK[name]
    assert [case.name for case in template.cases] == list(CHECKS[name])
    for case, check in zip(template.cases, CHECKS[name].values(), strict=True):
        assert case.verdict == ("prawda" if isinstance(check, Proved) else "fałsz"), case.name
        if isinstance(check, Proved):
            rng = np.random.default_rng(0)
            with sklearn.config_context(skip_parameter_validation=True):
                assert all(check.holds(rng) for _ in range(TRIALS)), case.name
        else:
            values = list(check.numbers())
            assert not check.claim(*values), case.name
            printed = numbers_in(" ".join(step.text for step in case.rubric))
            for value in values:
                assert any(stands_for(number, value) for number in printed), (case.name, value)
    for practice in (True, False):
        verdicts = {case.verdict for case in template.cases if case.practice == practice}
        assert verdicts == {"prawda", "fałsz"}, "the verdict could be guessed"


@pytest.mark.parametrize("name", BANK)
def test_a_template_is_complete_and_its_formulas_convert(name):
    template = BANK[name]
    assert template.points == (2 if template.kind == "closed" else 3)
    assert template.kind != "numerical" or template.mistakes
    problems = versions.for_practice(template) + drawn(template, 4)
    assert len(problems) > 4, "the site would have no version"
    for text in {text for problem in problems for text in texts(problem)}:
        assert not re.search(r"\b(nan|inf)\b", text)
        html = forms.TEMPLATES.filters["markdown"](re.sub(r"`\w+`", "", text))
        assert not re.search(r"<code>|[$\\]|<<|\|\s*---", html), text
    if template.plot:
        svg = problems[0].plot.svg
        labels = BeautifulSoup(svg, "html.parser").get_text(" ")
        assert len(svg) < 20_000 and not re.search(r"\d\.\d", labels)


def test_a_template_is_starred_if_its_section_is():
    labels = Labels(BOOK)
    for chapter in BOOK.chapters:
        for template in choosing.public_templates(BOOK, [chapter]):
            section = find_section(labels, chapter, template.section, template.name)
            assert template.starred or not section.starred, template.name


@pytest.mark.slow
def test_every_template_has_enough_versions_for_the_limit_beside_the_sites():
    for template in BANK.values():
        shown = {problem.given for problem in versions.for_practice(template)}
        given = {problem.given for problem in drawn(template, MAX_VERSIONS)}
        assert not given & shown
        assert len(given) == MAX_VERSIONS or template.kind == "open", template.name


def test_each_chapter_has_its_share():
    for master in BOOK.masters:
        number = int(master.name[:2])
        templates = [t for t in BANK.values() if t.chapter == number]
        assert sum(t.kind == "numerical" for t in templates) >= (4 if number <= 15 else 2)
        core = [t for t in templates if not t.starred]
        assert {t.kind for t in core} == {"numerical", "closed", "open"}
        assert any(t.plot for t in core)


def test_spelling(misspelt):
    written_out = []
    for template in BANK.values():
        problems = versions.for_practice(template) + drawn(template, 4)
        written_out += [template.title, *(text for p in problems for text in texts(p))]
        written_out += [
            fill(o.text, problems[0].scope)
            for o in getattr(template, "options", [])
            if o.when == "True"
        ]
        if plot := problems[0].plot:
            ax = plot.axes()
            written_out += [plot.alt, ax.get_xlabel(), ax.get_ylabel()]
    assert misspelt("\n".join(written_out)) == []
