// Keeps one whole release for offline play. The build fills in the file lists: path -> integrity hash.
const PAGE = $page;
const COACH = $coach;

const home = new URL("./", location).href;
// Other projects may share this origin, so everything of ours lives in one cache named for our path.
const open = () => caches.open("poker-squares:" + new URL(home).pathname);
// Files under lib/ have their hash in their path. The rest get it as a query, so releases never mix.
const keyOf = (path) => home + path + (path.startsWith("lib/") ? "" : "?" + encodeURIComponent(PAGE[path]));
const KEYS = Object.keys({ ...PAGE, ...COACH }).map(keyOf);
const LAST_KEYS = home + "last-release.json";

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = (url.origin + url.pathname).replace(home, "") || "index.html";
  if (event.request.method === "GET" && (Object.hasOwn(PAGE, path) || path.startsWith("lib/"))) {
    event.respondWith(answer(event.request, path));
  }
});

async function install() {
  const cache = await open();
  // A player who has the coach keeps it through an update. Otherwise the page fetches it when it sees fit.
  const hasCoach = (await cache.keys()).some(({ url }) => url.endsWith("/coach.zip"));
  await Promise.all(
    Object.entries({ ...PAGE, ...(hasCoach && COACH) }).map(async ([path, integrity]) => {
      if (await cache.match(keyOf(path))) return;
      // A stale or half-deployed file fails its hash, and the old release stays until the next try.
      const response = await fetch(home + path, { integrity, cache: path.startsWith("lib/") ? "default" : "reload" });
      // A copy, because a response that was redirected may not answer a navigation.
      await cache.put(keyOf(path), response.redirected ? new Response(response.body, response) : response);
    }),
  );
  await skipWaiting();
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
  return (await (await open()).match(keyOf(path), { ignoreVary: true })) ?? fetch(request);
}
