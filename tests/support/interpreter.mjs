// Runs Python from standard input on one of the site's own interpreters, with the checkout's code importable.
import { readFileSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";

process.on("uncaughtException", (error) => (console.error(error.message), process.exit(1)));
const python =
  process.argv[2] === "micropython"
    ? await (await import("@micropython/micropython-webassembly-pyscript/micropython.mjs")).loadMicroPython({ url: process.argv[3] })
    : await (await import("pyodide")).loadPyodide();
const home = python.FS.cwd();
for (const folder of ["game", "tests/support"]) {
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".py"))) {
    python.FS.mkdirTree(dirname(`${home}/${folder}/${name}`));
    python.FS.writeFile(`${home}/${folder}/${name}`, readFileSync(`${folder}/${name}`));
  }
}
const { code, cases } = await json(process.stdin);
python.runPython(`import json\n${code}`);
// One call a case, because MicroPython collects garbage only between calls.
for (const value of cases) {
  python.globals.set("given", JSON.stringify(value));
  python.runPython("print(json.dumps(check(json.loads(given))))");
}
