"""Problems, review tests and progress, on a small book opened from the disk, on a phone."""

import json
import math
import random
import re
import time

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from kurs._core import paths, polish
from kurs._tools.site.builder import build

pytestmark = pytest.mark.slow

RELEASED = paths.ROOT / "tests" / "released"
CHAPTER, TRAINING = "chapters/01-sumy.html", "pages/trening.html"
RIGHT_OPTIONS = re.compile(r"Dwa\.|Całość\.|Nie\.|Do \d")
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
FILL_STORAGE = """Storage.prototype.setItem = () => {
  throw new DOMException("", "QuotaExceededError") }"""

# What Firefox does with pages from the disk: each file sees only the keys that it wrote.
STORAGE_FOR_EACH_FILE = """const shared = localStorage, prefix = `${location.pathname}|`;
  const methods = {
    getItem: (key) => shared.getItem(prefix + key),
    setItem: (key, value) => shared.setItem(prefix + key, value),
    removeItem: (key) => shared.removeItem(prefix + key),
  };
  const keys = () => Object.keys(shared).filter((key) => key.startsWith(prefix));
  Object.defineProperty(window, "localStorage", { value: new Proxy({}, {
    get: (_, name) => methods[name],
    ownKeys: () => keys().map((key) => key.slice(prefix.length)),
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  }) })"""


@pytest.fixture(scope="module")
def small_site(copy_practice_book, tmp_path_factory):
    root = copy_practice_book(tmp_path_factory.mktemp("practice"))
    return build(root, root)


class Reader:
    """One tab."""

    def __init__(self, context, site, errors):
        self.site, self.errors, self.page = site, errors, context.new_page()
        self.page.on("pageerror", lambda error: errors.append(error.stack or error.message))

    def another_tab(self):
        return Reader(self.page.context, self.site, self.errors)

    def open(self, name):
        self.page.goto((self.site / name).as_uri())
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def question(self, place):
        return self.page.locator(".quiz .quiz-question").nth(place)

    def choose(self, form, option):
        form.get_by_role("radio", name=option).check()
        form.get_by_role("button", name="Sprawdź").click()

    def problem(self, title):
        fold = self.page.locator(".problem", has=self.page.locator("summary", has_text=title))
        if fold.get_attribute("open") is None:  # a reload keeps it open
            fold.locator("summary").press("Enter")
        expect(fold.locator("form")).to_be_visible()
        return fold

    def type(self, box, text):
        box.get_by_label("Twój wynik").fill(text)
        box.get_by_label("Twój wynik").press("Enter")
        return box.locator(".quiz-feedback > p:visible").first

    def play_round(self, count, wrong=()):
        """Answer `count` items: rightly, but for those whose text has one of `wrong`."""
        stage, seen = self.page.locator(".training-stage:visible"), []
        for place in range(1, count + 1):
            expect(stage.locator(".training-heading")).to_contain_text(f" {place} z {count}")
            seen.append(stage.inner_text())
            errs = any(words in seen[-1] for words in wrong)
            if "Twój wynik" in seen[-1]:
                self.type(stage, "9" if errs else f"{sum(summands(stage)):.3f}")
            else:
                which = {"has_not_text" if errs else "has_text": RIGHT_OPTIONS}
                stage.locator("label").filter(**which).first.click()
                stage.get_by_role("button", name="Sprawdź").click()
            stage.get_by_role("button", name=re.compile("Dalej|Zobacz wynik")).click()
        return seen

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def marks(self):
        records = dict(self.page.evaluate("practice.progress.all()"))
        return {name: record["right"] for name, record in records.items() if "right" in record}

    def wait_for_the_shelf(self, count):
        (shelf,) = self.page.main_frame.child_frames
        shelf.wait_for_function(f"window.practice?.progress.all().length === {count}", polling=50)

    def save(self):
        with self.page.expect_download() as download:
            self.press("Zapisz do pliku")
        return download.value.path().read_bytes()

    def load(self, content):
        said = self.page.locator('[data-panel="progress"] .quiz-feedback')
        said.evaluate("(box) => box.replaceChildren()")
        with self.page.expect_file_chooser() as chooser:
            self.press("Wczytaj z pliku")
        chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
        return said.locator("p").inner_text()


@pytest.fixture
def reader(browser, small_site):
    errors = []
    with browser.new_context(viewport={"width": 375, "height": 740}) as context:
        context.set_default_timeout(120_000)
        yield Reader(context, small_site, errors)
    assert errors == []


def summands(box):
    return [polish.typed_number(cell) for cell in box.locator("td").all_inner_texts()]


def file_with(records, **changes):
    file = {"kind": "klasyfikacja-probabilistyczna/postep", "format": 1, "records": records}
    return json.dumps(file | changes).encode("utf-8")


def test_a_typed_result_is_judged_and_the_usual_mistake_named(reader):
    fold = reader.open(CHAPTER).problem("Suma")
    a, b = summands(fold)
    for typed, said in [
        ("", "Wpisz jedną liczbę"),
        ("3/4", "Wpisz jedną liczbę"),
        ("70%", "Wpisz jedną liczbę"),
        (f"{a + b:.2f}", "zbyt mocno zaokrąglony"),
        (f"{100 * (a + b):.1f}", "w procentach"),
    ]:
        expect(reader.type(fold, typed)).to_contain_text(said)
    assert reader.marks() == {}  # none of those was an attempt
    for typed in (f"{a + b:.3f}", f" {polish.fixed(a + b + 0.002, 3)} "):
        expect(reader.type(fold, typed)).to_contain_text("Dobrze.")
    expect(fold.get_by_text("Krok 2 z 2")).to_be_visible()
    expect(fold.locator("summary")).to_contain_text("zaliczone")

    fold.get_by_role("button", name="Inna wersja").click()
    expect(fold.get_by_text("Wersja 2 z 8")).to_be_focused()
    assert summands(fold) != [a, b]
    a, b = summands(fold)
    expect(reader.type(fold, polish.fixed(a - b, 3))).to_contain_text("To różnica.")
    expect(reader.type(fold, f"{a + b + 0.003:.3f}")).to_contain_text("Sprawdź rachunki")
    expect(fold.get_by_role("link", name="1.1. Dwie liczby")).to_be_visible()
    expect(reader.type(fold, f"{a + b:.3f}")).to_contain_text("Dobrze.")
    expect(fold.locator("summary")).to_contain_text("do powtórki")  # the first answer counts
    reader.page.reload()  # it stays unfolded
    expect(fold).to_contain_text("Wersja 3 z 8")


def test_any_fraction_typed_as_a_percentage_is_no_attempt(reader):
    fold = reader.open(CHAPTER).problem("Suma")

    def verdict(answer, typed):
        fold.locator("form").evaluate("(form, answer) => { form.dataset.answer = answer }", answer)
        return reader.type(fold, typed)

    for answer, typed in [(0.007, "0,7"), (0.0025, "0,25"), (0.01, "1"), (1, "100"), (-0.8, "-80")]:
        expect(verdict(answer, typed)).to_contain_text("w procentach")
    assert reader.marks() == {}
    for answer, typed in [(0.007, "1,2"), (0.001, "0,02"), (0, "0,1"), (2, "200")]:
        expect(verdict(answer, typed)).to_contain_text("Sprawdź rachunki")


def test_a_verdict_comes_into_view(reader):
    fold = reader.open(CHAPTER).problem("Suma")
    button = fold.get_by_role("button", name="Sprawdź")
    button.evaluate("(button) => button.scrollIntoView({ block: 'end', behavior: 'instant' })")
    button.click()
    expect(fold.get_by_text("Wpisz jedną liczbę")).to_be_in_viewport(ratio=0.9)


def test_the_page_reads_a_number_as_the_package_does(reader):
    rng = random.Random(0)
    signs = [*"0123456789" * 3, *",,.. \xa0-−–+eE%/x"]
    texts = ["".join(rng.choices(signs, k=rng.randint(0, 7))) for _ in range(3000)]
    read = reader.open(CHAPTER).page.evaluate("(t) => t.map(practice.answering.typedNumber)", texts)
    expected = [polish.typed_number(text) for text in texts]
    assert 500 < sum(map(math.isnan, expected)) < 2500
    assert read == pytest.approx(expected, nan_ok=True)


def test_hints_come_one_at_a_time_and_cost_the_mark(reader):
    fold = reader.open(CHAPTER).problem("Suma")
    steps = fold.locator(".problem-hints > :visible")
    fold.get_by_role("button", name="Podpowiedź").press("Enter")
    expect(steps).to_have_count(1)
    expect(steps.locator("mjx-container")).to_have_count(2)
    expect(fold.get_by_role("button", name="Pokaż wynik")).to_be_focused()
    reader.page.keyboard.press("Enter")
    expect(steps.last).to_contain_text(f"Odpowiedź: {polish.fixed(sum(summands(fold)), 3)}.")
    expect(steps.last).to_be_focused()
    reader.type(fold, f"{sum(summands(fold)):.3f}")
    assert reader.marks() == {"problem/01-suma": False}


def test_a_plot_is_read_and_a_proof_is_marked_by_its_rubric(reader):
    fold = reader.open(CHAPTER).problem("Odczyt")
    plot = fold.get_by_role("img")
    assert plot.evaluate("async (img) => (await img.decode(), img.naturalWidth)") > 0
    fold.get_by_role("button", name="Powiększ rysunek").click(timeout=20_000)
    reader.page.get_by_role("dialog").get_by_role("button", name="Zamknij").click()
    reader.choose(fold, f"Do {re.search(r'[0-9]+', plot.get_attribute('alt'))[0]}.")
    fold = reader.problem("Dowód")
    fold.get_by_label("Twoje rozwiązanie").fill("<b>Wyłączam</b> dwójkę.")
    expect(fold.get_by_text("To prawda.")).to_be_hidden()
    reader.page.reload()
    expect(fold.get_by_label("Twoje rozwiązanie")).to_have_value("<b>Wyłączam</b> dwójkę.")
    reader.press("Pokaż kryteria")
    expect(fold.get_by_text("Odpowiedź: prawda.")).to_be_visible()
    for line, said in [("To prawda", "0,5 z 1,5"), ("Zachodzi", "1,5 z 1,5")]:
        fold.get_by_role("checkbox", name=line).check()
        reader.press("Zapisz ocenę")
        expect(fold.locator(".quiz-feedback")).to_contain_text(said)
        assert reader.marks() == {"problem/01-wykres": True, "problem/01-dowod": line == "Zachodzi"}


def test_quiz_answers_survive_a_reload_and_show_on_the_map(reader):
    expect(reader.open("index.html").page.locator(".map-progress:visible")).to_have_count(0)
    reader.open(CHAPTER).choose(reader.question(0), "Jeden.")
    for place, option in [(0, "Dwa."), (1, "Całość."), (2, "Nie.")]:
        reader.choose(reader.question(place), option)
    reader.page.reload()
    expect(reader.question(0).get_by_role("radio", name="Dwa.")).to_be_checked()
    expect(reader.question(0).locator(".quiz-right")).to_be_visible()
    cards = reader.open("index.html").page.locator(".map-progress:visible")
    expect(cards).to_have_text(["Zaliczone: 1 z 4. Do powtórki: 1."])  # stars are not needed

    reader.open(CHAPTER).press("Rozwiąż quiz od nowa")
    expect(reader.page.locator(".quiz input:checked, .quiz-feedback p:visible")).to_have_count(0)
    reader.choose(reader.question(0), "Dwa.")
    assert all(reader.marks().values())


def test_answers_stay_with_their_questions_when_the_quiz_is_rewritten(
    reader, copy_practice_book, tmp_path
):
    reader.open(CHAPTER).choose(reader.question(0), "Zero.")
    reader.choose(reader.question(1), "Całość.")
    saved = reader.open(TRAINING).save()
    root = copy_practice_book(tmp_path)
    quiz = root / "quizzes" / "01-sumy.yml"
    text = quiz.read_text(encoding="utf-8").replace("Ile to", "Czym są")
    questions = text.replace("Całość.", "Jedynką.").strip().split("\n\n")
    quiz.write_text("\n\n".join(reversed(questions)), encoding="utf-8")
    reader.site = build(root, root)
    reader.open(TRAINING).page.evaluate("localStorage.clear()")
    reader.load(saved)
    chosen = reader.open(CHAPTER).page.locator(".quiz label:has(:checked)")
    expect(chosen).to_contain_text(["Jedynką.", "Zero."])


def test_a_review_test_gives_a_score_and_brings_back_what_was_wrong(reader):
    reader.open(TRAINING).page.get_by_label("Zacznij test: Część I", exact=True).click()
    seen = reader.play_round(4, wrong=["dwie połowy", "Oblicz sumę"])
    assert not any("★" in text for text in seen)
    stage = reader.page.locator(".training-stage:visible")
    expect(stage.get_by_text("Wynik: 2 z 4")).to_be_focused()
    expect(stage.get_by_role("link")).to_contain_text(["1.1. Dwie liczby", "1.1.1. Pułapka"])
    stage.get_by_role("link").last.click()
    expect(reader.page.get_by_role("heading", name="Pułapka")).to_be_in_viewport()
    reader.page.go_back()
    expect(stage).to_contain_text("Wynik: 2 z 4")
    reader.press("Zakończ")
    expect(reader.page.locator(".training-parts li").first).to_contain_text("Ostatni test: 2 z 4.")

    reader.press("Zacznij powtórkę")
    again = reader.play_round(2, wrong=["dwie połowy"])
    first, second = (next(t for t in texts if "Oblicz sumę" in t) for texts in (seen, again))
    assert re.findall(r"0,\d+", first) != re.findall(r"0,\d+", second)
    reader.press("Powtórz błędne")
    reader.play_round(1)
    reader.press("Zakończ")
    expect(reader.page.get_by_text("nie masz nic do powtórki")).to_be_visible()


def test_stars_join_on_request_and_a_reload_keeps_the_place(reader):
    reader.open(TRAINING).page.get_by_label("Także pytania").check()
    reader.page.get_by_label("Zacznij test: Część I", exact=True).click()
    reader.press("Nie wiem, pomiń")
    expect(reader.page.locator(".training-stage .training-heading")).to_contain_text("2 z 5")
    reader.page.reload()
    expect(reader.page.locator(".training-stage .training-heading")).to_contain_text("2 z 5")
    assert list(reader.marks().values()) == [False]


def test_two_tabs_lose_nothing_and_follow_each_other(reader):
    other = reader.open(CHAPTER).another_tab().open(CHAPTER)
    reader.choose(reader.question(0), "Dwa.")
    other.choose(other.question(1), "Nic.")
    for tab in (reader, other):
        expect(tab.page.locator(".quiz label:has(:checked)")).to_contain_text(["Dwa.", "Nic."])
        assert tab.marks() == {"question/01-sumy/dwa": True, "question/01-sumy/polowy": False}


def test_pages_from_the_disk_share_progress_where_each_has_its_own_storage(reader):
    reader.page.add_init_script(STORAGE_FOR_EACH_FILE)
    reader.open(CHAPTER).choose(reader.question(0), "Zero.")
    reader.wait_for_the_shelf(2)
    expect(reader.open(TRAINING).page.get_by_text("zadania do powtórki: 1.")).to_be_visible()
    saved = reader.save()
    reader.press("Usuń postęp")
    reader.press("Tak, usuń")
    reader.wait_for_the_shelf(0)
    expect(reader.open(CHAPTER).page.locator(".quiz input:checked")).to_have_count(0)
    reader.choose(reader.question(1), "Całość.")
    reader.wait_for_the_shelf(2)
    reader.open(TRAINING).load(saved)  # its records are older than the erasing
    reader.wait_for_the_shelf(4)
    expect(reader.open(CHAPTER).page.locator(".quiz input:checked")).to_have_count(2)


@pytest.mark.parametrize("hours", [1, 100])
def test_records_from_a_clock_that_is_ahead_undo_no_answer_and_no_erasing(reader, hours):
    name, ahead = "question/01-sumy/dwa", int(1000 * (time.time() + 3600 * hours))
    file = file_with({name: {"right": False, "next": 1, "time": ahead}})
    reader.page.add_init_script(STORAGE_FOR_EACH_FILE)
    reader.open(TRAINING).load(file)
    reader.wait_for_the_shelf(1)
    reader.open(CHAPTER).page.wait_for_function("practice.progress.all().length === 1")
    reader.choose(reader.question(0), "Dwa.")
    reader.wait_for_the_shelf(2)
    reader.open(TRAINING).page.wait_for_function("practice.progress.all().length === 2")
    assert "z tego nowe: 0" in reader.load(file) and reader.marks() == {name: True}

    reader.press("Usuń postęp")
    reader.press("Tak, usuń")
    reader.wait_for_the_shelf(0)
    reader.open(CHAPTER).page.wait_for_function("practice.progress.all().length === 0")
    reader.choose(reader.question(1), "Całość.")
    reader.wait_for_the_shelf(2)
    reader.open(TRAINING).page.wait_for_function("practice.progress.all().length === 2")
    assert reader.marks() == {"question/01-sumy/polowy": True}


def test_progress_is_saved_erased_and_loaded(reader):
    reader.open(CHAPTER).choose(reader.question(0), "Zero.")
    foreign = {"kurs-progress/2/question/a": "{}", "other": "1"}
    reader.page.evaluate("(keys) => { Object.assign(localStorage, keys) }", foreign)
    before, saved = reader.open(TRAINING).stored(), reader.save()
    reader.press("Usuń postęp")
    reader.page.keyboard.press("Enter")  # the focus is on "no"
    assert reader.stored() == before
    reader.press("Usuń postęp")
    reader.press("Tak, usuń")
    assert reader.marks() == {} and foreign.items() <= reader.stored().items()
    # As Notepad may save it.
    assert "z tego nowe: 1." in reader.load(b"\xef\xbb\xbf" + saved.replace(b"\n", b"\r\n"))
    assert before.items() <= reader.stored().items()
    expect(reader.page.get_by_text("Pytania i zadania do powtórki: 1.")).to_be_visible()


def test_a_file_adds_to_progress_and_only_a_later_result_replaces_one(reader):
    def marks(right, **times):
        records = {f"problem/{k}": {"right": right, "next": 1, "time": times[k]} for k in times}
        return file_with(records)

    reader.open(TRAINING).load(marks(True, only_here=5, older=5, later=5, wrong_clock=5))
    said = reader.load(marks(False, only_there=4, older=4, later=6, wrong_clock=10**15))
    assert "w pliku: 4, z tego nowe: 2" in said and "spoza tego wydania książki (4)" in said
    wrong = [name for name, right in reader.marks().items() if not right]
    assert len(reader.marks()) == 5 and wrong == ["problem/later", "problem/only_there"]


def test_a_bad_foreign_or_newer_file_changes_nothing(reader):
    reader.open(CHAPTER).choose(reader.question(0), "Dwa.")
    before = reader.open(TRAINING).stored()
    sound = {"question/a/b": {"right": False, "next": 1, "time": 1}}
    for content, cause in [
        (b"", "nie jest plik z postępem"),
        (file_with(sound)[:-9], "uszkodzony"),
        (b"\x89PNG\xff\x00", "nie jest plik z postępem"),
        ((RELEASED / "progress-1.json").read_text("utf-8").encode("cp1250"), "niż UTF-8"),
        (b"null", "z tej książki"),
        (b'{"cells": [], "nbformat": 4}', "z tej książki"),
        (file_with(sound, format=2), "nowsza wersja"),
        (file_with(sound, format="1"), "uszkodzony"),
        (file_with([]), "uszkodzony"),
        (file_with(sound | {"question/a/c": {"right": "tak", "time": 1}}), "„question/a/c”"),
        (file_with(sound | {"<i>x</i>": None}), "„<i>x</i>”"),
        (b" " * 5_000_001, "najwyżej 5 MB"),
    ]:
        said = reader.load(content)
        assert cause in said and said.endswith("Twój postęp się nie zmienił.")
        assert reader.stored() == before


def test_what_format_1_wrote_opens_whole(reader):
    file = (RELEASED / "progress-1.json").read_bytes()
    assert "Wczytano plik" in reader.open(TRAINING).load(file)
    assert json.loads(reader.save()) == json.loads(file)
    storage = json.loads((RELEASED / "progress-1-storage.json").read_bytes())
    reader.page.evaluate("(s) => { localStorage.clear(); Object.assign(localStorage, s) }", storage)
    reader.page.reload()
    assert json.loads(reader.save()) == json.loads(file)


@pytest.mark.parametrize("obstacle", [BLOCK_STORAGE, FILL_STORAGE], ids=["blocked", "full"])
def test_without_storage_everything_else_works(reader, obstacle):
    reader.page.add_init_script(obstacle)
    reader.open(CHAPTER).choose(reader.question(0), "Dwa.")
    expect(reader.question(0).locator(".quiz-right")).to_be_visible()
    fold = reader.problem("Suma")
    expect(reader.type(fold, f"{sum(summands(fold)):.3f}")).to_contain_text("Dobrze.")
    expect(reader.page.locator(".practice-unsaved")).to_be_visible()
    reader.open(TRAINING).press("Zacznij test: Część II")
    assert "</script>" in reader.play_round(1)[0]
    expect(reader.page.get_by_text("Wynik: 1 z 1")).to_be_visible()
    assert json.loads(reader.save())["records"]["test/03-iloczyny"]["score"] == 1
    expect(reader.open("index.html").page.locator(".course-map a")).to_have_count(3)
    # The theme's own scripts stumble on storage too.
    reader.errors[:] = [error for error in reader.errors if "/practice/" in error]


def test_versions_that_fail_to_load_can_be_asked_for_again(reader, small_site):
    (file,) = small_site.glob("_static/practice/versions/01-*")
    away = file.rename(file.with_suffix(".away"))
    try:
        reader.open(CHAPTER).page.get_by_text("Suma ułamków").click()
        expect(reader.page.get_by_role("alert")).to_contain_text("Nie udało się wczytać")
    finally:
        away.rename(file)
    reader.press("Spróbuj ponownie")
    expect(reader.page.get_by_label("Twój wynik")).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_state_is_accessible_and_fits_a_phone(reader, theme, misspelt):
    def check():
        assert reader.page.evaluate("document.documentElement.scrollWidth") <= 375
        expect(reader.page.locator(".math:not(:has(mjx-container))")).to_have_count(0)
        assert set(misspelt(reader.page.locator("article").inner_text())) <= {"sheet", "rubric"}
        report = Axe().run(reader.page, context="article").response["violations"]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in report] == []

    reader.page.emulate_media(color_scheme=theme)
    reader.open(CHAPTER).choose(reader.question(0), "Zero.")
    reader.type(reader.problem("Suma"), "9")
    reader.press("Podpowiedź")
    reader.choose(reader.problem("Odczyt"), "Do zera.")
    reader.problem("Dowód")
    reader.press("Pokaż kryteria")
    check()
    reader.open(TRAINING).press("Usuń postęp")
    check()
    reader.press("Zacznij powtórkę")
    reader.play_round(3, wrong=["Ile"])
    expect(reader.page.get_by_text("Wynik: 2 z 3")).to_be_visible()
    check()
    reader.open("index.html")
    check()
