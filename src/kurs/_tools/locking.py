"""Make two commands that work in one folder take turns."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import filelock


@contextmanager
def alone_in(folder: Path, work: str) -> Iterator[None]:
    """Hold `folder`. If another process has it, say that this `work` is under way there, and wait.

    A thread may take a folder that it already holds. Its child process may not: that would wait
    for ever. The system frees the lock of a process that was killed.
    """
    digest = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()
    file = Path(tempfile.gettempdir(), f"kurs-{digest[:10]}.lock")
    lock = filelock.FileLock(file, is_singleton=True)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        print(f"W folderze {folder} trwa już {work}. Czekam, aż się skończy.", flush=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def building_in(out: Path) -> AbstractContextManager[None]:
    """Hold out/_build, from a build's start until the last use of what it has made."""
    return alone_in(out / "_build", "składanie książki")
