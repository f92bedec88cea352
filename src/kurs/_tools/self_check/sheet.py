"""The self-check that a student calls from a worksheet."""

from collections import Counter
from functools import cached_property
from typing import Any

from kurs._tools.answers.judge import Status, Verdict
from kurs._tools.answers.partial_credit import Solved
from kurs._tools.content.master import Master, Task
from kurs._tools.content.whereabouts import book_folder
from kurs._tools.self_check import words
from kurs._tools.self_check.saved import find_saved
from kurs._tools.self_check.stale import STALE, is_stale
from kurs._tools.worksheets import versions
from kurs._tools.worksheets.album import NO_ALBUM, announce_album
from kurs.errors import KursError


class Sheet:
    """A worksheet's checks, hints and points. Its first cell makes one, as `sheet`.

    `name` is the worksheet's, such as "02-log-loss", and `version` is its version, which
    notebooks of the first one do not give. `album` is the student's album number, as a number
    or as text. `namespace` holds the answers; in a notebook it is `globals()`.

    The attribute `seed` picks the student's own data: the album number, or 0 until one is given.
    Raises `KursError` if the installed course has no such worksheet or version.
    """

    def __init__(
        self, name: str, album: object, namespace: dict[str, Any], *, version: int = 1
    ) -> None:
        self._path = book_folder() / "exercises" / f"{name}.md"
        self._master = versions.find(self._path, version)
        self.seed = announce_album(album)
        self._namespace = namespace
        self._solved = Solved(self._master, self.seed)
        self._hints_shown: Counter[str] = Counter()
        # The sheet as solved for each album number that this kernel had before.
        self._earlier: dict[int, Solved] = {}
        previous = namespace.get("sheet")
        if isinstance(previous, Sheet) and previous._master == self._master:
            self._earlier = previous._earlier | {previous.seed: previous._solved}
            self._earlier.pop(self.seed, None)

    def check(self, answer: str) -> None:
        """Print whether an answer is right and, if it is not, what to mend. Returns nothing.

        `answer` is the name of the task's variable or function, such as "losses". It is judged
        as it now is in the kernel. Raises `KursError` if no task has that answer.
        """
        task = self._task(answer)
        verdict = self._verdict(task)
        print(f"{words.standing(task, verdict)}.")
        if verdict.message:
            print(verdict.message)
        hint_would_help = verdict.status is Status.WRONG and verdict.message != STALE
        if hint_would_help and self._hints_shown[answer] < len(task.hints):
            print(f'Podpowiedź: sheet.hint("{answer}")')

    def hint(self, answer: str) -> None:
        """Print a task's next hint, and after the last one the first again. Returns nothing.

        `answer` names the task, as in `check`. A hint costs no points.
        """
        hints = self._task(answer).hints
        if not hints:
            print("To zadanie nie ma podpowiedzi.")
            return
        index = self._hints_shown[answer] % len(hints)
        self._hints_shown[answer] += 1
        print(f"Podpowiedź {index + 1} z {len(hints)}: {hints[index]}")

    def summary(self) -> None:
        """Run the saved file afresh, as the grader does, and print its points. Returns nothing.

        It also prints the saved written answer's length and last words, and when the file was
        saved. If it can't find the file, it prints the points of the kernel's answers and says so.
        """
        saved = find_saved(self._namespace)
        if saved is None:
            self._summary_of_the_kernel()
            return
        from kurs._tools.self_check.last_cell import LastCell  # a slow import, and needed last

        LastCell(saved, self._as_handed_out(), self.seed, self._earns_more_here).show()

    def rubric(self) -> None:
        """Print how the written answer is marked, for someone who learns alone. Returns nothing.

        Until every task has an answer, right or wrong, it only names those that have none.
        """
        from kurs._tools.self_check.rubric import show_rubrics  # a slow import, and needed last

        tasks = self._master.checked_tasks
        unstarted = [task for task in tasks if self._verdict(task).status is Status.BLANK]
        show_rubrics(self._as_handed_out(), unstarted, find_saved(self._namespace))

    def _as_handed_out(self) -> Master:
        """Return the master with its notebook's lines, which only a released version stores."""
        if self._master.lines:
            return self._master
        from kurs._tools.content.book import Book
        from kurs._tools.content.labels import Labels
        from kurs._tools.worksheets.student import make_worksheet

        return make_worksheet(self._path, Labels(Book(self._path.parents[1]))).master

    def _summary_of_the_kernel(self) -> None:
        verdicts = {task.number: self._verdict(task) for task in self._master.checked_tasks}
        for task in self._master.tasks:
            if task.answer:
                print(words.standing(task, verdicts[task.number]))
            else:
                print(f"✎ {task.heading}: odpowiedź opisowa, oceni ją osoba prowadząca")
        points = words.points_out_of(self._master.checked_tasks, verdicts)
        print(f"\nZa zadania z kodem masz {points}.")
        print("Przy ocenianiu funkcje będą sprawdzone także na innych przykładach.")
        if not self.seed:
            print(NO_ALBUM)
        print(f"\n{words.NO_FILE}")

    def _earns_more_here(self, task: Task, saved: Verdict) -> bool:
        if saved.share == 1:
            return False
        if self._solved.verdict(task.answer, self._namespace).share <= saved.share:
            return False
        return self._with_hidden_cases.verdict(task.answer, self._namespace).share > saved.share

    @cached_property
    def _with_hidden_cases(self) -> Solved:
        return Solved(self._master, self.seed, hidden=True)

    def _task(self, answer: str) -> Task:
        references = self._solved.references
        if not isinstance(answer, str) or answer not in references:
            names = ", ".join(f'"{name}"' for name in references)
            raise KursError(f"Podaj w cudzysłowie nazwę jednej z odpowiedzi: {names}.")
        return references[answer].task

    def _verdict(self, task: Task) -> Verdict:
        verdict = self._solved.verdict(task.answer, self._namespace)
        if verdict.status is Status.WRONG:
            for before in self._earlier.values():
                if is_stale(task.answer, verdict.share, self._namespace, self._solved, before):
                    return Verdict(Status.WRONG, STALE)
        if verdict.share and not (self.seed or self._solved.references[task.answer].is_function):
            return Verdict(Status.WRONG, f"Wynik pasuje do danych przykładowych. {NO_ALBUM}")
        return verdict
