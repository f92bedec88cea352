// Put each line of code in a box of its own, so that book.css can wrap it under its indentation.
// No character is added or lost, and so a copy is the exact code.
(() => {
  function boxLines(pre) {
    const lines = [[]];
    for (const node of pre.childNodes) {
      // Pygments ends every token at the end of a line, so only bare text holds a line break.
      const [first, ...further] = node.nodeType === Node.TEXT_NODE ? node.data.split("\n") : [node];
      lines.at(-1).push(first);
      lines.push(...further.map((text) => [text]));
    }
    const boxes = lines.map((parts) => {
      const box = Object.assign(document.createElement("span"), { className: "code-line" });
      box.append(...parts);
      box.style.setProperty("--indent", box.textContent.match(/^ */)[0].length);
      return box.textContent ? box : "";
    });
    pre.replaceChildren(...boxes.flatMap((box) => ["\n", box]).slice(1));
  }

  for (const pre of document.querySelectorAll(".bd-article .highlight pre")) {
    // An output, or plain text, may be a table that only its columns make readable.
    if (!pre.closest(".cell_output, .highlight-text, .highlight-none")) boxLines(pre);
  }
})();
