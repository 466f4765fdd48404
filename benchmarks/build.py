"""Our site build beside stock Material with Pagefind, and Zensical: `python3 run.py bench`."""

import argparse
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import astuple, dataclass
from pathlib import Path
from urllib.request import urlopen

PYTHON = (sys.executable, "-m")
EDITED = "en/nogum/bazaar/railgun/"
OURS, STOCK, MATERIAL = "rulebook build --site-only", "Material + Pagefind", "Material alone"
PATIENCE = 900


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    memory: float
    output: float


def measure(folder: Path, *commands: tuple[str, ...]) -> Cost:
    """Run commands one after another, with no earlier output and no cache of pages."""
    for leftover in ("site", ".cache"):
        shutil.rmtree(folder / leftover, ignore_errors=True)
    cpu, memory, start = 0.0, 0, time.perf_counter()
    for command in commands:
        with tempfile.TemporaryFile() as log:
            process = subprocess.Popen((*PYTHON, *command), cwd=folder, stdout=log, stderr=log)
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                log.seek(0)
                sys.exit(f"{command} failed:\n{log.read().decode()[-2000:]}")
        cpu, memory = cpu + usage.ru_utime + usage.ru_stime, max(memory, usage.ru_maxrss)
    wall = time.perf_counter() - start
    size = sum(path.stat().st_size for path in folder.glob("site/**/*") if path.is_file())
    return Cost(cpu, wall, memory / 1024, size / 1e6)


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


def edit_latency(folder: Path, program: str, file: Path, runs: int) -> float:
    """The median seconds from saving a file under `serve` until its page shows the change."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def shows(word: str) -> Callable[[], bool]:
        return lambda: word.encode() in urlopen(f"http://{address}/{EDITED}").read()

    original, times = file.read_text("utf-8"), []
    call = (*PYTHON, program, "serve", "-a", address)
    with subprocess.Popen(call, cwd=folder, stderr=subprocess.DEVNULL) as server:
        try:
            until(shows("Railgun"))
            for n in range(runs):
                time.sleep(1)
                start = time.perf_counter()
                file.write_text(original.replace("Railgun", f"Edit{n}gun"), "utf-8")
                until(shows(f"Edit{n}gun"))
                times.append(time.perf_counter() - start)
        finally:
            server.send_signal(2)
    file.write_text(original, "utf-8")
    return statistics.median(times)


def compare(scratch: Path, times: int, runs: int) -> Cost:
    # In a process of its own: a child's peak memory is never less than its parent's was.
    maker = Path(__file__).with_name("books.py")
    subprocess.run((sys.executable, maker, scratch, str(times)), check=True)
    ours, stock = scratch / "ours", scratch / "stock"
    material = ("mkdocs", "build", "--quiet")
    builds = {
        OURS: (ours, ("rulebook", "build", "--site-only")),
        "rulebook check": (ours, ("rulebook", "check")),
        MATERIAL: (stock, material),
        STOCK: (stock, material, ("pagefind", "--site", "site")),
        "Zensical": (stock, ("zensical", "build")),
    }
    measure(*builds[OURS])  # Fills the Pyodide cache, and Python's own.
    rounds = [{name: measure(*each) for name, each in builds.items()} for _ in range(runs)]
    costs = {
        name: Cost(*map(statistics.median, zip(*(astuple(it[name]) for it in rounds), strict=True)))
        for name in builds
    }
    print(f"\n## Items × {times}: {len(list(stock.glob('docs/**/*.md')))} pages\n")
    print("| | CPU s | Wall s | Peak MB | Output MB |\n|---|--:|--:|--:|--:|")
    for name, cost in costs.items():
        print(f"| {name} | " + " | ".join(f"{each:.1f}" for each in astuple(cost)) + " |")
    print()
    for one, other in ((OURS, STOCK), (OURS, "Zensical"), ("rulebook check", MATERIAL)):
        cpu, wall = costs[one].cpu / costs[other].cpu, costs[one].wall / costs[other].wall
        print(f"- {one} / {other}: {cpu:.2f} × CPU, {wall:.2f} × wall")
    mine = edit_latency(ours, "rulebook", next(ours.glob("data/nogum/*/*/railgun.yml")), runs)
    theirs = edit_latency(stock, "mkdocs", stock / "docs" / EDITED / "index.md", runs)
    print(f"- An edit under serve: {mine:.2f} s / {theirs:.2f} s = {mine / theirs:.2f} ×")
    return costs[OURS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1, 10])
    parser.add_argument("--runs", type=int, default=3, help="Each figure is their median.")
    options = parser.parse_args()
    # pip has compiled the others' modules; ours are compiled by their first run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    costs = []
    for times in options.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            costs.append(compare(Path(scratch), times, options.runs))
    if len(costs) > 1:
        growth = (f"{key} {vars(costs[-1])[key] / it:.1f} ×" for key, it in vars(costs[0]).items())
        print(f"\nOur build, from the first size to the last: {', '.join(growth)}")


if __name__ == "__main__":
    main()
