"""The cast, and a fight of many, as a GM runs them from a phone."""

from fractions import Fraction

from playwright.sync_api import expect

from helpers.chromium import scrolls_sideways
from helpers.commands import run
from helpers.play.campaign_page import MESSAGE, add_heroes, double_tap, go, put, stored
from helpers.play.fights import seed_with

STRIKE, NEXT = "[data-action=strike]", "[data-action=next]"


def join(page, team, count, **option):
    if page.locator(".roster").get_attribute("open") is None:
        page.click(".roster > summary")
    page.select_option("[name=newcomer]", **option)
    page.select_option("[name=count]", str(count))
    page.click(f"[data-action=join][data-team='{team}']")


def marks(page):
    bars = page.locator("[data-team='1'] [data-bar=physical]")
    return [int(each.get_attribute("data-marked")) for each in bars.all()]


def test_three_taps_make_a_foe_and_each_hero_gets_a_verdict(visit):
    page = visit("en/")
    fists = {"skills": ["vigour", "brawling"]}
    for key, more in (("a", {}), ("b", {"grid": {"physical": 2}})):
        sheet = {"name": {"en": f"<i>{key}</i>"}} | fists | more
        put(page, f"sheet:nogum:{key}", {"format": 1, "sheet": sheet})
    go(page, "en/nogum/cast/")
    page.tap("[name=new-level][value='2']")
    page.tap("[name=new-sphere][value=physical]")
    double_tap(page, "[data-action=add-foe]")
    verdicts = page.locator(".role").first.locator(".verdict")
    expect(verdicts).to_have_text(["No roll", "A real fight"])
    expect(page.locator(".role")).to_have_count(1)
    # Both at +2: 6 successes, of which 3 in 10 get through, and a critical that 1 in 10 stops.
    expect(page.locator("[data-encounter=fight]")).to_contain_text("<i>b</i>")
    expect(page.locator("[data-encounter=fight]")).to_contain_text("does harm 27 % of the time")

    page.click(".role summary")
    page.locator(".role").get_by_label("Name").fill("Ogre")
    page.locator(".role").get_by_label("Grid level").select_option("1")
    expect(verdicts).to_have_text(["A real fight", "A Style roll"])
    style = page.locator("[data-encounter=style] li[data-chance]").all()
    assert [Fraction(it.get_attribute("data-chance")) * 10 for it in style] == [1, 2, 6, 1]
    page.click("[data-action=add-scenery]")
    expect(verdicts).to_have_text(["A Style roll"] * 2)
    double_tap(page, "[data-action=remove]")
    expect(page.locator(".role .hero-head b")).to_have_text(["Ogre"])
    page.click("[data-action=undo]")
    assert not scrolls_sideways(page)

    page.fill("[name=new-name]", "The Duke")
    page.click("[data-action=add-nemesis]")
    expect(page.locator("[data-tool=builder] [data-key=name]")).to_have_value("The Duke")
    go(page, "es/nogum/cast/")
    expect(page.locator(".role .hero-head b")).to_have_text(["The Duke", "Extras", "Ogre"])
    page.get_by_label("Al combate: Ogre").click()
    expect(page.locator("[data-side='1'] > legend")).to_have_text("Ogre")
    page.reload()
    expect(page.locator(".side > legend")).to_have_text(["Heroína", "Ogre"])


def test_a_foe_of_the_book_can_be_taken(visit, serve, small, tmp_path):
    (small / "data/nogum/foes").mkdir()
    text = "name: {es: Rata, en: Rat}\nsphere: social\nlevel: 2\n"
    (small / "data/nogum/foes/rat.yml").write_text(text, "utf-8")
    result = run("build", "--site-only", "--out", tmp_path / "site", root=small)
    assert result.exit_code == 0, result.output
    page = visit(f"{serve(tmp_path / 'site').url}es/nogum/cast/")
    page.select_option("[name=new-ready]", label="Rata")
    page.click("[data-action=take]")
    expect(page.locator(".role")).to_contain_text("Nivel 2 · Social +2 · 3 casillas")
    expect(page.locator(".verdict")).to_have_text("Sin tirada")


def test_four_heroes_fight_a_band_through_reloads_and_double_taps(visit):
    page = visit("en/nogum/campaign/?card=first-gear")
    add_heroes(page, "book:case-b", "book:rivet", "book:nobody", "book:viper")
    go(page, "en/nogum/cast/").fill("[name=new-name]", "Rat")
    page.check("[name=new-sphere][value=technical]")
    page.click("[data-action=add-foe]")
    go(page, f"en/nogum/combat/?seed={seed_with(10, 1, 10, 3)}")
    join(page, 1, 12, label="Rat")
    expect(page.locator("[data-team='1'] legend").first).to_have_text("Rat ×12")
    join(page, 1, 5, label="Rat")
    expect(page.locator(MESSAGE)).to_contain_text("A side holds 16, and this one has 12")
    page.click(".estimate > summary")
    expect(page.locator("[data-estimate=simulated]")).to_contain_text("simulated fights")
    wins = page.locator("[data-estimate] .odds-bars").first.locator("li").all()
    assert sum(Fraction(each.get_attribute("data-chance")) for each in wins) == 1

    # A critical punch deals 2. The rats fumble, match it and fail.
    page.check("[name=area]")
    for number in (2, 3):
        page.get_by_role("button", name=f"Rat {number} 0/3").click()
    expect(page.locator("[data-risks] li")).to_have_count(3)
    double_tap(page, STRIKE)
    expect(page.locator("[data-action=defend-all]")).to_contain_text("(3)")
    page.reload()
    double_tap(page, "[data-action=defend-all]")
    expect(page.locator(".hits li")).to_contain_text(["Rat 1 takes 3", "Rat 2 is unhurt"])
    assert marks(page)[:4] == [3, 0, 2, 0]
    double_tap(page, NEXT)
    expect(page.locator(".stage .panel-title")).to_have_text("Round 1: “Rivet” attacks Rat 2")
    page.get_by_label("Leaves: “Rivet”").click()
    expect(page.locator(".stage .panel-title")).to_contain_text("“Nobody” attacks")

    page.click(".initiative > summary")
    page.click("[data-action=initiative]")
    expect(page.locator(".turn-order li")).to_have_count(5)
    join(page, 1, 1, value="book:case-a")
    expect(page.locator(".turn-order li")).to_have_count(6)
    assert not scrolls_sideways(page)

    (kept,) = stored(page, "fight:nogum:")
    assert kept["format"] == 2
    assert None in kept["past"][-1]["sides"]
    page.reload()
    for _ in range(5):
        page.click("[data-action=undo]")
    expect(page.locator("[data-action=defend-all]")).to_be_visible()
    assert marks(page) == [0] * 12


def test_a_duel_shows_only_the_fight_that_a_tap_acts_on(visit):
    page = visit(f"en/nogum/combat/?seed={seed_with(2)}")
    page.click("[data-side='1'] .set-up > summary")
    page.fill("[name='sides.1.name']", "Troll")
    page.click(".estimate > summary")
    expect(page.locator("[data-estimate=exact]")).to_contain_text("Troll")
    double_tap(page, NEXT)
    expect(page.locator(".stage .panel-title")).to_have_text("Round 1: Troll attacks Hero")
    double_tap(page, STRIKE)
    expect(page.locator("[data-beat=miss]")).to_be_visible()
    page.wait_for_timeout(300)
    expect(page.locator("[data-beat=miss]")).to_be_visible()

    held = []
    page.context.route("**/engine.zip", held.append)
    page.reload()
    expect(page.locator("[data-opening]")).to_be_visible()
    expect(page.locator("[data-state=loading]")).to_be_visible()
    expect(page.locator(".combat button")).to_have_count(0)
    page.context.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(page.locator(".stage .panel-title")).to_have_text("Round 1: Troll attacks Hero")


def test_a_foes_page_opens_it_in_combat_with_its_own_weapon(visit):
    page = visit("en/nogum/foes/")
    page.get_by_role("link", name="Ogre", exact=True).click()
    page.get_by_role("link", name="Open in the combat tool").click()
    rival = page.locator("[data-team='1']").first
    expect(rival.locator("legend").first).to_have_text("Ogre")
    expect(rival).to_contain_text("Iron ladle")
    join(page, 0, 1, value="book:sancha")
    expect(page.locator(".stage")).to_contain_text("Arcane 1 against Physical 2")
