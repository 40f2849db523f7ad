// Starts PyScript, and hands it the game package, which travels inside the page.
import("./$core").then(({ hooks }) => {
  hooks.main.onReady.add(({ interpreter: { FS }, io }) => {
    io.stderr = (error) => (console.error(error), shim.fail(error));
    const encoder = new TextEncoder();
    for (const [folder, sources] of Object.entries(JSON.parse(document.getElementById("package").textContent))) {
      FS.mkdir(folder);
      for (const name in sources) FS.writeFile(`${folder}/${name}`, encoder.encode(sources[name]), { canOwn: true });
    }
  });
  // PyScript sends this hook to workers through eval, which the page's policy forbids. Only pyscript.fs needs it.
  hooks.worker.onBeforeRunAsync.clear();
}, shim.fail);
