"""Where the tools get Pyodide: npm's package, cached per user; a folder; or another site."""

import base64
import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from rulebook.core.findings import FindingsError, Place
from rulebook.core.wording import Phrase, phrase

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
STDLIB = "python_stdlib.zip"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", STDLIB)
# What the precompiler takes out of `STDLIB`.
REST = "python_stdlib_rest.zip"
PRECOMPILER = Path(__file__).with_name("precompile.mjs")
PATIENCE = 180


@dataclass(frozen=True)
class Runtime:
    """`url` is absolute, or relative to the site's root if the site serves it from `folder`."""

    url: str
    folder: Path | None = None

    @property
    def rest(self) -> Path | None:
        """The modules that its standard library lacks, unless that is whole."""
        return self.folder / REST if self.folder and (self.folder / REST).is_file() else None


def find_runtime(setting: str, root: Path, tell: Callable[[Phrase], None]) -> Runtime:
    if setting.startswith(("https://", "http://")):
        return Runtime(setting.rstrip("/") + "/")
    if setting:
        for file in FILES:
            if not (root / setting / file).is_file():
                params = {"folder": setting, "file": file, "version": VERSION}
                raise FindingsError.of("bad-pyodide", Place("mkdocs.yml"), **params)
        return _served(root / setting)
    try:
        return _served(_cached())
    except (OSError, subprocess.SubprocessError) as error:
        reason = type(error).__name__ if shutil.which("npm") else phrase("build.no-npm")
        tell(phrase("build.pyodide-cdn", reason=reason, url=CDN))
        return Runtime(CDN)


def _served(folder: Path) -> Runtime:
    """The address changes with the files, so that a browser may keep them for ever."""
    sizes = repr([(folder / file).stat().st_size for file in FILES])
    return Runtime(f"pyodide/{hashlib.sha256(sizes.encode()).hexdigest()[:10]}/", folder)


def user_cache() -> Path:
    return Path(os.environ.get("RULEBOOK_CACHE") or user_cache_path("mkdocs-rulebook"))


def cache_folder() -> Path:
    recipe = hashlib.sha256(PRECOMPILER.read_bytes()).hexdigest()[:8]
    return user_cache() / f"pyodide-{VERSION}-{recipe}"


def _cached() -> Path:
    folder = cache_folder()
    if not all((folder / file).is_file() for file in FILES):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            fetched = _fetch(Path(scratch))
            _precompile(fetched)
            folder.mkdir(exist_ok=True)
            if (fetched / REST).is_file():
                (fetched / REST).replace(folder / REST)
            for file in FILES:
                (fetched / file).replace(folder / file)
    return folder


def _fetch(scratch: Path) -> Path:
    command = [shutil.which("npm") or "npm", "pack", "--silent", "--fetch-retries=0"]
    _run([*command, f"pyodide@{VERSION}"], scratch)
    package = scratch / f"pyodide-{VERSION}.tgz"
    if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != SHA512:
        raise FindingsError.of("pyodide-hash", Place("mkdocs.yml"))
    with tarfile.open(package) as archive:
        for member in archive:
            file = member.name.removeprefix("package/")
            if file in FILES and (stream := archive.extractfile(member)):
                (scratch / file).write_bytes(stream.read())
    return scratch


def _precompile(folder: Path) -> None:
    """Only Pyodide's own Python can write its bytecode. Without it, the library is served whole."""
    with suppress(OSError, subprocess.SubprocessError):
        _run([shutil.which("node") or "node", str(PRECOMPILER), "used.zip", "rest.zip"], folder)
        (folder / "rest.zip").replace(folder / REST)
        (folder / "used.zip").replace(folder / STDLIB)


def _run(command: list[str], folder: Path) -> None:
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=PATIENCE)
