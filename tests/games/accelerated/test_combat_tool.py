"""Accelerated in the combat tool. Values are from 2.5 to 2.9."""

from playwright.sync_api import expect

from helpers.chromium import scrolls_sideways
from helpers.commands import answer
from helpers.play.fights import seed_with


def test_a_fight_uses_this_games_initiative_armour_and_health(visit):
    # Kira adds 2 to a 9. The rivals' 10 would be a critical, and first, in the complete game.
    page = visit(f"en/accelerated/combat/?seed={seed_with(9, 10)}")
    page.click("[data-side='0'] .set-up > summary")
    page.select_option("[name='sheet:0']", "book:kira")
    expect(page.locator("[data-side='0'] .gauge")).to_have_count(1)
    page.click(".roster > summary")
    page.select_option("[name=newcomer]", "quick")
    page.select_option("[name=count]", "2")
    page.click("[data-action=join][data-team='1']")
    expect(page.locator("[data-side='1'] > legend")).to_have_text("Quick enemy ×2")
    expect(page.locator("[data-member='2'] i")).to_have_count(3)
    page.click(".initiative > summary")
    expect(page.locator("[name^=guard]")).to_have_count(0)
    page.click("[data-action=initiative]")
    expect(page.locator(".turn-order li")).to_contain_text(["9 +2 = 11", "10 +0 = 10"])

    page.click("[data-action=next]")
    page.click("[data-side='1'] .set-up > summary")
    page.select_option("[name='weapon:1']", "mace")
    soak = page.locator("[data-defence-odds~=soak]")
    expect(page.locator("[data-member='2']")).to_be_visible()
    expect(page.locator("[data-side='1'] > .hint")).to_contain_text("Mace")
    expect(soak).to_contain_text("protection +1")
    bonus = soak.locator("p b", has_text="Soak").inner_text().split()[1].replace("−", "-")
    options = ("--bonus", 2, "--item", "mace", "--defence", "soak", "--defence-bonus", bonus)
    chances = [each.get_attribute("data-chance") for each in soak.locator("li").all()]
    assert chances == list(answer("odds", "accelerated", *options)["damage"].values())

    page.select_option("[name='wear:0']", "heavy-armour")
    page.click("[data-action=put-on][data-who='0']")
    expect(page.locator("[data-side='0'] .worn li")).to_have_count(2)
    expect(soak).to_contain_text("protection +2")

    page.select_option("[name=card]", "terror")
    expect(page.locator("[data-member='0'] i")).to_have_count(3)
    page.reload()
    page.click(".initiative > summary")
    page.select_option("[name=card]", "neutral")
    expect(page.locator("[data-member='0'] i")).to_have_count(9)
    expect(page.locator("[data-member='1'] i")).to_have_count(3)
    assert page.evaluate("localStorage.getItem('rulebook:fight:nogum')") is None
    assert not scrolls_sideways(page)
