// Run by Node in a folder that holds Pyodide. Splits its standard library in two: the modules that
// start-up and our own engines import, as bytecode so that no reader compiles them, and the rest.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.runPython(`
import base64, bisect, codecs, collections.abc, contextlib, copy, csv, dataclasses, datetime, decimal
import difflib, enum, fractions, functools, graphlib, html.entities, importlib.util, inspect, json
import logging, marshal, numbers, pathlib, pkgutil, posixpath, random, re, shutil, sys, textwrap
import typing, warnings, zipfile

# No statement of an engine names these. Python imports them to divide huge numbers, to seed dice
# with a text, to word an error or an annotation, and to read a file in each encoding that we take.
import _ast_unparse, _pylong, hashlib, linecache, traceback
for codec in ("ascii cp437 cp1252 latin-1 raw-unicode-escape unicode-escape utf-8-sig "
              "utf-16 utf-16-be utf-16-le utf-32 utf-32-be utf-32-le").split():
    codecs.lookup(codec)

library = next(each for each in sys.path if each.endswith(".zip"))
loaded = [module for module in list(sys.modules.values()) if getattr(module, "__spec__", None)]
origins = {getattr(module, "__file__", None): module.__spec__.origin for module in loaded}
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/used.zip", "w") as used, zipfile.ZipFile("/rest.zip", "w") as rest:
    for name in sorted(old.namelist()):
        data, archive = old.read(name), rest
        origin = origins.get(f"{library}/{name}")
        if origin == "frozen":  # The interpreter holds its own copy.
            continue
        if origin:
            # Docstrings are a sixth of the bytes. Pyodide reads its own as it starts.
            level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
            code = compile(data, f"{library}/{name}", "exec", dont_inherit=True, optimize=level)
            unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            name, data, archive = name + "c", unchecked + marshal.dumps(code), used
        archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
`);
writeFileSync(process.argv[2], python.FS.readFile("/used.zip"));
writeFileSync(process.argv[3], python.FS.readFile("/rest.zip"));
