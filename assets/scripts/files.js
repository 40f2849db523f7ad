// Fetches a file of this release, given as [path, size, hash], and keeps it for the service worker.
// It is done from the page so that progress can be shown. A failure is thrown as one of the session's reasons.
// A stall is counted in short waits, so that the time for which a phone had the page asleep costs only one.
const WAIT = 5_000;
const WAITS = 3;
const openCache = async () => caches.open("poker-squares:" + new URL("./", location).pathname);
const noCache = () => {};
// The service worker's fetch of these may still hang, and the browser's cache would make a new one wait behind it.
const stalled = new Set();

const isWhole = async (bytes, [, size, hash]) => {
  // A site that is not served securely has no digest, and no cache for a damaged file to stay in.
  const digest = await crypto.subtle?.digest("SHA-256", bytes);
  return bytes.byteLength === size && (!digest || hash.endsWith(btoa(String.fromCharCode(...new Uint8Array(digest)))));
};

const fetchBytes = async (path, cache, onBytes) => {
  const stop = new AbortController();
  let timer;
  const alive = (left = WAITS) => (clearTimeout(timer), left ? (timer = setTimeout(() => alive(left - 1), WAIT)) : stop.abort());
  try {
    alive();
    const response = await fetch(path, { cache, signal: stop.signal, priority: "low" });
    if (!response.ok) throw response;
    const count = new TransformStream({ transform: (piece, out) => (alive(), onBytes(piece.length), out.enqueue(piece)) });
    return [await new Response(response.body.pipeThrough(count)).arrayBuffer(), response.headers.get("Content-Type")];
  } catch {
    if (stop.signal.aborted) stalled.add(path);
    throw stop.signal.aborted ? "stalled" : "unreachable";
  } finally {
    clearTimeout(timer);
  }
};

const download = async (file, onBytes = () => {}) => {
  const [path, size] = file;
  const cache = await openCache().catch(noCache);
  const kept = await cache?.match(path).then((response) => response?.arrayBuffer()).catch(noCache);
  if (kept && (await isWhole(kept, file))) return onBytes(size), kept;
  await cache?.delete(path).catch(noCache);
  // The browser's own cache may hold a damaged copy too.
  for (const mode of stalled.has(path) ? ["no-store"] : ["default", "reload"]) {
    const [bytes, type] = await fetchBytes(path, mode, onBytes);
    if (await isWhole(bytes, file)) {
      await cache?.put(path, new Response(bytes, { headers: { "Content-Type": type } })).catch(noCache);
      return bytes;
    }
  }
  throw "damaged";
};

const downloadAll = async (files, onBytes) => void (await Promise.all(files.map((file) => download(file, onBytes))));
const areCached = async (files) => {
  const cache = await openCache();
  return (await Promise.all(files.map(([path]) => cache.match(path)))).every(Boolean);
};
