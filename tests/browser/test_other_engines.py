"""The main journeys in Firefox and in WebKitGTK, whose engine is the iPhone's, through WebDriver.

Playwright drives only its own builds of these two, which no distribution carries.
"""

import os
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from kurs._core import paths, polish
from kurs._tools.build import cells
from kurs._tools.site.builder import build

pytestmark = pytest.mark.slow

CHAPTER = "chapters/11-koszty-bledow.html"
PATIENCE = 120  # seconds
NARROW = 500  # px: Firefox makes no narrower window. The site's rules for phones start at 540.
FIREFOX_OFFLINE = {
    "network.dns.disabled": True,  # the site is served at a number, and needs no name
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
CATCH_ERRORS = "window.errors = []; addEventListener('error', (e) => errors.push(e.message))"


@pytest.fixture(scope="module")
def firefox(program):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_OFFLINE.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture(scope="module")
def webkit(program, tmp_path_factory):
    """WebKitGTK's MiniBrowser asks for nothing on its own, but it needs a screen."""
    path, home = program("WebKitWebDriver"), str(tmp_path_factory.mktemp("webkit"))
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x900x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="ascii") as screen:
        try:
            env = {
                "PATH": os.environ["PATH"],
                "HOME": home,
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "NO_AT_BRIDGE": "1",  # there is no desktop to speak to
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # nor a graphics card
            }
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(path, env=env)) as driver:
                yield driver
        finally:
            screen.terminate()


class Window:
    """A browser's window. Like Playwright, it waits for what it is asked about."""

    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def open(self, address):
        self.driver.get(address)
        self.until(lambda: self.run("return document.readyState == 'complete'"))
        self.driver.execute_async_script(
            "Promise.resolve(window.MathJax?.startup?.promise).then(() => arguments[0]())"
        )
        self.run(CATCH_ERRORS)

    def until(self, condition):
        stale = [StaleElementReferenceException]
        return WebDriverWait(self.driver, PATIENCE, 0.2, stale).until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def shown(self, selector):
        """Return the first visible element."""
        script = """return [...document.querySelectorAll(arguments[0])]
          .find((element) => element.checkVisibility({ visibilityProperty: true }))"""
        return self.until(lambda: self.run(script, selector))

    def reads(self, selector, words):
        self.until(lambda: words in self.shown(selector).get_property("textContent"))

    def centre(self, selector):
        element = self.shown(selector)
        self.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
        return element

    def click(self, selector):
        self.centre(selector).click()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()


@pytest.fixture(params=["firefox", "webkit"])
def window(request):
    driver = request.getfixturevalue(request.param)
    driver.set_script_timeout(PATIENCE)
    driver.set_window_size(NARROW, 850)
    window = Window(driver)
    yield window
    assert window.run("return window.errors ?? []") == []
    driver.get("about:blank")


@pytest.mark.chapter(11)
def test_reading_on_a_narrow_screen(window, site_url):
    window.open(site_url + CHAPTER)
    assert window.run("return innerWidth") <= 540
    assert window.all(".math:not(:has(mjx-container)), mjx-merror") == []
    assert window.run("return [...document.images].every((image) => image.naturalWidth)")
    overflowing = """return [...document.querySelectorAll("html, .cell_input pre")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1).length"""
    assert window.run(overflowing) == 0

    source = cells.read(paths.ROOT / CHAPTER.replace(".html", ".md"))
    select = "getSelection().selectAllChildren(arguments[0]); return getSelection().toString()"
    selected = window.run(select, window.shown("section > .cell > .cell_input pre"))
    assert selected.strip() in [cell.source.strip() for cell in cells.code_cells(source)]

    window.click(".enlarge")
    window.until(lambda: window.shown(".enlarged img").rect["width"] > NARROW)
    window.click(".enlarged button")
    window.until(lambda: not window.all(".enlarged"))

    window.click(".primary-toggle")
    in_view = "const { top } = arguments[0].getBoundingClientRect(); return top < innerHeight - 20"
    assert window.run(in_view, window.shown("dialog a.current"))


@pytest.mark.chapter(11)
def test_a_term_and_a_theorem_in_place_from_the_disk(window, site):
    window.open((site / CHAPTER).as_uri())
    term = window.centre("a[aria-haspopup][href$='#term-macierz-kosztow']")
    ActionChains(window.driver).move_to_element(term).perform()
    window.reads(".preview", "Tabela, która każdej parze")
    window.press(Keys.ESCAPE)
    window.until(lambda: not window.all(".preview"))
    term.send_keys(Keys.ENTER)
    assert window.shown(".preview") == window.driver.switch_to.active_element
    window.press(Keys.ESCAPE)
    assert term == window.driver.switch_to.active_element

    window.open((site / "pages/twierdzenia.html").as_uri())  # which has no MathJax at first
    window.click("a[aria-haspopup][href*='11-koszty-bledow.html#thm-']")
    window.reads("#preview-title", "Twierdzenie")
    window.shown(".preview mjx-container")


@pytest.mark.chapter(11)
def test_an_explorer_moves_and_is_found_as_it_was_left(window, site_url):
    window.open(site_url + CHAPTER)
    first = window.shown(".explorer output").text
    dot = ".explorer .mark-symbol path"
    place = window.shown(dot).get_attribute("transform")
    window.centre(".explorer input").send_keys(Keys.LEFT)
    window.reads(".explorer-slider span", "0,48")
    window.until(lambda: window.shown(".explorer output").text != first)
    assert window.shown(dot).get_attribute("transform") != place
    moved = window.shown(".explorer output").get_property("textContent")
    window.click(".folded-proof .admonition-title")

    window.open(site_url)
    for come_back in (window.driver.back, window.driver.refresh):
        come_back()
        window.reads(".explorer output", moved)
        window.reads(".explorer-slider span", "0,48")
        assert window.shown(".explorer input").get_property("value") == "24"
        window.shown(".folded-proof:not(.toggle-hidden)")


@pytest.fixture(scope="module")
def practice_site(copy_practice_book, tmp_path_factory):
    root = copy_practice_book(tmp_path_factory.mktemp("practice"))
    return build(root, root)


def test_a_quiz_and_a_typed_problem_are_remembered(window, practice_site):
    window.open((practice_site / "chapters/01-sumy.html").as_uri())
    (right,) = [label for label in window.all(".quiz-question label") if "Dwa." in label.text]
    window.centre(".quiz-question")
    right.click()
    window.click(".quiz-question button")
    window.reads(".quiz-question .quiz-right", "Dobrze.")

    window.click(".problem summary")
    field = window.centre(".problem input[type=text]")
    a, b = (polish.typed_number(cell.text) for cell in window.all(".problem td"))
    field.send_keys(polish.fixed(a + b, 3), Keys.ENTER)
    window.reads(".problem .quiz-right", "Dobrze.")
    window.shown(".problem mjx-container")
    assert window.run("return errors") == []

    window.driver.refresh()
    window.reads(".problem-state", "zaliczone")
    window.reads(".quiz-question .quiz-right", "Dobrze.")
    window.reads(".problem .practice-count", "Wersja 2")  # its fold is still open


def test_search(window, site):
    window.open((site / "search.html").as_uri())
    window.shown("main input[name=q], .bd-search-container input[name=q]").send_keys(
        "czulosc", Keys.ENTER
    )
    window.reads("#search-hits", "czułość")
    address = window.shown("#search-hits a").get_property("href")
    window.click("#search-hits a")
    window.until(lambda: window.driver.current_url == address)


@pytest.mark.chapter(11)
def test_slides_with_their_overview_and_notes(window, site):
    window.driver.set_window_size(1200, 800)
    window.open((site / CHAPTER.replace("chapters", "slajdy")).as_uri())
    window.shown(".reveal.ready")
    cut = """return Reveal.getSlides().slice(1).filter((slide, index) => {
      Reveal.slide(index + 1);
      return [...slide.querySelectorAll(".body, .text")].some((box) =>
        box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2);
    }).map((slide) => slide.querySelector("h2").textContent)"""
    assert window.run(cut) == []
    titles = [title.get_property("textContent") for title in window.all(".slide :is(h1, h2)")]
    window.press(Keys.HOME, Keys.RIGHT, Keys.ESCAPE, Keys.RIGHT, Keys.ENTER)
    window.reads(".reveal:not(.overview) .present h2", titles[2])

    deck = window.driver.current_window_handle
    window.press("n")
    (notes,) = window.until(lambda: set(window.driver.window_handles) - {deck})
    window.driver.switch_to.window(notes)
    try:
        window.reads(".current h2", titles[2])
        window.press(Keys.RIGHT)
        window.reads(".current h2", titles[3])
        window.driver.refresh()
        window.reads(".current h2", titles[3])
    finally:
        window.driver.close()
        window.driver.switch_to.window(deck)
    window.reads(".present h2", titles[3])
