"""One way to work a page in any browser. Each step waits for the page, as a person would."""

import time

from playwright.sync_api import Error as PlaywrightError
from selenium.common.exceptions import WebDriverException

PATIENCE = 90
# Says only that Material's observers will hear of a change of size one frame later.
HARMLESS = "ResizeObserver loop"
# WebDriver reports no script's errors in WebKit, so each look at a page also listens for them.
LOOK = """([selector, name]) => {
  if (!window.uncaught) {
    window.uncaught = [];
    addEventListener("error", (event) => uncaught.push(event.message));
    addEventListener("unhandledrejection", (event) => uncaught.push(String(event.reason)));
  }
  const value = (it) => name.startsWith("data-") ? it.getAttribute(name) : it[name];
  const found = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const loaded = document.readyState === "complete" && !window.replaced;
  return [uncaught.splice(0), loaded ? found.map(value) : null];
}"""
# Where a finger would land on it, or nothing if something else is there. WebDriver alone would
# leave it under the sticky bar, or press while a drawer still slides.
REACH = """(selector) => {
  const it = document.querySelector(selector);
  const box = it?.getClientRects()[0];
  const spot = box && [box.left + box.width / 2, box.top + box.height / 2];
  if (spot && it.contains(document.elementFromPoint(...spot))) return spot;
  it?.scrollIntoView({ block: "center", behavior: "instant" });
}"""


class Reader:
    """`page` is Playwright's, or a `Tab`. Selectors are CSS, and match only what is drawn."""

    def __init__(self, page, serve):
        self.page, self._serve = page, serve
        self.server = None

    def arrive(self, site, path):
        """A new server is a new origin, for which the browser has stored nothing."""
        self.server = self._serve(site)
        self.open(path)

    def open(self, path):
        self._replace(lambda: self.page.goto(self.server.url + path))

    def reload(self):
        self._replace(self.page.reload)

    def leave(self):
        """So that nothing still loads when the server stops."""
        try:
            self._look("html", "lang")
        finally:
            self.page.goto("about:blank")

    def click(self, selector):
        self.read("[data-tap-cover]", "hidden", until=all)
        self.page.click(self._usable(selector))

    def type(self, selector, text):
        self.page.type(self._usable(selector), text)

    def choose(self, selector, value):
        self.page.select_option(self._usable(selector), value)

    def read(self, selector, name="textContent", until=bool):
        """A property or a `data-` attribute of each match, once `until` accepts their list."""
        for _ in _tries():
            try:
                found = self._look(selector, name)
            except (PlaywrightError, WebDriverException) as error:
                found = error  # One page is giving way to another.
            if isinstance(found, list) and until(found):
                return found
        raise AssertionError(f"The {name} of {selector} is still {found!r}")

    def expect(self, selector, wanted, name="textContent"):
        self.read(selector, name, lambda found: found == [str(each) for each in wanted])

    def expect_address(self, path):
        self.expect("html", [self.server.url + path], "baseURI")

    def scrolls_sideways(self):
        return self.page.evaluate("() => document.documentElement.scrollWidth > innerWidth")

    def _look(self, selector, name):
        errors, found = self.page.evaluate(LOOK, [selector, name])
        errors = [each for each in errors if not each.startswith(HARMLESS)]
        assert not errors, f"A script failed: {errors}"
        return found

    def _replace(self, navigate):
        """WebKit's driver may return while the old page is still there."""
        self.page.evaluate("() => { window.replaced = true; }")
        navigate()
        self.read("html", "lang")

    def _usable(self, selector):
        selector = f":is({selector}):not(:disabled)"
        self.read(selector, "tagName")
        before = None
        for _ in _tries():
            spot = self.page.evaluate(REACH, selector)
            if spot and spot == before:
                return selector
            before = spot
        raise AssertionError(f"{selector} is covered, or keeps moving")


def _tries():
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        yield
        time.sleep(0.1)
