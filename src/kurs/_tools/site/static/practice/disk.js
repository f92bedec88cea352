// Firefox gives each file that is opened from the disk a storage of its own. So there every page
// holds shelf.html in a hidden frame, and the two exchange their records. This runs on both sides.
(() => {
  if (location.protocol !== "file:") return;
  const { progress } = practice;
  // When this storage was last erased, so that a page's older copy can't bring the records back.
  const ERASED = "kurs-progress-erased";
  const script = document.currentScript;
  const erased = () => Number(localStorage.getItem(ERASED));
  try {
    erased();
  } catch {
    return; // storage is blocked
  }

  // Keep the window `other` and this one in step. Return the function that sends it the records.
  function exchangeWith(other) {
    const send = () => {
      const state = { erased: erased(), records: progress.all() };
      other.postMessage({ progress: state }, "*"); // a file has no origin to name
    };
    addEventListener("message", ({ source, data }) => {
      if (source !== other || !data?.progress) return;
      const theirs = data.progress;
      if (theirs.erased > erased()) {
        localStorage.setItem(ERASED, theirs.erased);
        progress.erase(theirs.erased);
      }
      const since = theirs.erased < erased() ? erased() : -1;
      const records = theirs.records.filter(([, { time }]) => time > since);
      progress.add(records, Infinity); // an answer that replaced one from the future is there too
    });
    addEventListener("practice-erased", send);
    progress.watch(send); // only a change is announced, so the exchange comes to an end
    return send;
  }

  if ("shelf" in script.dataset) {
    if (parent !== window) exchangeWith(parent);
    return;
  }
  // Erasing must also cover the records that came from a clock that is ahead.
  let latest = 0;
  progress.watch(() => {
    for (const [, { time }] of progress.all()) latest = Math.max(latest, time);
  });
  addEventListener("practice-erased", () => {
    localStorage.setItem(ERASED, Math.max(Date.now(), latest, erased() + 1));
  });
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: new URL("shelf.html", script.src), hidden: true });
  document.body.append(frame);
  frame.onload = exchangeWith(frame.contentWindow);
})();
