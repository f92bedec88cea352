// Orders the index's entries for a query, by BM25F. docs/search.md explains the method.
const SearchRanking = (() => {
  const SATURATION = 2; // BM25's k1: the weighted count at which a term gives half of what it can
  // A field's weight, and BM25's b: how far a match counts for less in a longer field.
  const FIELDS = {
    questions: { weight: 3, b: 0.3 },
    title: { weight: 3, b: 0.3 },
    teaches: { weight: 2, b: 0.3 },
    page: { weight: 1, b: 0 },
    text: { weight: 0.6, b: 0.6 },
  };
  const KINDS = { teaching: 1, term: 0.7, statement: 0.6, other: 0.6, askedFor: 0.85 };
  const CLOSEST_LINE = 0.5; // the weight of the title or question that is most like the query
  const COORDINATION = 0.5; // a score grows with this power of the number of words matched

  const stems = (text) => SearchWords.meaningful(text).map(({ stem }) => stem);
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  // A glossary term links the section that teaches it, or a whole page, which its opening stands for.
  const opensPage = (entry) => entry.title === entry.page;
  const teaches = (entry, { taught }) => taught === entry.url || (opensPage(entry) && taught === entry.url.split("#")[0]);

  /** Return a title's words, and apart from them its number: "11.1", or "rozdział 11". */
  function titleLines(entry) {
    const [, number, words] = entry.title.match(/^(?:([\d.]+)\. )?(.*)/);
    if (!number) return [words];
    return [words, opensPage(entry) ? `rozdział ${number}` : number];
  }

  // Each field is a list of lines, and each line a list of stems.
  const glossary = SEARCH_INDEX.entries.filter(({ taught }) => taught);
  const documents = SEARCH_INDEX.entries.map((entry) => ({
    entry,
    questions: (entry.questions ?? []).map(stems),
    title: titleLines(entry).map(stems),
    teaches: glossary.filter((term) => teaches(entry, term)).map(({ title }) => stems(title)),
    page: [stems(entry.page)],
    text: [stems(entry.text)],
  }));

  const length = (lines) => sum(lines.map((line) => line.length));
  const usualLength = {};
  for (const field in FIELDS) {
    const lengths = documents.map((each) => length(each[field])).filter(Boolean);
    usualLength[field] = sum(lengths) / lengths.length;
  }

  /** Return a function that lists where a term occurs in a line, and for how much each counts. */
  function finder({ spellings }) {
    const firsts = new Set(spellings.map((spelling) => spelling.stems[0]));
    const bestFirst = [...spellings].sort((a, b) => b.share - a.share);
    return (line) => {
      const matches = [];
      line.forEach((stem, at) => {
        const spelling = firsts.has(stem) && bestFirst.find((s) => s.stems.every((own, k) => line[at + k] === own));
        if (spelling) matches.push({ at, length: spelling.stems.length, share: spelling.share });
      });
      return matches;
    };
  }

  function weightedCount(document, find) {
    let count = 0;
    for (const [field, { weight, b }] of Object.entries(FIELDS)) {
      const matches = sum(document[field].flatMap(find).map(({ share }) => share));
      if (matches) count += (weight * matches) / (1 - b + (b * length(document[field])) / usualLength[field]);
    }
    return count;
  }

  /** Add to a term its count in each entry, and its worth, which is higher for a rare one. */
  function measured(term) {
    const find = finder(term);
    const counts = documents.map((document) => weightedCount(document, find));
    const entries = counts.filter(Boolean).length;
    const rarity = Math.log(1 + (documents.length - entries + 0.5) / (entries + 0.5));
    return { ...term, find, counts, occurs: entries > 0, worth: term.weight * rarity };
  }

  /** Return the worth of the terms that occur in a line, and the part of the line that they fill. */
  function overlap(line, terms) {
    const matched = new Set();
    let worth = 0;
    for (const term of terms) {
      const matches = term.find(line);
      worth += term.worth * Math.max(0, ...matches.map(({ share }) => share));
      for (const { at, length } of matches) {
        for (let k = 0; k < length; k++) matched.add(at + k);
      }
    }
    return { worth, filled: matched.size / Math.max(line.length, 1) };
  }

  function score(document, position, terms) {
    const present = terms.filter(({ counts }) => counts[position]);
    if (!present.length) return 0;
    const bm25 = sum(present.map(({ worth, counts }) => (worth * counts[position]) / (SATURATION + counts[position])));
    const lines = [...document.questions, ...document.title, ...document.teaches].map((line) => overlap(line, present));
    const closest = Math.max(...lines.map(({ worth, filled }) => worth * Math.sqrt(filled)));
    const wordsMatched = new Set(present.flatMap(({ covers }) => covers)).size;
    // Exercises and plans come after teaching, unless the query asks for them by their title.
    const isAskedFor = document.entry.kind === "other" && overlap(document.title[0], present).filled === 1;
    const kind = KINDS[isAskedFor ? "askedFor" : document.entry.kind];
    return kind * (bm25 + CLOSEST_LINE * closest) * wordsMatched ** COORDINATION;
  }

  /** A query that is a term's name gets its glossary entry, and then the section that teaches it. */
  function firstHits(ranked, defined) {
    const terms = ranked.filter((entry) => entry.kind === "term" && defined.includes(entry));
    const sections = ranked.filter((entry) => terms.some((term) => teaches(entry, term)));
    return [...terms, ...sections, ...ranked.filter((entry) => defined.includes(entry))];
  }

  /** Return the entries that match a query, the best first, with its terms and its absent words. */
  function search(text) {
    const query = SearchQuery.parse(text);
    const terms = query.terms.map(measured).filter(({ occurs }) => occurs);
    const ranked = documents
      .map((document, position) => ({ entry: document.entry, score: score(document, position, terms) }))
      .filter((hit) => hit.score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
    const absent = query.words.filter((_, position) => !terms.some(({ covers }) => covers.includes(position)));
    return {
      hits: [...new Set([...firstHits(ranked, query.defined), ...ranked])],
      terms,
      words: query.words.map(({ typed }) => typed),
      absent: absent.map(({ typed }) => typed),
    };
  }

  return { search };
})();
