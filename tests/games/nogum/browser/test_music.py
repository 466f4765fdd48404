"""The speakers of the Quadrant, with sound files made here."""

import io
import wave

from playwright.sync_api import expect

from helpers.chromium import PHONE, launch_options, scrolls_sideways
from helpers.static_server import Server

PAGE, MESSAGE = "en/nogum/tone/", "[data-tool=music] [data-state=message]"
AUDIO = "document.querySelector('[data-tool=music] audio')"
# Puts a record there as the manual describes it, or lists what is there.
STORE = """async (record) => {
  const opening = indexedDB.open("rulebook-music /repo/", 1);
  await new Promise((done) => (opening.onsuccess = done));
  const store = opening.result.transaction("nogum", "readwrite").objectStore("nogum");
  if (record) store.put(record, "epic");
  const all = store.getAll();
  await new Promise((done) => (store.transaction.oncomplete = done));
  return all.result.map((it) => [it.format, it.name, it.sound?.size]);
}"""


def wav(folder, name, seconds=0.25):
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(96 + 64 * (n // 10 % 2) for n in range(int(8000 * seconds))))
    (folder / name).write_bytes(data.getvalue())
    return folder / name


def speaker(page, card):
    return page.locator(f"[data-action=music][data-card={card}]")


def give(page, button, file, said="now has"):
    with page.expect_file_chooser() as chooser:
        button.click()
    chooser.value.set_files(file)
    expect(page.locator(MESSAGE)).to_contain_text(said)
    expect(page.locator(MESSAGE)).to_contain_text(file.name)
    expect(page.locator(MESSAGE)).to_be_in_viewport()


def expect_playing(page, card, seconds):
    speaker(page, card).click()
    page.wait_for_function(f"{AUDIO}.currentTime > 0 && {AUDIO}.duration == {seconds}")
    expect(page.locator("[data-action=music][aria-pressed=true]")).to_have_count(1)
    expect(speaker(page, card)).to_have_attribute("aria-pressed", "true")


def test_each_card_has_a_speaker_on_its_square_and_one_plays_at_a_time(visit, tmp_path):
    page = visit(PAGE)
    squares = page.locator("table.quadrant td:has(a)")
    expect(squares.locator("button")).to_have_count(7)
    for square in squares.all():
        name = square.locator("a").inner_text()
        box = square.get_by_role("button", name=f"Choose music for {name}").bounding_box()
        assert min(box["width"], box["height"]) >= 44
    give(page, speaker(page, "epic"), wav(tmp_path, "horns.wav"))
    give(page, speaker(page, "tragedy"), wav(tmp_path, "<b>cello.wav", 0.5))
    expect_playing(page, "epic", 0.25)
    # It goes back to its start, and plays on.
    page.evaluate(f"new Promise((done) => ({AUDIO}.onseeked = () => done()))")
    assert not page.evaluate(f"{AUDIO}.paused")
    expect_playing(page, "tragedy", 0.5)
    speaker(page, "tragedy").click()
    assert page.evaluate(f"{AUDIO}.paused")

    expect_playing(page, "epic", 0.25)
    other = page.context.new_page()
    other.goto(page.url.replace(PAGE, "es/nogum/cards/"))
    expect(speaker(other, "tragedy")).to_have_accessible_name("Música de Tragedia")
    expect_playing(other, "tragedy", 0.5)
    expect(speaker(page, "epic")).to_have_attribute("aria-pressed", "false")

    page.click("[data-tool=music] summary")
    give(page, page.get_by_label("Replace: Epic"), wav(tmp_path, "drums.wav", 1))
    expect_playing(page, "epic", 1)
    page.get_by_label("Remove: Epic").click()
    expect(speaker(page, "epic")).to_have_accessible_name("Choose music for Epic")
    expect(page.get_by_label("Choose: Epic")).to_be_focused()
    assert page.evaluate(f"{AUDIO}.paused")
    assert page.evaluate(STORE) == [[1, "<b>cello.wav", 44 + 4000]]
    assert (page.workers, scrolls_sideways(page)) == ([], False)
    page.emulate_media(media="print")
    expect(page.locator("[data-action=music]:visible")).to_have_count(0)


def test_a_file_outlasts_the_browser_stays_in_its_book_and_is_never_sent(browser, site, tmp_path):
    file, requests = wav(tmp_path, "secret.wav"), []

    def start():
        options = launch_options(lean=True) | PHONE
        context = browser.browser_type.launch_persistent_context(tmp_path / "profile", **options)
        context.on("request", lambda it: requests.append((it.method, it.url, it.post_data_buffer)))
        return context

    with Server(site) as server:
        server.others["/other/"] = site
        with start() as context:
            page = context.new_page()
            page.goto(server.url + PAGE)
            give(page, speaker(page, "epic"), file)
        file.unlink()
        with start() as context:
            page = context.new_page()
            page.goto(f"{server.origin}/other/{PAGE}")
            expect(speaker(page, "epic")).to_have_accessible_name("Choose music for Epic")
            page.goto(server.url + PAGE)
            expect(speaker(page, "epic")).to_be_enabled()
            context.set_offline(True)
            expect_playing(page, "epic", 0.25)
    for method, url, body in requests:
        assert (method, body) == ("GET", None)
        assert url.startswith((server.origin, "blob:"))
        assert "secret" not in url
        assert "pyodide" not in url


def test_a_bad_file_or_a_full_store_leaves_the_earlier_file(visit, server, tmp_path):
    page = visit("about:blank")
    quota = {"origin": server.origin, "quotaSize": 500_000}
    session = page.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", quota)
    page.goto(server.url + PAGE)
    give(page, speaker(page, "epic"), wav(tmp_path, "horns.wav"))
    page.click("[data-tool=music] summary")
    (tmp_path / "notes.mp3").write_text("No sound at all.")
    with (tmp_path / "huge.wav").open("wb") as sparse:
        sparse.truncate(200_000_001)
    for file, said in (
        (tmp_path / "notes.mp3", "cannot play"),
        (wav(tmp_path, "empty.wav", 0), "cannot play"),
        (tmp_path / "huge.wav", "is over 200 MB"),
        (wav(tmp_path, "long.wav", 120), "has no room"),
    ):
        give(page, page.get_by_label("Replace: Epic"), file, said)
        expect(page.locator(MESSAGE)).to_contain_text("Epic keeps “horns.wav”.")
    page.reload()
    expect_playing(page, "epic", 0.25)


def test_a_newer_record_is_refused_and_left_as_it_is(visit):
    page = visit(PAGE)
    expect(speaker(page, "epic")).to_be_enabled()
    page.evaluate(STORE, {"format": 2, "name": "later"})
    page.reload()
    speaker(page, "epic").click()
    expect(page.locator(MESSAGE)).to_contain_text("newer version")
    page.click("[data-tool=music] summary")
    page.get_by_label("Remove: Epic").click()
    assert page.evaluate(STORE) == [[2, "later", None]]


def test_a_forbidden_store_is_explained_when_a_speaker_is_pressed(visit, server):
    page = visit("about:blank")
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    page.goto(server.url + PAGE)
    expect(speaker(page, "epic")).to_be_enabled()
    expect(page.locator(MESSAGE)).to_be_hidden()
    speaker(page, "epic").click()
    expect(page.locator(MESSAGE)).to_contain_text("will not let its storage be used")
