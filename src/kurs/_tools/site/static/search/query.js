// Turns a query into terms: its words, its pairs of words, and the names that have synonyms.
// A term has a weight, the positions of the query's words that it covers, and its spellings.
// A spelling is a run of stems, with the share of a full match that it counts for.
const SearchQuery = (() => {
  const { meaningful, readings, stemOf } = SearchWords;
  const MAX_WORDS = 30;
  const WEIGHT = { word: 1, wordInName: 0.4, glossaryName: 1, everydayName: 0.6, pair: 0.3 };
  const SYNONYM = 0.7; // the share of a match that another name counts for
  const SURE = 0.8; // a weaker reading, which is only a related word, doesn't make a name

  const spelt = (words) => words.map(({ word }) => word).join("");

  function group(names, entry) {
    const parsed = names.map(meaningful).filter((words) => words.length);
    return { entry, names: parsed.map((words) => ({ letters: spelt(words), stems: words.map(({ stem }) => stem) })) };
  }

  const groups = [
    ...SEARCH_INDEX.entries.filter((entry) => entry.names).map((entry) => group(entry.names, entry)),
    ...SEARCH_INDEX.synonyms.map((names) => group(names)),
  ];

  function typedWords(text) {
    const words = meaningful(text).slice(0, MAX_WORDS);
    return words.flatMap((token) => {
      const word = { word: token.word, typed: text.slice(token.start, token.end), readings: readings(token.word) };
      // A name from code that the book lacks, such as my_roc_curve, is looked for in parts.
      const isUnknownName = !word.readings.size && word.word.includes("_");
      return isUnknownName ? typedWords(word.typed.replaceAll("_", " ")) : [word];
    });
  }

  /** Tell whether some words are a name, in any form or order, and with any spacing. */
  function areCalled(words, { letters, stems }) {
    const has = (stem) => words.some((word) => word.readings.get(stem) >= SURE);
    return spelt(words) === letters || (words.length === stems.length && stems.every(has));
  }

  /** Yield every run of up to five neighbouring words, the longest first. */
  function* runs(words) {
    for (let length = Math.min(words.length, 5); length > 0; length--) {
      for (let start = 0; start + length <= words.length; start++) {
        yield { run: words.slice(start, start + length), covers: Array.from({ length }, (_, k) => start + k) };
      }
    }
  }

  /** A name inside a longer one doesn't count: "średnia precyzja" is not "precyzja". */
  function nameTerms(words) {
    const terms = [];
    for (const { run, covers } of runs(words)) {
      if (terms.some((term) => covers.every((position) => term.covers.includes(position)))) continue;
      const called = groups.filter(({ names }) => names.some((name) => areCalled(run, name)));
      const spellings = called
        .flatMap(({ names }) => names)
        .map((name) => ({ stems: name.stems, share: areCalled(run, name) ? 1 : SYNONYM }));
      // "predict proba" is predict_proba, and "grid search cv" is GridSearchCV.
      for (const joint of ["", "_"]) {
        const stem = stemOf.get(run.map(({ word }) => word).join(joint));
        if (stem && run.length > 1) spellings.push({ stems: [stem], share: 1 });
      }
      // A glossary's term is more likely the question's subject than a word such as "dostać" is.
      const weight = called.some(({ entry }) => entry) ? WEIGHT.glossaryName : WEIGHT.everydayName;
      if (spellings.length) terms.push({ weight: weight * Math.sqrt(run.length), covers, spellings });
    }
    return terms;
  }

  function wordTerm(word, position, names) {
    const isInName = names.some(({ covers }) => covers.includes(position));
    const spellings = [...word.readings].map(([stem, share]) => ({ stems: [stem], share }));
    return { weight: isInName ? WEIGHT.wordInName : WEIGHT.word, covers: [position], spellings };
  }

  function pairTerm(first, second) {
    const sure = (word) => [...word.readings.keys()].filter((stem) => word.readings.get(stem) >= SURE).slice(0, 5);
    const spellings = sure(first).flatMap((a) => sure(second).map((b) => ({ stems: [a, b], share: 1 })));
    return { weight: WEIGHT.pair, covers: [], spellings };
  }

  /** Return a query's words and terms, and the definitions whose name is the whole query. */
  function parse(text) {
    const words = typedWords(text.normalize());
    const names = nameTerms(words);
    const terms = [
      ...names,
      ...words.map((word, position) => wordTerm(word, position, names)),
      ...words.slice(1).map((word, before) => pairTerm(words[before], word)),
    ];
    const defining = groups.filter((each) => each.entry && each.names.some((name) => areCalled(words, name)));
    return { words, terms, defined: defining.map(({ entry }) => entry) };
  }

  return { parse };
})();
