// What Python cannot do for itself: act before it has started, and catch a JavaScript exception.
const root = document.documentElement;
const attempt = (action, otherwise) => (...values) => {
  try {
    return action(...values);
  } catch {
    return otherwise;
  }
};

// At once, since the first card waits for it.
const wasm = "$wasm" ? fetch("$wasm") : undefined;

// The browser's bar has a colour for each theme, and takes the first whose media query holds.
const look = (theme, deck) => {
  Object.assign(root.dataset, { theme, deck });
  document.querySelector("[name=theme-color]").media = { light: "all", dark: "not all" }[theme] ?? "(prefers-color-scheme: light)";
};
// Before the first paint, so that nothing flashes.
attempt(() => {
  const { theme = "system", deck = "two" } = JSON.parse(localStorage.getItem("poker-squares:settings"));
  look(theme, deck);
})();

// The cause goes to the console. The player is told what to do, from the page's own list of messages.
const fail = (cause, kind = "broken") => {
  if (root.hasAttribute("data-ready")) return;
  if (cause) console.warn(cause);
  kind = root.dataset.failure = location.protocol === "file:" ? "file" : window.WebAssembly ? kind : "wasm";
  const show = () => {
    for (const message of document.querySelectorAll("#failure p")) message.toggleAttribute("data-shown", message.dataset.failure === kind);
    document.getElementById("facts").textContent = "Not started";
  };
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", show) : show();
};
addEventListener("error", (event) => (event.error || event.target.defer) && fail(event.error), true);
addEventListener("unhandledrejection", (event) => fail(event.reason));
setTimeout(() => root.dataset.failure || fail("", "slow"), 20_000);

$storage
$files
$boot

const QR = $qr;
let stock;
const readStock = () =>
  (stock ??= download($stock).then(
    (bytes) => new TextDecoder().decode(bytes),
    (reason) => ((stock = null), Promise.reject(reason)),
  ));

// Listened for from the start, because a new release can take over before Python is running.
const container = attempt(() => navigator.serviceWorker)() ?? false;
// From the cache Python is about to start, and drawing an empty table first would only delay it. Even an empty frame
// would, so frames wait for a script that the service worker holds back.
if (container.controller) {
  root.dataset.early = "";
  const hold = document.head.appendChild(Object.assign(document.createElement("script"), { src: "lib/hold.js", blocking: "render" }));
  const show = () => {
    delete root.dataset.early;
    hold.remove();
    container.controller?.postMessage("shown");
  };
  const timer = setTimeout(show, 300);
  new MutationObserver(() => (clearTimeout(timer), show())).observe(root, { attributeFilter: ["data-ready"] });
}
const updated = new Promise((resolve) => {
  let installed = container.controller;
  container.addEventListener?.("controllerchange", () => (installed ? resolve() : (installed = true)));
});

// Unlike a timer, a message is not delayed.
const soon = [];
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => soon.shift()();

window.shim = {
  wasm,
  boot,
  container,
  updated,
  look,
  storage,
  index,
  download,
  downloadAll,
  areCached,
  readStock,
  qrCode: async (text) => (await download(QR), await import("./" + QR[0])).generate(text),
  later: (action, delay) => void (delay ? setTimeout(action, delay) : port2.postMessage(soon.push(action))),
  fileOf: (field) => new Blob([field.value]),
  // Boxed, so that Python can take a long text a slice at a time. FileReader honours any byte order mark.
  // A backup is ASCII, so a character that a slice could cut in two is of no use.
  readText: (file) =>
    new Promise((resolve, reject) => {
      const onload = ({ target }) => resolve(Object(target.result.replace(/[\ud800-\udfff]/g, "?")));
      Object.assign(new FileReader(), { onload, onerror: reject }).readAsText(file);
    }),
  // Calls a method that may be missing, throw or reject, and reports either way.
  call: (owner, method, values, done, failed) =>
    void (async () => owner[method](...values))().then(
      (value) => done(value ?? false),
      (error) => failed(String(error?.name), String(error?.message ?? error)),
    ),
};
