// Starts Pyodide as PyScript's worker does, and runs precompile.py there. The job is on standard input.
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [modules, compiler] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${modules}/pyodide/pyodide.mjs`));

// A fixed seed gives the same bytes each time. Without columns, a traceback still has its lines.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ env, stdout: console.error });

try {
  await python.runPythonAsync("pass");
  const scope = python.toPy({ __name__: "precompile" });
  python.runPython(readFileSync(compiler, "utf8"), { globals: scope });
  process.stdout.write(scope.get("precompile")(await text(process.stdin)).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
