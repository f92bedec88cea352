// Shows the answer to search.html?q=.
(() => {
  const HITS_AT_ONCE = 20;
  const EXCERPT = { before: 5, after: 18 }; // in words, not counting fillers

  function element(tag, ...children) {
    const node = document.createElement(tag);
    node.append(...children);
    return node;
  }

  /** Quote a text where most of the query's terms stand together, and mark them. */
  function excerpt(text, terms) {
    const words = SearchWords.meaningful(text);
    const stems = words.map(({ stem }) => stem);
    const matches = terms.flatMap((term) => term.find(stems).map((match) => ({ ...match, term })));
    matches.sort((a, b) => a.at - b.at);
    let best = { at: 0, worth: 0 };
    for (const { at } of matches) {
      const near = matches.filter((match) => match.at >= at && match.at < at + EXCERPT.after);
      const worth = [...new Set(near.map(({ term }) => term))].reduce((total, term) => total + term.worth, 0);
      if (worth > best.worth) best = { at, worth };
    }
    const [from, to] = [Math.max(best.at - EXCERPT.before, 0), best.at + EXCERPT.after];
    const paragraph = element("p", from ? "…" : "");
    let position = from ? words[from].start : 0;
    words.slice(from, to).forEach(({ start, end }, k) => {
      if (matches.some(({ at, length }) => at <= from + k && from + k < at + length)) {
        paragraph.append(text.slice(position, start), element("mark", text.slice(start, end)));
        position = end;
      }
    });
    paragraph.append(text.slice(position, words[to]?.end), words[to] ? "…" : "");
    return paragraph;
  }

  function render(entry, terms) {
    const link = Object.assign(element("a", entry.title), { href: entry.url });
    const place = entry.page === entry.title ? "" : element("small", entry.page);
    return element("li", link, place, excerpt(entry.text, terms));
  }

  function status({ hits, words, absent }) {
    if (!words.length) return "Wpisz pytanie albo słowo, w dowolnej formie, z polskimi znakami albo bez nich.";
    if (!hits.length) return "Niczego nie znaleziono. Sprawdź pisownię albo użyj innych słów.";
    const forms = { one: "wynik", few: "wyniki", many: "wyników" };
    const count = `Znaleziono ${hits.length} ${forms[new Intl.PluralRules("pl").select(hits.length)]}.`;
    if (!absent.length) return count;
    const quoted = absent.map((word) => `„${word}”`).join(", ");
    return `${count} W książce nie ma ${absent.length > 1 ? "słów" : "słowa"} ${quoted}.`;
  }

  const query = new URLSearchParams(location.search).get("q") ?? "";
  const answer = SearchRanking.search(query);
  const list = document.querySelector("#search-hits");
  const more = document.querySelector("#search-more");

  function showMore() {
    const shown = list.children.length;
    const items = answer.hits.slice(shown, shown + HITS_AT_ONCE).map((entry) => render(entry, answer.terms));
    list.append(...items);
    more.hidden = list.children.length === answer.hits.length;
    return items;
  }

  document.querySelector(".bd-search-container input").value = query;
  document.querySelector("#search-status").textContent = status(answer);
  showMore();
  more.addEventListener("click", () => showMore()[0].querySelector("a").focus());
})();
