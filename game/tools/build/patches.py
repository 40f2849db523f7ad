"""What the build changes in the runtimes. `assets/notices.txt` must say the same."""

import re
from typing import NamedTuple

from game.tools.build.errors import BuildError


class Patch(NamedTuple):
    subject: str
    pattern: bytes
    replacement: bytes = b""


# Every browser on iOS. An iPad calls itself a Mac, and a worker cannot ask about touch, so Safari on a Mac is included.
# A WebKit that has stack switching is much later than the fault.
_OLD_WEBKIT = rb"/^(?!.*Chrome[/]).*AppleWebKit/.test(globalThis.navigator?.userAgent)&&!WebAssembly.Suspending"

# In WebAssembly: a call of qstr_find_strn, and as many bytes that drop its arguments and give "not found".
_SEARCH_NAMES, _NOT_FOUND = rb"\x10\xe0\x80\x80\x80\x00", b"\x1a\x1a\x41\x00\x01\x01"

# By the pattern of the file's name.
PATCHES: dict[str, tuple[Patch, ...]] = {
    # What PyScript would download or set up at every start, and the game never uses.
    "core-*.js": (
        Patch(
            "pyscript package for Python",
            rb'\w+\("\.",\{pyscript:\{"__init__\.py".+?;const (\w+)=\w+\.join\("\\n"\),(\w+)=\w+\.join\("\\n"\),',
            rb'const \1="",\2="",',
        ),
        Patch("package installer", rb"""(?<=\.encode\(")_F='github:'.+?partially installed'\)"""),
        Patch("worker's package installer", rb"""(?<=\.encode\(")_F=\\'github:\\'.+?partially installed\\'\)"""),
        Patch(
            "database of mounted folders", rb'(?<="storage permissions not granted",)(\w+)=new \w+\(\w+\)', rb"\1=null"
        ),
        Patch("warning about input()", rb"(?<=codeBeforeRun:new \w\w\()\[\w+\]"),
        Patch("error plugin", rb'(?<=error:\(\)=>)import\("\./error-[\w-]+\.js"\)', b"Promise.resolve({notOnDOM(){}})"),
        Patch("search for py- attributes", rb"\(new XPathEvaluator\)\.createExpression.+?_TYPE\)", b"{}"),
        # The browser would parse the whole script again to word the error.
        Patch(
            "test for shared memory",
            rb"(?<=try\{)new (\w+)\(4,\{maxByteLength:8\}\)(?=.{1,200}Promise\.withResolvers)",
            rb"if(!\1)throw 0;\g<0>",
        ),
    ),
    # npm has only a debugging build. These put it as Emscripten's release builds have it.
    "micropython.mjs": (
        # It takes Chrome for iOS, in desktop mode, for Safari 11, and refuses to start.
        Patch("browser version check", rb"!function\(\)\{function humanReadableVersionToPacked.+?\}\}\(\);"),
        Patch("function table check", rb'assert\(wasmTable\.get\(funcPtr\)==func,"[^"]+"\),'),
        Patch(
            "stack trace for a missing file",
            rb"ErrnoError:class extends Error\{.{1,250}?\}\}\},",
            b'ErrnoError:class{name="ErrnoError";constructor(errno){this.errno=errno}},',
        ),
        Patch("table of error names", rb"ERRNO_CODES=\{EPERM:[^}]+\},"),
        Patch("table of missing symbols", rb'\["writeI53ToI64",[^\]]+\]\.forEach\(function\(sym\)\{[^}]+\}\);'),
        Patch("table of unexported symbols", rb'\["run","out",[^\]]+\]\.forEach\(unexportedRuntimeSymbol\);'),
        Patch("check of old options", rb'(?:assert\(void 0===Module\.\w+,"[^"]+"\),)+'),
        Patch("check for early calls", rb'(?:Module\.\w+=makeInvalidEarlyAccess\("\w+"\)[,;])+'),
        Patch("check for missing exports", rb'(?:assert\(void 0!==wasmExports\.\w+,"[^"]+"\),)+'),
        Patch(
            "check of each call",
            rb"function createExportWrapper\(name,func,nargs\)\{.+?func\(\.\.\.args\)\)\}",
            b"function createExportWrapper(name,func){return func}",
        ),
        # The page starts that fetch itself, since Safari would fetch a preloaded file again.
        Patch("fetch of its module", rb"(?<=var response=)(?=fetch\(binaryFile,)", b"globalThis.shim?.wasm??"),
        Patch("command line for Node", rb',"object"==typeof process&&.+?(?=class PyProxy\{)', b");"),
    ),
    # To save memory, every new string is sought among all of the program's names, one by one. Nothing relies on it.
    "micropython.wasm": (
        Patch("search for a built string", rb"(?<=\x28\x02\x08\x20\x01\x28\x02\x04)" + _SEARCH_NAMES, _NOT_FOUND),
        Patch("search for a copied string", rb"(?<=\x45\x0d\x00\x02\x40\x20\x00\x20\x01)" + _SEARCH_NAMES, _NOT_FOUND),
    ),
    # WebAssembly's garbage-collected types crash iOS 18 (pyodide/pyodide#5428, #5670). Pyodide has two small modules
    # that use them, each with a JavaScript equivalent for browsers that cannot compile it.
    "pyodide.asm.mjs": (
        Patch("call trampoline", rb"(?<=function getPyEMTrampolinePtr\(\)\{)", b"if(%s)return 0;" % _OLD_WEBKIT),
    ),
    "pyodide.mjs": (
        Patch(
            "error marker",
            rb"(?<=async function\(\)\{)(?=try\{let \w+=await WebAssembly\.compile\()",
            b"if(%s)return;" % _OLD_WEBKIT,
        ),
    ),
}
# A string that PyScript starts its workers from. Only the coach needs it, so it becomes a file of the coach's.
WORKER_SOURCE = rb"""(?<="/\*@\*/"\+)('(?:[^'\\]|\\.)+')\.replace\(\w+,\w+\)"""

# What these two need to run as one classic script. They meet in `boot.js`.
AS_CLASSIC_SCRIPTS: dict[str, tuple[Patch, ...]] = {
    "core-*.js": (
        Patch("worker's source", WORKER_SOURCE, b'"import "+JSON.stringify(shim.workerSource)'),
        Patch("exports", rb"export\{[^}]*?,(\w+) as e,[^}]+\};", rb"shim.boot(\1);"),
        Patch(
            "import of the interpreter", rb"(?<=,module:)(?=import\(\w+\),engine:.+new Blob\(\[.{3}@)", b"shim.python??"
        ),
    ),
    "micropython.mjs": (
        Patch(
            "exports",
            rb"export default \w+;export (?=async function loadMicroPython)",
            b"shim.python=Promise.resolve({loadMicroPython});",
        ),
    ),
}


def patched(name: str, script: bytes, patches: dict[str, tuple[Patch, ...]] = PATCHES) -> bytes:
    for subject, pattern, replacement in patches.get(name, ()):
        places = list(re.finditer(pattern, script))
        if len(places) != 1:
            raise BuildError(
                f"the patch for the {subject} fits {name} in {len(places)} places, not one. "
                "Run `npm ci`, or bring game/tools/build/patches.py up to date with the runtime."
            )
        script = script[: places[0].start()] + places[0].expand(replacement) + script[places[0].end() :]
    return script
