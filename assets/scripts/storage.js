// Our keys in localStorage, which is the autosave, and a journal of them in IndexedDB. A browser may hold
// localStorage's writes in memory for a minute, so the journal is what outlives a kill. It is read before Python starts.
const storage = (() => {
  const PREFIX = "poker-squares:";
  // Its absence must never be undone.
  const UNJOURNALLED = "coach-running";
  const KEPT_FOR = 3_600_000;
  const read = attempt((key) => localStorage.getItem(PREFIX + key), null);
  const write = (key, text) => (text === null ? localStorage.removeItem(PREFIX + key) : localStorage.setItem(PREFIX + key, text));
  const names = attempt(() => Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])), []);
  const hash = (text) => {
    let sum = 0;
    for (let at = 0; at < text?.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 16777619) + 1;
    return `${text?.length} ${sum}`;
  };
  const settled = (request, event) =>
    new Promise((resolve, reject) => Object.assign(request, { [event]: () => resolve(request.result), onerror: reject, onabort: reject }));
  // Safari's IndexedDB can hang, and play must not.
  const briefly = (promise, limit) => Promise.race([promise.catch(() => {}), new Promise((resolve) => setTimeout(resolve, limit))]);

  const opened = (async () => {
    const request = indexedDB.open(PREFIX + "journal");
    request.onupgradeneeded = () => request.result.createObjectStore("values", { keyPath: "key" });
    const journal = await settled(request, "onsuccess");
    journal.onversionchange = () => journal.close();
    return journal;
  })();
  const entries = async (mode) => (await opened).transaction("values", mode).objectStore("values");

  // An entry has a key's latest text, and the hashes of the texts that it replaced. Only those are ever overwritten.
  const record = async (changes) => {
    const values = await entries("readwrite");
    for (const [key, text, ...replaced] of changes) {
      const known = values.get(key);
      known.onsuccess = () => {
        const earlier = new Set([...(known.result?.earlier ?? []), ...replaced.map(hash)]);
        earlier.delete(hash(text));
        values.put({ key, text, earlier: [...earlier].slice(-1000), time: Date.now() });
      };
    }
    await settled(values.transaction, "oncomplete");
  };

  let replaced = new Map();
  const flush = () => {
    const changes = [...replaced].map(([key, texts]) => [key, read(key), ...texts]);
    replaced = new Map();
    return changes.length && briefly(record(changes), 10_000);
  };
  const note = (key, ...texts) => {
    if (key === UNJOURNALLED) return;
    if (!replaced.size) setTimeout(flush, 60);
    replaced.set(key, [...(replaced.get(key) ?? []), ...texts]);
  };
  const change = attempt((key, text) => {
    const before = read(key);
    write(key, text);
    if (before !== text) note(key, before);
    return true;
  }, false);
  addEventListener("pagehide", flush);

  const recover = async () => {
    const all = await settled((await entries("readonly")).getAll(), "onsuccess");
    const isBehind = ({ key, text, earlier }) => read(key) !== text && earlier.includes(hash(read(key)));
    const behind = all.filter(isBehind);
    // Removals first, to make the room that there was.
    for (const { key, text } of behind.sort((a, b) => !!a.text - !!b.text)) change(key, text);
    if (behind.length) dispatchEvent(new StorageEvent("storage"));
    const old = all.filter((entry) => !behind.includes(entry) && Math.abs(Date.now() - entry.time) > KEPT_FOR);
    if (!old.length) return;
    const values = await entries("readwrite");
    for (const { key, time } of old) values.get(key).onsuccess = ({ target }) => target.result?.time === time && values.delete(key);
  };

  const viewOf = (read, change, names) => ({
    get: (key) => read(key)?.toWellFormed() ?? false,
    set: change,
    remove: (key) => void change(key, null),
    names: (start) => names().filter((key) => key.startsWith(start)).join("\n").toWellFormed(),
    holds: (key, text) => !!read(key)?.includes(text),
  });

  const draft = () => {
    const before = new Map(names().map((key) => [key, read(key)]));
    const values = new Map(before);
    const get = (key) => values.get(key) ?? null;
    const commit = async () => {
      const changes = [...values].map(([key, text]) => [key, text, before.get(key) ?? null]).filter(([, text, old]) => text !== old);
      const stands = () => changes.every(([key, , old]) => read(key) === old);
      if (!stands()) return "busy";
      await flush();
      // Ahead of the writes, so that a crash among them is made good at the next start.
      await briefly(record(changes), 10_000);
      let fault = stands() ? "" : "busy";
      // What shrinks goes first, so that only the end state needs to fit.
      const writeAll = (pairs) => {
        const growth = ([key, text]) => (text?.length ?? -1) - (read(key)?.length ?? -1);
        for (const [key, text] of pairs.sort((a, b) => growth(a) - growth(b))) write(key, text);
        return true;
      };
      if (!fault && !attempt(writeAll)(changes)) {
        fault = "no-room";
        attempt(writeAll)(changes.map(([key, , old]) => [key, old]));
      }
      await briefly(record(changes.map(([key, text, old]) => [key, fault === "no-room" ? old : read(key), text, old])), 10_000);
      return fault;
    };
    return { ...viewOf(get, (key, text) => !!values.set(key, text), () => [...values.keys()].filter((key) => get(key) !== null)), commit };
  };

  return {
    ...viewOf(read, change, names),
    draft,
    recovered: briefly(recover(), 2_000),
    // A storage that has been cleared gives no key.
    isOurs: (key) => !key || key.startsWith(PREFIX),
  };
})();

// Lines by key, for imports: see records/store/storage.py.
const index = () => {
  const lines = new Map();
  return {
    get: (key) => lines.get(key) ?? "",
    set: (key, line) => void lines.set(key, line),
    remove: (key) => void lines.delete(key),
    *pages(size) {
      let page = "";
      for (const line of [...lines.values()].sort()) {
        page += (page && "\n") + line;
        if (page.length >= size) yield page, (page = "");
      }
      if (page) yield page;
    },
  };
};
