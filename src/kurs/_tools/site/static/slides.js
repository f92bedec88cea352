// reveal.js's own controls and help are in English, so they stay off.
const WIDTH = 1280;
const HEIGHT = 720;

function fit(body) {
  const overflows = (box) =>
    box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  for (let size = 34; size >= 14; size--) {
    body.style.fontSize = `${size}px`;
    if (![body, ...body.querySelectorAll(".text")].some(overflows)) break;
  }
}

// reveal.js's overview is one row. slides.css makes it a grid, sized here to fit the window.
function sizeOverview() {
  const count = Reveal.getTotalSlides();
  const zoom = (columns) =>
    Math.min((innerWidth / columns - 10) / WIDTH, (innerHeight / Math.ceil(count / columns) - 10) / HEIGHT);
  const best = Math.max(...Array.from({ length: count }, (_, index) => zoom(index + 1)));
  document.body.style.setProperty("--thumbnail", best);
}

// In the grid, Enter opens the marked slide, and the vertical arrows move by a row.
function steerOverview(event) {
  if (!Reveal.isOverview()) return;
  if (event.key === "Enter") {
    event.preventDefault();
    Reveal.toggleOverview(false);
  }
  const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (direction) {
    const slides = Reveal.getSlides();
    const columns = slides.filter((slide) => slide.offsetTop === slides[0].offsetTop).length;
    const index = Reveal.getIndices().h + direction * columns;
    if (slides[index]) Reveal.slide(index);
  }
}

addEventListener("load", async () => {
  await window.MathJax?.startup?.promise;
  if (location.search === "?notatki") return showNotes();
  for (const body of document.querySelectorAll(".body:has(figure)")) {
    const figure = body.querySelector("figure");
    const text = Object.assign(document.createElement("div"), { className: "text" });
    const picture = figure.querySelector("img");
    const caption = figure.querySelector("figcaption p");
    const others = [...body.children].filter((block) => !block.contains(figure));
    caption.className = others.length ? "caption" : "";
    text.append(...others, caption);
    body.replaceChildren(picture, text);
    body.classList.add(picture.naturalWidth > 1.9 * picture.naturalHeight ? "above" : "beside");
  }
  await document.fonts.ready;
  document.querySelectorAll(".body").forEach(fit);
  await Reveal.initialize({
    width: WIDTH,
    height: HEIGHT,
    margin: 0.02,
    maxScale: 4,
    center: false,
    controls: false,
    help: false,
    pause: false,
    jumpToSlide: false,
    hash: true,
    slideNumber: "c/t",
    transition: "none",
    scrollActivationWidth: null,
  });
  offerNotes();
  Reveal.on("overviewshown", sizeOverview);
  addEventListener("keydown", steerOverview);
});
