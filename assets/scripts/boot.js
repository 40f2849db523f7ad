// Hands PyScript the game package: what the first card needs at once, and the rest when Python asks.

const READ_ONLY_FILE = 0o100444;
const NO_SUCH_FILE = 44;

// The package's files and folders, by path. Emscripten would walk each path four times for every import.
const nodes = new Map();
const lookUpAtOnce = (FS, walk = FS.lookupPath) => {
  FS.lookupPath = (path, options) => {
    const name = path.replace(/^\/+/, "");
    if (nodes.has(name)) return { path: "/" + name, node: nodes.get(name) };
    if (name.startsWith("game/")) throw new FS.ErrnoError(NO_SUCH_FILE);
    return walk(path, options);
  };
};

// A package is a line of JSON that lists its files' paths and sizes and holds its styles, and then the files.
const unpack = (FS, buffer) => {
  const bytes = new Uint8Array(buffer);
  let at = bytes.indexOf(10) + 1;
  const { folders = [], files, modules, styles } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const folder of folders) nodes.set(folder, FS.mkdir(folder));
  for (const [path, size] of files) {
    const [, folder, name] = path.match(/(.+)\/(.+)/);
    const node = FS.root.node_ops.mknod(nodes.get(folder), name, READ_ONLY_FILE);
    nodes.set(path, Object.assign(node, { contents: bytes.subarray(at, (at += size)), usedBytes: size }));
  }
  if (styles) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [sheet];
  }
  return modules;
};

// The first package ends the page, and so arrives while the requests for the runtime are still on their way.
const readFirst = async () => {
  const text = atob(document.getElementById("first").textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
};

// Called by PyScript's script, once that has run.
const boot = (hooks) => {
  const first = readFirst();
  hooks.main.onReady.add(async ({ interpreter, io, XWorker }) => {
    io.stderr = (error) => (console.error(error), fail());
    shim.PyWorker = XWorker;
    unpack(interpreter.FS, await first);
    lookUpAtOnce(interpreter.FS);
    shim.loadLate = async () => unpack(interpreter.FS, await download($late));
    await storage.recovered;
  });
  // PyScript sends this hook to workers through eval, which the page's policy forbids. Only pyscript.fs needs it.
  hooks.worker.onBeforeRunAsync.clear();
};
