// What this page knows of the questions and problems ("items"), and how the reader stands with them.
practice.catalogue = (() => {
  const { progress } = practice;
  const data = JSON.parse(document.getElementById("practice-catalogue").textContent);
  const lessons = data.parts.flatMap((part) => part.lessons);
  const items = new Map();
  for (const lesson of lessons) {
    for (const item of lesson.items) items.set(item.id, Object.assign(item, { file: lesson.file }));
  }

  const isPassed = (item) => progress.get(item.id)?.right === true;
  const isMissed = (item) => progress.get(item.id)?.right === false;

  // Record how the reader did in one version of an item. Next time they get the following one.
  function mark(item, version, right) {
    progress.set(item.id, { right, next: version + 1 });
  }

  const nextVersion = (item) => progress.get(item.id)?.next ?? 0;

  // Starred items are off the core path, so they are not needed to complete anything.
  function standing(some) {
    const core = some.filter((item) => !item.starred);
    const [passed, missed] = [core.filter(isPassed).length, some.filter(isMissed).length];
    const words = `Zaliczone: ${passed} z ${core.length}.${missed ? ` Do powtórki: ${missed}.` : ""}`;
    return { passed, missed, of: core.length, words };
  }

  return { ...data, lessons, items, isPassed, isMissed, mark, nextVersion, standing };
})();
