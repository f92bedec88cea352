"""Write files whole or not at all, so that a full disk leaves nothing that passes for a result."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def save(path: Path, content: bytes) -> None:
    """Replace the file at `path` with `content`, making its folder if there is none."""
    save_all({path: content})


def save_all(contents: dict[Path, bytes]) -> None:
    """Write each path's content. If one of them does not fit, no file changes.

    The OSError then names the file, which Python's own does not when a write fails.
    """
    drafts = {path: path.with_name(f".{path.name}.tmp") for path in contents}
    for path in contents:
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        for path, draft in drafts.items():
            draft.write_bytes(contents[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):  # most are gone, or were never made
                draft.unlink()


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Give a new folder within `parent`, and remove it afterwards.

    Not tempfile's, which on Windows tries other names for ever where writing is denied.
    """
    folder = parent / f"tmp{secrets.token_hex(6)}"
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
