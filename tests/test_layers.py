"""Imports run one way between the layers of docs/architecture.md, and cache keys follow them."""

import shutil
import subprocess
import sys

import pytest

from kurs._core import paths
from kurs._tools import digests

DOORS = {"practice", "site", "__main__"}  # public names that lead to a tool
PLUMBING = {"browser", "digests", "kernels", "locking", "saving", "tracing"}
TOOL_MAY_IMPORT = {
    **dict.fromkeys(PLUMBING | {"__init__", "content"}, set()),
    "running": set(),
    "answers": {"content"},
    "worksheets": {"content", "answers"},
    "judging": {"content", "answers", "worksheets", "running"},
    "self_check": {"content", "answers", "worksheets", "running", "judging"},
    "backup": {"content", "build"},
    "exam": {"content", "backup"},
    "build": {"content", "worksheets"},
    "grading": {"content", "answers", "worksheets", "running", "judging"},
    "site": {"content", "worksheets", "build", "exam"},
    "publish": {"content", "build", "site"},
    "cli": {"publish", "content", "worksheets", "build", "site", "grading", "exam", "backup"},
}
READERS = sorted({path.stem for path in paths.PACKAGE.glob("[a-z]*")} - DOORS)


def imports_by_module():
    """Map each module's path in the package to the parts of the package's names that it imports."""
    imports = {}
    for path in paths.PACKAGE.rglob("*.py"):
        names = digests.imported_names(path.read_text(encoding="utf-8"))
        module = path.relative_to(paths.PACKAGE).with_suffix("").parts
        imports[module] = [name.split(".")[1:] for name in names if name.startswith("kurs.")]
    return imports


def tools_in(names):
    return {name[1] for name in names if name[0] == "_tools" and len(name) > 1}


def test_every_form_of_import_is_seen():
    code = "import kurs.a.b\nfrom kurs import c\ndef f():\n  from kurs.d import e"
    assert digests.imported_names(code) == {"kurs.a.b", "kurs", "kurs.c", "kurs.d", "kurs.d.e"}


def test_imports_run_one_way():
    wrong = {}
    for (layer, *rest), names in imports_by_module().items():
        if layer == "_core":
            forbidden = {name[0] for name in names} - {"_core", "errors"}
        elif layer == "_tools":
            forbidden = tools_in(names) - TOOL_MAY_IMPORT[rest[0]] - PLUMBING - {rest[0]}
        elif layer in DOORS:
            continue
        else:  # a report that is saved as a PDF needs the browser
            forbidden = tools_in(names) - ({"browser", "saving"} if layer == "report" else set())
        if forbidden:
            wrong[layer, *rest] = forbidden
    assert wrong == {}


def test_the_readers_modules_load_no_tool():
    code = "".join(f"import kurs.{name}\n" for name in READERS)
    code += "import sys\nprint(*[name for name in sys.modules if name.startswith('kurs.')])"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "kurs.report" in loaded and "kurs._tools" not in loaded


@pytest.mark.parametrize(
    ("edited", "changes"),
    [
        ("_tools/site/static/book.css", {"site"}),
        ("_tools/build/prose.py", {"site"}),
        ("_tools/running/inside.py", {"grading"}),
        ("_tools/tracing.py", {"grading", "site"}),
        ("_tools/content/master.py", {"grading", "site"}),
        ("_tools/browser.py", {"site"}),
        ("_tools/exam/bank.py", {"site"}),
        ("_tools/exam/command.py", set()),
    ],
)
def test_a_tools_key_holds_what_it_imports_and_no_more(tmp_path, monkeypatch, edited, changes):
    monkeypatch.setattr(paths, "PACKAGE", shutil.copytree(paths.PACKAGE, tmp_path / "kurs"))
    before = {tool: digests.of_tool(tool) for tool in ("grading", "site")}
    with (paths.PACKAGE / edited).open("ab") as file:
        file.write(b"\n")
    assert {tool for tool in before if digests.of_tool(tool) != before[tool]} == changes
