"""Working the campaign's page as a GM does."""

import json

from playwright.sync_api import expect

MESSAGE = "[data-state=message]"


def go(page, path):
    """Another page of the same site, in the same tab."""
    page.goto(page.url.split("/en/")[0].split("/es/")[0] + f"/{path}")
    return page


def step(page, name):
    fold = page.locator(f"[data-step-name={name}]")
    if fold.get_attribute("open") is None:
        fold.locator("> summary").click()
    return fold


def add_heroes(page, *sources):
    for source in sources:
        before = page.locator(".hero").count()
        page.select_option("[name=member]", source)
        page.click("[data-action=add-member]")
        expect(page.locator(".hero")).to_have_count(before + 1)


def stored(page, prefix):
    """The values under the names that start so, in the order of their names."""
    entries = sorted(page.evaluate("Object.entries(localStorage)"))
    return [json.loads(text) for key, text in entries if key.startswith(f"rulebook:{prefix}")]


def put(page, name, value):
    text = value if isinstance(value, str) else json.dumps(value)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"rulebook:{name}", text])


def double_tap(page, selector):
    """Two touches on one spot of the screen, whatever is there by the second."""
    target = page.locator(selector).first
    expect(page.locator("[data-tap-cover]")).to_be_hidden()
    target.hover()
    box = target.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(60)
