"""Each deck, opened from the disk at a projector's size."""

import io
import unicodedata

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from kurs._core import paths
from kurs._tools.content.book import Book

pytestmark = pytest.mark.slow

INSPECT = """() => {
  const slide = Reveal.getCurrentSlide(), body = slide.querySelector(".body");
  return {
    title: slide.querySelector("h2").textContent,
    small: parseFloat(body.style.fontSize) < 22,
    cut: [body, ...body.querySelectorAll(".text")].some(
      (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2),
    raw: /\\\\[([]/.test(body.innerText) || !!body.querySelector("mjx-merror"),
    overlapping: [...body.querySelectorAll("mjx-utext")].some(
      (text) => text.scrollWidth > text.clientWidth + 2),
    broken: [...body.querySelectorAll("img")].some((image) => !image.naturalWidth),
  };
}"""


@pytest.mark.parametrize("chapter", Book(paths.ROOT).lessons, ids=lambda path: path.stem)
def test_every_slide_fits_and_needs_no_network(browser, site, chapter):
    with browser.new_context(offline=True, viewport={"width": 1280, "height": 720}) as context:
        page, problems = context.new_page(), []
        page.on("requestfailed", lambda request: problems.append(request.url))
        page.on("pageerror", problems.append)
        page.goto((site / "slajdy" / f"{chapter.stem}.html").as_uri())
        page.wait_for_selector(".reveal.ready")
        for _ in range(page.evaluate("Reveal.getTotalSlides()") - 1):
            page.keyboard.press("ArrowRight")
            found = page.evaluate(INSPECT)
            title = found.pop("title")
            problems += [f"{title}: {fault}" for fault, present in found.items() if present]
        assert page.evaluate("Reveal.isLastSlide()")
    assert problems == []


@pytest.fixture
def deck(page, site):
    page.goto((site / "slajdy" / f"{Book(paths.ROOT).masters[0].stem}.html").as_uri())
    page.wait_for_selector(".reveal.ready")
    return page


def test_escape_shows_every_slide_and_a_click_opens_one(deck):
    deck.keyboard.press("Escape")
    slides = deck.locator(".slides > section")
    for slide in slides.all():
        expect(slide).to_be_in_viewport(ratio=0.99)
    boxes = [slide.bounding_box() for slide in slides.all()]
    assert len({(box["x"], box["y"]) for box in boxes}) == len(boxes)
    slides.last.click()
    assert deck.evaluate("Reveal.isLastSlide() && !Reveal.isOverview()")


def test_the_overview_is_steered_from_the_keyboard(deck):
    for key in ("Escape", "ArrowRight", "ArrowDown"):
        deck.keyboard.press(key)
    second, marked = deck.locator(".slides > section").nth(1), deck.locator("section.present")
    assert marked.bounding_box()["x"] == second.bounding_box()["x"]
    assert marked.bounding_box()["y"] > second.bounding_box()["y"]
    chosen = deck.evaluate("Reveal.getIndices().h")
    deck.keyboard.press("Enter")
    assert deck.evaluate("[Reveal.isOverview(), Reveal.getIndices().h]") == [False, chosen]


def test_the_notes_steer_the_deck_and_survive_a_reload_of_either_window(deck):
    with deck.expect_popup() as popup:
        deck.keyboard.press("n")
    notes, titles = popup.value, deck.locator(".slide :is(h1, h2)").all_text_contents()

    def both_show(index):
        expect(deck.locator(".present :is(h1, h2)")).to_have_text(titles[index])
        expect(notes.locator(".current :is(h1, h2)")).to_have_text(titles[index])
        expect(notes.locator(".current :is(h1, h2)")).to_be_in_viewport()

    both_show(0)
    for key in ("ArrowRight", "ArrowRight", "PageDown", "ArrowLeft"):
        notes.keyboard.press(key)
    both_show(2)
    notes.reload()
    both_show(2)
    deck.wait_for_url("**/*#/2")
    deck.reload()
    deck.wait_for_selector(".reveal.ready")
    deck.keyboard.press("ArrowRight")
    both_show(3)
    deck.close()
    notes.wait_for_function("!opener || opener.closed")
    notes.keyboard.press("ArrowRight")
    expect(notes.locator(".current h2")).to_have_text(titles[4])


def test_the_notes_follow_the_deck_in_their_own_window(deck):
    with deck.expect_popup() as popup:
        deck.keyboard.press("n")
    expect(popup.value.locator(".current h1")).to_be_visible()
    deck.keyboard.press("ArrowRight")
    expect(popup.value.locator(".current .speech")).to_be_in_viewport()
    expect(deck.locator(".present .speech")).to_be_hidden()


def test_printing_gives_each_slide_whole_on_its_page(deck):
    pages = PdfReader(io.BytesIO(deck.pdf(prefer_css_page_size=True))).pages
    ends = deck.evaluate("""() => [...document.querySelectorAll(".body")].map((body) => {
      const plain = body.cloneNode(true);
      plain.querySelectorAll(".math").forEach((formula) => formula.remove());
      return plain.textContent.match(/[a-z]{4,}/g)?.at(-1) ?? "";
    })""")
    assert len(pages) == len(ends) + 1
    for page, end in zip(pages[1:], ends, strict=True):
        assert end in "".join(unicodedata.normalize("NFKC", page.extract_text()).split())
