"""Real Chromium, for the tests and the benchmarks."""

import shutil

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1360, "height": 860}}
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The same engine without a window's furniture, and no optimising of Pyodide for a page that
# lives two seconds. Together they halve a test's CPU time, so the benchmarks use neither.
LEAN_NAME, LEAN_FLAG = "chromium-headless-shell", "--js-flags=--liftoff-only"


def launch(playwright, lean=False):
    """The Chromium on PATH, else Playwright's own. With neither, this fails: nothing is skipped."""
    return playwright.chromium.launch(**launch_options(lean))


def launch_options(lean):
    names = (LEAN_NAME, *NAMES) if lean else (*NAMES, LEAN_NAME)
    return {
        "executable_path": next(filter(None, map(shutil.which, names)), None),
        "args": ["--disable-quic", "--disable-gpu", *[LEAN_FLAG] * lean],
    }


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
