"""How well and how quickly the search answers: `python3 run.py bench search [--misses]`."""

import argparse
import gzip
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from books import ROOT

sys.path.append(str(ROOT / "tests"))
from helpers.chromium import PHONE, launch
from helpers.search.reader import answered, found, questions
from helpers.static_server import PREFIX, Server


def gzipped(site: Path, requests: list[str]) -> int:
    files = {site / each.removeprefix(PREFIX) for each in requests}
    return sum(len(gzip.compress(each.read_bytes())) for each in files if each.is_file())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the tuning half's misses")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "site")
        build = ["-m", "rulebook", "-C", ROOT, "build", "--site-only", "--out", site]
        subprocess.run([sys.executable, *build], check=True)
        with Server(site) as server:
            page = launch(playwright).new_page(**PHONE)
            page.goto(f"{server.url}en/nogum/", wait_until="networkidle")
            server.requests.clear()
            found(page, "how do I run away from a fight")
            page.wait_for_load_state("networkidle")
            print(f"A first question fetches {gzipped(site, server.requests) // 1000} kB gzipped")
            for half in ("tuning", "held-out"):
                # The first round loads the files. In the second, a last space makes each query new.
                asked = questions(half)
                again = [it | {"query": it["query"] + " "} for it in asked]
                rows = [*answered(page, server.url, [*asked, *again])]
                first = [(it, place) for it, place, _ in rows if it in asked]
                times = [time for it, _, time in rows if it in again]
                hits = [sum(0 < (place or 0) <= n for _, place in first) for n in (1, 3, 20)]
                print(
                    f"{half}: of {len(first)}, {hits[0]} first, {hits[1]} in the first three and"
                    f" {hits[2]} listed; median {median(times):.0f} ms, slowest {max(times):.0f} ms"
                )
                for each, place in first if options.misses and half == "tuning" else ():
                    if place not in (1, 2, 3):
                        print(f"  {place or '-':>2} {each['game']}: {each['query']}")


if __name__ == "__main__":
    main()
