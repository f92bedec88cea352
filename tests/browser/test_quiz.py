import pytest
from playwright.sync_api import expect

from kurs._core import paths
from kurs._tools.content.quiz import read_quiz

pytestmark = pytest.mark.slow


@pytest.mark.chapter(2)
def test_a_quiz_is_answered_from_the_keyboard(page, site_url):
    options = read_quiz(paths.ROOT / "chapters" / "02-log-loss.md")[0].options
    page.goto(f"{site_url}chapters/02-log-loss.html")
    form = page.locator(".quiz-question").first
    shown = form.locator(".quiz-feedback p:visible:not(.quiz-reread)")
    expect(shown).to_have_count(0)
    form.get_by_role("button").press("Enter")
    expect(shown).to_have_text("Najpierw wybierz odpowiedź.")

    form.get_by_role("radio").first.press("Space")
    for option in options:
        for key in ("Tab", "Enter", "Shift+Tab"):
            page.keyboard.press(key)
        expect(shown.first).to_contain_text("Dobrze." if option.right else "Źle.")
        expect(shown).to_have_count(len(options) if option.right else 1)
        page.keyboard.press("ArrowDown")
        expect(shown).to_have_count(0)  # the verdict was for another answer
    expect(page.locator(".quiz mjx-container").first).to_be_attached()


# Shows a version of each problem, gives its right answer, and names those that go wrong.
TRY_PROBLEMS = """async (version) => {
  await MathJax.startup.promise;
  const faults = [], stage = document.querySelector(".training-stage");
  stage.hidden = false;
  for (const item of practice.catalogue.items.values()) {
    if (item.kind === "question") continue;
    let right;
    await practice.versions.show(stage, item, version, { onMark: (mark) => (right = mark) });
    const form = stage.querySelector("form");
    const shown = form.querySelector("[data-verdict=right]")?.textContent.match(/to (.*)\\.$/)[1];
    if (shown) form.querySelector("input").value = shown;
    const ticks = form.querySelectorAll("[data-key=right], [type=checkbox]");
    ticks.forEach((box) => (box.checked = true));
    form.querySelector(".problem-reveal")?.click();
    form.requestSubmit();
    await practice.versions.typeset(stage);
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    if (!right) faults.push(`${item.id}: its answer is refused`);
    const raw = form.querySelector("mjx-merror, .math:not(:has(mjx-container))");
    if (raw || form.textContent.includes("$")) faults.push(`${item.id}: a formula is not typeset`);
    if (form.scrollWidth > form.clientWidth + 1) faults.push(`${item.id}: it is too wide`);
  }
  return faults;
}"""


def test_every_problem_fits_a_phone_and_accepts_its_answer(browser, site_url):
    with browser.new_context(viewport={"width": 375, "height": 740}) as context:
        page = context.new_page()
        page.goto(f"{site_url}pages/trening.html", timeout=0)
        assert page.evaluate(TRY_PROBLEMS, 0) == []
