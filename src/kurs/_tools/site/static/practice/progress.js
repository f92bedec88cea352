// The reader's progress: its records, their place in the browser, and their file.
// This is stored work. Read "The format" in docs/practice.md before changing anything here.
window.practice = {};
practice.progress = (() => {
  const FORMAT = 1;
  const FILE_KIND = "klasyfikacja-probabilistyczna/postep";
  // Each record has a key of its own and is written whole, so two tabs can't undo each other.
  const PREFIX = `kurs-progress/${FORMAT}/`;
  const DAY = 24 * 60 * 60 * 1000;

  const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
  const isMark = (record) => typeof record.right === "boolean" && isCount(record.next);
  const SHAPES = new Map([
    ["question", isMark],
    ["problem", isMark],
    ["choice", (record) => typeof record.option === "string"],
    ["draft", (record) => typeof record.text === "string"],
    ["test", (record) => isCount(record.score) && isCount(record.of) && record.score <= record.of],
  ]);

  const unsaved = new Map(); // what the browser refused to keep lasts as long as the page
  const listeners = [];
  let blocked = false;

  function isRecord(id, record) {
    const hasShape = SHAPES.get(id.split("/")[0]);
    return Boolean(hasShape && isCount(record?.time) && hasShape(record));
  }

  function stored(id) {
    try {
      const record = JSON.parse(localStorage.getItem(PREFIX + id));
      return isRecord(id, record) ? record : undefined;
    } catch {
      return undefined;
    }
  }

  function storedIds() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return keys.map((key) => key.slice(PREFIX.length));
    } catch {
      blocked = true;
      return [];
    }
  }

  function get(id) {
    const [kept, own] = [stored(id), unsaved.get(id)];
    return own && !(kept?.time > own.time) ? own : kept;
  }

  function all() {
    const ids = [...new Set([...storedIds(), ...unsaved.keys()])].sort();
    return ids.map((id) => [id, get(id)]).filter(([, record]) => record);
  }

  function write(id, record) {
    try {
      localStorage.setItem(PREFIX + id, JSON.stringify(record));
      unsaved.delete(id);
    } catch {
      unsaved.set(id, record);
    }
  }

  // A record is always later than the one it replaces, which may come from a clock that is ahead.
  function set(id, fields) {
    const time = Math.max(Date.now(), (get(id)?.time ?? 0) + 1);
    write(id, { ...fields, time: Math.min(time, Number.MAX_SAFE_INTEGER) });
    announce();
  }

  // Remove every record, or those from `until` and earlier.
  function erase(until = Infinity) {
    const ids = storedIds().filter((id) => !(stored(id)?.time > until));
    ids.forEach((id) => localStorage.removeItem(PREFIX + id));
    unsaved.clear();
    announce();
  }

  function asFile() {
    const file = { kind: FILE_KIND, format: FORMAT, records: Object.fromEntries(all()) };
    return `${JSON.stringify(file, null, 1)}\n`;
  }

  // Return a file's records, or throw an Error whose message is for the reader.
  function recordsOf(text) {
    let file;
    try {
      file = JSON.parse(text);
    } catch {
      throw new Error("To nie jest plik z postępem albo jest on uszkodzony.");
    }
    if (file?.kind !== FILE_KIND) throw new Error("To nie jest plik z postępem z tej książki.");
    if (isCount(file.format) && file.format > FORMAT) {
      throw new Error("Ten plik zapisała nowsza wersja książki. Wczytaj go w tamtej wersji.");
    }
    const isWhole = file.format === FORMAT && file.records && !Array.isArray(file.records);
    if (!isWhole || typeof file.records !== "object") throw new Error("Plik jest uszkodzony.");
    const records = Object.entries(file.records);
    const bad = records.find(([id, record]) => !isRecord(id, record));
    if (bad) throw new Error(`Plik jest uszkodzony we wpisie „${bad[0].slice(0, 80)}”.`);
    return records;
  }

  // Add [id, record] pairs. Of two with one id the later stays, unless its time is past `limit`,
  // which only a wrong clock gives. Return the ids offered, and those taken.
  function add(records, limit = Date.now() + DAY) {
    const taken = records.filter(([id, { time }]) => {
      const own = get(id);
      return !own || (time > own.time && time < limit);
    });
    taken.forEach(([id, record]) => write(id, record));
    if (taken.length) announce();
    return { ids: records.map(([id]) => id), taken: taken.map(([id]) => id) };
  }

  // Call `listener` now, and after each change in this tab or another.
  function watch(listener) {
    listeners.push(listener);
    listener();
  }

  function announce() {
    listeners.forEach((listener) => listener());
  }

  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) announce();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) announce(); // Back has brought a page that slept through the changes
  });

  storedIds(); // to learn whether storage is blocked
  watch(() => {
    for (const notice of document.querySelectorAll(".practice-unsaved")) {
      notice.hidden = !blocked && !unsaved.size;
      notice.textContent ||=
        "Przeglądarka nie pozwala zapisać postępu, więc zniknie on po opuszczeniu tej strony.";
    }
  });

  return { get, set, all, erase, asFile, recordsOf, add, watch };
})();
