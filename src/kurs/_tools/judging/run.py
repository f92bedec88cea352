"""Run one hand-in and judge its answers, leaving out whatever breaks a limit."""

import contextlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from kurs._tools.answers.judge import Status, Verdict
from kurs._tools.content.master import Master, Task
from kurs._tools.judging.ungradable import NoKernel, Reason, Ungradable
from kurs._tools.judging.workroom import Files, scratch_with
from kurs._tools.running import inside
from kurs._tools.running.kernel import Fatal, Kernel, Limits
from kurs._tools.worksheets.statements import Statement

MAX_RUNS = 12
RETRY = Statement("# instrukcje spoza kolejności", 0, set())
INCOMPARABLE = "Odpowiedzi nie da się porównać."


class FatalInEarlierTask(Fatal):
    """The function from `task` broke a limit while a later task was being judged."""

    def __init__(self, task: Task, reason: str) -> None:
        super().__init__(reason)
        self.task = task


@contextlib.contextmanager
def charged_to(task: Task) -> Iterator[None]:
    """Blame `task`, and not the one being judged, for a limit that is broken in this context."""
    try:
        yield
    except Fatal as fatal:
        raise FatalInEarlierTask(task, str(fatal)) from None


@dataclass
class Run:
    """One notebook's run. `judge` turns a task and the attempts at its answer into a verdict."""

    master: Master
    album: int
    files: Files
    limits: Limits
    judge: Callable[[Task, Any], Verdict]
    verdicts: dict[int, Verdict] = field(default_factory=dict)  # by the task's number
    errors: list[tuple[Statement, str]] = field(default_factory=list)
    stopped: list[tuple[Statement | Task, str]] = field(default_factory=list)
    # What to enter for `judge`, before any clock starts: hand-ins take turns at a master's code.
    turn: Callable[[], contextlib.AbstractContextManager[None]] = contextlib.nullcontext

    def complete(self, statements: list[Statement]) -> None:
        """Run `statements` and judge the answers, starting again without what breaks a limit."""
        statements = [*statements, RETRY]
        for _ in range(MAX_RUNS):
            self._at: Statement | Task | None = None
            try:
                with (
                    scratch_with(self.files) as scratch,
                    contextlib.closing(Kernel(self.limits, scratch)) as kernel,
                ):
                    self._execute(kernel, statements)
                    self._judge(kernel)
                return
            except (Fatal, OSError) as fatal:
                if self.limits.stop.is_set() or not self._at or isinstance(fatal, OSError):
                    raise NoKernel(Reason.NO_KERNEL.about()) from None
                if isinstance(fatal, FatalInEarlierTask):  # which has its verdict already
                    self.stopped.append((fatal.task, str(fatal)))
                    continue
                self.stopped.append((self._at, str(fatal)))
                if isinstance(self._at, Task):
                    message = f"Sprawdzanie przerwano: {fatal}."
                    self.verdicts[self._at.number] = Verdict(Status.WRONG, message, 0, [message])
                else:
                    statements = [s for s in statements if s.code != self._at.code]
        raise Ungradable(Reason.TOO_MANY_RUNS.about(limit=MAX_RUNS))

    def _execute(self, kernel: Kernel, statements: list[Statement]) -> None:
        kernel.call(inside.start, self.album, [t.answer for t in self.master.checked_tasks])
        self.errors = []
        for statement in statements:
            self._at = statement
            kernel.start_clock()
            try:
                if statement is RETRY:
                    kernel.call(inside.retry)
                else:
                    kernel.call(inside.execute, statement.code, statement.is_output)
            except Exception as error:
                text = str(error)
                if type(error).__name__ in ("SyntaxError", "IndentationError", "TabError"):
                    text = re.sub(r" \([^()]*line \d+\)$", "", text)  # of a file that is ours
                self.errors.append((statement, f"{type(error).__name__}: {text[:200]}"))

    def _judge(self, kernel: Kernel) -> None:
        """Take every answer before any call, so that no input can change one."""
        tasks = [t for t in self.master.checked_tasks if t.number not in self.verdicts]
        candidates: dict[int, Any] = {}
        for task in tasks:
            self._at = task
            kernel.start_clock()
            with contextlib.suppress(Exception):
                candidates[task.number] = kernel.call(inside.candidates, task.answer)
        with self.turn():
            for task in tasks:
                self._at = task
                kernel.start_clock()
                try:
                    verdict = self.judge(task, self._without_stopped(candidates[task.number]))
                except Exception:  # its text might quote a hidden case
                    verdict = Verdict(Status.WRONG, INCOMPARABLE, mistakes=[INCOMPARABLE])
                self.verdicts[task.number] = verdict

    def _without_stopped(self, candidates: Any) -> Any:
        """Hide the functions that broke a limit, so that no later task's check calls them."""
        stopped = {culprit.answer for culprit, _ in self.stopped if isinstance(culprit, Task)}
        for _, moments in candidates:
            for variables in moments:
                for name in stopped:
                    variables.pop(name, None)
        return candidates
