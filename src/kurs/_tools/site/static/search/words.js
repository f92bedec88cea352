// Splits text into words, and tells which of the book's stems a typed word may stand for.
// SEARCH_INDEX comes from kurs/_tools/site/search/, and docs/search.md explains the method.
const SearchWords = (() => {
  const WORD = /\d+(?:[.,]\d+)+|[\p{L}\p{N}_]+/gu; // 0,5 and roc_auc_score are one word each
  const FILLER = new Set(
    `a aby albo ale bo by byc byl byla bylo chce chodzi co cos czego czemu czy czym da dla dlaczego do
    dokladnie gdy gdzie go i ich ja jak jaka jaki jakich jakie jakiego jakiej jakim jako je jego jej jesli
    jest jezeli juz kiedy ktora ktore ktorego ktorej ktory ktorych ktorym lub ma maja mam mi miedzy mnie
    moge moich moim moj moja moje mojego mojej moze mozna musze na nalezy o od oraz oznacza po polega
    pomiedzy powinien powinienem powinna powinno przez przy robi robic sa sie skad sobie ta tak taki takie
    te tego tej ten to trzeba tym u w we wlasciwie z za ze zeby znaczy zrobic definicja dziala
    prosto prosze wyjasnij wytlumacz wyjasnienie wytlumaczenie intuicja intuicyjnie ogole sumie
    an and are can do does for how in is it my of or should the versus vs what when which why with`.split(/\s+/),
  );
  const ENDING = /^i?([aeiouy]|ach|ami|ego|ej|em|emu|om|ow|owi|owie|y?ch|y?mi?|e?s)$/;
  const ASPECT = /^(prze|roz|wy|za|s|z)/; // skalibrować is kalibrować
  const FAMILY_LETTERS = 6; // kalibracja, kalibrator and kalibrować share as many
  // How much a stem counts that isn't the typed word's own.
  const WEIGHT = { relative: 0.5, completed: 0.8, corrected: 0.8 };

  const stemOf = new Map(SEARCH_INDEX.stems);
  const folded = new Map(); // each word once, however often the book repeats it

  function fold(word) {
    if (!folded.has(word)) {
      const plain = word.toLowerCase().replaceAll("ł", "l").replaceAll(",", ".");
      folded.set(word, plain.normalize("NFD").replace(/\p{M}/gu, ""));
    }
    return folded.get(word);
  }

  /** Return a text's words, each with its stem if the book has one, and its place in the text. */
  function tokens(text) {
    return [...text.matchAll(WORD)].map((match) => {
      const word = fold(match[0]);
      return { word, stem: stemOf.get(word), start: match.index, end: match.index + match[0].length };
    });
  }

  /** Return a text's words without the fillers, such as "co to jest". */
  const meaningful = (text) => tokens(text).filter(({ word }) => !FILLER.has(word));

  const beginnings = new Set([...stemOf.values()].map((stem) => stem.slice(0, FAMILY_LETTERS)));

  function family(word) {
    if (word.length < FAMILY_LETTERS || /[_\d]/.test(word)) return undefined;
    const bare = word.replace(ASPECT, "").slice(0, FAMILY_LETTERS);
    return bare.length === FAMILY_LETTERS && beginnings.has(bare) ? bare : word.slice(0, FAMILY_LETTERS);
  }

  const families = new Map();
  for (const stem of new Set(stemOf.values())) {
    const name = family(stem);
    if (name) families.set(name, [...(families.get(name) ?? []), stem]);
  }

  function withoutEnding(word) {
    for (let cut = word.length - 1; cut >= 3; cut--) {
      const stem = ENDING.test(word.slice(cut)) && stemOf.get(word.slice(0, cut));
      if (stem) return stem;
    }
    return undefined;
  }

  /** Count the letters to add, drop, change or swap with a neighbour (Damerau and Levenshtein). */
  function distance(a, b) {
    const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
    for (let i = 1; i <= a.length; i++) {
      const [above, row] = [rows[i - 1], [i]];
      for (let j = 1; j <= b.length; j++) {
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
        const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
        if (swapped) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
      rows.push(row);
    }
    return rows[a.length][b.length];
  }

  const stemsWhere = (fits) => [...new Set(SEARCH_INDEX.stems.filter(([form]) => fits(form)).map(([, stem]) => stem))];

  /** Forgive one slip, or two in a word of nine letters or more. */
  function corrections(word) {
    const within = (slips) =>
      stemsWhere((form) => Math.abs(form.length - word.length) <= slips && distance(word, form) <= slips);
    const closest = within(1);
    return closest.length || word.length < 9 ? closest : within(2);
  }

  /** Return the stems that a typed word may stand for, each with a weight of at most 1. */
  function readings(word) {
    const own = stemOf.get(word) ?? withoutEnding(word);
    const weights = new Map();
    const add = (stems, weight) => stems.forEach((stem) => weights.set(stem, weight));
    add(families.get(family(own ?? word)) ?? [], WEIGHT.relative);
    if (own) return weights.set(own, 1);
    if (word.length < 4 || /^\d/.test(word)) return weights; // too much would fit
    const completions = stemsWhere((form) => form.startsWith(word));
    if (completions.length) add(completions, WEIGHT.completed);
    else add(corrections(word), WEIGHT.corrected);
    return weights;
  }

  return { meaningful, readings, stemOf };
})();
