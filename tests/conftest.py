import fnmatch
import gc
import os
import re
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from kurs._core import paths
from kurs._tools.build.generate import generate
from kurs._tools.content.book import Book
from kurs._tools.site.builder import build

gc.set_threshold(100_000)  # a worker holds every library, and the default rescans them often

WORDS = (paths.ROOT / "tests/book/words.txt").read_text(encoding="utf-8").casefold().split()
KNOWN = re.compile("|".join(map(fnmatch.translate, WORDS)))
PRESENT = {int(page.name[:2]) for page in Book(paths.ROOT).masters}
NOT_POLISH = re.compile(
    r"^### Źródła.*|^# Bibliografia.*|^## In English.*?(?=^## |\Z)|(`{3,}).*?\1|`[^`]*`"
    r"|^\*\*Uzupełniająca\.\*\*\n(?:\n- [^\n]*)+|[\w.+-]+@[\w.-]+|https?://\S+"
    r"|\$\$.*?\$\$|\$[^$]*\$|\(ang\. [^)]*\)|ang\.\s+\*[^*]*\*|\]\([^)]*\)|<[^<>\s][^<>]*>"
    r"|\{\{.*?\}\}|^:::\{container\} \w+|\b\w+_\w+",
    re.M | re.S,
)

CHAPTER = """---
jupytext:
  text_representation:
    extension: .md
    format_name: myst
    format_version: 0.13
kernelspec:
  name: python3
  display_name: Python 3
---

# Próba

```{code-cell} ipython3
import matplotlib.pyplot as plt
import numpy as np

from kurs.style import use_style

use_style()
loss = -np.log([0.45, 0.01])
print(loss.round(3))
```

Kary wynoszą 0,80 i 4,61 {cite:p}`brier1950`. Druga jest większa, i to 5,8 raza.

```{code-cell} ipython3
:tags: [remove-cell]

from kurs.claims import claim

claim("Druga jest większa, i to # raza", loss[1] / loss[0], loss[1] > loss[0])
```

<!-- slide: Rysunek -->
```{code-cell} ipython3
---
mystnb:
  figure:
    name: fig-loss
    caption: Dwie kary.
  image:
    alt: Rosnący odcinek.
---
plt.plot(loss, marker="o")
plt.show()
```

:::{exercise} Suma
:label: ex-sum

Dodaj kary z {numref}`rys. %s <fig-loss>`.
:::

:::{solution-start} ex-sum
:class: dropdown
:::

```{code-cell} ipython3
print(f"{loss.sum():.2f}")
```

:::{solution-end}
:::
"""


# The longest first, so that no worker is left with one at the end.
NOTEBOOKS = "book/test_notebooks"
FIRST = [NOTEBOOKS, "grading/test_fair_marks", "worksheets/test_masters", "setup/"]
FIRST += ["browser/test_pages", "site/test_pdf", "browser/"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep a file's tests on one worker, and leave the short notebooks for last."""

    def group(item):
        if "fresh_notebooks" in getattr(item, "fixturenames", ()):  # made once for each worker
            return NOTEBOOKS
        return f"{item.path.parent.name}/{item.path.stem}"

    for item in items:
        item.add_marker(pytest.mark.xdist_group(group(item)))
        chapter = item.get_closest_marker("chapter")
        if chapter and not set(chapter.args) <= PRESENT:
            item.add_marker(pytest.mark.skip(reason="this edition leaves the chapter out"))
    items.sort(
        key=lambda item: next(
            (place for place, name in enumerate(FIRST) if group(item).startswith(name)),
            len(FIRST) + (item.path.suffix == ".ipynb"),
        )
    )


class TinyBook:
    """A one-chapter book, to plant faults in."""

    def __init__(self, root):
        self.root = root
        self.chapter = root / "chapters" / "01-proba.md"
        self.notebook = root / "notebooks" / "01-proba.ipynb"
        files = {
            "chapters/01-proba.md": CHAPTER,
            "data/table.csv": "a\n1\n",
            "index.md": "# Książka\n\n:::{bibliography}\n:::\n",
            "requirements.txt": "numpy==1\n",
            "_toc.yml": "format: jb-book\nroot: index\nchapters:\n- file: chapters/01-proba\n",
        }
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
        for name in ("_config.yml", "references.bib"):
            shutil.copy(paths.ROOT / name, root)

    def edit(self, old, new, file=None):
        file = file or self.chapter
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture(scope="session")
def executed_tiny_book(tmp_path_factory):
    book = TinyBook(tmp_path_factory.mktemp("tiny"))
    generate(book.root)
    return book


@pytest.fixture
def tiny_book(executed_tiny_book, tmp_path):
    """A fresh tiny book with a warm cache, under a path such as students have."""
    book = TinyBook(tmp_path / "Żółta książka")
    shutil.copytree(executed_tiny_book.root / "_build", book.root / "_build")
    return book


@pytest.fixture(scope="session")
def site(tmp_path_factory, testrun_uid):
    """The real book, built by whichever worker asks first. No other test executes a chapter."""
    done = tmp_path_factory.getbasetemp().parent / f"built-{testrun_uid}"
    with closing(sqlite3.connect(f"{done}.lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not done.exists():
            build(paths.ROOT, paths.ROOT)
            done.touch()
    return paths.ROOT / "_build" / "html"


@pytest.fixture(scope="session")
def fresh_notebooks(site):
    """What the real sources give now, by path."""
    return generate(paths.ROOT)


@pytest.fixture(scope="session")
def program():
    """Find a program on PATH, or skip the test and say so."""

    def find(*names):
        for name in names:
            if path := shutil.which(name):
                return path
        pytest.skip(f"{names[0]} is not on PATH")

    return find


@pytest.fixture(scope="session")
def misspelt(program):
    """List the words of a text that neither hunspell nor book/words.txt knows."""
    command = [program("hunspell"), "-d", "pl_PL", "-i", "utf-8", "-l"]
    if subprocess.run(command, input=b"", capture_output=True).returncode:
        pytest.skip("hunspell has no pl_PL dictionary")
    surnames = (paths.ROOT / "references.bib").read_text(encoding="utf-8")
    unknown = {}  # by word, since hunspell takes longer to start than to check a chapter

    def check(*texts):
        polish = " ".join(NOT_POLISH.sub(" ", text) for text in texts)
        words = set(re.findall(r"[^\W\d_]{2,}", polish))
        if new := words - unknown.keys():
            said = subprocess.check_output(
                command, input="\n".join(new), encoding="utf-8", env={"LC_ALL": "C.UTF-8"}
            )
            unknown.update(dict.fromkeys(new, False))
            for word in said.split():
                unknown[word] = not (
                    KNOWN.match(word.casefold())
                    or re.search(rf"author=\{{[^=]*\b{word}\b", surnames)
                )
                assert word in new or not unknown[word], f"hunspell split a word at {word}"
        return sorted(filter(unknown.get, words))

    return check


@pytest.fixture
def start_lab(tmp_path):
    """Start JupyterLab by a command, with its settings in a scratch folder; return its address."""
    processes = []

    def start(*command):
        config = tmp_path / "jupyter"
        config.mkdir()
        settings = '{"ServerApp": {"open_browser": false}, "LabApp": {"open_browser": false}}'
        (config / "jupyter_server_config.json").write_text(settings, encoding="utf-8")
        env = os.environ | {f"JUPYTER_{name}_DIR": str(config) for name in ("CONFIG", "DATA")}
        log = tmp_path / "lab.log"
        with log.open("wb") as file:
            processes.append(subprocess.Popen(command, env=env, stderr=file))
        for _ in range(600):
            text = log.read_text(encoding="utf-8")
            if address := re.search(r"http://127\.0\.0\.1:\d+/lab\S*\?token=\w+\s", text):
                return address[0].strip()
            assert processes[-1].poll() is None, text
            time.sleep(0.1)
        pytest.fail(f"JupyterLab did not start:\n{text}")

    yield start
    for process in processes:
        process.terminate()
        try:
            process.wait(timeout=30)
        except subprocess.TimeoutExpired:  # after closing dozens of kernels it may never exit
            process.kill()
            process.wait()


@pytest.fixture(scope="session")
def copy_practice_book():
    """Put a small book with every kind of question and problem in a folder, and return its root."""

    def copy(folder):
        root = shutil.copytree(paths.ROOT / "tests/site/practice_book", folder / "Moja książka")
        (root / "pages").mkdir(exist_ok=True)
        for name in ("_config.yml", "references.bib", "pages/trening.md"):
            shutil.copy(paths.ROOT / name, root / name)
        return root

    return copy
