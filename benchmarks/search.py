"""Print the first three hits of each question in a UTF-8 text file, which has one a line.

python benchmarks/search.py questions.txt [site]

The site is a built one, by default _build/html. Its own search page answers, in Chromium.
"""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from kurs._core import paths
from kurs._tools.browser import find_browser

FIRST_HITS = "question => SearchRanking.search(question).hits.slice(0, 3)"

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("site", type=Path, nargs="?", default=paths.ROOT / "_build" / "html")
    arguments = parser.parse_args()
    search_page = (arguments.site / "search.html").resolve()
    if not search_page.is_file():
        parser.error(f"{arguments.site} holds no built site")
    lines = arguments.questions.read_text(encoding="utf-8-sig").splitlines()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        page.goto(search_page.as_uri(), timeout=0)
        for number, question in enumerate(filter(str.strip, lines), 1):
            print(f"{number}. {question}")
            for hit in page.evaluate(FIRST_HITS, question):
                print(f"    {hit['title']} | {hit['page']} | {hit['url']}")
            print()
