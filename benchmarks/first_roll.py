"""What a cold visit fetches until its first roll: `python3 run.py bench first_roll`.

Chromium opens each page at phone width, sets its controls and rolls. Python never arrives.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from books import ROOT, in_lean_theme, scaled

sys.path.append(str(ROOT / "tests"))
from helpers.chromium import PHONE, launch
from helpers.dice.by_hand import MOVE, book_with
from helpers.dice.first_roll import BUNDLED, HORDE, PYTHON, FirstRoll, gzipped, roll_first
from helpers.static_server import Server

DECLARED = {
    "A declared roll, 2d6 + stat": FirstRoll("en/duel/rolls/move/", chosen={"stat": "2"}),
    "A declared roll too large to list": FirstRoll("en/duel/rolls/horde/", chosen={"dice": "24"}),
}


def declared_book(target: Path) -> Path:
    """A game of YAML alone, with our book's theme and fonts."""
    book_with(target, MOVE)
    (target / "data/duel/rolls/horde.yml").write_text(HORDE, "utf-8")
    shutil.copytree(ROOT / "overrides", target / "overrides")
    shutil.copy(ROOT / "mkdocs.yml", target)
    return target


def weights(browser: Browser, book: Path, cases: dict[str, FirstRoll]) -> dict[str, int]:
    command = [sys.executable, "-m", "rulebook", "build", "--site-only"]
    subprocess.run(command, cwd=book, check=True, stdout=subprocess.DEVNULL)
    found = {}
    with Server(book / "site") as server:
        for name, case in cases.items():
            with browser.new_context(**PHONE) as context:
                context.route(PYTHON, lambda route: route.abort())
                found[name] = gzipped(server.folder, roll_first(context.new_page(), server, case))
    return found


def main() -> None:
    print(
        "| Until the first roll, in gzipped kB with fonts | Material | Lean theme |\n|---|--:|--:|"
    )
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = launch(playwright)
        ours, declared = scaled(Path(scratch, "ours"), 1), declared_book(Path(scratch, "declared"))
        for book, cases in ((ours, BUNDLED), (declared, DECLARED)):
            lean = weights(browser, in_lean_theme(book, book.with_suffix(".lean")), cases)
            for name, size in weights(browser, book, cases).items():
                print(f"| {name} | {size / 1000:.0f} | {lean[name] / 1000:.0f} |")


if __name__ == "__main__":
    main()
