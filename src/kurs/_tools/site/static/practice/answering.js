// Make one form work: a closed question, a typed number, or an open problem with its rubric.
practice.answering = (() => {
  const { catalogue, progress, element } = practice;
  const NUMBER = new RegExp(`^(?:${catalogue.number})$`);
  const NOISE = 1e-9;

  const all = (form, selector) => [...form.querySelectorAll(selector)];
  const refit = () => dispatchEvent(new Event("resize")); // for wide.js

  // As kurs._core.polish.typed_number, whose pattern it uses.
  function typedNumber(typed) {
    const text = typed.toLowerCase().trim().replace(/\s+/g, " ").replace(/[−–]/g, "-");
    return NUMBER.test(text) ? Number(text.replaceAll(" ", "").replace(",", ".")) : NaN;
  }

  // A verdict belongs to the answer that got it.
  function hideVerdicts(form) {
    all(form, ".quiz-feedback > p").forEach((verdict) => (verdict.hidden = true));
  }

  function showSection(form) {
    const link = form.querySelector(".quiz-reread");
    link.hidden = false;
    link.parentElement.append(link);
  }

  // A wrong choice shows its own explanation; the right one shows them all.
  // Return whether the choice is right, or nothing if there is none.
  function checkChoice(form) {
    const chosen = form.querySelector("input:checked")?.value ?? "";
    const solved = form.querySelector(".quiz-right").dataset.option === chosen;
    const feedback = form.querySelector(".quiz-feedback");
    hideVerdicts(form);
    for (const explanation of all(feedback, "[data-option]")) {
      const option = explanation.dataset.option;
      explanation.hidden = !(option === chosen || (solved && option));
    }
    feedback.prepend(feedback.querySelector(`[data-option="${chosen}"]`));
    if (chosen && !solved) showSection(form);
    return chosen ? solved : undefined;
  }

  function verdictOn(form, value) {
    const named = (name) => form.querySelector(`[data-verdict="${name}"]`);
    const [answer, digits] = [Number(form.dataset.answer), Number(form.dataset.digits)];
    const near = (one, other) => Math.abs(one - other) <= Number(form.dataset.tolerance) + NOISE;
    if (!Number.isFinite(value)) return named("unreadable");
    if (near(value, answer)) return named("right");
    const mistake = all(form, "[data-value]").find(({ dataset }) => near(value, +dataset.value));
    if (mistake) return mistake;
    const coarse = 10 ** (1 - digits); // one digit fewer than was asked for
    const isCoarse = digits > 1 && value !== 0 && Number(value.toFixed(digits - 1)) === value;
    if (isCoarse && Math.abs(value - answer) <= coarse / 2 + NOISE) return named("rounded");
    // Beside a tiny answer the tolerance alone would take any small number for a percentage.
    const isClose = near(value / 100, answer) && Math.abs(value / 100 / answer - 1) <= 0.5;
    if (Math.abs(answer) <= 1 && isClose) return named("percent");
    return named("wrong");
  }

  // Return whether the number is right, or nothing if it only has to be typed another way.
  function checkNumber(form) {
    const verdict = verdictOn(form, typedNumber(form.querySelector("input").value));
    hideVerdicts(form);
    verdict.hidden = false;
    if (verdict.matches(".quiz-right")) {
      all(form, ".problem-hints > *").forEach((step) => (step.hidden = false));
      form.querySelector(".problem-hint").hidden = true;
      return true;
    }
    if (!verdict.matches(".quiz-wrong")) return undefined;
    showSection(form);
    return false;
  }

  // Return whether the reader has ticked the whole rubric.
  function checkRubric(form) {
    const sum = (boxes) => boxes.reduce((total, box) => total + Number(box.value), 0);
    const [ticked, boxes] = [all(form, "input:checked"), all(form, "input")];
    const [points, most] = [ticked, boxes].map((some) => sum(some).toLocaleString("pl"));
    const whole = ticked.length === boxes.length;
    const verdict = form.querySelector(".quiz-feedback > p");
    hideVerdicts(form);
    verdict.textContent = `Punkty: ${points} z ${most}. Zadanie ${whole ? "zaliczone" : "wróci w powtórce"}.`;
    verdict.className = whole ? "quiz-right" : "quiz-wrong";
    verdict.hidden = false;
    if (!whole) showSection(form);
    return whole;
  }

  function offerHints(form, onHint) {
    const button = form.querySelector(".problem-hint");
    const waiting = () => all(form, ".problem-hints > [hidden]");
    const relabel = (usual) => {
      button.textContent = (waiting().length === 1 && button.dataset.last) || usual;
    };
    relabel("Podpowiedź");
    button.onclick = () => {
      const [hint, ...rest] = waiting();
      hint.hidden = false;
      relabel("Następny krok");
      if (!rest.length) {
        hint.tabIndex = -1;
        hint.focus(); // the button goes, and must not take the focus with it
        button.hidden = true;
      }
      refit();
      onHint();
    };
  }

  function offerRubric(form) {
    const [draft, id] = [form.querySelector("textarea"), form.dataset.draft];
    const restore = () => {
      const text = progress.get(id)?.text ?? "";
      if (draft.value !== text) draft.value = text;
    };
    progress.watch(restore);
    draft.oninput = () => progress.set(id, { text: draft.value });
    form.querySelector(".problem-reveal").onclick = ({ target }) => {
      const rubric = form.querySelector(".problem-rubric");
      rubric.hidden = false;
      rubric.focus();
      target.hidden = true;
      refit();
    };
  }

  const CHECKS = { closed: checkChoice, numerical: checkNumber, open: checkRubric };

  // `onAnswer(right)` hears of each answer, and of each hint as of a wrong one.
  function activate(form, item, onAnswer) {
    const link = practice.sectionLink(item.section);
    const reread = element("p", { className: "quiz-reread", hidden: true }, "Zajrzyj do: ", link);
    form.querySelector(".quiz-feedback").append(reread);
    form.onsubmit = (event) => {
      event.preventDefault();
      const right = CHECKS[form.dataset.kind](form);
      if (right !== undefined) onAnswer(right);
      // On a phone the verdict may have appeared below the screen.
      const verdict = form.querySelector(".quiz-feedback > :not([hidden])");
      verdict?.scrollIntoView({ block: "nearest", behavior: "instant" });
    };
    form.oninput = () => hideVerdicts(form);
    if (form.querySelector(".problem-hint")) offerHints(form, () => onAnswer(false));
    if (form.dataset.kind === "open") offerRubric(form);
  }

  return { activate, checkChoice, hideVerdicts, typedNumber };
})();
