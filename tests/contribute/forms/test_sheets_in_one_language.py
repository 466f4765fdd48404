"""A book's case file that lacks a language goes through a builder without gaining a false one."""

import yaml

from helpers.tiny_bazaar import WORDS
from rulebook.source import browser_files

SCHEMA = "rulebook.games.nogum.engine.bazaar.items:Item"


def test_a_text_that_is_saved_and_exported_keeps_its_one_language(monkeypatch):
    monkeypatch.setattr(browser_files, "spoken", lambda: (("es", "en"), WORDS))
    given = "name: {es: Nutria}\ncategory: tool\nnotes: {en: It swims.}\n"
    stored = browser_files.read_plain(SCHEMA, yaml.safe_load(given)).value
    assert yaml.safe_load(browser_files.write_sheet(SCHEMA, stored)) == yaml.safe_load(given)
