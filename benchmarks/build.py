"""Our site build beside stock Material, Hugo and Zensical: `python3 run.py bench`."""

import argparse
import itertools
import os
import random
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path
from urllib.request import urlopen

PYTHON = (sys.executable, "-m")
EDITED = "en/nogum/bazaar/railgun/"
BUILD = (*PYTHON, "rulebook", "build", "--site-only")
PAGEFIND = (*PYTHON, "pagefind", "--site", "site")
OURS, LEAN, CHECK = "Our build under Material", "Our build in the lean theme", "`rulebook check`"
MATERIAL, HUGO, ZENSICAL = "Material", "Hugo", "Zensical"
INDEXED = "{}, then Pagefind".format
# Each build's folder, as books.py names it, and its command.
BUILDS = {
    OURS: ("material", BUILD),
    LEAN: ("lean", BUILD),
    CHECK: ("lean", (*PYTHON, "rulebook", "check")),
    MATERIAL: ("stock", (*PYTHON, "mkdocs", "build", "--quiet")),
    HUGO: ("hugo", ("hugo", "--quiet")),
    ZENSICAL: ("stock", (*PYTHON, "zensical", "build")),
}
RATIOS = (
    *((ours, INDEXED(theirs)) for theirs in (MATERIAL, HUGO) for ours in (OURS, LEAN)),
    (OURS, ZENSICAL),
    (LEAN, ZENSICAL),
    (CHECK, MATERIAL),
)
# How often MkDocs's server looks for changes.
POLLING = 0.5
PATIENCE = 900


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    memory: float
    output: float

    def then(self, step: "Cost") -> "Cost":
        memory = max(self.memory, step.memory)
        return Cost(self.cpu + step.cpu, self.wall + step.wall, memory, step.output)


def measure(folder: Path, command: tuple[str, ...]) -> Cost:
    start = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode()[-2000:]}")
    wall = time.perf_counter() - start
    size = sum(path.stat().st_size for path in folder.glob("site/**/*") if path.is_file())
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, size / 1e6)


def one_round(scratch: Path, names: Iterable[str]) -> Iterator[tuple[str, Cost]]:
    """Each build starts with no earlier output, and no cache of pages."""
    for name in names:
        folder, command = scratch / BUILDS[name][0], BUILDS[name][1]
        for leftover in ("site", ".cache", "resources"):
            shutil.rmtree(folder / leftover, ignore_errors=True)
        cost = measure(folder, command)
        yield name, cost
        if name in (MATERIAL, HUGO):
            yield INDEXED(name), cost.then(measure(folder, PAGEFIND))


def until(happened: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if happened():
                return
        except OSError:
            pass
        time.sleep(0.02)
    sys.exit("The server did not answer in time.")


@contextmanager
def served(folder: Path, program: str, file: Path) -> Iterator[Callable[[], float]]:
    """Gives a function that edits `file`, and times how long its page takes to show that."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    original, edits = file.read_text("utf-8"), itertools.count()

    def shows(word: str) -> Callable[[], bool]:
        return lambda: word.encode() in urlopen(f"http://{address}/{EDITED}").read()

    def edit() -> float:
        word = f"Edit{next(edits)}gun"
        # A save may fall anywhere between two of the server's looks.
        time.sleep(1 + POLLING * random.random())
        start = time.perf_counter()
        file.write_text(original.replace("Railgun", word), "utf-8")
        until(shows(word))
        return time.perf_counter() - start

    call = (*PYTHON, program, "serve", "-a", address)
    with subprocess.Popen(call, cwd=folder, stderr=subprocess.DEVNULL) as server:
        try:
            until(shows("Railgun"))
            yield edit
        finally:
            server.send_signal(2)
    file.write_text(original, "utf-8")


def make_books(scratch: Path, times: int, *options: str) -> None:
    # In a process of its own: a child's peak memory is never less than its parent's was.
    maker = Path(__file__).with_name("books.py")
    subprocess.run((sys.executable, maker, scratch, str(times), *options), check=True)


def print_costs(title: str, costs: Mapping[str, Cost]) -> None:
    print(f"\n| {title} | CPU s | Wall s | Peak MB | Output MB |\n|---|--:|--:|--:|--:|")
    for name, it in costs.items():
        print(f"| {name} | {it.cpu:.2f} | {it.wall:.2f} | {it.memory:.0f} | {it.output:.0f} |")
    print()


def compare_builds(scratch: Path, runs: int) -> None:
    names = [name for name in BUILDS if name != HUGO or shutil.which("hugo")]
    if HUGO not in names:
        print("Hugo is not on the PATH, so it is left out.")
    measure(scratch / "lean", BUILD)  # Fills the Pyodide cache, and Python's own.
    rounds = [dict(one_round(scratch, names)) for _ in range(runs)]
    costs = {
        name: Cost(*map(statistics.median, zip(*(astuple(it[name]) for it in rounds), strict=True)))
        for name in rounds[0]
    }
    print_costs(f"{len(list(scratch.glob('stock/docs/**/*.md')))} pages", costs)
    for one, other in (pair for pair in RATIOS if pair[1] in costs):
        ratios = [each[one].cpu / each[other].cpu for each in rounds]
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"- {one} / {other}: {statistics.median(ratios):.2f} × CPU ({spread})")


def compare_edits(scratch: Path, runs: int) -> None:
    """The servers take turns, so that a slow minute slows them all."""
    times: dict[str, list[float]] = {MATERIAL: [], OURS: [], LEAN: []}
    with ExitStack() as servers:
        page = scratch / "stock/docs" / EDITED / "index.md"
        edits = {MATERIAL: servers.enter_context(served(scratch / "stock", "mkdocs", page))}
        for name in (OURS, LEAN):
            folder = scratch / BUILDS[name][0]
            item = next(folder.glob("data/nogum/*/*/railgun.yml"))
            edits[name] = servers.enter_context(served(folder, "rulebook", item))
        # Ours are edited twice as often: the wait for a look is more of their time.
        for name in (OURS, LEAN, MATERIAL, OURS, LEAN) * runs:
            times[name].append(edits[name]())
    theirs = statistics.median(times[MATERIAL])
    for name in (OURS, LEAN):
        mine = statistics.median(times[name])
        print(f"- {name}, an edit under serve: {mine:.2f} s / {theirs:.2f} s = {mine / theirs:.2f}")


def growth(first: Path, larger: Path, times: int) -> None:
    """The first size is built again just before and after, in case the machine's pace drifts."""
    costs, lines = {}, []
    for name in (OURS, LEAN):
        before, cost, after = (dict(one_round(it, [name]))[name] for it in (first, larger, first))
        costs[name] = cost
        means = {key: (it + vars(after)[key]) / 2 for key, it in vars(before).items()}
        grown = ", ".join(f"{key} {vars(cost)[key] / it:.1f} ×" for key, it in means.items())
        lines.append(f"- {name}, against the first size: {grown}")
    print_costs(f"Items × {times}", costs)
    print("\n".join(lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sizes = "Copies of each item. The rivals build only the first size."
    parser.add_argument("--sizes", type=int, nargs="+", default=[1, 10], help=sizes)
    parser.add_argument("--runs", type=int, default=3, help="Each figure is their median.")
    options = parser.parse_args()
    # pip has compiled the others' modules; ours are compiled by their first run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch:
        make_books(Path(scratch), options.sizes[0], "--rivals")
        compare_builds(Path(scratch), options.runs)
        compare_edits(Path(scratch), options.runs)
        for times in options.sizes[1:]:
            with tempfile.TemporaryDirectory() as larger:
                make_books(Path(larger), times)
                growth(Path(scratch), Path(larger), times)


if __name__ == "__main__":
    main()
