// After Back or a reload, the page is as the reader left it: the same folds open, the sliders in place.
// explorers.js takes its sliders' positions from lastVisit.
const lastVisit = { open: [], sliders: {} };

(() => {
  const KEY = `kurs-visit ${location.pathname}`;
  const FOLDS = "details, .admonition.toggle";

  const isOpen = (fold) => (fold.matches("details") ? fold.open : !fold.matches(".toggle-hidden"));

  function unfold(fold) {
    if (isOpen(fold)) return;
    if (fold.matches("details")) fold.open = true;
    else fold.querySelector(".toggle-button").click();
  }

  // A link may point to a formula in a folded proof, or to a figure in a solution.
  function revealTarget() {
    const target = document.querySelector(":target");
    let fold = target?.parentElement.closest(FOLDS);
    if (!fold || isOpen(fold)) return;
    for (; fold; fold = fold.parentElement.closest(FOLDS)) unfold(fold);
    target.scrollIntoView();
  }

  function save(folds) {
    const open = folds.flatMap((fold, index) => (isOpen(fold) ? [index] : []));
    const sliders = { ...lastVisit.sliders };
    for (const input of document.querySelectorAll(".explorer input")) sliders[input.id] = input.value;
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ open, sliders }));
    } catch {
      // With storage blocked, every visit starts afresh.
    }
  }

  const [navigation] = performance.getEntriesByType("navigation");
  if (["back_forward", "reload"].includes(navigation?.type)) {
    try {
      Object.assign(lastVisit, JSON.parse(sessionStorage.getItem(KEY)));
    } catch {
      // As above.
    }
  }

  // sphinx-togglebutton, whose script comes earlier, has made its folds by then.
  document.addEventListener("DOMContentLoaded", () => {
    const folds = [...document.querySelectorAll(`.bd-article :is(${FOLDS})`)];
    folds.filter((_, index) => lastVisit.open.includes(index)).forEach(unfold);
    addEventListener("pagehide", () => save(folds));
  });
  addEventListener("load", revealTarget);
  addEventListener("hashchange", revealTarget);
})();
