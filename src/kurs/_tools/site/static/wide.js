// Whatever is wider than the text scrolls in its own box, and shows that it does.
(() => {
  const SMALLEST = 0.75; // a formula first shrinks, down to this share of its size
  const BOXES = "div.math, span.math, .pst-scrollable-table-container, .output.text_html, pre";

  function room(span) {
    let block = span.parentElement;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    const { paddingLeft, paddingRight } = getComputedStyle(block);
    return block.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  }

  function markEdges(box) {
    box.classList.toggle("more-left", box.scrollLeft > 1);
    box.classList.toggle("more-right", box.scrollWidth - box.clientWidth - box.scrollLeft > 1);
  }

  // A line may break after a formula, and leave its comma alone at the start of the next.
  function keepPunctuation(span) {
    const text = span.nextSibling;
    const signs = text?.nodeValue?.match(/^[,.;:?)]+/)?.[0];
    if (!signs) return;
    text.deleteData(0, signs.length);
    span.append(signs);
  }

  // In rounds of writing and of reading, so that the page is laid out a few times, not hundreds.
  function fit(part = document) {
    const boxes = [...part.querySelectorAll(`.bd-article :is(${BOXES})`)];
    const formulas = boxes.filter((box) => box.matches(".math:has(mjx-math)"));
    for (const box of formulas) {
      box.style.fontSize = "";
      box.classList.remove("wide");
    }
    const scales = formulas.map((box) => {
      const width = box.querySelector("mjx-math").offsetWidth;
      return width ? (box.matches("div") ? box.clientWidth : room(box)) / (width + 12) : 1;
    });
    formulas.forEach((box, i) => {
      if (scales[i] < 1) box.style.fontSize = `${Math.max(scales[i], SMALLEST)}em`;
      box.classList.toggle("wide", scales[i] < SMALLEST);
    });
    const scrolling = boxes.map((box) => box.scrollWidth > box.clientWidth + 1);
    boxes.forEach((box, i) => {
      box.classList.toggle("scrolls", scrolling[i]);
      if (scrolling[i]) box.tabIndex = 0;
      else if (box.matches(".math")) box.removeAttribute("tabindex");
    });
    boxes.filter((box) => box.matches(".scrolls, .more-left, .more-right")).forEach(markEdges);
  }

  // previews.js has put formulas in its box.
  document.addEventListener("typeset", ({ target }) => {
    target.querySelectorAll("span.math").forEach(keepPunctuation);
    fit(target);
  });

  addEventListener("load", async () => {
    await window.MathJax?.startup?.promise;
    await document.fonts.ready;
    let frame;
    const later = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => fit());
    };
    document.querySelectorAll(".bd-article span.math").forEach(keepPunctuation);
    fit();
    addEventListener("resize", later); // book.js sends one when something unfolds
    document.addEventListener("submit", later); // a quiz shows its explanations
    document.addEventListener("scroll", ({ target }) => target.matches?.(".scrolls") && markEdges(target), true);
  });
})();
