// Our keys in localStorage, which is the autosave, and a journal of them in IndexedDB. A browser may hold
// localStorage's writes in memory for a minute, so the journal is what outlives a kill. It is read before Python starts.
const storage = (() => {
  const PREFIX = "poker-squares:";
  // Its absence must never be undone.
  const UNJOURNALLED = "coach-running";
  const REPLACED = "replaced:";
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

  let journal;
  const opened = (async () => {
    const request = indexedDB.open(PREFIX + "journal");
    request.onupgradeneeded = () => request.result.createObjectStore("values", { keyPath: "key" });
    journal = await settled(request, "onsuccess");
    journal.onversionchange = () => journal.close();
  })();
  const entries = (mode) => journal.transaction("values", mode).objectStore("values");

  // An entry has a key's latest text, and the hashes of the texts that it replaced. Only those are ever overwritten.
  const seen = new Map();
  const put = (values, [key, text, ...replaced], entry) => {
    const earlier = new Set(entry?.earlier);
    // A tab may have crashed before recording what came between the entry's text and these.
    if (entry?.text !== undefined && !earlier.has(hash(replaced[0]))) earlier.add(hash(entry.text));
    for (const each of replaced) earlier.add(hash(each));
    earlier.delete(hash(text));
    seen.set(key, [...earlier].slice(-1000));
    values.put({ key, text, earlier: seen.get(key), time: Date.now() });
  };
  const record = async (changes) => {
    await opened;
    const values = entries("readwrite");
    for (const change of changes) values.get(change[0]).onsuccess = ({ target }) => put(values, change, target.result);
    await settled(values.transaction, "oncomplete");
  };

  // By key, the texts replaced since the journal last took it.
  const replaced = new Map();
  const unrecorded = () => [...replaced].map(([key, texts]) => [key, read(key), ...texts]);
  let timer;
  const flush = async () => {
    const taken = new Map(replaced);
    timer = null;
    if (taken.size) await briefly(record(unrecorded()), 10_000);
    for (const [key, texts] of taken) if (replaced.get(key) === texts) replaced.delete(key);
  };
  const note = (key, text) => {
    if (key === UNJOURNALLED) return;
    timer ??= setTimeout(flush, 60);
    replaced.set(key, [...(replaced.get(key) ?? []), text]);
  };
  // A page that is going hears no answer, so it writes without reading first, from the hashes that it has seen.
  addEventListener("storage", ({ key, oldValue }) => {
    const ours = key?.startsWith(PREFIX) && key.slice(PREFIX.length);
    if (ours) seen.set(ours, [...(seen.get(ours) ?? []).slice(-1000), hash(oldValue)]);
  });
  const flushNow = attempt(() => {
    const values = entries("readwrite");
    for (const change of unrecorded()) put(values, change, { earlier: seen.get(change[0]) });
    values.transaction.commit();
  });
  // That write may be dropped too. A change back to an earlier text would then look stale, so it leaves word here.
  const sayReplaced = attempt(() => replaced.forEach((texts, key) => write(REPLACED + key, texts.map(hash).join())));
  addEventListener("pagehide", () => replaced.size && (flushNow(), sayReplaced()));

  const change = attempt((key, text) => {
    const before = read(key);
    write(key, text);
    if (before !== text) note(key, before);
    return true;
  }, false);

  const recover = async () => {
    await opened;
    const all = await settled(entries("readonly").getAll(), "onsuccess");
    for (const { key, earlier } of all) seen.set(key, earlier);
    const isReplaced = ({ key, text }) => read(REPLACED + key)?.split(",").includes(hash(text));
    const isBehind = ({ key, text, earlier }) => read(key) !== text && earlier.includes(hash(read(key)));
    const behind = all.filter((entry) => isBehind(entry) && !isReplaced(entry));
    for (const key of names()) if (key.startsWith(REPLACED)) write(key, null);
    // Removals first, to make the room that there was. What still does not fit waits for the next start.
    for (const { key, text } of behind.sort((a, b) => !!a.text - !!b.text)) change(key, text);
    const others = all.filter((entry) => !behind.includes(entry));
    // A page that was going may not have got its last write in.
    for (const { key, text } of others) if (read(key) !== text && !replaced.has(key)) note(key, text);
    if (behind.length) dispatchEvent(new StorageEvent("storage"));
    const old = others.filter((entry) => Math.abs(Date.now() - entry.time) > KEPT_FOR);
    // Not at once, since a clock that has just been changed makes a fresh entry look old.
    if (old.length) setTimeout(forget, 70_000, old);
  };
  const forget = attempt((old) => {
    const values = entries("readwrite");
    for (const { key, time } of old) values.get(key).onsuccess = ({ target }) => target.result?.time === time && values.delete(key);
  });

  const viewOf = (read, change, names) => ({
    get: (key) => read(key)?.toWellFormed() ?? false,
    set: change,
    remove: (key) => void change(key, null),
    names: (start) => names().filter((key) => key.startsWith(start) && !key.startsWith(REPLACED)).join("\n").toWellFormed(),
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
