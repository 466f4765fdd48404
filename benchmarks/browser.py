"""The site in Chromium at phone width: `python3 run.py bench browser [weight|actions]`.

With `weight`, it only weighs the chapters and the engine. With `actions`, it only times the tools.
"""

import gzip
import json
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from actions import BUNDLED, DECLARED, POOL, later_actions
from books import ROOT, in_lean_theme, scaled
from rulebook.outputs.site.pyodide import VERSION

sys.path.append(str(ROOT / "tests"))
from helpers.catalogues.workshop_book import workshop_book
from helpers.chromium import PHONE, launch
from helpers.commands import write
from helpers.static_server import Server

RUNS = 7
TIME_A_CALL = """async (given) => {
  await customElements.whenDefined("rulebook-tool");
  const start = performance.now();
  await document.querySelector("rulebook-tool").call(
    "rulebook.games.nogum.engine.tools.roller", "roll", given);
  return performance.now() - start;
}"""
# Pyodide as npm ships it, in a worker, importing the same engine from source and rolling once.
STOCK_WORKER = """
const { loadPyodide } = await import("./package/pyodide.mjs");
const engine = fetch("engine.zip").then((it) => it.arrayBuffer());
const python = await loadPyodide();
python.unpackArchive(await engine, "zip");
postMessage(python.pyimport("rulebook.core.bridge").call(
  "rulebook.games.nogum.engine.tools.roller", "roll", JSON.stringify(ARGUMENTS), "en"));
"""
TIME_STOCK = """async (url) => {
  const start = performance.now();
  await new Promise((resolve) => (new Worker(url, { type: "module" }).onmessage = resolve));
  return performance.now() - start;
}"""
TIME_A_FILTER = """async ([name, value]) => {
  const field = document.querySelector(`.filters [name=${name}]`);
  const start = performance.now();
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""
LAYOUT_SHIFT = """() => new Promise((resolve) => {
  let total = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((each) => (total += each.value)))
    .observe({ type: "layout-shift", buffered: true });
  setTimeout(() => resolve(total), 500);
})"""


def heavy_chapters(book: Path) -> list[str]:
    """Chapters with the same tools and pictures fetch the same files: the longest of each kind."""
    kinds: dict[frozenset[bytes], tuple[int, str]] = {}
    for source in book.glob("content/**/*.md"):
        path = source.relative_to(book / "content").with_suffix("").as_posix()
        path = path.removesuffix("/index") + "/"
        html = (book / "site" / path / "index.html").read_bytes()
        kind = frozenset(re.findall(rb'data-tool="[^"]+"|<img [^>]*>', html.replace(b"../", b"")))
        kinds[kind] = max(kinds.get(kind, (0, "")), (len(gzip.compress(html)), path))
    return [path for _, path in kinds.values()]


def first_visit(browser: Browser, server: Server, path: str) -> tuple[int, int, float, str]:
    """The gzipped bytes of all that it fetches but fonts, those of its fonts, and its shift."""
    server.requests.clear()
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(server.url + path, wait_until="networkidle")
        shift = page.evaluate(LAYOUT_SHIFT)
    names = {each.removeprefix("/repo/").partition("?")[0] for each in server.requests}
    files = {server.folder / re.sub("(^|/)$", r"\1index.html", name, count=1) for name in names}
    fonts = {file for file in files if file.suffix == ".woff2"}
    size = sum(len(gzip.compress(file.read_bytes())) for file in files - fonts)
    return size, sum(file.stat().st_size for file in fonts), shift, path


def weigh(browser: Browser, book: Path, theme: str) -> None:
    with Server(book / "site") as server:
        visits = [first_visit(browser, server, path) for path in heavy_chapters(book)]
    size, fonts, _, path = max(visits)
    print(f"- {theme}, the heaviest chapter, {path}: {size / 1000:.0f} kB gzipped", end="")
    print(f", and {fonts / 1000:.0f} kB of fonts")
    *_, shift, path = max(visits, key=lambda visit: visit[2])
    print(f"- {theme}, the largest layout shift of {len(visits)} chapters, {path}: {shift:.3f}")


def starts(context: BrowserContext, server: Server) -> None:
    stock, page = server.folder / "stock", context.new_page()
    stock.mkdir()
    fetch = ["npm", "pack", "--silent", f"pyodide@{VERSION}"]
    subprocess.run(fetch, cwd=stock, check=True, capture_output=True)
    with tarfile.open(next(stock.glob("*.tgz"))) as archive:
        archive.extractall(stock, filter="data")
    (stock / "engine.zip").write_bytes(next(server.folder.glob("assets/*/engine.zip")).read_bytes())
    page.goto(f"{server.url}en/nogum/roller/")
    config = json.loads(page.text_content("[data-tool] script") or "")
    call = {"rules": config["rules"], "card": config["cards"]["epic"]["card"], "bonus": 0}
    call["seed"] = None
    script = STOCK_WORKER.replace("ARGUMENTS", json.dumps(call))
    (stock / "worker.js").write_text(script, "utf-8")
    ours, theirs = [], []
    for _ in range(RUNS + 1):
        page.reload()
        theirs.append(page.evaluate(TIME_STOCK, f"{server.url}stock/worker.js"))
        page.reload()
        ours.append(page.evaluate(TIME_A_CALL, call))
    mine, stocks = median(ours[1:]), median(theirs[1:])
    print(f"- Warm start to a call: {mine:.0f} ms / {stocks:.0f} ms stock = {mine / stocks:.2f} ×")
    page.close()


def declared_site(root: Path) -> Path:
    write(workshop_book(root) / "data/duel/rolls/move.yml", POOL)
    return built(root) / "site"


def weigh_engine(site: Path) -> None:
    files = [*site.glob("pyodide/*/*"), *site.glob("assets/*/*.zip")]
    size = sum(len(gzip.compress(each.read_bytes(), 6)) for each in files)
    print(f"- The whole engine: {size / 1e6:.2f} MB gzipped")


def filters(context: BrowserContext, server: Server) -> None:
    page = context.new_page()
    page.goto(f"{server.url}es/nogum/bazaar/", wait_until="networkidle")
    choices = {"text": "espada", "setting": "capes", "keys": "1", "sort": "-keys,-points"}
    for name, value in choices.items():
        times = [page.evaluate(TIME_A_FILTER, [name, each]) for each in (value, "") * RUNS]
        on, off = median(times[::2]), median(times[1::2])
        print(f"- Items × 10, `{name}`: {on:.0f} ms to set, {off:.0f} ms to clear, with the paint")


def built(book: Path) -> Path:
    command = [sys.executable, "-m", "rulebook", "build", "--site-only"]
    subprocess.run(command, cwd=book, check=True, capture_output=True)
    return book


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser, book = launch(playwright), built(scaled(Path(scratch, "material"), 1))
        if "actions" not in sys.argv:
            weigh(browser, book, "Material")
            weigh(browser, built(in_lean_theme(book, Path(scratch, "lean"))), "The lean theme")
            weigh_engine(book / "site")
        if "weight" in sys.argv:
            return
        declared = declared_site(Path(scratch, "declared"))
        for site, routines in ((book / "site", BUNDLED), (declared, DECLARED)):
            with Server(site) as server:
                later_actions(browser.new_context(**PHONE), server.url, routines)
        if "actions" in sys.argv:
            return
        with Server(book / "site") as server:
            starts(browser.new_context(**PHONE), server)
        with Server(built(scaled(Path(scratch, "large"), 10)) / "site") as server:
            filters(browser.new_context(**PHONE), server)


if __name__ == "__main__":
    main()
