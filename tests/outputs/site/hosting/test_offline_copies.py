"""Saving a language over a poor line or a changing host, and reading it with neither."""

import hashlib
import json
import shutil
import threading
import time
from collections import Counter

import pytest
from playwright.sync_api import expect

from helpers.commands import ROOT

SAVE = "[data-action=save-offline]"
STATUS = "[data-offline]"
RELEASED_WORKER = ROOT / "tests/released/format-1/sw.js.txt"
# The SHA-256 of each file, in each cache that has its list.
COPIES = """async () => {
  const found = [];
  for (const name of await caches.keys()) {
    const files = {};
    for (const request of await (await caches.open(name)).keys()) {
      const body = await (await caches.match(request, { cacheName: name }))?.arrayBuffer();
      const digest = new Uint8Array(body && (await crypto.subtle.digest("SHA-256", body)));
      files[request.url] = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    }
    if (Object.keys(files).some((url) => url.endsWith("/offline.json"))) found.push(files);
  }
  return found;
}"""
# As every released page does when it loads.
UPDATE = """async () => {
  await (await navigator.serviceWorker.ready).update();
  await new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
}"""
RELEASED_SAVE = """async (root) => {
  await navigator.serviceWorker.register(`${root}sw.js`);
  const { port1, port2 } = new MessageChannel();
  (await navigator.serviceWorker.ready).active.postMessage({ action: "save", lang: "en" }, [port2]);
  return new Promise((done) => (port1.onmessage = ({ data }) => "progress" in data || done(data)));
}"""


def listed(folder):
    return json.loads((folder / "en/offline.json").read_text())["files"]


def whole(server, folder):
    """What a copy of that build must hold."""
    files = {name: folder / name for name in [*listed(folder), "en/offline.json"]}
    files = {name: it / "index.html" if it.is_dir() else it for name, it in files.items()}
    return {
        server.url + name: hashlib.sha256(it.read_bytes()).hexdigest() for name, it in files.items()
    }


def until(page, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        page.wait_for_timeout(100)


def saving(visit, server, lang="en"):
    page = visit(f"{server.url}{lang}/downloads/")
    expect(page.locator("[data-offline=unsaved]")).to_be_visible()
    server.requests.clear()
    page.click(SAVE)
    return page


def saved(page):
    expect(page.locator(STATUS)).to_have_attribute("data-offline", "saved")
    return page


def stall(server, name):
    """That file stops half way, until the event is set."""
    go_on = threading.Event()

    def halves(path, body):
        if not path.endswith(name) or go_on.is_set():
            return body
        half = len(body) // 2
        slowly = [body[: half - 9], lambda: time.sleep(1.7), body[half - 9 : half]]
        return [*slowly, lambda: go_on.wait(30), body[half:]]

    server.alter = halves
    return go_on


@pytest.mark.parametrize("flat", [False, True], ids=["folders", "flat"])
def test_offline_an_address_gets_its_slash_or_is_said_not_to_be_saved(
    visit, serve, built, theme, flat
):
    server = serve(built(theme, settings="use_directory_urls: false" * flat))
    end = ".html" if flat else "/"
    page = visit(f"{server.url}es/downloads{end}")
    page.click(SAVE)
    saved(page)
    server.stop()
    for typed, meant in {
        "es/duel/rules?a=1#s1-1": f"es/duel/rules{end}?a=1#s1-1",
        "en/duel/travel": f"es/duel/travel{end}",
        "es/duel/news/": f"es/duel/news{end}",
        "es/duel": "es/duel/",
        "en": "es/",
    }.items():
        page.goto(server.url + typed)
        assert page.url == server.url + meant
        expect(page.locator(".page h1")).to_be_visible()
    for path, said in {"downloads/duel-es.pdf": "no está guardado", "en/a/b": "not saved"}.items():
        page.evaluate("(address) => { location = address; }", server.url + path)
        expect(page.locator("h1")).to_contain_text(said)
        page.click("a")
        expect(page.locator("h1")).to_have_text("Mi libro")


def test_a_save_shows_its_progress_and_resumes_even_within_a_file(visit, serve, built, theme):
    server = serve(folder := built(theme))
    go_on, count = stall(server, "map.bin"), len(listed(folder))
    page = saving(visit, server)
    expect(page.locator(STATUS)).to_contain_text(f"MB; {count - 1} of {count} files")
    assert 0.2 < page.locator("progress:visible").evaluate("(bar) => bar.value") < 1
    kept = "(url) => caches.match(url).then(Boolean)"
    until(page, lambda: page.evaluate(kept, f"{server.url}map.bin?from=0"))
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    server.alter = None
    page.goto(f"{server.url}en/duel/rules/")
    go_on.set()
    until(page, lambda: page.evaluate(COPIES) == [whole(server, folder)])
    assert len(server.ranges) == 1
    assert 500_000 < server.ranges[0] <= 600_000
    unvisited = [path for path in server.requests if "/gear/" in path or "licences" in path]
    assert set(Counter(unvisited).values()) == {1}


def test_a_lost_connection_names_the_file_and_the_next_try_carries_on(visit, serve, built):
    server = serve(folder := built("rulebook"))
    server.alter = lambda path, body: [] if path.endswith("/travel/") else body
    page = saving(visit, server)
    expect(page.locator(STATUS)).to_contain_text("en/duel/travel/ did not arrive")
    server.alter = None
    page.click(SAVE)
    assert saved(page).evaluate(COPIES) == [whole(server, folder)]
    assert server.requests.count("/repo/en/duel/rules/") == 1


def test_a_copy_holds_one_build_though_another_is_published_meanwhile(visit, serve, built, theme):
    server, second = serve(built(theme)), built(theme, 2)

    def republish(path, body):
        if path.endswith("/en/duel/news/"):
            server.folder = second
        return body

    server.alter = republish
    assert saved(saving(visit, server)).evaluate(COPIES) == [whole(server, second)]


def test_a_half_uploaded_build_is_not_saved(visit, serve, built):
    server = serve(built("rulebook"))
    server.alter = lambda path, body: body.replace(b"Edition 1", b"Edition 2")
    page = saving(visit, server, "es")
    expect(page.locator(STATUS)).to_contain_text("es de otra versión del libro")
    assert page.evaluate(COPIES) == []


def test_a_host_may_add_to_every_page_and_strip_their_slashes(visit, serve, built):
    server = serve(built("rulebook"))
    server.slash, server.alter = "strip", lambda _, body: body.replace(b"</body>", b"<hr></body>")
    page = saved(saving(visit, server))
    server.stop()
    page.goto(f"{server.url}en/duel/news")
    expect(page.locator("h1")).to_contain_text("Edition 1")


def test_the_hosts_own_files_are_published_and_not_saved(visit, serve, built, theme):
    server, names = serve(built(theme)), ("_headers", "_redirects", "CNAME", "en/web.config")
    assert all((server.folder / name).is_file() for name in names)
    server.alter = lambda path, body: None if path.endswith((*names, "map.bin")) else body
    page = saving(visit, server)
    expect(page.locator(STATUS)).to_have_text(
        "It could not be saved: the server does not give map.bin (error 404). "
        "Tell the book's publisher."
    )
    server.alter = lambda path, body: None if path.endswith(names) else body
    page.click(SAVE)
    saved(page)


def test_a_released_copy_is_read_until_its_renewal_is_whole(visit, serve, built, theme, tmp_path):
    server, second = serve(shutil.copytree(built(theme), tmp_path / "site")), built(theme, 2)
    (server.folder / "sw.js").write_text(f'const VERSION = "0a";\n{RELEASED_WORKER.read_text()}')
    page = visit(f"{server.url}404.html")
    assert page.evaluate(RELEASED_SAVE, server.url) == {"saved": True}
    first = whole(server, server.folder)

    server.folder, server.alter = second, lambda path, body: None if "/travel/" in path else body
    server.requests.clear()
    page.evaluate(UPDATE)
    page.goto(f"{server.url}en/downloads/")
    expect(page.locator(STATUS)).to_contain_text("You still have the earlier copy")
    assert page.evaluate(COPIES) == [first]
    server.status = 503
    page.goto(f"{server.url}en/duel/news/")
    expect(page.locator("h1")).to_contain_text("Edition 1")

    server.status, server.alter = None, lambda path, body: body
    page.goto(f"{server.url}en/duel/rules/")
    until(page, lambda: page.evaluate(COPIES) == [whole(server, second)])
    assert "/repo/map.bin" not in server.requests
    server.stop()
    page.goto(f"{server.url}en/duel/news/")
    expect(page.locator("h1")).to_contain_text("Edition 2")


def test_a_downloads_page_left_open_saves_the_new_build(visit, serve, built, theme):
    server = serve(built(theme))
    page = visit(f"{server.url}en/downloads/")
    expect(page.locator("[data-offline=unsaved]")).to_be_visible()
    server.folder = built(theme, 2)
    page.click(SAVE)
    assert saved(page).evaluate(COPIES) == [whole(server, server.folder)]


def test_a_save_is_taken_over_or_cancelled_from_another_tab(visit, serve, built):
    server = serve(built("rulebook"))
    go_on = stall(server, "map.bin")
    page = saving(visit, server)
    expect(page.locator(STATUS)).to_contain_text("files")
    other = page.context.new_page()
    other.goto(page.url)
    expect(page.locator(STATUS)).to_contain_text("in another tab")
    other.click("[data-action=forget-offline]")
    expect(other.locator("[data-offline=unsaved]")).to_be_visible()
    go_on.set()
    page.reload()
    expect(page.locator("[data-offline=unsaved]")).to_be_visible()
    assert page.evaluate("caches.keys()") == []


def test_a_book_is_not_taken_for_saved_because_the_one_above_it_is(visit, serve, built):
    server = serve(built("rulebook"))
    server.others = {"/repo/b/": built("rulebook", 2)}
    page = saved(saving(visit, server))
    page.goto(f"{server.url}b/en/downloads/")
    expect(page.locator("[data-offline=unsaved]")).to_be_visible()
    page.click(SAVE)
    saved(page)
    server.stop()
    for book, edition in (("", "Edition 1"), ("b/", "Edition 2")):
        page.goto(f"{server.url}{book}en/duel/news/")
        expect(page.locator("h1")).to_contain_text(edition)
