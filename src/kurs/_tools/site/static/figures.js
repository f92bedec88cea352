// A figure that the screen has shrunk opens at its full size, in a dialog that scrolls both ways.
(() => {
  const SHRUNK = 0.85; // of its own width; above this, enlarging gains too little

  function enlarge(picture) {
    const dialog = Object.assign(document.createElement("dialog"), { className: "enlarged" });
    dialog.setAttribute("aria-label", "Powiększony rysunek");
    dialog.innerHTML = `
      <form method="dialog">
        <span hidden>Przesuń rysunek w bok<span class="turn"> albo obróć telefon</span></span>
        <button>Zamknij</button>
      </form>
      <div tabindex="0"><img></div>`;
    Object.assign(dialog.querySelector("img"), { src: picture.src, alt: picture.alt });
    const hint = () => {
      dialog.querySelector("span").hidden = picture.naturalWidth <= innerWidth;
    };
    hint();
    addEventListener("resize", hint); // a turned phone may have room for all of it
    dialog.addEventListener("close", () => {
      removeEventListener("resize", hint);
      dialog.remove();
    });
    document.body.append(dialog);
    dialog.showModal();
  }

  function offer(picture) {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "enlarge",
      textContent: "Powiększ rysunek",
      hidden: true,
      onclick: () => enlarge(picture),
    });
    (picture.closest("a") ?? picture).after(button);
    picture.addEventListener("click", (event) => {
      if (button.hidden) return;
      event.preventDefault(); // Sphinx links a scaled picture to its file
      enlarge(picture);
    });
    // An explorer's picture has no width once the sliders have replaced it.
    const update = () => {
      button.hidden = !(picture.clientWidth > 0 && picture.clientWidth < SHRUNK * picture.naturalWidth);
    };
    // In the next frame, because a button that appears must not resize anything in this one.
    new ResizeObserver(() => requestAnimationFrame(update)).observe(picture);
    picture.addEventListener("load", update);
  }

  document.querySelectorAll(".bd-article :is(figure, .cell_output) img").forEach(offer);
  addEventListener("newfigures", ({ detail }) => detail.querySelectorAll("img").forEach(offer));
})();
