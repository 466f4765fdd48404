"""The campaign's page, and the tools that follow the campaign in use."""

import io
import json
import re

import pytest
import yaml
from playwright.sync_api import expect
from pypdf import PdfReader

from helpers.builder_page import Builder
from helpers.chromium import scrolls_sideways
from helpers.commands import ROOT
from helpers.play.campaign_page import MESSAGE, add_heroes, go, put, step, stored
from rulebook.book.workspace import Workspace
from rulebook.games.nogum.data import ITEMS

MENU = "[data-campaigns]"
RULE = 'Wanted under §99: <b>"no"</b> # yes, {=x} \\ null'


def items_of(*settings):
    entries = Workspace(ROOT).shelf.all(ITEMS).values()
    return {it.id: it.value for it in entries if it.folder in settings}


def offered(page, selector):
    found = page.locator(f"{selector} option:not([disabled])")
    return found.evaluate_all("all => all.map((it) => it.value).filter(Boolean)")


def test_a_recipe_or_the_tone_finder_starts_one_and_several_are_kept(visit, server):
    server.requests.clear()
    page = visit("en/nogum/recipes/honour-and-tea/")
    page.get_by_role("link", name="Start a campaign from this recipe").click()
    expect(page.locator("[name=name]")).to_have_value("Suicidal Honour and Tea Ceremonies")
    step(page, "bars")
    expect(page.locator("[name='bars.0.name']")).to_have_value("Honour")
    step(page, "world")
    expect(page.locator("[name='ceiling.arcane']")).to_have_value("3")
    page.select_option("[name='ceiling.arcane']", "")
    page.fill("[name=name]", "Tea")
    page.reload()
    expect(page.locator(f"{MENU} option")).to_have_text(["None: the whole book", "Tea"])
    assert not [path for path in server.requests if "pyodide" in path]

    go(page, "en/nogum/tone-finder/")
    for axis in (0, 1):
        page.locator(f"[name='q{axis}-0']").first.check()
    card = page.locator("[data-result]:not([hidden])").first.get_attribute("data-result")
    page.get_by_role("link", name="Start a campaign").first.click()
    step(page, "tone")
    expect(page.locator("[name=card]")).to_have_value(card)
    page.select_option(MENU, label="Tea")
    expect(step(page, "world").locator("[name='ceiling.arcane']")).to_have_value("")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("[data-action=delete]")
    expect(page.locator(f"{MENU} option")).to_have_count(2)
    assert [each["campaign"]["card"] for each in stored(page, "campaign:")] == [card]
    assert not scrolls_sideways(page)


def test_each_tool_starts_from_the_campaign_and_one_tap_shows_everything(visit):
    page = visit("en/nogum/campaign/?card=realist")
    step(page, "tone").get_by_role("checkbox", name="Anguish").check()
    page.select_option("[name=zoom]", "lethal")
    step(page, "world").locator("[name='ceiling.arcane']").select_option("")
    page.select_option("[name='ceiling.physical']", "2")
    step(page, "bazaar").locator("[name='settings=dungeon']").check()
    step(page, "rules").locator("textarea").fill(RULE)
    dungeon = items_of("dungeon")
    mundane = {key: item for key, item in dungeon.items() if not item.spell}
    total = len([*ROOT.glob("data/nogum/bazaar/*/*.yml")])
    assert len(mundane) < len(dungeon)

    page.get_by_role("navigation", name="Play with it").get_by_text("Bazaar").click()
    expect(page.locator("rulebook-catalogue output")).to_contain_text(f"{len(mundane)} of {total}")
    page.click("[data-action=table-rules]")
    expect(page.locator(".campaign-bar li")).to_have_text(RULE)

    go(page, "en/nogum/roller/")
    expect(page.locator("[name=card]")).to_have_value("realist")
    assert offered(page, "[name=card]") == ["realist", "anguish"]

    go(page, "en/nogum/combat/")
    expect(page.locator("[data-side='0'] [data-bar=physical] i")).to_have_count(3)
    expect(page.locator("[data-bar=spiritual]")).to_have_count(0)
    expect(page.locator("[name=card]")).to_have_value("realist")
    assert set(offered(page, "[name='weapon:0']")) == {k for k in mundane if mundane[k].attack}
    assert "book:wukong" not in offered(page, "[name='sheet:0']")

    builder = Builder(go(page, "en/nogum/builder/"))
    builder.name("Moss")
    expect(builder.sheet).to_contain_text("Realist")
    expect(page.locator("[data-key='arcane:sphere']")).to_have_count(0)
    assert offered(page, "[data-key='grid.physical']") == ["2"]
    builder.step("gear").get_by_role("searchbox").fill("railgun")
    expect(page.locator("[data-key$=':offer']")).to_have_count(0)
    page.click(".campaign-bar [data-action=join]")
    expect(page.locator(MESSAGE)).to_contain_text("Moss is now in the party")
    page.get_by_role("button", name="Show everything").click()
    expect(page.locator("[data-key$=':offer']").first).to_be_visible()
    expect(page.locator("[data-key='arcane:sphere']")).to_have_count(1)

    go(page, "en/nogum/bazaar/")
    expect(page.locator(".campaign-bar")).to_contain_text("Only this world")
    expect(page.locator("rulebook-catalogue output")).to_contain_text(f"{total} of {total}")
    go(page, "en/accelerated/roller/")
    expect(page.locator("[data-odds] li").first).to_be_visible()
    expect(page.locator(".campaign-bar")).to_be_hidden()


def test_the_partys_wounds_and_experience_are_the_same_in_every_tool(visit):
    page = visit("en/nogum/campaign/?card=first-gear")
    step(page, "tone").locator("[name=zoom]").select_option("tactical")
    add_heroes(page, "book:rivet", "book:nobody")
    hero = page.locator(".hero").first
    physical = "[data-bar=physical]"
    for _ in range(3):
        hero.locator(f"{physical} [data-damage='1']").click()
    page.click("[data-action=award][data-purse=points]")
    hero.get_by_label("Raise by 1: “Rivet”, Keys").click()
    expect(hero.locator("[data-left]")).to_have_text("Unspent: 1 point and 1 Key.")

    go(page, "en/nogum/combat/")
    fighter = page.locator(f"[data-team='0'] {physical}").first
    expect(page.locator("[data-team='0'] > .side > legend")).to_have_text(["“Rivet”", "“Nobody”"])
    expect(fighter).to_have_attribute("data-marked", "3")
    for _ in range(4):
        fighter.locator("[data-damage='1']").click()
    page.click("[data-action=undo]")
    page.click("[data-action=restart]")
    expect(fighter).to_have_attribute("data-marked", "6")

    go(page, "en/nogum/roller/").click("[data-part=sheet] summary")
    page.select_option("[name=sheet]", label="“Rivet”")
    expect(page.locator("[data-effect]")).to_contain_text("wounds −3")
    page.uncheck("[name=hinders-0]")
    expect(page.locator("[data-effect]")).not_to_contain_text("wounds")
    page.select_option("[name=wound-0]", "1")
    expect(page.locator("[data-effect]")).to_contain_text("wounds −1")

    go(page, "en/nogum/campaign/")
    expect(hero.locator(physical)).to_have_attribute("data-marked", "3")
    other = page.context.new_page()
    other.goto(page.url.replace("campaign", "combat"))
    expect(other.locator(f"[data-team='0'] {physical}").first).to_have_attribute("data-marked", "3")
    page.click("[data-action=safe]")
    expect(other.locator(f"[data-team='0'] {physical}").first).to_have_attribute("data-marked", "0")
    other.close()
    hero.get_by_role("link").click()
    expect(page.locator("[data-key=name]")).to_have_value("“Rivet”")
    assert Builder(page).purses()[1].endswith("of 6")


def test_a_link_and_a_file_carry_all_of_it_to_another_phone(visit):
    gm = visit("en/nogum/campaign/?recipe=4")
    gm.fill("[name=name]", "007")
    step(gm, "rules").locator("textarea").fill(f"{RULE}\n\n  yes \nno")
    step(gm, "agreements").get_by_label("Red lines").fill("Spiders.\n\n- Débts: 1")
    add_heroes(gm, "book:rivet")
    gm.click(".hero [data-bar=own] [data-damage='1']")
    expect(gm.locator(".hero [data-bar=own]")).to_have_attribute("data-marked", "1")
    role = {"id": "r", "foe": {"name": {"es": "Rata", "en": "Rat"}, "sphere": "social", "level": 2}}
    (own,) = (each["campaign"] for each in stored(gm, "campaign:"))
    put(gm, f"cast:nogum:{own['id']}", {"format": 1, "cast": [role]})
    with gm.expect_download() as download:
        gm.click("[data-action=export]")
    text = download.value.path().read_text("utf-8")
    assert yaml.safe_load(text)["format"] == 1

    gm.reload()
    gm.check("[data-with-cast] input")

    def link():
        gm.click("[data-action=share]")
        expect(gm.locator("[data-link] input")).to_be_visible()
        return gm.input_value("[data-link] input")

    player = visit(link().replace("/en/", "/es/"))
    expect(player.locator(".hero [data-bar=own]")).to_have_attribute("data-marked", "1")
    assert "#" not in player.url
    (theirs,) = (each["campaign"] for each in stored(player, "campaign:"))
    assert theirs | {"party": []} == own | {"party": []}
    assert theirs["rules"] == [RULE, "yes", "no"]
    assert stored(player, "cast:")[0]["cast"][0]["foe"].items() >= role["foe"].items()

    # The same again changes nothing. A newer version asks, and brings experience to the same sheet.
    file = {"name": "c.yml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    player.set_input_files("[type=file]", file)
    expect(player.locator(MESSAGE)).to_have_text("Campaña en uso: 007")
    gm.click("[data-action=award][data-purse=keys]")
    expect(gm.locator("[data-left]")).to_contain_text("1 Key")
    player.once("dialog", lambda dialog: dialog.accept())
    player.evaluate("(hash) => { location.hash = hash; }", link().partition("#")[2])
    expect(player.locator("[data-left]")).to_contain_text("1 Llave")
    assert [len(stored(player, each)) for each in ("campaign:", "sheet:")] == [1, 1]
    player.once("dialog", lambda dialog: dialog.dismiss())
    player.set_input_files("[type=file]", file)
    expect(player.locator(f"{MENU} option")).to_contain_text(["Ninguna", "007", "otra versión"])

    before = player.evaluate("JSON.stringify(localStorage)")
    for data, said in ((text.replace("format: 1", "format: 2"), "c.yml:1"), ("{", "c.yml:")):
        player.set_input_files("[type=file]", file | {"buffer": data.encode()})
        expect(player.locator(MESSAGE)).to_contain_text(said)
    for broken, said in (("1.eJw", "dañado"), ("2.x", "más reciente")):
        player.evaluate("(hash) => { location.hash = hash; }", f"campaign={broken}")
        expect(player.locator(MESSAGE)).to_contain_text(said)
    assert player.evaluate("JSON.stringify(localStorage)") == before

    (printed,) = PdfReader(io.BytesIO(gm.pdf(format="A4"))).pages
    words = " ".join(printed.extract_text().split())
    assert all(each in words for each in ("007", "Spiders.", "§99", "Honour: 1 of 9"))
    assert "Import" not in words


def test_a_character_stays_one_while_the_player_spends_and_the_gm_awards(visit):
    def send(page, to):
        page.click("[data-action=share]")
        expect(page.locator("[data-link] input")).to_be_visible()
        to.goto("about:blank")
        to.goto(page.input_value("[data-link] input"))

    def sheets(page):
        found = (each["sheet"] for each in stored(page, "sheet:"))
        return [(it["skills"], it["experience"]["points"]) for it in found]

    gm, player = visit("en/nogum/campaign/?card=epic"), visit("about:blank")
    for page in (gm, player):
        page.on("dialog", lambda dialog: dialog.accept())
    send(gm, player)
    player.get_by_role("link", name="Make a character").click()
    own = Builder(player)
    expect(player).not_to_have_url(re.compile(r"\?campaign"))
    own.name("Ana")
    send(player, gm)
    expect(gm.locator("[data-key=name]")).to_have_value("Ana")
    gm.click(".campaign-bar [data-action=join]")
    expect(gm.locator(MESSAGE)).to_contain_text("Ana is now in the party")
    go(gm, "en/nogum/campaign/").click(".hero [data-bar=physical] [data-damage='1']")
    gm.click("[data-action=award][data-purse=points]")
    expect(gm.locator("[data-left]")).to_contain_text("13 points")

    own.buy_skills("Vigour")
    send(gm, player)
    expect(player.locator(MESSAGE)).to_contain_text("Your own version of these sheets stays")
    assert sheets(player) == [(["vigour"], 1)]
    player.locator(".hero").get_by_role("link").click()
    expect(player.locator("[data-key=name]")).to_have_value("Ana")
    send(player, gm)
    expect(gm.locator(MESSAGE)).to_contain_text("Opened: Ana")
    gm.click(".campaign-bar [data-action=join]")
    expect(gm.locator(MESSAGE)).to_contain_text("newer sheet for Ana")
    assert sheets(gm) == [(["vigour"], 1)]
    (member,) = stored(gm, "campaign:")[0]["campaign"]["party"]
    assert member["wounds"]["physical"]["marked"] == 1


def test_a_fight_follows_what_changes_outside_it_and_erases_none_of_it(visit):
    page = visit("en/nogum/campaign/?card=first-gear")
    step(page, "tone").locator("[name=zoom]").select_option("tactical")
    add_heroes(page, "book:rivet")
    fight = page.context.new_page()
    fight.goto(page.url.replace("campaign", "combat"))
    body = fight.locator("[data-team='0'] [data-bar=physical]")
    for _ in range(2):
        body.locator("[data-damage='1']").click()
    fight.click("[data-action=next]")
    fight.click("[data-team='0'] .set-up > summary")
    for zoom, marked in (("lethal", "0"), ("tactical", "2")):
        fight.select_option("[data-team='0'] [name^=zoom]", zoom)
        expect(body).to_have_attribute("data-marked", marked)

    page.click("[data-action=safe]")
    expect(body).to_have_attribute("data-marked", "0")
    for _ in range(3):
        fight.click("[data-action=undo]")
    expect(fight.locator(".stage .panel-title")).to_contain_text("“Rivet” attacks")
    expect(body).to_have_attribute("data-marked", "0")

    step(page, "bars").get_by_role("button", name="Add a bar").click()
    page.click(".hero [data-bar=own] [data-damage='1']")
    expect(page.locator(".hero [data-bar=own]")).to_have_attribute("data-marked", "1")
    expect(fight.locator(".behind")).to_contain_text("has changed for: “Rivet”")
    body.locator("[data-damage='1']").click()
    fight.click("[data-action=renew]")
    expect(fight.locator("[data-team='0'] [data-bar=own]")).to_have_attribute("data-marked", "1")
    expect(body).to_have_attribute("data-marked", "1")
    expect(fight.locator(".behind p")).to_have_count(0)

    for _ in range(9):
        fight.click("[data-team='1'] [data-bar=physical] [data-damage='1']")
    expect(fight.locator(".moves .primary")).to_have_text("New fight")
    fight.goto(f"{fight.url}?add=book:viper")
    expect(fight.locator(".side > legend")).to_have_text(["“Rivet”", "“Viper”"])
    expect(body).to_have_attribute("data-marked", "1")


@pytest.mark.parametrize("text", ["{", '{"format": 2}', '{"format": 1, "campaign": {"id": "a"}}'])
def test_a_campaign_that_cannot_be_read_is_reported_and_kept(visit, text):
    page = visit("en/")
    put(page, "campaign:nogum:a", text)
    put(page, "campaign-in-use:nogum", {"format": 1, "id": "a"})
    expect(go(page, "en/nogum/campaign/").locator(MESSAGE)).to_contain_text("cannot be read")
    expect(go(page, "en/nogum/roller/").locator(".campaign-bar")).to_contain_text("cannot be read")
    assert page.evaluate("localStorage.getItem('rulebook:campaign:nogum:a')") == text


def test_full_storage_is_reported_and_the_campaign_can_still_be_exported(visit):
    page = visit("en/nogum/campaign/?recipe=1")
    expect(page.locator("[name=name]")).to_be_visible()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    page.fill("[name=name]", "Año uno")
    expect(page.locator(MESSAGE)).to_contain_text("will not store the campaign")
    with page.expect_download() as download:
        page.click("[data-action=export]")
    assert download.value.suggested_filename == "ano-uno.yml"
    assert yaml.safe_load(download.value.path().read_text("utf-8"))["name"] == "Año uno"
    assert "Año" not in json.dumps(stored(page, "campaign:"), ensure_ascii=False)
