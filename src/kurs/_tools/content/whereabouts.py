"""Which book a command works on, and where it keeps what it makes."""

from pathlib import Path

from kurs._core import paths


def book_folder() -> Path:
    """Return the edition that the current folder lies in, or else the program's own book."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if _is_edition(folder):
            return folder
    return paths.ROOT


def work_folder(root: Path) -> Path:
    """Return where `_build` belongs for the book at `root`: never inside an installed package."""
    return Path.cwd() if root == paths.PACKED_BOOK else root


def _is_edition(folder: Path) -> bool:
    """Another Jupyter Book is not one, and one checkout never works on another checkout's book."""
    try:
        ours = b"kurs.site" in (folder / "_config.yml").read_bytes()
    except OSError:
        return False
    return ours and (paths.INSTALLED or not (folder / "run.py").exists())
