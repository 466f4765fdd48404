"""How long each tool takes to answer once Python is loaded. `browser.py` runs this."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext, Page

from books import ROOT

SCRIPT = Path(__file__).with_name("actions.js")
ACTIONS = 30
VISITS = 3
ROLL = "[data-action=roll]"
ANY_FIELD = "form :is(select, [type=checkbox], [data-step])"
MOVE = ".moves .primary"
SHEETS = ("[data-action=share]", "[type=file]", "[data-action=export]", "[data-sheets]")
BUILDING = (
    '[data-key^="skills="]',
    "[data-key=name]",
    "[data-editor] select",
    "[data-editor] .adds",
    "[data-editor] [type=search]",
    ".builder-picker button",
    *SHEETS,
    "[data-key=undo]",
)


@dataclass(frozen=True)
class Routine:
    """Each selector in turn gives a control to work. `opening` loads Python, and is not timed.

    `prepare` gets the page and the site's address first, to store what the tool will open on.
    """

    page: str
    opening: tuple[str, ...]
    selectors: tuple[str, ...]
    sheet: str = ""
    prepare: Callable[[Page, str], None] | None = None


def _case(game: str) -> str:
    """The longest of the game's own sheets."""
    return max((it.read_text("utf-8") for it in ROOT.glob(f"data/{game}/cases/*.yml")), key=len)


def _campaign(page: Page, site: str) -> None:
    """Four heroes, and one foe in the cast."""
    page.goto(f"{site}en/nogum/campaign/?card=first-gear")
    for case in ("case-a", "case-b", "rivet", "viper"):
        page.select_option("[name=member]", f"book:{case}")
        page.click("[data-action=add-member]")
    page.goto(f"{site}en/nogum/cast/")
    page.click("[data-action=add-foe]")


def _battle(page: Page, site: str, *joining: tuple[int, str, int]) -> None:
    _campaign(page, site)
    page.goto(f"{site}en/nogum/combat/")
    page.click(".roster > summary")
    for team, name, count in joining:
        page.select_option("[name=newcomer]", label=name)
        page.select_option("[name=count]", str(count))
        page.click(f"[data-action=join][data-team='{team}']")
        page.wait_for_selector(f"[data-team='{team}'] legend:has-text('×{count}')")


def _band(page: Page, site: str) -> None:
    _battle(page, site, (1, "Foe", 12))


def _armies(page: Page, site: str) -> None:
    """The most that a fight holds, all with full sheets."""
    _battle(page, site, (0, "“Nobody”", 12), (1, "“Nobody”", 16))


SETTING_UP = (
    '[name^="sheet:"]',
    '[name^="weapon:"]',
    "[data-action=mark]",
    "[data-action=initiative]",
    ".set-up select",
    "[data-action=undo]",
)
BATTLE = (MOVE, MOVE, MOVE, MOVE, "[data-action=undo]")
PARTY = (".hero [data-action=mark]", "[data-action=experience]", "[name=name]", "[name^=ceiling]")
CAST = ("[name^=new-]:not([type=text])", "[data-action=add-foe]", "[name^=kind]")
ITEM = ("[type=radio]", '[name="name.en"]', "[data-add]", "[data-start]", "[data-action=load]")
CARD = ("[data-design] [data-step]", "[name=reading]", '[name="name.en"]', ROLL, "[data-compare]")
NOVA = ("form select", "[name=name]", "[data-action=add-perk]", "[data-action=undo]", *SHEETS)
QUESTIONS = ('[name="q0-0"]', '[name="q1-0"]')
BUNDLED = {
    "NOGUM's roller": Routine("nogum/roller", (ROLL,), (ROLL, ANY_FIELD)),
    "Accelerated's roller": Routine("accelerated/roller", (ROLL,), (ROLL, ANY_FIELD)),
    "Nova's roller": Routine("nova/roller", (ROLL,), (ROLL, ANY_FIELD)),
    "NÉMESIS's roller": Routine("nemesis/roller", (ROLL,), (ROLL, ANY_FIELD)),
    "Combat, a move": Routine("nogum/combat", (MOVE,), (MOVE,)),
    "Combat, setting up": Routine("nogum/combat", ("[data-action=mark]",), SETTING_UP),
    "Combat, 4 against 12": Routine("nogum/combat", (MOVE,), BATTLE, prepare=_band),
    "Combat, 16 against 16": Routine("nogum/combat", (MOVE,), BATTLE, prepare=_armies),
    "The campaign": Routine("nogum/campaign", PARTY[:1], PARTY, prepare=_campaign),
    "The cast": Routine("nogum/cast", CAST[:1], CAST, prepare=_campaign),
    "NOGUM's builder": Routine("nogum/builder", BUILDING[:1], BUILDING, _case("nogum")),
    "Accelerated's builder": Routine(
        "accelerated/builder", BUILDING[:1], BUILDING, _case("accelerated")
    ),
    "Nova's builder": Routine("nova/builder", NOVA[:1], NOVA, _case("nova")),
    "NOGUM's workshop": Routine("nogum/workshop", ITEM[:1], ITEM),
    "The card designer": Routine("nogum/card-designer", CARD[:1], CARD),
    "The tone finder": Routine("nogum/tone-finder", QUESTIONS, ("[type=radio]:not(:checked)",)),
}
POOL = """name: {es: Reserva, en: Pool}
inputs: {dice: {min: 1, max: 8, default: 4}, stat: {min: -3, max: 3, default: 0}}
roll: "{dice}d6kh2 + {stat}"
outcomes:
  - {id: miss, name: {es: Fallo, en: Miss}, when: total <= 8}
  - {id: hit, name: {es: Éxito, en: Hit}}
"""
ENTRY = ("[name=kind]", '[name="name.en"]', '[name="notes.en"]')
DECLARED = {
    "A declared roller": Routine("duel/rolls/move", (ROLL,), (ROLL, ANY_FIELD)),
    "A declared workshop": Routine("duel/catalogues/gear/workshop", ENTRY[:1], ENTRY),
}
# A roller that looks its answers up may not start Python itself.
PRELOAD = """async () => {
  const { src } = document.querySelector('script[src$="js/main.js"]');
  (await import(new URL("python.js", src))).preload();
}"""


def _time(page: Page, given: list[object]) -> Any:
    return page.evaluate("given => timeAction(...given)", given)


def _visit(context: BrowserContext, site: str, routine: Routine) -> list[dict[str, Any]]:
    page, rng = context.new_page(), Random(1)
    page.add_init_script(path=SCRIPT)
    page.add_init_script("sessionStorage.cleared ??= localStorage.clear()")
    if routine.prepare:
        routine.prepare(page, site)
    page.goto(f"{site}en/{routine.page}/?seed=1", wait_until="networkidle")

    def timed(selector: str) -> Any:
        control = page.evaluate_handle("given => reach(...given)", [selector, rng.random()])
        return _time(page, [control, rng.random(), routine.sheet])

    for selector in routine.opening:
        page.wait_for_selector(f"rulebook-tool :is({selector}):enabled", state="attached")
        timed(selector)
    page.evaluate(PRELOAD)
    page.wait_for_selector("html[data-ready]", state="attached")
    page.wait_for_selector("[data-state=loading]", state="hidden")
    times = [timed(routine.selectors[n % len(routine.selectors)]) for n in range(ACTIONS)]
    page.close()
    return times


def later_actions(context: BrowserContext, site: str, routines: dict[str, Routine]) -> None:
    """Each visit starts Python afresh and does the same. An action counts at its best of them,
    which drops the machine's noise but not the cost of doing something for the first time."""
    # Round by round, so that a slow minute does not spoil all the visits of one tool.
    rounds = [[_visit(context, site, each) for each in routines.values()] for _ in range(VISITS)]
    for title, *visits in zip(routines, *rounds, strict=True):
        best = [min(each, key=lambda it: it["ms"]) for each in zip(*visits, strict=True)]
        slowest = max(best, key=lambda it: it["ms"])
        calls = ", ".join(f"{name} {ms:.0f}" for name, ms in slowest["calls"]) or "no call"
        print(f"- {title}: median {median(it['ms'] for it in best):.0f} ms", end="")
        print(f", slowest {slowest['ms']:.0f} ms (`{slowest['name']}`: {calls})", flush=True)
