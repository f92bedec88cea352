"""Execute pages in parallel, through the cache that Sphinx then reads."""

import asyncio
import errno
import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn, JupyterCacheAbstract
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode, v4

from kurs._tools import digests
from kurs._tools.build import cells
from kurs._tools.kernels import KERNEL_ENV
from kurs.errors import KursError

CELL_SECONDS = 300


def cache_folder(root: Path, build: Path) -> Path:
    """Return a folder named after all that outputs depend on, besides a page's own code."""
    return build / "cache" / digests.of_results(root)[:12]


def execute(pages: list[Path], cache_path: Path) -> dict[Path, NotebookNode]:
    """Return the pages with their outputs, running only those whose code is not in the cache.

    It removes the other caches beside `cache_path`, so the caller holds `locking.building_in`.
    It can't take that lock itself: Sphinx calls it in a child of the process that has it.
    """
    for old in set(cache_path.parent.glob("*")) - {cache_path}:
        shutil.rmtree(old, ignore_errors=True)
    try:
        return _execute(pages, cache_path)
    except Exception as error:
        if not _is_full_disk(error):
            raise
        shutil.rmtree(cache_path, ignore_errors=True)  # it may list a notebook that is cut short
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(cache_path)) from None


def _is_full_disk(error: Exception) -> bool:
    """The cache is files and a database, whose own error SQLAlchemy keeps in `orig`."""
    in_database = getattr(getattr(error, "orig", None), "sqlite_errorname", None) == "SQLITE_FULL"
    return in_database or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)


def _execute(pages: list[Path], cache_path: Path) -> dict[Path, NotebookNode]:
    cache = get_cache(cache_path)
    notebooks = {page: cells.read(page) for page in pages}
    coded = [page for page in pages if cells.code_cells(notebooks[page])]
    missing = [page for page in coded if not _is_cached(cache, _code_only(notebooks[page]))]
    failures = []
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        runs = {page: pool.submit(_run, page, notebooks[page]) for page in missing}
        if runs:
            print(f"Wykonuję kod rozdziałów: {len(runs)} z {len(coded)}", flush=True)
        for number, (page, run) in enumerate(runs.items(), 1):
            try:
                _store(cache, page, run.result())
                print(f"  [{number}/{len(runs)}] {page.name}", flush=True)
            except KursError as error:
                failures.append(str(error))
    if failures:
        raise KursError("\n\n".join(failures))
    for page in coded:
        _fill(cache, page, notebooks[page])
    return notebooks


def _code_only(notebook: NotebookNode) -> NotebookNode:
    """Drop cell metadata, which jupyter-cache hashes: a new caption must not run the code."""
    code = [v4.new_code_cell(cell.source) for cell in cells.code_cells(notebook)]
    return v4.new_notebook(cells=code)


def _is_cached(cache: JupyterCacheAbstract, notebook: NotebookNode) -> bool:
    try:
        cache.match_cache_notebook(notebook)
    except KeyError:
        return False
    return True


def _store(cache: JupyterCacheAbstract, page: Path, notebook: NotebookNode) -> None:
    bundle = CacheBundleIn(notebook, str(page))
    cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)


def _fill(cache: JupyterCacheAbstract, page: Path, notebook: NotebookNode) -> None:
    """Copy the cached outputs in, and cache the whole page under the key that Sphinx uses."""
    _, executed = cache.merge_match_into_notebook(_code_only(notebook))
    for cell, done in zip(cells.code_cells(notebook), executed.cells, strict=True):
        cell.outputs, cell.execution_count = done.outputs, done.execution_count
    notebook.metadata.language_info = executed.metadata.language_info
    if not _is_cached(cache, notebook):
        _store(cache, page, notebook)


def _run(page: Path, notebook: NotebookNode) -> NotebookNode:
    code = _code_only(notebook)
    started: list[int] = []
    client = NotebookClient(
        code,
        kernel_name="python3",
        timeout=CELL_SECONDS,
        record_timing=False,  # timings land in cell metadata, and so in the cache key
        coalesce_streams=True,
        on_cell_start=lambda cell, cell_index: started.append(cell_index),
    )
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            env = os.environ | KERNEL_ENV
            # Not client.execute, which makes an event loop for this thread and never closes it.
            asyncio.run(client.async_execute(cwd=folder, env=env, transport_encryption="auto"))
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        if not started:
            raise
        cell = cells.code_cells(notebook)[started[-1]]
        reason = (
            f"{error.ename}: {error.evalue}" if isinstance(error, CellExecutionError) else error
        )
        raise KursError(
            f"{cells.locate(page, notebook, cell)}: kod zakończył się błędem\n\n"
            f"{cell.source}\n\n{reason}"
        ) from None
    return code
