import base64
import json
import zlib
from urllib.parse import parse_qs, urlsplit

import yaml
from playwright.sync_api import expect

from helpers.awkward_texts import TYPED
from helpers.catalogues.translation_boxes import unfolded
from helpers.chromium import DESKTOP, scrolls_sideways
from helpers.commands import ROOT, edit, findings, run, write
from helpers.small_bazaar import BAZAAR, small_bazaar
from rulebook.book.workspace import Workspace
from rulebook.games.nogum.data import ITEMS

BATON = """
name: {es: Porra de arco, en: Arc baton}
category: weapon
access: 0
attack: {damage: 2, dodge: partial, soak: none}
effects:
  - kind: bonus
    amount: 2
    adjustment: limited
    for: {es: Intimidar a oscuras, en: Intimidating in the dark}
price: {points: 2, keys: 1}
notes: {es: Zumba antes de tocar., en: It hums before it lands.}
"""
VERDICT = "[data-verdict]"


def field(page, name):
    return unfolded(page.locator(f"[data-tool=workshop] [name='{name}']"))


def choose(page, name, value):
    page.tap(f"label:has([name='{name}'][value='{value}'])")


def shown(page):
    """The file, once the tool has caught up."""
    expect(page.locator("[data-working]")).to_have_count(0)
    return page.text_content("[data-yaml]")


def remarks(page):
    shown(page)
    return page.locator("[data-code]").evaluate_all("all => all.map(it => it.dataset.code)")


def test_the_arc_baton_is_made_by_thumb_and_passes_the_check(visit, server, copy):
    server.requests.clear()
    page = visit("en/nogum/workshop/", permissions=["clipboard-read", "clipboard-write"])
    page.wait_for_load_state("networkidle")
    assert not [path for path in server.requests if "pyodide" in path or "engine" in path]
    page.get_by_label("Name (English)").fill("Arc baton")
    assert remarks(page) == []
    field(page, "name.es").fill("Porra de arco")
    field(page, "setting").select_option("neon-city")
    for name, value in (("harm", 2), ("attack.dodge", "partial"), ("attack.soak", "none")):
        choose(page, name, value)
    page.tap("[data-add=bonus]")
    page.get_by_label("Amount: 1 more").tap()
    choose(page, "effects.0.adjustment", "limited")
    wanted = yaml.safe_load(BATON)
    for lang in ("es", "en"):
        field(page, f"effects.0.for.{lang}").fill(wanted["effects"][0]["for"][lang])
        field(page, f"notes.{lang}").fill(wanted["notes"][lang])
    with page.expect_download() as download:
        page.tap("[data-action=download]")
    assert yaml.safe_load(download.value.path().read_text("utf-8")) == wanted
    expect(page.locator(VERDICT)).to_contain_text("2 points and 1 Key")
    expect(page.locator("[data-tally] tbody tr")).to_have_count(5)
    expect(page.locator("[data-similar] .card")).to_have_count(4)
    expect(page.locator("[data-action=github]")).to_be_visible(
        visible=bool(page.get_attribute("html", "data-repo"))
    )
    assert not scrolls_sideways(page)

    page.tap("[data-action=copy]")
    expect(page.locator("[data-state=message]")).to_have_text("The file is copied.")
    assert page.evaluate("navigator.clipboard.readText()") == shown(page)
    file = page.text_content("[data-path] code")
    assert file == f"{BAZAAR}/neon-city/{download.value.suggested_filename}"
    download.value.save_as(copy / file)
    assert (file.endswith("/arc-baton.yml"), findings(copy)) == (True, [])

    page.reload()
    expect(page.locator(VERDICT)).to_contain_text("2 points and 1 Key")
    assert yaml.safe_load(shown(page)) == wanted


def test_armour_is_given_the_protection_that_combat_uses(visit):
    page = visit("en/nogum/workshop/")
    field(page, "name.es").fill("Peto de corcho")
    field(page, "name.en").fill("Cork breastplate")
    page.get_by_label("It protects its wearer").tap()
    assert remarks(page) == ["empty-protection"]
    page.get_by_label("Fixed soak: 1 more").tap()
    page.get_by_label("Dodge bonus: 1 less").tap()
    when = {"es": "contra golpes", "en": "against blows"}
    for lang, text in when.items():
        field(page, f"protection.when.{lang}").fill(text)
    wanted = {"fixed_soak": 1, "dodge_bonus": -1, "when": when}
    assert remarks(page) == ["unpaid-protection"]
    expect(page.locator("[data-findings]")).to_contain_text("Press “Add the missing effects”.")
    page.tap("[data-add=bonus]")
    assert (yaml.safe_load(shown(page))["protection"], remarks(page)) == (wanted, [])
    assert not scrolls_sideways(page)
    page.get_by_label("It protects its wearer").tap()
    assert "protection" not in yaml.safe_load(shown(page))
    page.get_by_label("It protects its wearer").tap()
    assert yaml.safe_load(shown(page))["protection"] == wanted


def test_the_loading_notice_does_not_swallow_the_first_click(visit):
    page = visit("en/nogum/workshop/")
    reaper = page.locator("[name=harm][value=reaper]")
    expect(reaper).to_be_enabled()
    reaper.evaluate("(it) => scrollBy(0, it.getBoundingClientRect().bottom - innerHeight + 30)")
    reaper.click(delay=200)
    assert reaper.is_checked()


def test_an_item_opens_from_its_page_and_comes_back_unchanged(visit, shelf, tmp_path):
    page = visit("es/nogum/bazaar/railgun/", DESKTOP)
    page.click("text=Abrir en el taller")
    expect(page.locator(VERDICT)).to_have_text("3 Llaves · listo")
    # One item for each field that any item states, whether or not the form shows it.
    samples, reader = {}, Workspace(ROOT).shelf
    for entry in shelf.all(ITEMS).values():
        samples |= {path[-1]: entry for path in entry.places if path}
    for entry in {each.id: each for each in samples.values()}.values():
        page.select_option("[data-start]", entry.id)
        page.click("[data-action=load]")
        field(page, "name.es").press("Space")
        field(page, "name.es").fill(entry.value.name["es"])
        file = write(tmp_path / "item.yml", shown(page))
        assert reader.read(ITEMS, file, "item.yml").value == entry.value
        assert (remarks(page), page.text_content("[data-path] code")) == ([], entry.file)
    page.select_option("[data-start]", "")
    page.click("[data-action=load]")
    expect(field(page, "name.es")).to_have_value("")
    page.go_back()
    expect(field(page, "name.es")).to_have_value(entry.value.name["es"])


def test_text_stays_text_and_the_keyboard_keeps_its_place(visit):
    page = visit("en/nogum/tally/", DESKTOP)
    page.click("summary:has-text('Price an item')")
    expect(page.locator("[data-add=permit]")).to_be_enabled()
    page.locator("[data-add=permit]").press("Enter")
    expect(page.locator("fieldset.effect")).to_be_focused()
    for text in TYPED:
        for name in ("name.es", "name.en", "effects.0.for.es", "effects.0.for.en"):
            field(page, name).fill(text)
        assert yaml.safe_load(shown(page))["name"] == {"es": text, "en": text}
        assert f"{text}: one lasting permit" in page.text_content("[data-tally]")
        assert remarks(page) == []
        expect(field(page, "effects.0.for.en")).to_be_focused()
    page.locator("[data-action=remove]").press("Enter")
    expect(page.locator("[data-add=permit]")).to_be_focused()
    page.locator("[data-action=undo]").press("Enter")
    expect(field(page, "effects.0.for.en")).to_have_value(TYPED[-1])
    expect(page.locator("[data-action=undo]")).to_be_hidden()

    field(page, "name.en").fill("Railgun")
    assert remarks(page) == ["duplicate-id"]
    page.locator("[data-action=go]").press("Enter")
    page.keyboard.type("toy-railgun")
    assert remarks(page) == ["likely-duplicate"]
    page.locator("[data-action=excuse]").press("Enter")
    assert yaml.safe_load(shown(page))["distinct_from"] == ["railgun"]
    expect(page.locator("[data-findings]")).to_be_focused()


def test_github_opens_with_the_file_in_it(serve, visit, tmp_path):
    root, repo = small_bazaar(tmp_path / "book"), "https://github.com/example/book"
    edit(root / "mkdocs.yml", "theme:", f"repo_url: {repo}\nedit_uri: edit/trunk/\ntheme:")
    assert run("build", "--site-only", "--out", tmp_path / "site", root=root).exit_code == 0
    server = serve(tmp_path / "site")
    page = visit(f"{server.url}en/nogum/workshop/?item=wings")
    link = page.locator("[data-action=github]")
    expect(link).to_have_attribute("href", f"{repo}/edit/trunk/{BAZAAR}/city/wings.yml")
    field(page, "name.en").fill("Fins & gills #2")
    text, address = shown(page), urlsplit(link.get_attribute("href"))
    assert address.path == "/example/book/new/trunk"
    file = f"{BAZAAR}/city/fins-gills-2.yml"
    assert parse_qs(address.query) == {"filename": [file], "value": [text]}
    field(page, "notes.en").fill("Very long. " * 600)
    expect(link).to_have_attribute("href", f"{repo}/new/trunk?filename={file}")
    expect(page.locator("[data-github-step]")).to_contain_text("paste")
    page.goto(f"{server.url}en/nogum/workshop/?item=nothing")
    expect(page.locator("[data-state=message]")).to_contain_text("no item “nothing”")


def test_a_failure_of_the_engine_is_put_into_words(visit):
    page = visit("en/nogum/workshop/")
    expect(field(page, "name.en")).to_be_enabled()
    page.locator("[data-tool=workshop]").evaluate(
        "(tool) => tool.call('rulebook.games.nogum.engine.tools.workshop', 'review', {})"
        ".catch(() => {})"
    )
    assert "could not work with that" in page.text_content("[data-state=message]")


def test_a_draft_follows_the_language_and_travels_in_a_link(visit):
    page, name = visit("en/nogum/workshop/?item=railgun"), "[name='name.en']"
    page.fill(name, "Rail pistol")
    page.click("a.language")
    page.wait_for_url("**/es/**")
    expect(page.locator(name)).to_have_value("Rail pistol")
    expect(page.locator("[data-start]")).to_have_value("railgun")
    page.click("[data-action=share]")
    expect(page.locator("[data-link]")).to_be_visible()
    link = page.input_value("[data-link] input")
    packed = link.partition("#draft=1.")[2]
    shared = json.loads(zlib.decompress(base64.urlsafe_b64decode(f"{packed}==")))
    assert (shared["origin"], shared["draft"]["item"]["name"]["en"]) == ("railgun", "Rail pistol")

    page = visit(link)
    expect(page.locator(name)).to_have_value("Rail pistol")
    page.fill(name, "Mine")
    no_draft = base64.urlsafe_b64encode(zlib.compress(b'{"draft": {"id": 1}}')).decode()
    for address, said in (
        (link[:-9], "dañado"),
        (link.replace("#draft=1", "#draft=2"), "más reciente"),
        (link.replace(packed, no_draft), "dañado"),
    ):
        page.goto(address)
        expect(page.locator("[data-state=message]")).to_contain_text(said)
        expect(page.locator(name)).to_have_value("Mine")

    page.goto(link)
    expect(page.locator("[data-yaml]")).to_contain_text("Rail pistol")
    page.click("[data-add=bonus]")
    page.locator("[name$='.amount']").last.fill("1.5")
    expect(page.locator("[data-verdict]")).to_contain_text("escribe un número entero")
    expect(page.locator("[data-yaml]")).to_be_hidden()
    page.fill(name, "Rail rifle")
    page.reload()
    expect(page.locator(name)).to_have_value("Rail rifle")
