// The training page: review tests and repeats, one item at a time, then a score.
(() => {
  const { catalogue, progress, rounds, versions, element, button } = practice;
  const partId = (part) => `test/${part.lessons[0].name}`;

  // Each section once, in the book's order.
  function sectionsOf(items) {
    const inOrder = [...catalogue.items.values()].filter((item) => items.includes(item));
    const sections = [...new Map(inOrder.map(({ section }) => [section.href, section])).values()];
    const list = element("ul", { className: "training-sections" });
    list.append(...sections.map((section) => element("li", {}, practice.sectionLink(section))));
    versions.typeset(list);
    return list;
  }

  // A panel shows its menu, or else a round: { title, scoreId, ids, marks }, where `marks` has
  // true or false for each item so far. The round outlives a reload and a visit to a chapter.
  class Panel {
    constructor(box) {
      this.menu = box.querySelector(".training-menu");
      this.stage = box.querySelector(".training-stage");
      this.key = `kurs-round/${box.dataset.panel}`;
      this.round = this.recalled();
      if (this.round) this.advance(false);
      addEventListener("practice-erased", () => this.close(false));
    }

    recalled() {
      try {
        const round = JSON.parse(sessionStorage.getItem(this.key));
        const fits = round.ids.every((id) => catalogue.items.has(id)) && Array.isArray(round.marks);
        return fits ? round : null;
      } catch {
        return null;
      }
    }

    remember() {
      try {
        sessionStorage.setItem(this.key, JSON.stringify(this.round));
      } catch {
        // With storage blocked, a round lasts as long as the page.
      }
    }

    start(title, items, scoreId) {
      this.round = { title, scoreId, ids: items.map((item) => item.id), marks: [] };
      this.remember();
      this.advance(true);
    }

    close(takeFocus) {
      this.round = null;
      this.remember();
      this.stage.replaceChildren();
      [this.menu.hidden, this.stage.hidden] = [false, true];
      this.menu.tabIndex = -1;
      if (takeFocus) practice.turnTo(this.menu);
    }

    record(place, right) {
      const { ids, marks, scoreId } = this.round;
      marks[place] = right;
      this.remember();
      if (scoreId && marks.length === ids.length) {
        progress.set(scoreId, { score: marks.filter(Boolean).length, of: ids.length });
      }
    }

    async advance(takeFocus) {
      const round = this.round;
      const heading = element("p", { className: "training-heading", tabIndex: -1 });
      const done = round.marks.length === round.ids.length;
      const content = done ? this.summary(heading) : await this.item(heading);
      if (round !== this.round) return; // it was closed while the item was loading
      const title = element("p", { className: "practice-count" }, round.title);
      this.stage.replaceChildren(title, heading, ...content);
      [this.menu.hidden, this.stage.hidden] = [true, false];
      if (takeFocus) practice.turnTo(heading);
    }

    async item(heading) {
      const { ids, marks } = this.round;
      const place = marks.length;
      const item = catalogue.items.get(ids[place]);
      const noun = item.kind === "question" ? "Pytanie" : "Zadanie";
      heading.innerHTML = `${noun} ${place + 1} z ${ids.length}`;
      if (item.title) heading.innerHTML += `: ${item.starred ? "★ " : ""}${item.title}`;
      versions.typeset(heading);

      const box = element("div", {});
      const next = button("Nie wiem, pomiń", () => {
        next.disabled = true; // the following item may take a while to load
        if (marks.length === place) {
          catalogue.mark(item, shown.place, false);
          this.record(place, false);
        }
        this.advance(true);
      });
      const onMark = (right) => {
        this.record(place, right);
        next.textContent = place + 1 < ids.length ? "Dalej" : "Zobacz wynik";
        next.className = "practice-main";
      };
      const retry = () => this.advance(true);
      const shown = await versions.show(box, item, catalogue.nextVersion(item), { onMark, retry });
      next.hidden = !shown;
      const stop = button("Przerwij", () => this.close(true));
      return [box, element("div", { className: "practice-buttons" }, next, stop)];
    }

    summary(heading) {
      const { ids, marks } = this.round;
      const missed = ids.filter((_, place) => !marks[place]).map((id) => catalogue.items.get(id));
      const passed = ids.length - missed.length;
      heading.textContent = `Wynik: ${passed} z ${ids.length}`;
      const content = [practice.bar({ passed, of: ids.length })];
      const buttons = element("div", { className: "practice-buttons" });
      if (missed.length) {
        content.push(element("p", {}, "Przeczytaj jeszcze raz:"), sectionsOf(missed));
        buttons.append(button("Powtórz błędne", () => this.start("Powtórka", missed), "practice-main"));
      } else {
        content.push(element("p", {}, "Wszystkie odpowiedzi są poprawne."));
      }
      buttons.append(button("Zakończ", () => this.close(true)));
      return [...content, buttons];
    }
  }

  function offerTests(panel) {
    const stars = panel.menu.querySelector(".training-stars");
    for (const part of catalogue.parts) {
      const standing = element("p", {});
      const start = button("Zacznij test", () => {
        panel.start(part.title, rounds.test(part, stars.checked), partId(part));
      });
      start.setAttribute("aria-label", `Zacznij test: ${part.title}`);
      const title = element("p", { className: "training-heading" }, part.title);
      panel.menu.querySelector("ul").append(element("li", {}, title, standing, start));

      const allow = () => (start.disabled = !rounds.test(part, stars.checked).length);
      stars.addEventListener("change", allow);
      allow();
      progress.watch(() => {
        const now = catalogue.standing(part.lessons.flatMap((lesson) => lesson.items));
        const last = progress.get(partId(part));
        const score = last ? ` Ostatni test: ${last.score} z ${last.of}.` : "";
        standing.replaceChildren(practice.bar(now), now.words, score);
      });
    }
  }

  function offerRepeats(panel) {
    let listed;
    progress.watch(() => {
      const missed = rounds.missed();
      const ids = missed.map((item) => item.id).join();
      if (ids === listed) return;
      listed = ids;
      if (!missed.length) {
        panel.menu.replaceChildren(element("p", {}, "Na razie nie masz nic do powtórki."));
        return;
      }
      const start = () => panel.start("Powtórka", rounds.repeats());
      panel.menu.replaceChildren(
        element("p", {}, `Pytania i zadania do powtórki: ${missed.length}. Dotyczą tych tematów:`),
        sectionsOf(missed),
        button("Zacznij powtórkę", start, "practice-main"),
      );
    });
  }

  for (const [name, offer] of Object.entries({ tests: offerTests, repeats: offerRepeats })) {
    const box = document.querySelector(`[data-panel="${name}"]`);
    if (box) offer(new Panel(box));
  }
})();
