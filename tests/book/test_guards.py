"""Each guard fails on a planted fault, and only then."""

import io
import subprocess
import sys

import pytest
from matplotlib.figure import Figure

from kurs._tools.build.compare import same_picture
from kurs._tools.build.generate import generate, regenerate, staleness
from kurs._tools.cli import main
from kurs._tools.site.builder import build
from kurs.errors import KursError


def stale(book):
    return staleness(book.notebook, generate(book.root)[book.notebook])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0,80 i 4,61", "0,81 i 4,61", "liczba 0,81 nie wynika z kodu"),
        ("0,80 i 4,61", "−0,80 i 4,61", r"01-proba.md:25, „wstęp”: liczba -0,80 nie wynika"),
        ("0,80 i 4,61", "$-0{,}80$ i 4,61", "liczba -0,80 nie wynika"),
        ("0,80 i 4,61", "$x = - 0{,}80$ i 4,61", "liczba - 0,80 nie wynika"),
        ("0,80 i 4,61", "–0,80 i 4,61", "liczba –0,80 nie wynika"),
        ("0,80 i 4,61", "minus 0,80 i 4,61", "liczba minus 0,80 nie wynika"),
        ("Kary wynoszą", "Przy −3 kary wynoszą", "liczba -3 nie wynika"),
        ("print(loss.round(3))", "print(-loss.round(3))", "liczba 0,80 nie wynika"),
        (
            "# Próba",
            "# Próba\n\n::::{note}\n:::{tip}\nAż 37.\n:::\n::::",
            ":16, „wstęp”: liczba 37",
        ),
        ("0,80 i 4,61", "0.80 i 4,61", "przecinek dziesiętny"),
        ("Kary wynoszą", "W 7% przypadków kary wynoszą", "liczba 7% nie wynika"),
        ("to 5,8 raza", "to 4,61 raza", "a kod daje: 5.767"),
        ("to 5,8 raza", "to -5,8 raza", "a kod daje: 5.767"),
        (
            "4,61 {cite:p}`brier1950`. Druga jest większa",
            "4,61. Druga jest mniejsza",
            "nie ma zdania",
        ),
        ("loss[1] > loss[0]", "loss[1] < loss[0]", "wyniki nie potwierdzają"),
        ("caption: Dwie kary.", "caption: Kara 3,14.", "liczba 3,14"),
        ("    alt: Rosnący odcinek.", "    width: 5em", "brakuje: alt"),
        ("use_style()\n", "use_style()\nnp.log(0)\n", "komórka 1: kod wypisał ostrzeżenie"),
        ("plt.show()", "np.log(0)\nplt.show()", "komórka 3: kod wypisał ostrzeżenie"),
        ("plt.show()", "plt.gca()", "techniczny zapis „<Axes”"),
        ("plt.show()", "1 / 0", r"(?s)01-proba.md:\d+, komórka 3.*ZeroDivisionError"),
        ("# Próba", "# Próba\n\n:::{margin}\nx\n:::", "notatnik nie pokaże"),
        ("# Próba", "# Próba\n\n{download}`x`", "01-proba.md:14: nie ma pliku x"),
        ("brier1950", "nobody", "nieznana etykieta"),
    ],
)
def test_a_fault_in_the_source_is_named(tiny_book, old, new, message):
    tiny_book.edit(old, new)
    with pytest.raises(KursError, match=message):
        generate(tiny_book.root)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Dodaj kary", "Odejmij kary", "Odejmij"),
        ("loss.sum()", "loss.max()", "loss.max"),
    ],
)
def test_a_notebook_goes_stale_with_its_chapter(tiny_book, old, new, message):
    regenerate(tiny_book.root)
    assert stale(tiny_book) is None
    tiny_book.edit(old, new)
    assert message in stale(tiny_book)


def test_a_subtraction_or_a_range_is_no_sign(tiny_book):
    tiny_book.edit("0,80 i 4,61", "0,80–4,61, a dzieli je $4{,}61 - 0{,}80$, czyli $4{,}61-0{,}80$")
    assert generate(tiny_book.root)


def test_a_figure_turned_upside_down_is_caught_though_code_and_text_agree(tiny_book):
    tiny_book.edit("plt.show()", "plt.gca().invert_yaxis()\nplt.show()")
    regenerate(tiny_book.root)
    tiny_book.edit("plt.gca().invert_yaxis()\n", "")
    tiny_book.edit('    "plt.gca().invert_yaxis()\\n",\n', "", tiny_book.notebook)
    assert stale(tiny_book) == "rysunek nr 1 wygląda inaczej"


def test_the_picture_tolerance_passes_rounding_and_fails_a_moved_point():
    def picture(middle):
        figure, file = Figure(figsize=(5.6, 3.8), dpi=120), io.BytesIO()
        figure.subplots().plot([0, middle, 1], marker="o", linewidth=2)
        figure.savefig(file)
        return file.getvalue()

    assert picture(0.7) != picture(0.701)
    assert same_picture(picture(0.7), picture(0.701))
    assert not same_picture(picture(0.7), picture(0.71))


def test_nbval_fails_on_a_changed_last_digit(tiny_book):
    def nbval():
        command = [sys.executable, "-m", "pytest", "--nbval", "notebooks"]
        return subprocess.run(command, cwd=tiny_book.root, capture_output=True).returncode

    regenerate(tiny_book.root)
    assert nbval() == 0
    tiny_book.edit("4.605", "4.606", tiny_book.notebook)
    assert nbval() == 1


def test_a_sphinx_warning_fails_every_build_until_it_is_mended(tiny_book):
    tiny_book.edit("# Próba", "# Próba\n\n#### Za głęboko")
    for _ in range(2):
        with pytest.raises(KursError, match="01-proba.md"):
            build(tiny_book.root, tiny_book.root)
    tiny_book.edit("####", "##")
    assert (build(tiny_book.root, tiny_book.root) / "index.html").is_file()


@pytest.mark.slow
def test_a_draft_shows_its_faults_and_stays_out_of_the_site(tiny_book, capfd):
    tiny_book.edit("0,80 i 4,61", "0,81 <i>i</i> 4,61")
    for _ in range(2):
        draft = build(tiny_book.root, tiny_book.root, draft=True)
        assert "liczba 0,81 nie wynika" in capfd.readouterr().out
    page = (draft / "chapters/01-proba.html").read_text(encoding="utf-8")
    assert "Szkic, nie do publikacji" in page and "liczba 0,81 nie wynika" in page
    assert "Druga jest większa" in page and 'content="noindex"' in page
    assert not list(draft.rglob("*.ipynb"))
    with pytest.raises(KursError, match="liczba 0,81"):
        build(tiny_book.root, tiny_book.root)
    assert not list(tiny_book.root.glob("_build/html/**/*.html"))


def test_a_draft_is_not_printed(capsys):
    with pytest.raises(SystemExit):
        main(["book", "--draft", "--pdf"])
    assert "nie łączy się z opcją" in capsys.readouterr().err
