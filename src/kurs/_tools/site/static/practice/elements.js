// The small pieces of a page that the other scripts share.

// Make an element. A child that is a string stays text.
practice.element = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

practice.button = (label, onclick, className = "") =>
  practice.element("button", { type: "button", onclick, className }, label);

practice.sectionLink = ({ href, title }) => practice.element("a", { href, innerHTML: title });

practice.bar = ({ passed, of }) => {
  const bar = practice.element("span", { className: "practice-bar" });
  bar.style.setProperty("--passed", `${(100 * passed) / (of || 1)}%`);
  return bar;
};

// Give the focus to what has replaced the pressed button, and show it from its beginning.
practice.turnTo = (heading) => {
  heading.focus({ preventScroll: true });
  heading.scrollIntoView({ block: "start", behavior: "instant" });
};

// How the reader stands with `items`, kept up to date, and the way to the training page.
practice.standingBox = (items) => {
  const { catalogue, progress, element } = practice;
  const words = element("span", {});
  const box = element("p", { className: "practice-standing d-print-none" }, words);
  if (catalogue.training) {
    const link = element("a", { href: catalogue.training }, "Testy, powtórka i zapis postępu");
    box.append(element("br", {}), link);
  }
  progress.watch(() => {
    const now = catalogue.standing(items);
    words.replaceChildren(practice.bar(now), now.words);
  });
  return box;
};
