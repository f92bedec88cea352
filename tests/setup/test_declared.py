"""pyproject.toml agrees with the imports, and with the files that repeat its version."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from kurs._core import paths
from kurs._tools import digests

PROJECT = tomllib.loads((paths.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
NEEDED_WITHOUT_AN_IMPORT = {
    "argon2-cffi-bindings": "held back for Intel Macs",
    "jsonschema": "held back for a quick start",
    "jupyterlab-language-pack-pl-pl": "JupyterLab in Polish",
    "jupytext": "`kurs edit` opens the sources as notebooks",
    "nbconvert": "held back for Intel Macs",
    "nbval": "lets a reader check the stored notebooks",
    "pydata-sphinx-theme": "the theme's base",
    "sphinx-book-theme": "named in _config.yml",
    "sphinx-copybutton": "named in _config.yml",
    "sphinx-exercise": "named in _config.yml",
    "sphinx-mathjax-offline": "carries MathJax",
    "sphinx-proof": "loaded by site/statements.py",
    "sphinx-revealjs": "carries reveal.js",
    "sphinx-togglebutton": "named in _config.yml",
}
CODE_CELL = re.compile(r"^```\{code-cell\}.*?^```", re.M | re.S)
IMPORT = re.compile(r"^\s*(?:from|import) (\w+)", re.M)


def names(requirements):
    return {canonicalize_name(Requirement(text).name) for text in requirements}


def imported_by_python(folder):
    files = list((paths.ROOT / folder).rglob("*.py"))
    dotted = (name for f in files for name in digests.imported_names(f.read_text("utf-8")))
    return {name.partition(".")[0] for name in dotted}


def imported_by_cells():
    files = (
        f for name in ("chapters", "pages", "exercises") for f in paths.ROOT.glob(f"{name}/*.md")
    )
    cells = (cell for file in files for cell in CODE_CELL.findall(file.read_text("utf-8")))
    return {module for cell in cells for module in IMPORT.findall(cell)}


def providers(modules):
    """Map each third-party module to the distributions that install it."""
    installed = packages_distributions()
    ours = {"kurs", "bootstrap", "bank_checks", "copied_code", *sys.stdlib_module_names}
    return {module: names(installed.get(module, [])) for module in modules - ours}


def undeclared(modules, declared):
    return sorted(module for module, homes in providers(modules).items() if not homes & declared)


def test_a_library_that_only_comes_with_another_counts_as_undeclared():
    assert undeclared({"os", "kurs", "sklearn", "joblib"}, {"scikit-learn"}) == ["joblib"]


def test_the_package_and_the_book_import_only_what_is_declared():
    declared = names(PROJECT["project"]["dependencies"])
    assert undeclared(imported_by_python("src") | imported_by_cells(), declared) == []


def test_the_citation_and_the_changelog_name_this_version():
    version = PROJECT["project"]["version"]
    assert yaml.safe_load((paths.ROOT / "CITATION.cff").read_bytes())["version"] == version
    newest = re.search(r"^## (\S+)", (paths.ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)
    assert newest[1] == Version(version).base_version


def test_the_tests_import_only_what_is_declared():
    groups = PROJECT["dependency-groups"]
    declared = names(PROJECT["project"]["dependencies"] + groups["dev"] + groups["bootstrap"])
    assert undeclared(imported_by_python("tests"), declared) == []


def test_each_declared_library_is_imported_or_has_its_reason():
    imported = set().union(*providers(imported_by_python("src") | imported_by_cells()).values())
    assert names(PROJECT["project"]["dependencies"]) - imported == set(NEEDED_WITHOUT_AN_IMPORT)
