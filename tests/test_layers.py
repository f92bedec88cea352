"""Imports run one way between the layers of docs/architecture.md, and released names stay."""

import ast
import importlib

import pytest

from kurs import digests, paths

BASE = {"browser", "digests", "errors", "kernels", "paths", "text", "tracing"}
READERS = {
    "claims",
    "clinic",
    "credit",
    "data",
    "explorers",
    "metrics",
    "report",
    "style",
    "titanic",
}
MAY_IMPORT = {
    **dict.fromkeys(BASE, BASE),
    **dict.fromkeys(READERS, BASE | READERS),
    "book": {"claims"},
    "content": BASE,
    "practice": BASE | {"content"},
    "build": BASE | {"content", "practice"},
    "site": BASE | {"content", "practice", "build"},
    "grading": BASE | {"content", "practice"},
    "exam": BASE | {"content"},
    "cli": BASE | READERS | {"content", "exam", "practice", "build", "site", "grading"},
    "__main__": {"cli"},
    "__init__": set(),
}


def layers_imported(code):
    names = []
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "a relative import would hide from this test"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return {name.split(".")[1] for name in names if name.startswith("kurs.")}


def test_every_form_of_import_is_seen():
    code = "import kurs.site.x\nfrom kurs import cli, paths\ndef f():\n  from kurs.build.a import b"
    assert layers_imported(code) == {"site", "cli", "paths", "build"}


def test_imports_run_one_way():
    wrong = {}
    for path in paths.PACKAGE.rglob("*.py"):
        layer = path.relative_to(paths.PACKAGE).parts[0].removesuffix(".py")
        imported = layers_imported(path.read_text(encoding="utf-8"))
        wrong[str(path)] = imported - MAY_IMPORT[layer] - {layer}
    assert {path: layers for path, layers in wrong.items() if layers} == {}


def test_the_cache_key_leaves_out_only_what_readers_cannot_reach():
    assert not digests.TOOLING & (BASE | READERS)


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("book.claims", "claim given"),
        ("cli", "main"),
        ("practice", "Sheet PrivateSheet"),
        ("report", "report"),
        ("site", "setup"),
    ],
)
def test_released_names_still_import(module, names):
    imported = importlib.import_module(f"kurs.{module}")
    assert all(callable(getattr(imported, name)) for name in names.split())
