"""How close a number must be depends on its size."""

import numpy as np
import pytest

from kurs._core import paths
from kurs._tools.answers.partial_credit import Solved
from kurs._tools.content.book import Book
from kurs._tools.content.master import Master, Task
from kurs._tools.worksheets import versions


def verdict(solution, answer, check="", **options):
    task = Task(1, "", 1, "answer", starter="answer = None", solution=solution, check=check)
    sheet = Solved(Master("", "", partial_credit=True, tasks=[task], **options), 1)
    return sheet.verdict("answer", {"answer": answer})


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        (1.234e-5, [1.2e-5, 0.00001], [0, 2e-5, 0.0005, -1.234e-5]),
        (0.0003, [0.00031], [0, 0.0008]),
        (0.0024, [0.002, 0.0025], [0.0028]),
        (0.4567, [0.457, 0.4562], [0.46]),
        (0, [0, 1e-7], [0.001]),
        (0.1 + 0.2 - 0.3, [0, 1e-7], [0.001]),
        (1e15 / 3, [1e15 * (1 / 3) + 0.0625], [3.3e14]),
        ([1e-5, 3e-5], [[1.01e-5, 3e-5]], [[0, 0], [3e-5, 1e-5]]),
        ([1e-5, 0.9], [[0, 0.9]], [[0.001, 0.9]]),
    ],
)
def test_a_number(expected, right, wrong):
    shares = [verdict(f"answer = {expected}", answer).share for answer in right + wrong]
    assert shares == [1] * len(right) + [0] * len(wrong)


def test_rounding_as_the_worksheet_allows_passes_at_any_size_and_zero_never():
    for value in 10 ** np.random.default_rng(0).uniform(-12, 3, 100):
        allowed = round(value, 3) if value >= 0.01 else float(f"{value:.2g}")
        assert verdict(f"answer = {value}", allowed).share == 1
        assert verdict(f"answer = {value}", 0).share == 0


def test_each_key_has_its_own_size():
    said = verdict("answer = {'z': 4.4172, 'p': 1e-5}", {"z": 4.417, "p": 0.0})
    assert said.share == 0.5 and "p: Wynik jest mały, ale nie zerowy" in said.message


def test_a_function_has_the_size_of_its_largest_result():
    solution = "def answer(x):\n    return x / 3"

    def rounded(x):
        return round(x / 3, 3)

    assert verdict(solution, rounded, "cases = [(1,), (1e-5,)]").share == 1
    assert verdict(solution, rounded, "cases = [(2e-5,), (1e-5,)]").share == 0


def test_a_small_wrong_number_is_not_taken_for_a_usual_slip():
    assert verdict("answer = 1e-5", 3e-5).unknown_mistake
    assert "procenty" in verdict("answer = 1e-5", 1e-3).message


def test_a_tolerance_that_the_master_sets_is_absolute():
    assert verdict("answer = 1e-5", 0, "tolerance = 0.001").share == 1


def test_what_was_released_with_three_decimals_keeps_them():
    assert verdict("answer = 0.0003", 0.0, sized_tolerance=False).share == 1
    before_0_3 = [path for path in Book(paths.ROOT).masters if path.name < "23"]
    first = [versions.released(path).get(1) for path in before_0_3]
    assert not any(master.sized_tolerance for master in first if master)
