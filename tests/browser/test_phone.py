"""Figures, code and the table of contents on a narrow screen."""

import pytest
from playwright.sync_api import expect

from kurs._core import paths
from kurs._tools.build import cells
from kurs._tools.content.book import Book

pytestmark = pytest.mark.slow
BOOK = Book(paths.ROOT)
SELECTED = "(code) => { getSelection().selectAllChildren(code); return getSelection().toString() }"
IS_ABOVE_THE_CODE = """(button) => {
  const text = new Range();
  text.selectNodeContents(button.parentElement.querySelector("pre"));
  const lines = [...text.getClientRects()].filter((line) => line.width);
  return lines.every((line) => line.top >= button.getBoundingClientRect().bottom);
}"""


@pytest.fixture
def touched(browser):
    """A phone with a finger and no mouse."""
    size = {"width": 375, "height": 667}
    with browser.new_context(viewport=size, has_touch=True, is_mobile=True) as context:
        context.set_default_timeout(120_000)
        yield context.new_page()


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


@pytest.mark.chapter(4)
def test_the_hint_on_an_enlarged_figure_follows_the_turn_of_the_phone(touched, site_url):
    touched.goto(f"{site_url}chapters/04-roc.html")
    touched.locator("#fig-roc-titanic").get_by_role("button", name="Powiększ rysunek").tap()
    slide, turn = touched.get_by_text("Przesuń rysunek w bok"), touched.get_by_text("obróć telefon")
    expect(turn).to_be_visible()
    touched.set_viewport_size({"width": 480, "height": 320})
    expect(turn).to_be_hidden()
    expect(slide).to_be_visible()
    touched.set_viewport_size({"width": 844, "height": 375})
    expect(slide).to_be_hidden()


def test_a_finger_sees_the_copy_button_and_all_of_the_code(touched, site_url):
    touched.goto(f"{site_url}{BOOK.name(BOOK.chapters[0])}.html")
    buttons = touched.locator("button.copybtn:visible")
    expect(buttons.first).to_have_css("opacity", "0.8")
    assert all(button.evaluate(IS_ABOVE_THE_CODE) for button in buttons.all())


def test_the_training_page_leads_to_the_course_map(touched, site_url):
    touched.goto(f"{site_url}pages/trening.html")
    touched.get_by_role("link", name="mapie kursu").tap()
    expect(touched.locator(".course-map a").first).to_be_in_viewport()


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
