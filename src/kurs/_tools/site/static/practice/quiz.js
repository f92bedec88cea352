// A chapter's quiz. It keeps the reader's choices, and the first one marks the question.
(() => {
  const { answering, catalogue, progress, versions } = practice;
  const forms = [...document.querySelectorAll(".quiz .quiz-question")];
  const again = document.querySelector(".quiz-again");
  const choiceId = (form) => form.dataset.item.replace("question/", "choice/");

  // Nothing, if there is no choice or that option has since been reworded.
  function storedRadio(form) {
    const key = progress.get(choiceId(form))?.option;
    return [...form.querySelectorAll("input")].find((radio) => radio.dataset.key === key);
  }

  for (const form of forms) {
    const item = catalogue.items.get(form.dataset.item);
    let shown; // the stored choice that the form has last been set to

    answering.activate(form, item, (right) => {
      const chosen = form.querySelector("input:checked");
      if (!storedRadio(form)) catalogue.mark(item, 0, right);
      shown = chosen;
      progress.set(choiceId(form), { option: chosen.dataset.key });
    });

    const reread = form.querySelector(".quiz-reread"); // added after MathJax has read the page
    if (reread.querySelector(".math")) versions.typeset(reread);

    progress.watch(() => {
      const radio = storedRadio(form);
      if (radio === shown) return;
      shown = radio;
      form.reset();
      answering.hideVerdicts(form);
      if (radio) {
        radio.checked = true;
        answering.checkChoice(form);
      }
    });
  }

  progress.watch(() => (again.hidden = !forms.some(storedRadio)));
  again.querySelector("button").onclick = () => {
    forms.filter(storedRadio).forEach((form) => progress.set(choiceId(form), { option: "" }));
    forms[0].querySelector("input").focus();
  };
})();
