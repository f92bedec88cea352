// A link to a term, statement or numbered formula shows its text in a box beside it.
// Resting the mouse on the link shows the box, and a click, a tap or Enter keeps it open.
// Until previews-data.js has come, such a link is an ordinary one.
(() => {
  const SITE = new URL(document.documentElement.dataset.content_root, location.href);
  const HOVER_MS = 350; // also the time that the mouse has to get from the link to the box
  const MARGIN = 8; // px, between the box and the window's edge
  const ONWARD = { term: "Otwórz w słowniku", statement: "Przejdź do tego miejsca", formula: "Przejdź do wzoru" };

  let box; // the open preview
  let opener; // its link in the text
  let pinned = false;
  let timer;
  let mathjaxLoaded;

  function loadScript(path) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      document.head.append(Object.assign(script, { src: new URL(path, SITE), onload: resolve, onerror: reject }));
    });
  }

  function previewOf(link) {
    if (!link?.href.startsWith(SITE.href)) return undefined;
    const { pathname, hash } = new URL(link.href);
    return PREVIEWS.previews[decodeURIComponent(pathname.slice(SITE.pathname.length) + hash)];
  }

  function linkAt(event) {
    const link = event.target.closest?.(".bd-article a.reference[href]");
    return previewOf(link) ? link : undefined;
  }

  function add(parent, tag, properties) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  function fill(link) {
    const { kind, title, html } = previewOf(link);
    const address = link.href;
    box.replaceChildren();
    add(box, "p", { id: "preview-title", textContent: title });
    add(box, "button", { type: "button", textContent: "×", onclick: close }).setAttribute("aria-label", "Zamknij");

    const text = document.createElement("template"); // which asks for no picture until it is shown
    text.innerHTML = html;
    for (const element of text.content.querySelectorAll("[id]")) element.removeAttribute("id");
    for (const attribute of ["href", "src"]) {
      for (const element of text.content.querySelectorAll(`[${attribute}]`)) {
        element.setAttribute(attribute, new URL(element.getAttribute(attribute), address));
      }
    }
    add(box, "div", { id: "preview-text", tabIndex: 0 }).append(text.content);
    add(box, "a", { href: address, textContent: `${ONWARD[kind]} →` });
    place();
    if (box.querySelector(".math")) typeset(box);
  }

  async function typeset(shown) {
    if (!window.MathJax) {
      window.MathJax = { ...PREVIEWS.mathjax.config, startup: { typeset: false } };
      mathjaxLoaded = loadScript(PREVIEWS.mathjax.path);
    }
    await mathjaxLoaded;
    await MathJax.startup.promise;
    await MathJax.typesetPromise([shown]);
    await document.fonts.ready;
    if (shown !== box) return;
    box.dispatchEvent(new Event("typeset", { bubbles: true })); // wide.js fits the formulas
    place();
  }

  // Under the link if the box fits there, and otherwise on the side with more room.
  function place() {
    const lines = [...opener.getClientRects()];
    if (!lines.length) return close();
    const barEnd = document.querySelector(".bd-header-article")?.getBoundingClientRect().bottom ?? 0;
    const above = lines[0].top - Math.max(barEnd, 0) - 2 * MARGIN;
    const below = innerHeight - lines.at(-1).bottom - 2 * MARGIN;
    box.style.maxHeight = "";
    const isBelow = box.offsetHeight <= below || below >= above;
    box.style.maxHeight = `${isBelow ? below : above}px`;

    const line = isBelow ? lines.at(-1) : lines[0];
    const top = isBelow ? line.bottom + MARGIN : line.top - MARGIN - box.offsetHeight;
    const column = box.parentElement.getBoundingClientRect();
    const left = Math.min(line.left, column.right - MARGIN - box.offsetWidth);
    box.style.top = `${top - column.top}px`;
    box.style.left = `${Math.max(left - column.left, MARGIN)}px`;
  }

  function open(link) {
    close();
    opener = link;
    opener.setAttribute("aria-expanded", "true");
    box = add(link.closest(".bd-article"), "div", { className: "preview", tabIndex: -1, onkeydown: leaveByTab });
    box.setAttribute("role", "dialog");
    box.setAttribute("aria-labelledby", "preview-title");
    box.setAttribute("aria-describedby", "preview-text");
    fill(link);
  }

  function close() {
    clearTimeout(timer);
    if (!box) return;
    if (box.contains(document.activeElement)) opener.focus({ preventScroll: true });
    opener.setAttribute("aria-expanded", "false");
    window.MathJax?.typesetClear?.([box]);
    box.remove();
    box = opener = undefined;
    pinned = false;
  }

  // The box is the article's last child, so Tab alone would not lead back to the sentence.
  function leaveByTab(event) {
    const ends = event.shiftKey ? [box, box.querySelector("button")] : [box.lastElementChild];
    if (event.key === "Tab" && ends.includes(event.target)) {
      event.preventDefault();
      close();
    }
  }

  function onClick(event) {
    const link = linkAt(event);
    const isInside = box?.contains(event.target);
    if (!link) {
      if (!isInside || event.target.closest("a")) close();
      return;
    }
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return; // a new tab
    event.preventDefault();
    clearTimeout(timer);
    if (link === opener && pinned) return close();
    if (isInside) fill(link);
    else if (link !== opener) open(link);
    pinned = true;
    box.focus({ preventScroll: true });
  }

  function onHover(event) {
    if (event.pointerType !== "mouse" || pinned) return;
    clearTimeout(timer);
    if (box?.contains(event.target) || opener?.contains(event.target)) return;
    const link = linkAt(event);
    if (link) timer = setTimeout(open, HOVER_MS, link);
    else if (box) timer = setTimeout(close, HOVER_MS);
  }

  async function start() {
    await loadScript("previews-data.js");
    for (const link of document.querySelectorAll(".bd-article a.reference[href]")) {
      if (!previewOf(link)) continue;
      link.setAttribute("aria-haspopup", "dialog");
      link.setAttribute("aria-expanded", "false");
      link.removeAttribute("title");
    }
    // On the body's child, because an iPhone sends no click for plain text to the document.
    document.querySelector(".bd-container").addEventListener("click", onClick);
    document.addEventListener("pointerover", onHover);
    document.addEventListener("keydown", (event) => event.key === "Escape" && close());
    addEventListener("resize", () => box && place());
  }

  if (document.querySelector(".bd-article a.reference[href*='#']")) start();
})();
