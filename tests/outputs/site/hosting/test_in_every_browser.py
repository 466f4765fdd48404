"""Offline use on a slow line, in Firefox above all, which ends a worker's task after a minute."""

import shutil
import time

import pytest

from helpers.browsers.webdriver import FIREFOX_PREFERENCES

# That minute, cut to two seconds.
HASTY = {"dom.serviceWorkers.idle_timeout": 1000, "dom.serviceWorkers.idle_extended_timeout": 1000}
SLOW = 4
FETCH = """(url) => void fetch(url).then((it) => it.text()).then((it) => it.length, String)
  .then((said) => (document.querySelector("h1").dataset.got = said))"""


@pytest.fixture(scope="module", autouse=True)
def hasty_firefox():
    with pytest.MonkeyPatch.context() as patch:
        for name, value in HASTY.items():
            patch.setitem(FIREFOX_PREFERENCES, name, value)
        yield


def slowly(name):
    def alter(path, body):
        return [body[:999], lambda: time.sleep(SLOW), body[999:]] if name in path else body

    return alter


def test_a_slow_save_download_and_renewal_all_finish(reader, built, tmp_path):
    site = shutil.copytree(built("rulebook"), tmp_path / "site")
    shutil.copy(site / "map.bin", site / "unlisted.bin")
    reader.arrive(site, "en/downloads/")
    server = reader.server
    server.alter = slowly(".bin")
    reader.click("[data-action=save-offline]")
    reader.expect("[data-offline]", ["saved"], "data-offline")

    reader.open("en/duel/rules/")
    reader.page.evaluate(FETCH, f"{server.url}unlisted.bin")
    reader.expect("h1", [(site / "map.bin").stat().st_size], "data-got")

    server.folder, server.alter = built("rulebook", 2), slowly("/news/")
    reader.open("en/downloads/")
    reader.expect("[data-offline]", ["saving"], "data-offline")
    reader.expect("[data-offline]", ["saved"], "data-offline")
    assert server.requests.count("/repo/map.bin") == 1

    server.stop()
    reader.open("en/duel/news")
    reader.expect("h1", ["4 Edition 2"])
    reader.open("downloads/duel-en.pdf")
    reader.expect("h1", ["This is not saved"])


def test_a_host_may_strip_every_last_slash(reader, built):
    reader.arrive(built("material"), "en/")
    reader.server.slash = "strip"
    reader.open("en/duel/lazy")
    reader.expect_address("en/duel/lazy/")
    reader.click("[data-dice]")
    reader.read(".dice-bubble [data-total]")
