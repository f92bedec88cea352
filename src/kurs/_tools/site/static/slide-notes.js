// The speaker's notes: the deck's own file, opened with ?notatki in a second window.
// Windows opened from the disk share nothing but messages, and a reloaded deck has forgotten the
// other window. So the notes keep asking for the slide, and the deck answers whoever has asked.
const ASK_EVERY_MS = 500;
const STEPS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const DECK = location.pathname.split("/").at(-1);

// In the window of the notes.
function showNotes() {
  document.body.className = "speaker";
  document.querySelector("main").className = "";
  history.scrollRestoration = "manual";
  const slides = [...document.querySelectorAll(".slides > section")];
  let current;

  function mark(index) {
    if (index === current || !slides[index]) return;
    slides[current]?.classList.remove("current");
    current = index;
    slides[current].classList.add("current");
    slides[current].scrollIntoView();
    history.replaceState(null, "", `#${current}`);
  }

  const ask = (step) => opener?.postMessage({ step }, "*");
  addEventListener("message", ({ source, data }) => {
    if (source !== opener) return;
    if (data.deck === DECK) mark(data.slide);
    else if (/^[\w%.-]+\.html$/.test(data.deck)) location.replace(`${data.deck}?notatki#${data.slide}`);
  });
  addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (opener && !opener.closed) ask(step);
    else mark(current + step);
  });
  mark(Number(location.hash.slice(1)) || 0);
  ask(0);
  setInterval(ask, ASK_EVERY_MS, 0);
}

// In the window of the deck.
function offerNotes() {
  let notes;
  const answer = () => notes?.postMessage({ deck: DECK, slide: Reveal.getIndices().h }, "*");
  Reveal.addKeyBinding(78, () => {
    open(`?notatki#${Reveal.getIndices().h}`, "notatki", "width=760,height=800");
  });
  Reveal.on("slidechanged", answer);
  addEventListener("message", ({ source, data }) => {
    if (source?.opener !== window) return;
    notes = source;
    if (data.step === 1) Reveal.next();
    if (data.step === -1) Reveal.prev();
    answer();
  });
}
