"""Coming back to a page, arriving at a folded place, and saving a notebook from the disk."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.chapter(11)]
CHAPTER = "chapters/11-koszty-bledow.html"
BLOCK_STORAGE = """Object.defineProperty(window, "sessionStorage", {
  get() { throw new DOMException("blocked", "SecurityError") }
})"""


def move_slider(page):
    """Set the threshold to 0.18, and return the readout that belongs to it."""
    explorer = page.locator("#fig-costs-explorer .explorer")
    explorer.get_by_role("slider", name="próg").fill("9")
    expect(explorer).to_have_attribute("aria-busy", "false")
    return explorer.locator("output").text_content()


def test_back_and_reload_keep_the_sliders_and_the_folds(page, site):
    page.goto((site / CHAPTER).as_uri())
    readout = move_slider(page)
    proofs, code = page.locator(".folded-proof"), page.locator(".cell details").first
    proofs.last.locator(".admonition-title").click()
    code.locator("summary").click()
    page.goto((site / "index.html").as_uri())
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator(".explorer output")).to_have_text(readout)
        expect(page.locator(".explorer-slider span").first).to_have_text("0,18")
        expect(page.get_by_role("slider", name="próg")).to_have_value("9")
        expect(proofs.last.locator("p").last).to_be_visible()
        expect(proofs.first.locator("p").last).to_be_hidden()
        expect(code).to_have_attribute("open", "")

    page.goto((site / "index.html").as_uri())
    page.goto((site / CHAPTER).as_uri())  # a new visit starts where the text says
    expect(page.locator(".explorer-slider span").first).to_have_text("0,50")


def test_without_storage_the_slider_still_agrees_with_its_numbers(page, site_url):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(site_url + CHAPTER)
    first = page.locator(".explorer output").text_content()
    assert move_slider(page) != first
    page.goto(site_url)
    page.go_back()
    expect(page.locator(".explorer output")).to_have_text(first)
    expect(page.get_by_role("slider", name="próg")).to_have_value("25")


def test_a_link_into_a_fold_opens_it(page, site_url):
    page.goto(site_url + CHAPTER)
    inside = page.locator(".folded-proof p").last
    inside.evaluate("(p) => { p.id = 'inside'; location.hash = 'inside' }")
    expect(inside).to_be_visible()
    expect(inside).to_be_in_viewport()


def test_from_the_disk_each_notebook_is_saved_and_not_shown(page, site):
    page.goto((site / CHAPTER).as_uri())
    links = page.locator("article a[download][href$='.ipynb']").all()
    assert len(links) >= 2
    for link in links:
        with page.expect_download() as download:
            link.click()
        published = site / "chapters" / link.get_attribute("href")
        assert download.value.suggested_filename == link.get_attribute("download")
        assert download.value.path().read_bytes() == published.read_bytes()
    assert page.url == (site / CHAPTER).as_uri()
