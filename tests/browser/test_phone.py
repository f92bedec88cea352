"""Figures, code and the table of contents on a narrow screen."""

import pytest
from playwright.sync_api import expect

from kurs._core import paths
from kurs._tools.build import cells
from kurs._tools.content.book import Book

pytestmark = pytest.mark.slow
BOOK = Book(paths.ROOT)
SELECTED = "(code) => { getSelection().selectAllChildren(code); return getSelection().toString() }"


@pytest.fixture
def phone(page):
    page.set_viewport_size({"width": 375, "height": 667})
    return page


@pytest.mark.chapter(4)
def test_a_figure_opens_at_its_full_size(phone, site_url):
    phone.goto(f"{site_url}chapters/04-roc.html")
    figure, dialog = phone.locator("#fig-roc-titanic"), phone.get_by_role("dialog")
    figure.locator("img").click()
    picture = dialog.locator("img")
    expect(picture).to_be_visible()
    assert picture.bounding_box()["width"] == picture.evaluate("img => img.naturalWidth") > 375
    assert picture.bounding_box()["x"] == 0  # so all of it can be scrolled to
    dialog.get_by_role("button", name="Zamknij").click()
    expect(dialog).to_have_count(0)

    button = figure.get_by_role("button", name="Powiększ rysunek")
    button.press("Enter")
    expect(picture).to_have_attribute("alt", figure.locator("img").get_attribute("alt"))
    phone.keyboard.press("Escape")
    expect(button).to_be_focused()
    expect(phone.locator("#fig-roc-explorer .enlarge")).to_be_hidden()
    phone.set_viewport_size({"width": 1280, "height": 900})
    expect(button).to_be_hidden()


def test_wrapped_code_is_copied_exactly(phone, site_url):
    chapter = BOOK.chapters[0]
    sources = {cell.source.strip() for cell in cells.code_cells(cells.read(chapter))}
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.goto(f"{site_url}{BOOK.name(chapter)}.html")
    blocks = phone.locator("section > .cell > .cell_input .highlight:visible")
    assert {code.evaluate(SELECTED).strip() for code in blocks.locator("pre").all()} <= sources

    longest = max(blocks.all(), key=lambda block: len(block.inner_text()))
    heights = {line.bounding_box()["height"] for line in longest.locator(".code-line").all()}
    assert max(heights) > 1.9 * min(heights)  # some line does wrap
    longest.hover()
    longest.get_by_role("button").click()
    assert phone.evaluate("navigator.clipboard.readText()").strip() in sources


def test_the_drawer_opens_at_the_current_chapter(phone, site_url):
    phone.goto(f"{site_url}{BOOK.name(BOOK.chapters[-1])}.html")
    for _ in range(2):
        phone.get_by_role("button", name="Spis treści", exact=True).click()
        current = phone.get_by_role("dialog").locator("a.current")
        expect(current).to_be_in_viewport(ratio=1)
        expect(current).to_be_focused()
        phone.keyboard.press("Escape")
        expect(phone.locator("#pst-primary-sidebar a.current")).to_be_attached()
