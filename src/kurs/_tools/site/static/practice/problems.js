// A chapter's problems, each folded until it is wanted, and the reader's standing in the chapter.
(() => {
  const { catalogue, progress, versions, element, button } = practice;
  const quiz = document.querySelector(".quiz");

  async function present(stage, item, wanted, takeFocus) {
    const box = element("div", {});
    const retry = () => present(stage, item, wanted, true);
    const shown = await versions.show(box, item, wanted, { retry });
    const heading = element("p", { className: "practice-count", tabIndex: -1 });
    stage.replaceChildren(heading, box);
    if (shown?.count > 1) {
      heading.textContent = `Wersja ${shown.place + 1} z ${shown.count}`;
      const another = button("Inna wersja", () => present(stage, item, shown.place + 1, true));
      box.querySelector("form").append(another);
    }
    if (takeFocus) practice.turnTo(heading);
  }

  for (const fold of quiz.querySelectorAll(".problem")) {
    const item = catalogue.items.get(fold.dataset.item);
    const [stage, state] = [".problem-stage", ".problem-state"].map((s) => fold.querySelector(s));
    const start = () => {
      if (fold.open && !stage.firstChild) present(stage, item, catalogue.nextVersion(item), false);
    };
    fold.addEventListener("toggle", start);
    start();
    progress.watch(() => {
      state.textContent = "";
      if (catalogue.isPassed(item)) state.textContent = "✓ zaliczone";
      if (catalogue.isMissed(item)) state.textContent = "↻ do powtórki";
    });
  }

  const lesson = catalogue.lessons.find(({ name }) => name === quiz.dataset.lesson);
  quiz.append(practice.standingBox(lesson.items));
})();
