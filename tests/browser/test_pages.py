"""Every page as a reader meets it: served under a sub-path, on a desktop and on a phone."""

import functools
import gzip
import re

import pytest
import yaml
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from kurs._core import paths
from kurs._tools.content.book import Book

pytestmark = pytest.mark.slow

SOURCES = {f"{page.parent.name}/{page.stem}.html": page for page in Book(paths.ROOT).pages}
PAGES = ["index.html", "search.html?q=progach", *SOURCES]
PHONE = {"width": 375, "height": 740}
NAMES = {"Binder", "CC", "Colab", "Ctrl", "MIT", *Book(paths.ROOT).author.split()}
MAX_BYTES = 1_500_000

LABELS = """() => {
  const names = ["title", "aria-label", "placeholder", "data-tooltip", "data-toggle-hint",
                 "data-bs-title", "data-bs-original-title"];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const chrome = document.body.cloneNode(true);
  const authored = "article, script, h1, a.reference, .prev-next-title, #search-hits";
  chrome.querySelectorAll(authored).forEach((node) => node.remove());
  return [
    ...names.flatMap((name) => all(`[${name}]:not(a.reference)`).map((e) => e.getAttribute(name))),
    ...all("button, summary, .solution > :first-child, .caption-number").map((e) => e.textContent),
    chrome.textContent,
  ];
}"""
UNFOLD = """() => {
  const folds = "details:not([open]) > summary, .toggle-hidden > .admonition-title";
  document.querySelectorAll(folds).forEach((fold) => fold.click());
}"""
# The contrast rule takes most of axe-core's time, so it gets one text of each look. The rest goes
# on the number of elements, so formulas lose their glyphs, and repeated tokens of code their tags.
# "region" is slow too, and its findings are never serious.
AXE = """async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const full = all("article :is(mjx-math, math):not(:empty)");
  for (const [box, { width, height }] of full.map((box) => [box, box.getBoundingClientRect()])) {
    box.replaceChildren();
    if (box.matches("mjx-math")) box.style.cssText += `width: ${width}px; height: ${height}px`;
  }
  const TOKEN = "pre span:not(.code-line)";
  const seen = new Set(), looks = new Map(), repeats = new Set();
  for (const node of all("article *")) {
    const { color, backgroundColor, opacity, fontSize, fontWeight } = getComputedStyle(node);
    const look = [looks.get(node.parentElement), node.tagName, node.className,
                  color, backgroundColor, opacity, fontSize, fontWeight].join();
    looks.set(node, look);
    const text = [...node.childNodes].map((child) => child.nodeValue ?? "").join("");
    if (seen.has(look) || (node.matches(TOKEN) && !/\\w/.test(text))) repeats.add(node);
    const box = /\\w/.test(text) && node.getBoundingClientRect();
    if (box && box.width && box.right <= innerWidth) seen.add(look);
  }
  for (const node of repeats) if (node.matches(TOKEN)) node.replaceWith(node.textContent);
  all("article pre").forEach((pre) => pre.normalize());
  for (const node of all("article *")) node.toggleAttribute("data-repeat", repeats.has(node));
  axe.configure({ rules: [{ id: "color-contrast", selector: ":not([data-repeat])" }] });
  const rules = { region: { enabled: false } };
  return (await axe.run({ resultTypes: ["violations"], rules })).violations;
}"""
# axe-core passes over formulas, whose glyphs are not text.
FORMULA_CONTRASTS = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
  const paper = light(getComputedStyle(document.body).backgroundColor);
  return [...document.querySelectorAll("mjx-math, mjx-math [style*=color]")]
    .map((term) => light(getComputedStyle(term).color) / paper)
    .map((ratio) => Math.max(ratio, 1 / ratio));
}"""
# A formula or table that runs past its room must lie in a box that scrolls and shows it.
CUT_OR_SILENT = """() => [...document.querySelectorAll("article mjx-math, article table")]
  .filter((wide) => {
    let box = wide.parentElement;
    while (getComputedStyle(box).overflowX === "visible" && !box.matches("article"))
      box = box.parentElement;
    if (wide.getBoundingClientRect().right <= box.getBoundingClientRect().right + 2) return false;
    const style = getComputedStyle(box);
    const hint = wide.matches("mjx-math") || getComputedStyle(box, "::before").content !== "none";
    return !(style.overflowX === "auto" && style.maskImage !== "none" && hint);
  })
  .map((wide) => wide.parentElement.textContent.slice(0, 80))"""

SCROLLING_CODE = """() => [...document.querySelectorAll("article .cell_input pre")]
  .filter((code) => code.scrollWidth > code.clientWidth + 1)
  .map((code) => code.textContent.slice(0, 80))"""
BROKEN_FLAGS = """() => [...document.querySelectorAll("article code .pre")]
  .filter((word) => word.textContent.startsWith("--") && word.getClientRects().length > 1)
  .map((word) => word.textContent)"""


@functools.cache
def compressed_size(file):
    return len(gzip.compress(file.read_bytes(), 6))


def visit(page, url):
    page.goto(url)
    page.evaluate("async () => { await window.MathJax?.startup?.promise }")
    page.evaluate("async () => { await document.fonts.ready }")
    expect(page.locator(".explorer")).to_have_count(page.locator(".explorer-data").count())
    page.add_style_tag(content="* { transition: none !important; animation: none !important }")


def switch(page, theme, size):
    page.emulate_media(color_scheme=theme)
    page.set_viewport_size(size)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)


def violations(page):
    page.wait_for_timeout(500)  # the theme marks scrolling boxes as focusable after a delay
    if not page.evaluate("!!window.axe"):
        page.evaluate(Axe().axe_script)
    return [
        f"{found['id']}: {node['html'][:200]} {node['failureSummary']}"
        for found in page.evaluate(AXE)
        if found["impact"] in ("serious", "critical")
        for node in found["nodes"][:3]
    ]


@pytest.mark.parametrize("word", ["section > p", "section > .cell > .cell_input pre .n"])
def test_one_faint_word_among_its_likes_is_found(word, page, site_url):
    visit(page, site_url + next(name for name in SOURCES if name.startswith("chapters/")))
    # axe-core gives no verdict on a single letter, such as a variable's name.
    words = page.locator(f"article {word}:visible", has_text=re.compile(r"\w\w"))
    words.last.evaluate("(p) => { p.style.color = '#bbb' }")
    assert {found.partition(":")[0] for found in violations(page)} == {"color-contrast"}


@pytest.mark.parametrize("name", PAGES)
def test_page(name, page, site, site_url, record_property, misspelt):
    """One visit answers all the questions, because loading and typesetting take the time."""
    errors, requests, responses, desktop = [], [], [], page.viewport_size
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("response", lambda response: responses.append(response))
    visit(page, site_url + name)

    assert [url for url in requests if not url.startswith(site_url)] == []
    assert [response.url for response in responses if not response.ok] == []
    files = {site / r.url.removeprefix(site_url).partition("?")[0] for r in responses}
    weight = sum(map(compressed_size, files))
    record_property("compressed_bytes", weight)
    assert weight <= MAX_BYTES

    expect(page.locator(".math:not(:has(mjx-container)), mjx-merror")).to_have_count(0)

    labels = " ".join(page.evaluate(LABELS))
    assert set(misspelt(labels)) - NAMES == set()
    if name.startswith("chapters/") and Book(paths.ROOT).master_of(SOURCES[name]):
        assert {"Kopiuj", "Rozwiązanie"} <= set(labels.split())

    page.evaluate(UNFOLD)
    expect(page.locator("span.math.more-right")).to_have_count(0)  # none fades without cause
    assert min(page.evaluate(FORMULA_CONTRASTS), default=21) >= 4.5

    switch(page, "dark", PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.evaluate(CUT_OR_SILENT) == []
    assert page.evaluate(SCROLLING_CODE) == []
    assert page.evaluate(BROKEN_FLAGS) == []
    assert min(page.evaluate(FORMULA_CONTRASTS), default=21) >= 4.5
    assert violations(page) == []  # from here on the formulas are empty
    switch(page, "light", desktop)
    assert violations(page) == []
    assert errors == []


def test_a_phone_opens_both_tables_of_contents(page, site_url):
    page.set_viewport_size(PHONE)
    visit(page, site_url + next(name for name in SOURCES if name.startswith("chapters/")))
    for button, link in [("Spis treści", "Słownik"), ("Na tej stronie", "Podsumowanie")]:
        page.get_by_role("button", name=button, exact=True).click()
        expect(page.get_by_role("dialog").get_by_role("link", name=link)).to_be_visible()
        page.keyboard.press("Escape")
    for link in ("Podsumowanie", "Ćwiczenia"):
        page.get_by_role("button", name="Na tej stronie", exact=True).click()
        page.get_by_role("dialog").get_by_role("link", name=link).click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.get_by_role("heading", name=link, level=2)).to_be_in_viewport()


def test_the_map_leads_to_every_chapter_and_its_notebook(page, site_url):
    parts = yaml.safe_load((paths.ROOT / "_toc.yml").read_text(encoding="utf-8"))["parts"]
    files = [entry["file"] for part in parts for entry in part["chapters"]]
    chapters = [file for file in files if file.startswith("chapters/")]
    page.goto(site_url)
    links = page.locator(".course-map a")
    assert [link.get_attribute("href") for link in links.all()] == [f"{c}.html" for c in chapters]
    assert not re.search(r"[\\{]|%s", page.locator(".course-map").inner_text())

    links.last.click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Pobierz notatnik").click()
    assert download.value.suggested_filename == chapters[-1].removeprefix("chapters/") + ".ipynb"
    assert b'"nbformat": 4' in download.value.path().read_bytes()
