"""A cold visit as far as its first roll, and what that fetched. The benchmark uses it too."""

import gzip
import re
from dataclasses import dataclass, field

from playwright.sync_api import expect

PYTHON = re.compile(r"pyodide|engine\.zip|/worker\.js")
# Marks the moment, so that what loads behind a roll is told from what the roll needed.
WATCH = """result => new MutationObserver(() => (window.rolledAt ??= performance.now()))
  .observe(result, { childList: true })"""
FETCHED = """() => performance.getEntries()
  .filter((it) => ["navigation", "resource"].includes(it.entryType))
  .filter((it) => it.startTime <= rolledAt || it.name.endsWith(".woff2"))
  .map((it) => it.name)"""
# Its odds run to hundreds of digits, so its 2,000 combinations cannot all be listed.
HORDE = """name: Horde
inputs: {dice: {min: 1, max: 40, default: 20}, foes: {min: 1, max: 50, default: 9}}
roll: "{dice}d10!>=8"
outcomes: [{id: won, name: Won, when: total > foes}, {id: lost, name: Lost}]
"""


@dataclass(frozen=True)
class FirstRoll:
    """`chosen` is what the player sets before tapping, by each control's name."""

    path: str
    tool: str = "roller"
    chosen: dict[str, str] = field(default_factory=dict)


BUNDLED = {
    "NOGUM's roller": FirstRoll(
        "es/nogum/roller/", chosen={"card": "tragedy", "bonus": "3", "difficulty": "hard"}
    ),
    "Accelerated's roller": FirstRoll(
        "es/accelerated/roller/", chosen={"card": "terror", "bonus": "-7"}
    ),
    "Nova's roller": FirstRoll(
        "es/nova/roller/", chosen={"attribute": "S", "talent": "E", "advantages": "1"}
    ),
    "NÉMESIS's roller": FirstRoll(
        "es/nemesis/roller/", chosen={"dice": "8", "difficulty": "4", "experts": "1", "trumps": "1"}
    ),
    "The roller in a chapter": FirstRoll("es/nogum/tone/", chosen={"card": "epic"}),
    "A card's button": FirstRoll("es/nogum/cards/", "card-roll", {"bonus": "2"}),
    "A mode's button": FirstRoll("es/accelerated/mission/", "card-roll"),
    "A table's button": FirstRoll("es/nogum/problem-tables/", "table-die"),
}


def choose(tool, chosen):
    for name, value in chosen.items():
        control = tool.locator(f"[name={name}]").first
        if control.evaluate("it => 'options' in it"):
            control.select_option(value)
        else:
            control.fill(value)


def roll_first(page, server, case):
    """Rolls on a new `page`, and gives the paths of what was fetched until the dice showed."""
    page.goto(server.url + case.path)
    tool = page.locator(f"[data-tool={case.tool}]").first
    result = tool.locator("[data-result], .result").first
    result.evaluate(WATCH)
    choose(tool, case.chosen)
    if case.tool == "roller":
        expect(tool.locator("[data-chance]").first).to_be_visible()
    tool.locator("[data-action^=roll]").first.click()
    expect(result).not_to_be_empty()
    page.evaluate("document.fonts.ready.then(() => {})")
    return {each.removeprefix(server.url).partition("?")[0] for each in page.evaluate(FETCHED)}


def gzipped(folder, paths):
    """The bytes of those files of the site, each gzipped as a host would."""
    files = (folder / re.sub("(^|/)$", r"\1index.html", path, count=1) for path in paths)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.exists())
