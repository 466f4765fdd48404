"""What `rulebook pdf` costs beyond Typst: `python3 run.py bench pdf [PAPER [COLUMNS]]`.

Times the whole command for NOGUM in Spanish, then Typst alone on the same files, each in a fresh
process. The target is at most twice Typst's CPU time, in under 1 GB. Needs Linux or macOS.
"""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.options import Paper
from rulebook.outputs.print.pdf.job import prepare
from rulebook.outputs.print.pdf.typeset import lay_out
from rulebook.outputs.print.setup import read_setup
from rulebook.outputs.print.theme import FOLDER

ROOT = Path(__file__).resolve().parents[1]
GAME, LANG, ROUNDS = "nogum", "es", 3
MOST_RATIO, MOST_MEGABYTES = 2, 1000
TYPST_ALONE = """
import sys, typst
source, fonts, out = sys.argv[1:]
fonts = typst.Fonts(False, True, [fonts])
typst.compile(source, out, font_paths=fonts, pdf_standards="ua-1", timestamp=0)
"""


def cost(*arguments: str | Path) -> tuple[float, float]:
    """The CPU seconds and peak megabytes of one run of Python."""
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([sys.executable, *arguments], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {process.args!r}")
    unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6


def sources(paper: Paper, columns: int, folder: Path) -> Path:
    workspace = Workspace(ROOT)
    setup = read_setup(workspace)
    options = replace(setup.options, paper=paper, columns=columns)
    binding = Binder(assemble(workspace), GAME, LANG, options, setup.site).whole()
    return lay_out(prepare(binding, "book", options, setup.theme.value), folder)


def main(paper: str = "a4", columns: str = "1") -> int:
    with TemporaryDirectory() as name:
        out = Path(name)
        source = sources(Paper(paper), int(columns), out / "sources")
        command = ("-C", str(ROOT), "--lang", LANG, "pdf", "--game", GAME, "--paper", paper)
        whole, alone = [], []
        for _ in range(ROUNDS):
            whole.append(cost("-m", "rulebook", *command, "--columns", columns, "--out", out))
            alone.append(cost("-c", TYPST_ALONE, source, ROOT / FOLDER / "fonts", out / "own.pdf"))
        same = (out / "own.pdf").read_bytes() == (out / f"{GAME}-{LANG}.pdf").read_bytes()
    for title, runs in (("rulebook pdf", whole), ("Typst alone", alone)):
        print(f"{title:<13}{min(runs)[0]:6.1f} CPU s {max(peak for _, peak in runs):6.0f} MB")
    ratio, peak = min(whole)[0] / min(alone)[0], max(peak for _, peak in whole)
    print(f"Ratio {ratio:.2f}, best of {ROUNDS}. Same bytes: {'yes' if same else 'no'}.")
    return 0 if same and ratio <= MOST_RATIO and peak < MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
