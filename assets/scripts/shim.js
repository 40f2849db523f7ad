// What Python cannot do for itself: act before it has started, and catch a JavaScript exception.
window.shim = (() => {
  const root = document.documentElement;
  const attempt = (action, otherwise) => (...values) => {
    try {
      return action(...values);
    } catch {
      return otherwise;
    }
  };

  // Before the first paint, so that nothing flashes or jumps.
  attempt(() => {
    const settings = JSON.parse(localStorage.getItem("poker-squares:settings"));
    for (const name of ["theme", "deck", "intro"]) if (settings[name]) root.dataset[name] = settings[name];
  })();

  const fail = (reason) => {
    const notice = document.getElementById("failure");
    if (root.hasAttribute("data-ready") || !notice?.hidden) return;
    const cause = window.WebAssembly ? String(reason?.message ?? reason).trim().split("\n").pop() : "WebAssembly is off";
    notice.textContent = `The game could not start (${cause}). Check your connection and reload. Your saved games are untouched.`;
    notice.hidden = false;
    document.getElementById("caption").textContent = "Not started";
  };
  addEventListener("unhandledrejection", (event) => fail(event.reason));

  // Streams a file into the service worker's cache, which is filled from here so that progress can be shown.
  const download = async (cacheName, url, size, onBytes) => {
    const cache = await window.caches?.open(cacheName).catch(() => {});
    if (await cache?.match(url)) return onBytes(size);
    const response = await fetch(url, { priority: "low" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.clone().body.getReader();
    let got = 0;
    for (let piece; !(piece = await reader.read()).done; onBytes(piece.value.length)) got += piece.value.length;
    if (got !== size) throw new Error("a file arrived incomplete");
    await cache?.put(url, response).catch(() => {});
  };

  // Listened for from the start, because a new release can take over before Python is running.
  const container = attempt(() => navigator.serviceWorker)() ?? false;
  const updated = new Promise((resolve) => {
    let installed = container.controller;
    container.addEventListener?.("controllerchange", () => (installed ? resolve() : (installed = true)));
  });

  return {
    container,
    updated,
    fail,
    download,
    isCached: async (url) => !!(await window.caches?.match(url).catch(() => {})),
    // Boxed, so that Python can take a long text a slice at a time. FileReader honours any byte order mark.
    readText: (file) =>
      new Promise((resolve, reject) => {
        const reader = Object.assign(new FileReader(), { onload: () => resolve(Object(reader.result)), onerror: reject });
        reader.readAsText(file);
      }),
    // Lets the page draw. Unlike a timer, a message is not delayed.
    breathe: () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(0);
      }),
    get: attempt((key) => localStorage.getItem(key) ?? false, false),
    set: attempt((key, text) => (localStorage.setItem(key, text), true), false),
    remove: attempt((key) => localStorage.removeItem(key)),
    names: attempt(() => JSON.stringify(Object.keys(localStorage)), "[]"),
    holds: attempt((key, text) => !!localStorage.getItem(key)?.includes(text), false),
    // Calls a method that may be missing, throw or reject, and reports either way.
    call: (owner, method, values, done, failed) =>
      void (async () => owner[method](...values))().then(
        (value) => done(value ?? false),
        (error) => failed(String(error?.name), String(error?.message ?? error)),
      ),
  };
})();
