"""Real Chromium, for the tests and the benchmarks."""

import shutil

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1360, "height": 860}}
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def launch(playwright):
    """The Chromium on PATH, else Playwright's own. With neither, this fails: nothing is skipped."""
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, NAMES)), None),
        args=["--disable-quic", "--disable-gpu"],
    )


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
