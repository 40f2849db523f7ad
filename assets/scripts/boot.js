// Starts PyScript, and hands it the game package, which travels inside the page.
import("./$core").then(({ hooks }) => {
  hooks.main.onReady.add(({ interpreter: { FS }, io }) => {
    io.stderr = (error) => (console.error(error), shim.fail(error));
    for (const [path, source] of Object.entries(JSON.parse(document.getElementById("package").textContent))) {
      FS.mkdirTree(`${FS.cwd()}/${path.slice(0, path.lastIndexOf("/"))}`);
      FS.writeFile(path, source);
    }
  });
  // PyScript sends this hook to workers through eval, which the page's policy forbids. Only pyscript.fs needs it.
  hooks.worker.onBeforeRunAsync.clear();
}, shim.fail);
