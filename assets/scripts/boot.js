// Hands PyScript the game package: what the first card needs at once, and the rest when Python asks.

// A package is a line of JSON that lists its files' paths and sizes and holds its styles, and then the files.
const unpack = (FS, buffer) => {
  const bytes = new Uint8Array(buffer);
  let at = bytes.indexOf(10) + 1;
  const { folders = [], files, modules, styles } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const folder of folders) FS.mkdir(folder);
  for (const [path, size] of files) FS.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
  if (styles) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [sheet];
  }
  return modules;
};

// Called by PyScript's script, once that has run.
const boot = (hooks) => {
  hooks.main.onReady.add(async ({ interpreter, io, XWorker }) => {
    io.stderr = (error) => (console.error(error), fail());
    shim.PyWorker = XWorker;
    unpack(interpreter.FS, await first);
    shim.loadLate = async () => unpack(interpreter.FS, await download($late));
    await storage.recovered;
  });
  // PyScript sends this hook to workers through eval, which the page's policy forbids. Only pyscript.fs needs it.
  hooks.worker.onBeforeRunAsync.clear();
};
