"""Every kind of page: WCAG 2.2 AA by axe-core, and no sideways scroll on a phone."""

import shutil
import subprocess
import tarfile

import pytest
from playwright.sync_api import expect

from helpers.chromium import DESKTOP, PHONE, scrolls_sideways
from helpers.play.campaign_page import add_heroes, go

AXE = "axe-core@4.14.1"
AUDIT = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""
KINDS = (
    "",
    "downloads/",
    "nope/",
    "?q=katana",
    "nogum/",
    "nogum/tone/",
    "nogum/danger/",
    "nogum/cards/",
    "nogum/glossary/",
    "nogum/recipes/",
    "nogum/recipes/vikings/",
    "nogum/cases/rivet/",
    "nogum/blank-sheet/",
    "nogum/quick-reference/",
    "nogum/bazaar/settings/capes/",
    "nogum/bazaar/gas-mask/",
    "accelerated/rules/",
    "nova/rolling/",
    "nemesis/odds/",
)
UNFOLD = """document.querySelectorAll("details:not(:has(rulebook-tool))")
  .forEach((each) => (each.open = true))"""


@pytest.fixture(scope="session")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run([shutil.which("npm"), "pack", "--silent", AXE], cwd=folder, check=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as package:
        return package.extractfile("package/axe.min.js").read().decode()


def audit(page, axe):
    """From the top: axe finds a control too small when it is scrolled half under the header."""
    page.evaluate(UNFOLD)
    page.evaluate("scrollTo(0, 0)")
    page.evaluate(axe)
    return page.evaluate(AUDIT)


@pytest.mark.parametrize(
    ("lang", "device", "scheme"), [("es", PHONE, "light"), ("en", DESKTOP, "dark")]
)
def test_axe_finds_no_violation(visit, server, book, axe, lang, device, scheme):
    tools = [each.path for each in book.editions[lang].pages if each.role == "tool"]
    page, found = visit(f"{lang}/", device, color_scheme=scheme), {}
    for path in (*KINDS, *tools):
        response = page.goto(f"{server.url}{lang}/{path}", wait_until="networkidle")
        assert response.ok or path == "nope/", path
        expect(page.locator("[data-state=loading]:visible")).to_have_count(0, timeout=90_000)
        found[path] = audit(page, axe)
    assert not "\n".join(f"{path} {each}" for path in found for each in found[path])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation_after_a_roll_or_in_the_menu(visit, axe, scheme):
    page = visit("es/nogum/roller/", color_scheme=scheme, reduced_motion="reduce")
    page.click("[data-action=roll]")
    page.wait_for_selector("[data-outcome]")
    assert page.evaluate("document.getAnimations().length") == 0
    assert audit(page, axe) == []
    page.click(".md-header [for=__drawer]")
    assert audit(page, axe) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation_in_a_builder_or_a_fight_under_way(visit, server, axe, scheme):
    page = visit("es/nogum/builder/?case=rivet", color_scheme=scheme, reduced_motion="reduce")
    expect(page.locator("[data-tool=builder]")).to_contain_text("12 de 12", timeout=90_000)
    assert audit(page, axe) == []
    assert not scrolls_sideways(page)
    page.goto(f"{server.url}en/nogum/combat/?seed=3")
    page.get_by_role("button", name="Attack at").click()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled(timeout=90_000)
    assert audit(page, axe) == []
    assert not scrolls_sideways(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation_in_a_campaign_its_cast_or_its_fight(visit, axe, scheme):
    page = visit("es/nogum/campaign/?recipe=4", color_scheme=scheme, reduced_motion="reduce")
    add_heroes(page, "book:case-a", "book:nobody")
    expect(page.locator("[data-left]")).to_have_count(2)
    assert audit(page, axe) == []
    go(page, "es/nogum/cast/").check("[name=new-sphere][value=social]")
    page.click("[data-action=add-foe]")
    expect(page.locator(".verdict")).to_have_count(2)
    assert audit(page, axe) == []
    page.click(".role a.button")
    expect(page.locator("[data-team='1'] legend").first).to_have_text("Enemigo")
    page.check("[name=area]")
    page.click(".estimate > summary")
    page.wait_for_selector("[data-estimate]")
    assert audit(page, axe) == []
    assert not scrolls_sideways(page)


@pytest.mark.parametrize(
    ("path", "taps", "result"),
    [
        ("workshop/?item=armoured-car", ("[value=limited]", "[data-add=companion]"), ".card"),
        ("workshop/", ("[name=harm][value=reaper]", "[value=max-1]"), "[data-action=excuse]"),
        ("card-designer/", ("[value=sum]", "[data-action=roll]"), "[data-outcome]"),
        ("tone-finder/", ("[name=q0-0][value=high]", "[value=medium]"), "[data-result=epic]"),
    ],
)
def test_axe_finds_no_violation_while_making_something(visit, axe, path, taps, result):
    page = visit(f"es/nogum/{path}", reduced_motion="reduce")
    for each in taps:
        page.click(each)
    page.wait_for_selector(result)
    assert page.evaluate("document.getAnimations().length") == 0
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert (audit(page, axe), scrolls_sideways(page)) == ([], False)


@pytest.mark.parametrize("lang", ["es", "en"])
def test_no_page_scrolls_sideways_at_390_px(visit, server, book, lang):
    pages = book.editions[lang].pages
    items = [each for each in pages if each.role == "entry" and each.name.startswith("bazaar/")]
    longest = sorted(items, key=lambda it: max(map(len, it.title.split())))[-10:]
    names = {each.name for each in items}
    page, wide = visit(f"{lang}/"), []
    for each in (*longest, *(it for it in pages if it.name not in names)):
        page.goto(f"{server.url}{lang}/{each.path}")
        page.evaluate(UNFOLD)
        wide += [each.path] * scrolls_sideways(page)
    assert wide == []
