// Keeps one whole release for offline play. The build fills in the file lists: path -> integrity hash.
const PAGE = $page;
const COACH = $coach;

const home = new URL("./", location).href;
// Other projects may share this origin, so everything of ours lives in one cache named for our path.
const CACHE = "poker-squares:" + new URL(home).pathname;
const open = () => caches.open(CACHE);
// Files under lib/ have their hash in their path. The rest get it as a query, so releases never mix.
const keyOf = (path) => home + path + (path.startsWith("lib/") ? "" : "?" + encodeURIComponent(PAGE[path]));
const KEYS = Object.keys({ ...PAGE, ...COACH }).map(keyOf);
const LAST_KEYS = home + "last-release.json";

addEventListener("install", (event) => event.waitUntil(install()));
const held = [];
addEventListener("message", (event) => {
  if (event.data === "shown") held.splice(0).forEach((release) => release());
  // Each visit asks for this, since a browser can evict some files and leave the worker.
  else event.waitUntil(fill(PAGE).catch(() => {}));
});
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = (url.origin + url.pathname).replace(home, "") || "index.html";
  if (event.request.method === "GET" && (Object.hasOwn(PAGE, path) || path.startsWith("lib/"))) {
    event.respondWith(answer(event.request, path));
  }
});

async function install() {
  // A player keeps the parts of the coach that they have through an update. The page fetches others as it sees fit.
  const nameOf = (path) => path.split("/").pop();
  const kept = (await (await open()).keys()).map(({ url }) => nameOf(url));
  await fill({ ...PAGE, ...Object.fromEntries(Object.entries(COACH).filter(([path]) => kept.includes(nameOf(path)))) });
  await skipWaiting();
}

async function fill(files) {
  const cache = await open();
  await Promise.all(
    Object.entries(files).map(async ([path, integrity]) => {
      if (await cache.match(keyOf(path))) return;
      // A stale or half-deployed file fails its hash, and the old release stays until the next try.
      // The page is asked for as a visitor asks, so that the browser's cache has it.
      const get = (mode) => fetch(home + path.replace(/^index\.html$$/, ""), { integrity, cache: mode });
      const response = await get("default").catch(() => get("reload"));
      // A copy, because a response that was redirected may not answer a navigation.
      await cache.put(keyOf(path), response.redirected ? new Response(response.body, response) : response);
    }),
  );
}

async function activate() {
  const cache = await open();
  // Tabs that are still open run the last release, so its files stay for one more.
  const last = (await (await cache.match(LAST_KEYS))?.json()) ?? [];
  for (const request of await cache.keys()) {
    if (!KEYS.includes(request.url) && !last.includes(request.url)) await cache.delete(request);
  }
  await cache.put(LAST_KEYS, new Response(JSON.stringify(KEYS)));
  await clients.claim();
}

async function answer(request, path) {
  // See shim.js.
  if (path === "lib/hold.js") {
    await new Promise((release) => (held.push(release), setTimeout(release, 300)));
    return new Response("", { headers: { "Content-Type": "text/javascript", "Cache-Control": "no-store" } });
  }
  return (await caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
