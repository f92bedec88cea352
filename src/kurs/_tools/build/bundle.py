"""Make a folder with the course and every wheel, for a computer with no network."""

import json
import subprocess
import sys
import tomllib
from dataclasses import asdict, dataclass
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from kurs._core import paths
from kurs._tools import saving
from kurs._tools.build.course_files import course_files, packed_names
from kurs._tools.build.workspace import originals_of
from kurs._tools.content.book import Book
from kurs.errors import KursError

GLIBC, MACOS = 28, 13  # the oldest systems served: glibc 2.28 and macOS 13
SYSTEMS = {"windows": "win32", "macos": "darwin", "linux": "linux"}


@dataclass(frozen=True)
class Target:
    """A Python, named as bootstrap/pythons.py names the one that runs it."""

    python: str
    platform: str
    arch: str

    @property
    def machine(self) -> str:
        names = {("windows", "x86_64"): "AMD64", ("linux", "arm64"): "aarch64"}
        return names.get((self.platform, self.arch), self.arch)

    @property
    def tags(self) -> list[str]:
        if self.platform == "linux":
            kinds = [*(f"_2_{minor}" for minor in range(GLIBC, 4, -1)), "2014"]
            return [f"manylinux{kind}_{self.machine}" for kind in kinds]
        return ["win_amd64" if self.platform == "windows" else f"macosx_{MACOS}_0_{self.machine}"]

    def pins(self, root: Path, patch: int) -> list[str]:
        """Return the pins that apply there. pip would read their conditions for this machine."""
        environment = {
            "os_name": "nt" if self.platform == "windows" else "posix",
            "sys_platform": SYSTEMS[self.platform],
            "platform_machine": self.machine,
            "python_version": self.python,
            "python_full_version": f"{self.python}.{patch}",
        }
        lines = (root / "requirements.txt").read_text(encoding="utf-8").splitlines()
        return [
            f"{pin.name}{pin.specifier}"
            for pin in (Requirement(line) for line in lines if "==" in line)
            if not pin.marker or pin.marker.evaluate(environment)
        ]


def make_bundle(book: Book, target: Target, out: Path) -> None:
    """Write the course of `book`, and every wheel for `target`, into the new folder `out`."""
    project = tomllib.loads((paths.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    names = [*packed_names("book"), *packed_names("program"), "src"]
    _check(target, project["project"]["requires-python"])
    out = out.resolve()
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise KursError(f"{out} już istnieje. Podaj nowy albo pusty folder.")
    if any(out.is_relative_to(book.root / name) for name in names):
        raise KursError(
            f"{out} leży wśród plików kursu, które trafiają do paczki. Podaj inny folder."
        )
    files = course_files(book, originals_of(book))
    out.parent.mkdir(parents=True, exist_ok=True)
    with saving.scratch_folder(out.parent) as scratch:  # so a failure leaves no half
        folder = Path(scratch, "kurs")
        _download(paths.ROOT, target, folder / "wheels")
        saving.save_all({folder / name: content for name, content in files.items()})
        if out.exists():
            out.rmdir()
        folder.rename(out)
    print(
        f"Gotowe: {out}\nSkopiuj ten folder na komputer, na którym jest Python {target.python} "
        f"({target.platform}, {target.arch}), i wykonaj w nim „run.py lab”."
    )


def _check(target: Target, served: str) -> None:
    major, _, minor = target.python.partition(".")
    if major != "3" or not minor.isdigit() or target.python not in SpecifierSet(served):
        versions = ", ".join(SpecifierSet(served).filter(f"3.{n}" for n in range(50)))
        raise KursError(f"Opcja --python przyjmuje wersje {versions}, a podano {target.python}.")
    if (target.platform, target.arch) == ("windows", "arm64"):
        raise KursError(
            "Dla Windows na procesorach ARM brakuje części bibliotek. Podaj --arch x86_64 "
            "i zainstaluj tam Pythona dla x86-64, który w Windows 11 działa w emulacji."
        )


def _download(root: Path, target: Target, wheels: Path) -> None:
    print("Pobieram biblioteki. To może potrwać kilka minut…", flush=True)
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary=:all:", "--ignore-requires-python", f"--dest={wheels}"]
    command += [f"--python-version={target.python}", *(f"--platform={t}" for t in target.tags)]
    # A pin may depend on Python's patch number, which we don't know. pip takes one version a call.
    late, early = target.pins(root, patch=99), target.pins(root, patch=0)
    for pins in (late, sorted(set(early) - set(late))):
        if pins and subprocess.call([*command, *pins]):
            raise KursError(
                "Nie udało się pobrać bibliotek. Sprawdź internet i wolne miejsce na dysku."
            )
    (wheels / "bundle.json").write_text(json.dumps(asdict(target)), encoding="utf-8")
