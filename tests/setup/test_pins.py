"""The pins follow pyproject.toml, and need no compiler on any computer that we serve."""

import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from kurs import paths
from kurs.build.bundle import GLIBC

PROJECT = tomllib.loads((paths.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PYTHONS = list(
    SpecifierSet(PROJECT["project"]["requires-python"]).filter(f"3.{n}" for n in range(50))
)
SERVED = [
    "x86_64-pc-windows-msvc",
    *(f"{arch}-apple-darwin" for arch in ("x86_64", "aarch64")),
    *(f"{arch}-manylinux_2_{GLIBC}" for arch in ("x86_64", "aarch64")),
]


def pins_in(name):
    lines = (paths.ROOT / name).read_text(encoding="utf-8").splitlines()
    return [tuple(line.split(" ;")[0].split("==")) for line in lines if "==" in line]


def test_the_pins_are_not_stale():
    student, dev = pins_in("requirements.txt"), pins_in("requirements-dev.txt")
    assert set(student) < set(dev)
    for declared, pins in [
        (PROJECT["project"]["dependencies"], dict(student)),
        (PROJECT["dependency-groups"]["dev"], dict(dev)),
    ]:
        for requirement in map(Requirement, declared):
            assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_students_get_one_version_of_each_numerical_library_and_no_tools():
    names = [name for name, _ in pins_in("requirements.txt")]
    for name in ("numpy", "scipy", "pandas", "scikit-learn", "matplotlib", "feature-engine"):
        assert names.count(name) == 1
    assert not {"ruff", "mypy", "playwright", "nbgrader"} & set(names)


def test_run_py_knows_the_same_pythons(bootstrap):
    assert sorted(bootstrap.pythons.VERSIONS) == PYTHONS


def resolve(run, requirements, platform, python, code=0):
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--only-binary=:all:"]
    options = [f"--python-platform={platform}", f"--python-version={python}"]
    return run(*command, *options, input=requirements, code=code)


@pytest.mark.slow
@pytest.mark.parametrize("platform", SERVED)
def test_wheels_alone_are_enough(run, platform):
    pins = (paths.ROOT / "requirements.txt").read_text(encoding="utf-8").replace("-e .", "")
    with ThreadPoolExecutor(len(PYTHONS)) as pool:  # each mostly waits for the index
        for said in pool.map(lambda python: resolve(run, pins, platform, python), PYTHONS):
            resolved = [line.partition("==")[0] for line in said.split() if "==" in line]
            assert "numpy" in resolved and set(resolved) <= set(dict(pins_in("requirements.txt")))


@pytest.mark.slow
def test_windows_on_arm_still_needs_its_way_round(run):
    """When this fails, try serving it."""
    pin = f"vl-convert-python=={dict(pins_in('requirements.txt'))['vl-convert-python']}"
    assert "no usable wheels" in resolve(run, pin, "aarch64-pc-windows-msvc", "3.13", code=1)
