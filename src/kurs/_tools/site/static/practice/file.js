// The buttons that save progress to a file, load it and erase it.
(() => {
  const { catalogue, progress, element } = practice;
  const MOST_MEGABYTES = 5; // about what a browser stores for one site
  const panel = document.querySelector('[data-panel="progress"]');
  if (!panel) return;
  const part = (selector) => panel.querySelector(selector);
  const [picker, question] = [part("input"), part(".progress-confirm")];

  function say(words, className = "quiz-right") {
    part(".quiz-feedback").replaceChildren(element("p", { className }, words));
  }

  part(".progress-save").onclick = () => {
    if (!progress.all().length) return say("Nie ma jeszcze postępu do zapisania.", "");
    const day = new Date().toLocaleDateString("sv"); // Swedish dates are ISO's: 2027-01-31
    const download = `postep-${day}.json`;
    const href = URL.createObjectURL(new Blob([progress.asFile()], { type: "application/json" }));
    element("a", { href, download }).click();
    say(`Przeglądarka pobiera plik ${download}.`);
  };

  function describe({ ids, taken }) {
    const isItem = (id) => /^(question|problem)\//.test(id);
    const [inFile, added] = [ids, taken].map((some) => some.filter(isItem).length);
    const absent = ids.filter((id) => isItem(id) && !catalogue.items.has(id)).length;
    const words = [`Wczytano plik. Wyniki pytań i zadań w pliku: ${inFile}, z tego nowe: ${added}.`];
    if (added < inFile) words.push("Dla pozostałych masz tu wynik ten sam albo późniejszy.");
    if (absent) words.push(`Wyniki spoza tego wydania książki (${absent}) są zachowane, ale ich tu nie widać.`);
    return words.join(" ");
  }

  // Not file.text(), which would garble the reader's own answers in a file of another encoding.
  function textOf(bytes) {
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      throw new Error("To nie jest plik z postępem albo zapisano go w innym kodowaniu niż UTF-8.");
    }
  }

  part(".progress-load").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files;
    if (!file) return;
    try {
      if (file.size > MOST_MEGABYTES * 1e6) {
        throw new Error(`Plik z postępem ma najwyżej ${MOST_MEGABYTES} MB, a ten jest większy.`);
      }
      const bytes = await file.arrayBuffer().catch(() => {
        throw new Error("Nie udało się odczytać pliku.");
      });
      say(describe(progress.add(progress.recordsOf(textOf(bytes)))));
    } catch (error) {
      say(`${error.message} Twój postęp się nie zmienił.`, "quiz-wrong");
    }
    picker.value = ""; // or the same file could not be chosen again
  };

  function ask(open) {
    question.hidden = !open;
    part(open ? ".progress-keep" : ".progress-erase").focus();
  }

  part(".progress-erase").onclick = () => {
    part(".quiz-feedback").replaceChildren();
    ask(true);
  };
  part(".progress-keep").onclick = () => ask(false);
  part(".progress-really").onclick = () => {
    progress.erase();
    dispatchEvent(new Event("practice-erased"));
    ask(false);
    say("Postęp został usunięty.");
  };
})();
