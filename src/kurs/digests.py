"""Name what a result depends on, so that it is made again exactly when that changes."""

import hashlib
from pathlib import Path

from kurs import paths

TOOLING = {"_content", "book", "build", "cli", "content", "exam", "grading", "practice", "site"}


def of_files(*places: Path) -> str:
    """Digest files and whole folders, wherever they lie. A README changes no result."""
    digest = hashlib.sha256()
    for place in places:
        for file in [place, *sorted(place.rglob("*"), key=Path.as_posix)]:
            name = file.relative_to(place.parent)
            litter = any(part.startswith((".", "__pycache__", "README")) for part in name.parts)
            if file.is_file() and not litter:
                digest.update(name.as_posix().encode("utf-8") + file.read_bytes())
    return digest.hexdigest()


def of_results(root: Path) -> str:
    """Digest all that a chapter's or worksheet's code uses: data, pins and the readers' modules."""
    modules = sorted(path for path in paths.PACKAGE.iterdir() if path.name not in TOOLING)
    return of_files(root / "requirements.txt", root / "data", *modules)
