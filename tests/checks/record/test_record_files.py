"""The lock and its updates. `format-2/` is a sample of that format, so never edit it."""

import shutil
import unicodedata
from pathlib import Path

import pytest

from helpers.commands import contents, edit, run, write
from helpers.git_repository import commit_all
from helpers.tiny_bazaar import BATON_FILE, POTION, POTION_FILE, spots
from rulebook.checks.translations_lock import read_record, stamp, write_record

SAMPLE = Path(__file__).parent / "format-2"
LOCK, UPDATES = "data/translations.lock", "data/translations.updates"
# The sample last saw the potion as `Pócima` and `Potion`, and has dropped the baton's older name.
STALE = ["potion.yml:1:24 stale-translation"]


def translations(root, *options):
    return run("translations", *options, root=root)


@pytest.fixture
def sampled(tiny):
    shutil.copytree(SAMPLE, tiny / "data", dirs_exist_ok=True)
    return tiny


def test_the_second_format_is_its_lock_and_then_its_updates(sampled):
    assert spots(sampled) == STALE


def test_compacting_leaves_one_file_that_says_the_same(sampled):
    before = read_record(sampled)
    translations(sampled, "--compact")
    assert (read_record(sampled), contents(sampled / UPDATES)) == (before, {})
    assert spots(sampled) == STALE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_migrating_changes_only_the_version_and_forgives_nothing(tiny, encoding):
    text = f"format 1\r\n\r\n{POTION_FILE}\r\n  en:41e4ae98 es:ba7816bf\r\n"
    (tiny / LOCK).write_bytes(text.encode(encoding))
    translations(tiny, "--record")
    assert (tiny / LOCK).read_bytes() == text.replace("format 1", "format 2").encode(encoding)
    assert spots(tiny) == STALE


def test_whatever_is_written_is_read_back_however_often_it_changes(tmp_path):
    one, two = stamp({"es": "Uno", "en": "One"}), stamp({"es": "Dos", "en": "Two"})
    for record in ({"data/a.yml": [one]}, {"data/a.yml": [two]}, {}, {"data/b.yml": [one]}) * 3:
        write_record(tmp_path, record)
        assert read_record(tmp_path) == record


def test_recording_again_writes_nothing_even_for_a_name_saved_on_a_mac(tiny):
    write(tiny / unicodedata.normalize("NFD", "data/ui/botón.yml"), "checks.fix: {es: A, en: B}\n")
    translations(tiny, "--record")
    before = contents(tiny)
    assert "already up to date" in translations(tiny, "--record").stderr
    assert contents(tiny) == before


def test_deleting_the_lock_starts_afresh(sampled):
    (sampled / LOCK).unlink()
    assert spots(sampled) == []
    translations(sampled, "--record")
    assert (spots(sampled), len(contents(sampled / UPDATES))) == ([], 1)


def test_a_fault_in_an_update_is_placed_and_another_file_there_is_a_stray(sampled):
    update = min((sampled / UPDATES).iterdir())
    edit(update, "+ en", "* en")
    write(sampled / UPDATES / "notes.txt", "Mine")
    assert spots(sampled) == [f"{update.name}:6:1 bad-record", "notes.txt:1:1 stray-file"]


def test_an_update_is_no_part_of_a_review(tiny):
    before = run("diff", "HEAD", root=commit_all(tiny)).stdout
    translations(tiny, "--record")
    assert run("diff", "HEAD", root=tiny).stdout == before


def test_translating_what_was_in_one_language_makes_nothing_stale(tiny):
    write(tiny / POTION_FILE, POTION.replace(", en: Potion", ""))
    edit(tiny / BATON_FILE, ", en: Intimidating", "")
    write(tiny / "content/es/nogum/more.md", "# Más\n")
    translations(tiny, "--record")
    write(tiny / POTION_FILE, POTION)
    edit(tiny / BATON_FILE, "Intimidar", "Asustar, en: Scaring")
    write(tiny / "content/en/nogum/more.md", "# More\n")
    assert spots(tiny) == []
    assert "3 new or rewritten texts" in translations(tiny).stdout
