"""The first cell of a notebook that is downloaded alone, or opened in Colab."""

from urllib.parse import urlsplit

from nbformat import NotebookNode, v4

DOWNLOAD = "Cały kurs, z danymi i pakietem `kurs`, pobierzesz jako [archiwum ZIP]({archive})."
LOOPBACK = ("localhost", "127.0.0.1")
OPENING = """\
# Ten notatnik potrzebuje pakietu „kurs”, z danymi i bibliotekami w wersjach z książki.
# Jest gotowy do pracy w JupyterLab otwartym poleceniem „run.py lab”, z folderu kursu.
"""
STOP = """\
from importlib import invalidate_caches, metadata, util


class Stop(Exception):
    def _render_traceback_(self):
        return [str(self)]

"""
ONLY_TELLS = """
if util.find_spec("kurs") is None:
    raise Stop(
        "Brakuje pakietu „kurs”. Pobierz cały kurs i otwórz notatnik poleceniem "
        "„python3 run.py lab” (w Windows „py run.py lab”). Opisuje to strona książki "
        "„Instalacja i uruchomienie”."
    )"""
INSTALLS = """
def versions():
    return {(each.name, each.version) for each in metadata.distributions()}


if util.find_spec("kurs") is None:
    print("Instaluję kurs. To może potrwać kilka minut…", flush=True)
    before = versions()
    pip = [sys.executable, "-X", "utf8", "-m", "pip", "install", "--quiet", COURSE]
    done = subprocess.run(pip, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise Stop(
            f"{done.stderr[-1000:]}\\nInstalacja się nie udała. Sprawdź połączenie z internetem "
            "albo pobierz cały kurs, jak opisuje strona „Instalacja i uruchomienie”."
        )
    invalidate_caches()
    libraries_replaced = bool(before - versions())  # w pamięci zostały poprzednie
if globals().get("libraries_replaced"):
    raise Stop(
        "Kurs jest zainstalowany. Teraz uruchom ponownie sesję (jądro) i jeszcze raz wykonaj "
        "wszystkie komórki. W Colabie służy do tego menu „Środowisko wykonawcze” (Runtime)."
    )"""


def source(requirement: str) -> str:
    """Return the cell's code. It installs pip's `requirement` or, with none, says what to do."""
    if not requirement:
        return OPENING + STOP.replace("invalidate_caches, metadata, ", "") + ONLY_TELLS
    return (
        f"{OPENING}# Gdzie indziej, na przykład w Colabie, ta komórka go zainstaluje.\n"
        "# Może przy tym zmienić wersje bibliotek w tym Pythonie.\n"
        f"import subprocess\nimport sys\n{STOP}\nCOURSE = {requirement!r}\n\n{INSTALLS}"
    )


def add_to(notebook: NotebookNode, repository: str, archive: str) -> None:
    """Put the cell before the code of `notebook`, after a link to the course's `archive`.

    It installs from `repository`, which is a requirement for pip, or else from the archive's
    address. Either may be empty. Code is never installed over plain HTTP from another computer.
    """
    url = urlsplit(archive)
    trusted = url.scheme == "https" or url.hostname in LOOPBACK
    code = [index for index, cell in enumerate(notebook.cells) if cell.cell_type == "code"]
    added = []
    if archive:
        added.append(v4.new_markdown_cell(DOWNLOAD.format(archive=archive), id="download"))
    if code:
        requirement = repository or (archive if trusted else "")
        added.append(v4.new_code_cell(source(requirement), id="install"))
    place = code[0] if code else 1
    notebook.cells[place:place] = added


# None of them is a student's answer.
LINES = [*source("").splitlines(), *source("address").splitlines(), DOWNLOAD]
