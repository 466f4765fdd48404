"""`serve`, with a browser open while the data is edited."""

import json
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from helpers.commands import edit, write


@pytest.mark.parametrize("program", ["rulebook", "mkdocs"])
def test_an_edit_reloads_the_page_and_an_error_shows_in_it(copy, visit, program):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    call = [sys.executable, "-m", program, "serve", "-a", address]
    item = copy / "data/nogum/bazaar/neon-city/railgun.yml"
    with subprocess.Popen(call, cwd=copy, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("Serving on" in line for line in process.stderr)
            page = visit(f"http://{address}/en/nogum/bazaar/railgun/")
            edit(item, "en: Railgun", "en: Zapgun")
            expect(page.locator("h1")).to_have_text("Zapgun")
            edit(item, "keys: 3", "keys: 4")
            expect(page.locator("[role=alert]")).to_contain_text("railgun.yml:")
            edit(item, "keys: 4", "keys: 3")
            expect(page.locator("[role=alert]")).to_have_count(0)
            page.goto(f"http://{address}/en/?q=zapgun")
            expect(page.locator("[data-search-results] a").first).to_have_text("Zapgun")
        finally:
            process.terminate()
        assert process.stderr.read().count("Detected file changes") == 3


def test_a_hook_sees_an_item_when_its_page_is_opened(copy):
    write(
        copy / "hook.py",
        "def on_post_page(output, page, config):\n    return f'{output}<!--seen-->'",
    )
    edit(copy / "mkdocs.yml", "theme:", "hooks: [hook.py]\ntheme:")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    call = [sys.executable, "-m", "rulebook", "serve", "-a", address]
    with subprocess.Popen(call, cwd=copy, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("Serving on" in line for line in process.stderr)
            for path in ("en/nogum/tone/", "en/nogum/bazaar/railgun/"):
                assert b"<!--seen-->" in urlopen(f"http://{address}/{path}").read()
            assert json.load(urlopen(f"http://{address}/book.json"))["format"] == 1
        finally:
            process.terminate()
