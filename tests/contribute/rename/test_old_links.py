"""What readers kept from before a renaming still opens in the tools."""

import yaml
from playwright.sync_api import expect

from helpers.builder_page import Builder
from helpers.commands import run


def test_a_tool_s_link_with_a_former_id_still_opens(bazaar, tmp_path, visit, serve):
    for call in ("case magpie urraca", "foe crow cuervo"):
        assert run("rename", *call.split(), root=bazaar).exit_code == 0
    assert run("build", "--site-only", "--out", tmp_path / "site", root=bazaar).exit_code == 0
    home = serve(tmp_path / "site").url + "en/nogum/"
    page = visit(home + "builder/?case=magpie")
    sheet = yaml.safe_load(Builder(page).settle().export()[1])
    assert sheet["name"]["en"] == "Magpie"
    assert "former_ids" not in sheet
    page.goto(home + "combat/?add=foe:crow")
    expect(page.locator("[data-tool=combat]").get_by_role("group", name="Crow")).to_be_visible()
