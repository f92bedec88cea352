"""Reduce Polish words to Snowball's stems, without capitals and diacritics."""

import re
import unicodedata
from functools import cache

import snowballstemmer

WORD = re.compile(r"\d+(?:[.,]\d+)+|\w+")  # 0,5 and roc_auc_score are one word each
# What Snowball leaves apart: pomyłek and pomyłka, zbiór and zbiorze, entropia and entropii.
ALTERNATIONS = {"i$": "", "(?<=..)ek$": "k", "rz$": "r", "dz$": "d", "(?<=.{3})c$": "k"}
CHOOSING = re.compile("dobra[ćłln]")  # dobrać and dobrany, which Snowball takes for dobry
_snowball = cache(snowballstemmer.stemmer("polish").stemWord)


def fold(word: str) -> str:
    """Return `word` without capitals, diacritics or a decimal comma, as words.js does."""
    letters = unicodedata.normalize("NFD", word.lower().replace("ł", "l").replace(",", "."))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def stem(word: str) -> str:
    """Return what the inflected forms of `word` have in common. A name from code has no forms."""
    if "_" in word:
        return fold(word)
    if CHOOSING.match(word.lower()):
        return stem("dobierać")
    root = fold(_snowball(word.lower()).replace("ą", "ę"))  # błąd, błędy
    for pattern, replacement in ALTERNATIONS.items():
        root = re.sub(pattern, replacement, root) or root
    return root


def of_text(text: str) -> dict[str, dict[str, str]]:
    """Return the stem of each word in `text`, by its folded form and by that form's bare root.

    The browser has no stemmer. It looks a word up in "forms", or without its ending in "roots".
    """
    words = sorted({word.lower() for word in WORD.findall(text)})
    return {
        "forms": {fold(word): stem(word) for word in words},
        "roots": {fold(_snowball(word)): stem(word) for word in words if "_" not in word},
    }
