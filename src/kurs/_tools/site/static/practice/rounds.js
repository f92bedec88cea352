// Choose the items of a review test, or of a round of repeats.
practice.rounds = (() => {
  const { catalogue, progress } = practice;
  const FOR_A_LESSON = 3; // a question, a problem and a question
  const SHORTEST_TEST = 10;
  const LONGEST_REPEAT = 10;

  // What the reader missed, then what they have not met, then the rest; at random within each.
  function byNeed(items) {
    const need = (item) => {
      if (catalogue.isMissed(item)) return 0;
      return catalogue.isPassed(item) ? 2 : 1;
    };
    const ranked = items.map((item) => ({ item, rank: need(item) + Math.random() }));
    return ranked.sort((one, other) => one.rank - other.rank).map(({ item }) => item);
  }

  // A lesson's items in the order in which a test takes them. Open ones are left out, because
  // a score should not rest on the reader's own marking.
  function queueOf(lesson, withStars) {
    const allowed = lesson.items.filter((item) => item.kind !== "open" && (withStars || !item.starred));
    const questions = byNeed(allowed.filter((item) => item.kind === "question"));
    const problems = byNeed(allowed.filter((item) => item.kind !== "question"));
    return allowed.map((_, turn) => {
      const [preferred, other] = turn % 2 ? [problems, questions] : [questions, problems];
      return preferred.shift() ?? other.shift();
    });
  }

  // Every lesson of the part gives one item before any gives the next.
  function test(part, withStars) {
    const size = Math.max(SHORTEST_TEST, FOR_A_LESSON * part.lessons.length);
    const dealt = part.lessons.flatMap((lesson) =>
      queueOf(lesson, withStars).map((item, turn) => ({ item, rank: turn + Math.random() })),
    );
    dealt.sort((one, other) => one.rank - other.rank);
    return dealt.slice(0, size).map(({ item }) => item);
  }

  const missed = () => [...catalogue.items.values()].filter(catalogue.isMissed);

  // Those missed longest ago come first.
  function repeats() {
    const time = (item) => progress.get(item.id).time;
    return missed().sort((one, other) => time(one) - time(other)).slice(0, LONGEST_REPEAT);
  }

  return { test, missed, repeats };
})();
