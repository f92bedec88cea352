"""Terms, statements and formulas shown in place, on pages opened from the disk."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.chapter(2, 7)]
CHAPTER = "chapters/07-reguly-punktacji.html"
BRIER = "a[aria-haspopup][href$='#term-wskaznik-Briera']"
THEOREM = "section > p a[aria-haspopup][href^='02-log-loss.html#thm-']"


def test_the_mouse_shows_a_term_for_as_long_as_it_stays(page, site):
    page.goto((site / CHAPTER).as_uri())
    box = page.get_by_role("dialog", name="wskaźnik Briera")
    page.locator(BRIER).first.hover()
    expect(box).to_contain_text("Średni kwadrat różnicy")
    box.hover()
    page.wait_for_timeout(700)
    expect(box).to_be_visible()
    page.mouse.move(0, 0)
    expect(box).to_have_count(0)

    page.locator(BRIER).first.click()
    page.mouse.move(0, 0)
    page.wait_for_timeout(700)
    box.get_by_role("link", name="Otwórz w słowniku").click()
    expect(page).to_have_url(re.compile("pages/slownik.html#term-wskaznik-Briera$"))


def test_the_keyboard_enters_the_box_and_comes_back_to_the_sentence(page, site, misspelt):
    page.goto((site / CHAPTER).as_uri())
    link, box = page.locator(BRIER).first, page.get_by_role("dialog")
    link.press("Enter")
    expect(box).to_be_focused()
    expect(link).to_have_attribute("aria-expanded", "true")
    assert Axe().run(page, context=".preview").violations_count == 0
    assert misspelt(" ".join(box.locator("> a, > p").all_inner_texts())) == []
    page.keyboard.press("Escape")
    expect(box).to_have_count(0)
    expect(link).to_be_focused()

    link.press("Enter")
    for _ in box.locator("a, button, [tabindex]").all():
        page.keyboard.press("Tab")
    expect(box.get_by_role("link").last).to_be_focused()
    page.keyboard.press("Tab")
    expect(box).to_have_count(0)
    expect(link).to_be_focused()


def test_a_tap_shows_another_chapters_theorem_within_the_screen(browser, site):
    with browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True) as phone:
        page = phone.new_page()
        page.goto((site / CHAPTER).as_uri(), timeout=0)
        expect(page.locator(THEOREM).first).to_be_visible()
        page.locator(THEOREM).first.tap()
        box = page.get_by_role("dialog", name="Twierdzenie 2.")
        expect(box.locator("mjx-container").first).to_be_visible()
        expect(box.locator(".math:not(:has(mjx-container))")).to_have_count(0)
        expect(box).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        page.touchscreen.tap(120, 20)  # the empty part of the bar
        expect(box).to_have_count(0)


def test_a_page_without_formulas_loads_mathjax_for_the_box(page, site_url):
    page.goto(f"{site_url}pages/twierdzenia.html")
    assert page.evaluate("window.MathJax") is None
    page.locator("a[aria-haspopup]", has_text="Twierdzenie 2.2").click()
    expect(page.locator(".preview div.math mjx-container").first).to_be_visible()
    expect(page.locator(".preview mjx-merror")).to_have_count(0)


def test_a_cited_formula_is_shown_and_its_link_leads_to_it(page, site_url):
    page.goto(site_url + CHAPTER)
    link = page.locator("section > p a[aria-haspopup][href^='#equation-']").first
    link.click()
    box = page.get_by_role("dialog", name=f"Wzór {link.inner_text()}")
    expect(box.locator("mjx-container")).to_be_visible()
    box.get_by_role("link").click()
    expect(page.locator(link.get_attribute("href"))).to_be_in_viewport()
    expect(box).to_have_count(0)
