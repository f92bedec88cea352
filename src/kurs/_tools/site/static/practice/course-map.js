// Show the reader's progress on the cards of the course map, once there is any.
(() => {
  const { catalogue, progress } = practice;
  const map = document.querySelector(".course-map");
  const everything = [...catalogue.items.values()];
  const total = practice.standingBox(everything);
  const isBegun = (items) => items.some((item) => progress.get(item.id));
  map.before(total);

  progress.watch(() => {
    total.hidden = !isBegun(everything);
    for (const line of map.querySelectorAll(".map-progress")) {
      const items = catalogue.lessons.find(({ name }) => name === line.dataset.lesson)?.items ?? [];
      const now = catalogue.standing(items);
      line.hidden = !isBegun(items);
      line.replaceChildren(practice.bar(now), now.words);
    }
  });
})();
