"""Polish prose against hunspell's dictionary and words.txt, where `stem*` allows any ending."""

import nbformat

from kurs._core import paths

TEXTS = [
    paths.ROOT / "CHANGELOG.md",
    paths.ROOT / "README.md",
    paths.ROOT / "index.md",
    *paths.ROOT.glob("notebooks/**/*.ipynb"),
]


def test_a_typo_is_found(misspelt):
    assert misspelt("Żółty prug decyzyjny, czyli `prug_w_kodzie`, i czułośc.") == [
        "czułośc",
        "prug",
    ]


def test_addresses_are_not_words(misspelt):
    assert misspelt("Pisz na xyzq.abcd@example.org albo zajrzyj na https://example.org/qwx.") == []


def prose_of(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".ipynb":
        return text
    cells = nbformat.reads(text, 4).cells
    alts = [
        o.get("metadata", {}).get("image/png", {}).get("alt", "")
        for c in cells
        for o in c.get("outputs", [])
    ]
    return "\n".join(alts + [cell.source for cell in cells if cell.cell_type == "markdown"])


def test_spelling(misspelt):
    texts = {f"{path.parent.name}/{path.name}": prose_of(path) for path in TEXTS}
    misspelt(*texts.values())  # one start of hunspell for all
    assert {name: found for name, text in texts.items() if (found := misspelt(text))} == {}
