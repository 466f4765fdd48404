// Run by Node in a folder that holds Pyodide. Writes a copy of its standard library in which the
// modules that start-up and the engines import are bytecode, so that no reader compiles them.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.runPython(`
import base64, bisect, codecs, collections.abc, contextlib, copy, dataclasses, datetime, difflib
import encodings.cp437, encodings.cp1252, encodings.utf_8_sig, encodings.utf_16, enum, fractions
import functools, hashlib, importlib.util, json, marshal, pathlib, pkgutil, random, re, sys
import textwrap, typing, zipfile

library = next(each for each in sys.path if each.endswith(".zip"))
files = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/compiled.zip", "w") as new:
    for name in sorted(old.namelist()):
        data = old.read(name)
        if f"{library}/{name}" in files:
            code = compile(data, f"{library}/{name}", "exec", dont_inherit=True)
            unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            name, data = name + "c", unchecked + marshal.dumps(code)
        new.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
`);
writeFileSync(process.argv[2], python.FS.readFile("/compiled.zip"));
