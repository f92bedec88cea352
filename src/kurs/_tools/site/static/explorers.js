// Replace each explorer's picture with panels and sliders. Python has computed every frame.
// If anything here fails, the picture stays.
(() => {
  function add(parent, tag, properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  function addSlider(parent, id, { label, stops, start }) {
    const row = add(parent, "div", { className: "explorer-slider" });
    add(row, "label", { htmlFor: id, textContent: label });
    const shown = add(row, "span", { ariaHidden: "true" });
    // Left to itself, the browser would put the slider back after Back, and tell no script.
    const input = add(row, "input", { id, type: "range", max: stops.length - 1, autocomplete: "off" });
    input.value = lastVisit.sliders[id] ?? start;
    const describe = () => {
      input.defaultValue = input.value; // which WebKit resets it to after Back
      shown.textContent = stops[input.value];
      input.setAttribute("aria-valuetext", stops[input.value]);
    };
    input.addEventListener("input", describe);
    describe();
    return input;
  }

  async function addPanel(parent, spec, tables) {
    const used = Object.keys(tables).filter((name) =>
      spec.layer.some((layer) => (layer.data ?? spec.data).name === name),
    );
    const options = { actions: false, renderer: "svg", tooltip: false, defaultStyle: false };
    // Vega labels its drawing in English. The picture's alt text and the readout speak for it.
    const panel = add(add(parent, "div", { ariaHidden: "true" }), "div");
    const { view } = await vegaEmbed(panel, spec, options);
    return async (frame) => {
      // Copies, because Vega marks the rows that it has seen.
      for (const name of used) view.data(name, structuredClone(frame.tables[name]));
      await view.runAsync();
      for (const part of panel.parentNode.querySelectorAll("[aria-label]")) part.ariaLabel = null;
    };
  }

  async function start(script, number) {
    const { sliders, panels, frames } = JSON.parse(script.textContent);
    const figure = script.closest("figure");
    const picture = figure.querySelector("img");
    const root = Object.assign(document.createElement("div"), { className: "explorer" });
    const grid = add(root, "div", { className: "explorer-panels" });
    grid.setAttribute("role", "img");
    grid.setAttribute("aria-label", picture.alt);
    const controls = add(root, "div", { className: "explorer-controls" });
    const inputs = sliders.map((each, i) => addSlider(controls, `explorer-${number}-${i}`, each));
    const readout = add(controls, "output", { className: "explorer-readout" });
    const painters = await Promise.all(panels.map((spec) => addPanel(grid, spec, frames[0].tables)));

    async function show() {
      const place = (index, input, i) => index * sliders[i].stops.length + input.valueAsNumber;
      const frame = frames[inputs.reduce(place, 0)];
      await Promise.all(painters.map((paint) => paint(frame)));
      readout.replaceChildren();
      for (const [label, text] of Object.entries(frame.readout)) {
        add(add(readout, "span", { textContent: `${label}: ` }), "b", { textContent: text });
        readout.append(" ");
      }
    }

    let drawing = show(); // a queue: Vega must finish one run before the next
    await drawing;
    controls.addEventListener("input", () => {
      root.ariaBusy = "true";
      const mine = (drawing = drawing.then(show).then(() => {
        if (mine === drawing) root.ariaBusy = "false";
      }));
    });
    picture.classList.add("explorer-picture");
    script.before(root);
  }

  document.querySelectorAll("script.explorer-data").forEach(start);
})();
