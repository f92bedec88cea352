// Load a lesson's versions when they are first wanted, and put one on the page.
practice.versions = (() => {
  const { answering, catalogue, element, button } = practice;
  const forms = new Map(); // an item's id -> the HTML of each version
  const loading = new Map(); // a file -> its promise
  const pageLoaded = new Promise((resolve) => addEventListener("load", resolve));
  let typesetting = pageLoaded.then(() => window.MathJax?.startup?.promise);

  // Each file of versions calls this.
  function add(byId) {
    for (const [id, versions] of Object.entries(byId)) forms.set(id, versions);
  }

  // Through a script element, since a page that is opened from the disk can't fetch.
  function load(file) {
    if (!loading.has(file)) {
      const loaded = new Promise((onload, onerror) => {
        document.head.append(element("script", { src: file, onload, onerror }));
      });
      loading.set(file, loaded.catch(() => loading.delete(file)));
    }
    return loading.get(file);
  }

  // One call at a time, as MathJax asks.
  function typeset(box) {
    typesetting = typesetting
      .then(() => window.MathJax?.typesetPromise?.([box]))
      .catch(console.error)
      .then(() => dispatchEvent(new Event("resize"))); // for wide.js
    return typesetting;
  }

  // Show version `wanted` of `item` in `box`, counting round and round. The reader's first answer
  // marks the item, and `onMark(right)` hears of it. Return the version's place and their count,
  // or nothing if they could not be loaded; then the box offers to `retry`.
  async function show(box, item, wanted, { onMark, retry }) {
    await load(item.file);
    const versions = forms.get(item.id);
    if (!versions) {
      const words = "Nie udało się wczytać zadania. Sprawdź połączenie albo odśwież stronę.";
      box.replaceChildren(element("p", { role: "alert" }, words), button("Spróbuj ponownie", retry));
      return undefined;
    }
    const place = wanted % versions.length;
    box.innerHTML = versions[place];
    let marked = false;
    answering.activate(box.querySelector("form"), item, (right) => {
      if (marked && item.kind !== "open") return; // one's own marking may be corrected
      marked = true;
      catalogue.mark(item, place, right);
      onMark?.(right);
    });
    dispatchEvent(new CustomEvent("newfigures", { detail: box })); // for figures.js
    typeset(box);
    return { place, count: versions.length };
  }

  return { add, show, typeset };
})();
