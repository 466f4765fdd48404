"""Working the character builder as a player does."""

import json

from playwright.sync_api import expect

from helpers.commands import ROOT, findings

SAVED = (
    "Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes(':sheet:')))"
)


def faults(root):
    """What `check` finds, but for the warnings that a typed text awaits translation."""
    awaited = ("missing-language", "warning")
    return [each for each in findings(root) if (each["code"], each["severity"]) != awaited]


class Builder:
    def __init__(self, page):
        self.page = page
        self.tool = page.locator("[data-tool=builder]")
        self.message = self.tool.locator("[data-state=message]")
        self.sheet = self.tool.locator(".sheet")
        self.findings = self.tool.locator("[data-finding]")

    def settle(self):
        """Wait until the engine has caught up with everything asked of it."""
        self.tool.locator(".builder:not([data-working]) > [aria-busy=false]").wait_for(
            timeout=90_000
        )
        return self

    def button(self, name, within=None):
        return (within or self.tool).get_by_role("button", name=name, exact=True)

    def step(self, name):
        step = self.tool.locator(f'[data-key="{name}:step"]')
        if step.get_attribute("open") is None:
            step.locator("> summary").click()
        return step

    def add(self, label, within):
        """Press an “Add” button, and return the row that then has the focus."""
        self.button(label, within).first.click()
        key = self.page.locator(".builder-row:focus-within").last.get_attribute("data-key")
        return self.tool.locator(f'[data-key="{key}"]')

    def name(self, text):
        self.tool.locator("[data-key=name]").fill(text)

    def buy_skills(self, *names):
        for name in names:
            self.step("skills").locator(
                "label", has=self.page.get_by_text(name, exact=True)
            ).click()

    def buy_item(self, query, name, add="Add"):
        self.step("gear").get_by_role("searchbox").fill(query)
        self.button(f"{add}: {name}").click()
        row = self.tool.get_by_role("group", name=name, exact=True)
        expect(row).to_be_visible()
        return row

    def purses(self):
        return self.settle().tool.locator("[data-purse] b").all_inner_texts()

    def codes(self):
        return self.settle().findings.evaluate_all("all => all.map((it) => it.dataset.finding)")

    def listed(self):
        return self.tool.locator("[data-sheets] option").all_text_contents()

    def export(self):
        """The file's name and text."""
        with self.page.expect_download(timeout=90_000) as download:
            self.tool.locator("[data-action=export]").click()
        return download.value.suggested_filename, download.value.path().read_text("utf-8")

    def load(self, data, name="sheet.yml"):
        data = data.encode() if isinstance(data, str) else data
        with self.page.expect_file_chooser() as chooser:
            self.tool.locator("[data-action=import]").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        return self.settle()

    def share(self):
        self.tool.locator("[data-action=share]").click()
        return self.settle().tool.locator("[data-link] input").input_value()

    def stored(self):
        return self.page.evaluate(SAVED)

    def saved(self):
        return [json.loads(text)["sheet"] for _, text in sorted(self.stored().items())]

    def restart_with(self, entries):
        self.page.evaluate("(entries) => Object.assign(localStorage, entries)", entries)
        self.page.reload()
        return self.settle()


def shipped(game):
    return sorted((ROOT / "data" / game / "cases").glob("*.yml"))
