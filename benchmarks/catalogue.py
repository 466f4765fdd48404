"""How a declared catalogue's cost grows with its entries: `python3 run.py bench catalogue`.

Each command runs on the same priced catalogue at several sizes, in a fresh process. The target is
that neither CPU time nor peak memory grows faster than the number of entries.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from build import PYTHON, Cost, measure

RULEBOOK = (*PYTHON, "rulebook")
GAME = "port"
KIND = ("--game", GAME, "--kind", "cargo")
COMMANDS = {
    "import": ("import", "cargo.csv", *KIND),
    "check": ("check",),
    "build --site-only": ("build", "--site-only"),
    "export": ("export", "--format", "csv", "--out", "again.csv", *KIND),
    "pdf": ("pdf", "--strict"),
    "epub": ("epub",),
    "handouts": ("handouts", "--strict"),
    "diff": ("diff", "HEAD"),
}
DECLARATION = """\
title: Cargo
group_by: hold
fields:
  hold: {type: choice, of: [dry, cold, sealed, deck], filter: true}
  bulk: {type: number, min: 1, max: 9, filter: at-most}
  spoils: {type: dice}
  load: {type: fraction, formula: bulk / 4}
  packed_with: {type: list, of: cargo, default: []}
  about: {type: markdown}
price:
  currencies: [marks]
  lines:
    - {name: Bulk, marks: ceil(bulk * rates.per_bulk / 2)}
    - {name: Ice, when: hold == "cold", marks: 5}
    - {for: other in packed_with, marks: other.marks}
limits:
  - {must: marks <= rates.dearest, message: No ship would carry it.}
"""
FILES = {
    "mkdocs.yml": "site_name: Port\ndocs_dir: content\nplugins: [rulebook]\ntheme: material\n",
    "data/book.yml": f"format: 2\ntitle: Port\nlanguages: [en]\ngames: [{GAME}]\n",
    f"data/{GAME}/game.yml": "name: Port\n",
    f"data/{GAME}/catalogues/cargo.yml": DECLARATION,
    f"data/{GAME}/rules/rates.yml": "per_bulk: 3\ndearest: 500\n",
    f"content/en/{GAME}/trade.md": "# Trade\n\nAll that ships carry.\n",
}
WORDS = ("amber", "barley", "cedar", "damask", "ebony", "flax", "ginger", "hemp", "indigo", "jute")
# Every tenth entry is packed with two of the nine before it.
BUNDLE = 10


def rows(size: int) -> Iterator[Sequence[object]]:
    chance = random.Random(0)
    yield "id", "name", "hold", "bulk", "spoils", "packed_with", "about"
    for n in range(size):
        packed = chance.sample(range(n - BUNDLE + 1, n), 2) if n % BUNDLE == BUNDLE - 1 else []
        words = " ".join(chance.choices(WORDS, k=40))
        yield (
            f"lot-{n}",
            f"{chance.choice(WORDS).title()} lot {n}",
            chance.choice(("dry", "cold", "sealed", "deck")),
            chance.randint(1, 9),
            f"{chance.randint(1, 4)}d6",
            ", ".join(f"lot-{each}" for each in packed),
            f"Traded for [](cargo:lot-{chance.randrange(size)}). It holds **{words}**.",
        )


def write_book(root: Path, size: int) -> None:
    """With its entries still in a spreadsheet."""
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    with (root / "cargo.csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows(size))


def change_every_price(root: Path) -> None:
    git = ("git", "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org")
    for step in (("init",), ("add", "data", "content", "mkdocs.yml"), ("commit", "-m", "Import")):
        subprocess.run((*git, *step), cwd=root, check=True, capture_output=True)
    (root / f"data/{GAME}/rules/rates.yml").write_text("per_bulk: 5\ndearest: 500\n", "utf-8")


def run_all(size: int, names: Sequence[str]) -> dict[str, Cost]:
    costs = {}
    with TemporaryDirectory() as folder:
        root = Path(folder)
        write_book(root, size)
        for name in (each for each in COMMANDS if each in ("import", *names)):
            if name == "diff":
                change_every_price(root)
            costs[name] = measure(root, (*RULEBOOK, *COMMANDS[name]))
    return costs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[500, 1500, 5000])
    parser.add_argument("--only", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    options = parser.parse_args()
    sizes = sorted(options.sizes)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    run_all(BUNDLE, options.only)  # Fills the Pyodide cache, and Python's own.
    costs = [run_all(size, options.only) for size in sizes]
    times = sizes[-1] / sizes[0]
    titles = [*(f"{size:,} entries" for size in sizes), "CPU time", "Peak memory"]
    print(f"| Command | {' | '.join(titles)} |\n|---|{'--:|' * len(titles)}")
    ratios = []
    for name, first in costs[0].items():
        last = costs[-1][name]
        ratios += [last.cpu / first.cpu, last.memory / first.memory]
        cells = [f"{each[name].cpu:.1f} s, {each[name].memory:.0f} MB" for each in costs]
        cells += (f"{ratio:.1f} times" for ratio in ratios[-2:])
        print(f"| `{name}` | {' | '.join(cells)} |")
    print(f"\nFor {times:.3g} times the entries, no cost grew more than {max(ratios):.1f} times.")
    return 0 if max(ratios) <= times else 1


if __name__ == "__main__":
    sys.exit(main())
