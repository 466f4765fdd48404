"""A text that changes in one language and not in the other is stale."""

import json

import pytest

from helpers.commands import edit, findings, run, write
from helpers.tiny_bazaar import BATON_FILE, POTION, POTION_FILE, spots

ES, EN = "content/es/nogum/gear.md", "content/en/nogum/gear.md"
LOCK = "data/translations.lock"


def translations(root, *options):
    return run("translations", *options, root=root)


@pytest.fixture
def recorded(tiny):
    assert translations(tiny, "--record").exit_code == 0
    return tiny


def test_a_change_in_one_language_makes_the_other_stale(recorded):
    edit(recorded / BATON_FILE, "Zumba", "Chisporrotea")
    edit(recorded / EN, "One", "Three")
    assert spots(recorded) == [
        "gear.md:6:1 stale-translation",
        "arc-baton.yml:18:7 stale-translation",
    ]
    page, item = findings(recorded)
    assert (page["file"], page["severity"]) == (ES, "warning")
    assert f"{EN}:6" in page["message"]
    assert f"--mark {BATON_FILE}:18" in item["hint"]
    assert run("check", root=recorded).exit_code == 0
    assert translations(recorded).exit_code == 1


def test_changing_both_rewrapping_moving_and_adding_need_no_step(recorded):
    edit(recorded / BATON_FILE, "Intimidar, en: Intimidating", "Asustar, en: Scaring")
    edit(recorded / BATON_FILE, "tocar,\n    y", "tocar, y")
    permit = "effects:\n  - {kind: bonus, amount: 1, for: {es: Ver, en: Seeing}}\n"
    edit(recorded / BATON_FILE, "effects:\n", permit)
    edit(recorded / BATON_FILE, "points: 2", "points: 3")
    edit(recorded / ES, "\ny poco", " y poco")
    write(recorded / "data/nogum/bazaar/moor/map.yml", POTION.replace("Po", "Na"))
    for lang in ("es", "en"):
        write(recorded / f"content/{lang}/nogum/more.md", f"# {lang}\n")
    assert spots(recorded) == []
    result = translations(recorded)
    assert (result.exit_code, "4 new or rewritten texts" in result.stdout) == (0, True)


def test_a_slip_in_one_language_is_not_also_a_stale_translation(recorded):
    edit(recorded / EN, "item:potion", "item:potoin")
    assert spots(recorded) == ["gear.md:3:12 dead-reference"]


def test_marking_accepts_one_text_and_keeps_watching_it(recorded):
    edit(recorded / BATON_FILE, "Zumba", "Chisporrotea")
    edit(recorded / BATON_FILE, "Intimidating", "Scaring")
    translations(recorded, "--mark", f"{BATON_FILE}:17:3")
    assert spots(recorded) == ["arc-baton.yml:12:15 stale-translation"]
    edit(recorded / BATON_FILE, "It hums", "It sparks")
    assert len(spots(recorded)) == 2
    assert translations(recorded, "--mark", "data/nogum").exit_code == 0
    assert spots(recorded) == []
    assert translations(recorded, "--mark", "data/nothing.yml").exit_code == 2


def test_recording_forgives_nothing_and_forgets_no_broken_file(recorded):
    edit(recorded / ES, "poco", "nada")
    edit(recorded / POTION_FILE, "name: {es: Poción", "name: [es: Pócima")
    translations(recorded, "--record")
    edit(recorded / POTION_FILE, "name: [", "name: {")
    assert spots(recorded) == ["gear.md:1:1 stale-translation", "potion.yml:1:24 stale-translation"]


def test_what_is_missing_is_listed_and_other_faults_are_not(tiny):
    edit(tiny / POTION_FILE, ", en: Potion", "")
    edit(tiny / BATON_FILE, "points: 2", "points: 5")
    (tiny / ES).unlink()
    found = json.loads(translations(tiny, "--format", "json").stdout)["findings"]
    assert [each["code"] for each in found] == ["missing-translation", "missing-language"]
    assert not (tiny / LOCK).exists()


@pytest.mark.parametrize(
    ("old", "new", "spot"),
    [("format 2", "format 3", "2:1 newer-record"), ("2\n", "2\n=======\n", "3:1 bad-record")],
)
def test_a_record_that_is_not_understood_is_never_overwritten(recorded, old, new, spot):
    text = edit(recorded / LOCK, old, new).read_text()
    assert spots(recorded) == [f"translations.lock:{spot}"]
    assert translations(recorded, "--record").exit_code == 1
    assert (recorded / LOCK).read_text() == text


def test_a_record_in_the_first_format_is_read(tiny):
    # The first eight digits of the SHA-256 of `Potion`, and of `abc`.
    write(tiny / LOCK, f"format 1\r\n{POTION_FILE}\r\n  en:41e4ae98 es:ba7816bf\r\n")
    assert spots(tiny) == ["potion.yml:1:24 stale-translation"]
