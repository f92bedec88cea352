"""Show a written task's rubric to someone who has done the worksheet and has no one to mark it."""

import textwrap

from kurs._core import polish
from kurs._tools.content.master import Master, Task
from kurs._tools.self_check.last_cell import FEW_WORDS, WIDTH
from kurs._tools.self_check.saved import Saved
from kurs._tools.worksheets.written import ELSEWHERE, written_answers

HOW_TO_USE = (
    "Porównaj swoją odpowiedź z kryteriami. Inne poprawne uzasadnienie też się liczy, a liczby "
    "zależne od numeru albumu mogą u ciebie być inne."
)


def show_rubrics(master: Master, unstarted: list[Task], saved: Saved | None) -> None:
    """Print the rubrics of `master`, or what has to be done first.

    `unstarted` are the tasks with code that have no answer. The written answers are read from
    `saved`; where no notebook can be read, they are taken on trust.
    """
    missing = [f"Zadanie {task.number}: nie ma odpowiedzi." for task in unstarted]
    if saved:
        for number, answer in written_answers(saved.submission, master).items():
            own_words = answer.text.partition(ELSEWHERE)[0].split()
            if len(own_words) < FEW_WORDS and not answer.pictures:
                length = polish.counted(len(own_words), "słowo", "słowa", "słów")
                missing.append(
                    f"Zadanie {number}: zapisana odpowiedź opisowa ma {length}. "
                    "Dokończ ją i zapisz notatnik (Ctrl+S)."
                )
    if missing:
        print("Kryteria zdradzają rozwiązanie, dlatego najpierw odpowiedz na wszystkie zadania.")
        for line in missing:
            print(f"○ {line}")
        return
    written = [task for task in master.tasks if not task.answer]
    for task in written:
        print(f"{task.heading}. {task.title}")
        for line in task.rubric.splitlines():
            print(textwrap.fill(line, WIDTH, subsequent_indent="  "))
        print()
    print(textwrap.fill(HOW_TO_USE, WIDTH) if written else "Ten arkusz nie ma zadań opisowych.")
