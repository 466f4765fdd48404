"""A sheet made from a case file is the player's own, and is enough to play from."""

import json

import yaml
from playwright.sync_api import expect

from helpers.builder_page import Builder, faults
from helpers.commands import ROOT, write
from rulebook.core.json_values import to_plain
from rulebook.games.nogum.data import CASES

WANTED = "Wanted under §99 of the city code {=fine} [a](item:b) \\§1"


def on_file(case):
    return yaml.safe_load((ROOT / f"data/nogum/cases/{case}.yml").read_text("utf-8"))


def test_a_copy_sheds_what_was_the_originals_and_its_text_stays_text(visit, copy, shelf):
    page, wukong = visit("en/nogum/"), on_file("wukong")
    # As an earlier release saved it: renamed, with the spare point spent.
    stale = to_plain(shelf.values(CASES)["wukong"]) | {"name": {"es": "Ku", "en": "Ku"}}
    stale["skills"].append("might")
    saved = json.dumps({"format": 1, "sheet": stale})
    page.evaluate("saved => localStorage.setItem('rulebook:sheet:nogum:a', saved)", saved)
    page.goto(page.url + "builder/?case=wukong")
    builder = Builder(page).settle()
    file, text = builder.export()
    assert (file, yaml.safe_load(text)) == ("wukong.yml", wukong)
    builder.buy_skills("Might")
    assert builder.codes() == []
    assert "printed" not in yaml.safe_load(builder.export()[1])

    builder.tool.get_by_label("Your sheets").select_option(label="Ku")
    assert builder.codes() == []
    builder.name("Rivet")
    builder.tool.locator("[data-key=concept]").fill(WANTED)
    note = builder.step("notes").locator("textarea").nth(1).input_value()
    assert "both at +4 on Realist" in note
    file, text = builder.export()
    made = yaml.safe_load(text)
    assert (file, made["notes"]) == ("rivet-2.yml", wukong["notes"])
    assert not {"printed", "order"} & set(made)
    write(copy / "data/nogum/cases" / file, text)
    assert faults(copy) == []

    builder.load(text.replace("Rivet", "Twin"))
    expect(builder.message).to_have_text("Opened: Twin")
    expect(builder.tool.locator("[data-key=concept]")).to_have_value(WANTED)
    builder.load("name: {es: A, en: A}\nconcept: {es: §5.6, en: §5.6}\n")
    expect(builder.message).to_contain_text("now plain words")


def test_the_live_sheet_and_the_page_both_say_what_the_gear_does(visit):
    page = visit("en/nogum/cases/rivet/")
    said = (
        "Voltaic Vest Bonus +1 Automatic damage to whoever touches you",
        "Anyone who touches you in melee gets a Damage 1 shock",
        "Spring Boots Permit Jumping 3 m",
        "Dodge: None",
        "Single use",
    )
    for each in said:
        expect(page.locator(".sheet")).to_contain_text(each)
    page.get_by_role("link", name="Open in the builder").tap()
    builder = Builder(page).settle()
    for each in said:
        expect(builder.sheet).to_contain_text(each)
    builder.load(
        "name: {es: A, en: A}\ngear: [combat-armour]\nadvantages:\n- name: {es: B, en: Glare}\n"
        "  attack: {reaper: 2, bar: mental}\n"
        "  effects: [{kind: level, levels: 2, count: 2, adjustment: limited, for: {en: By night}}]"
    )
    expect(builder.sheet).to_contain_text("In combat: fixed soak")
    expect(builder.sheet).to_contain_text(
        "Mental damage Level 3 in 2 Disciplines (Limited) By night"
    )
