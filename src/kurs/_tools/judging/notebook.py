"""Judge the code of one saved notebook. The grader and a worksheet's last cell both call this."""

from dataclasses import dataclass, field
from functools import partial

from kurs._tools.answers.judge import Verdict
from kurs._tools.answers.partial_credit import Solved
from kurs._tools.answers.reference import MasterError
from kurs._tools.content.master import Master, Task
from kurs._tools.judging.attempts import verdict_on
from kurs._tools.judging.placing import quote, task_of
from kurs._tools.judging.rebuild import changed_given_code, rebuild
from kurs._tools.judging.run import Run, charged_to
from kurs._tools.judging.text_cells import with_code_from_text
from kurs._tools.judging.to_cite import numbers_to_cite
from kurs._tools.judging.undecided import Doubt, undecided
from kurs._tools.judging.ungradable import NoKernel, Problem, Reason
from kurs._tools.judging.validation import faults
from kurs._tools.judging.workroom import Files, scratch_with, working_in
from kurs._tools.running.kernel import Limits
from kurs._tools.worksheets.filled import Submission

MAX_ERRORS = 5


@dataclass
class Judgement:
    """What a notebook's code earns, and what went wrong in it. Dicts go by the task's number."""

    verdicts: dict[int, Verdict] = field(default_factory=dict)
    problem: Problem | None = None  # why some tasks have no verdict, so that the lecturer must look
    undecided: dict[int, Doubt] = field(default_factory=dict)  # those that may be right after all
    stopped: list[str] = field(default_factory=list)  # what broke a limit
    errors: list[str] = field(default_factory=list)  # then other remarks on the code
    # The notes that may have cost a task its points, each with its line in the cell.
    errors_by_task: dict[int, dict[str, int]] = field(default_factory=dict)
    error_kinds: dict[int, str] = field(default_factory=dict)  # the class of the first of them
    numbers: dict[int, str] = field(default_factory=dict)  # that each written answer should cite


def judge_notebook(
    submission: Submission, master: Master, limits: Limits, files: Files
) -> Judgement:
    """Run `submission` afresh, in a kernel under `limits`, and return what its answers earn.

    `master` is the version that the notebook was made from, and `files` are that master's data.
    Raises `Ungradable` if the code can't be run at all.
    """
    submission, from_text = with_code_from_text(submission, master)
    statements, judgement = rebuild(submission, master), Judgement()
    with scratch_with(files) as room:  # the folder of the master's code, which no kernel sees
        with working_in(room):
            try:
                solved = Solved(master, submission.album, hidden=True, trying=charged_to)
            except MasterError as error:  # its text would reach the student
                raise NoKernel(Reason.FAULTY_MASTER.about(task=error.task or 1)) from None
            faulty = faults(solved)
        judge, turn = partial(verdict_on, solved), partial(working_in, room)
        run = Run(master, submission.album, files, limits, judge, turn=turn)
        run.complete(statements)
        with working_in(room):  # last, since these cells may change the master's data
            for task in (task for task in master.tasks if not task.answer):
                judgement.numbers[task.number] = numbers_to_cite(solved, task)
    judgement.undecided = undecided(run, statements, submission, from_text)
    if faulty:
        judgement.problem = Reason.FAULTY_MASTER.about(task=min(faulty))
    elif judgement.undecided:
        causes = [f"zadanie {n}: {doubt.value}" for n, doubt in judgement.undecided.items()]
        judgement.problem = Reason.UNDECIDED.about(causes="; ".join(causes))
    unmarked = {*faulty, *judgement.undecided}
    judgement.verdicts = {n: run.verdicts[n] for n in sorted(run.verdicts) if n not in unmarked}
    note_errors(run, submission, judgement)
    for statement in changed_given_code(statements, master)[:1]:
        judgement.errors.append(f"zmieniono podany kod {quote(statement)}")
    for task in from_text:
        judgement.errors.append(f"zadanie {task.number}: wykonano kod z komórki tekstowej")
    return judgement


def note_errors(run: Run, submission: Submission, judgement: Judgement) -> None:
    """Add to `judgement` what went wrong in `run`, also under the task that it may have cost.

    `submission` is the notebook that was run.
    """
    placed = []
    for culprit, reason in run.stopped:
        if isinstance(culprit, Task):
            judgement.stopped.append(f"zadanie {culprit.number}: {reason}")
        else:
            judgement.stopped.append(f"{quote(culprit)}: {reason}")
            placed.append((culprit, judgement.stopped[-1], ""))
    for statement, error in run.errors:
        if statement.place:
            note = f"{quote(statement)}: {error}"
            placed.append((statement, note, error.partition(":")[0]))
            if len(judgement.errors) < MAX_ERRORS:
                judgement.errors.append(note)
    for statement, note, kind in placed:
        number = task_of(statement, submission, run.master)
        if number in run.verdicts and run.verdicts[number].share < 1:
            notes = judgement.errors_by_task.setdefault(number, {})
            if len(notes) < MAX_ERRORS:
                notes[note] = statement.line
            if kind:
                judgement.error_kinds.setdefault(number, kind)
