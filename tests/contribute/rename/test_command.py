"""`rulebook rename` as a whole: former ids, refusals, the record, and all or nothing."""

import json
import os
import random
import re

import pytest

from helpers.commands import contents, edit, findings, run, write
from rulebook.book.workspace import Workspace
from rulebook.contribute.rename.plan import plan_of
from rulebook.core.findings import FindingsError
from rulebook.source.saving import save_all

ENTRIES = [
    *(("item", "wings"), ("item", "baton"), ("recipe", "heist")),
    *(("case", "magpie"), ("foe", "crow"), ("table", "weather")),
]


def rename(root, *arguments):
    result = run("rename", *arguments, root=root)
    assert result.exit_code == 0, result.output
    return result.stdout


def exported(root, new="", old=""):
    """The book's JSON, without former ids, and with `old` wherever it has `new`."""

    def bare(fields):
        return {key: each for key, each in fields.items() if not key.startswith("former_")}

    text = run("export", "--format", "json", root=root).stdout
    return json.loads(text.replace(new, old), object_hook=bare)


@pytest.mark.parametrize(("kind", "old"), random.Random(7).sample(ENTRIES, 3))
def test_only_the_id_changes_and_renaming_back_restores_the_bytes(bazaar, kind, old):
    new = f"{old}-{random.Random(old).randrange(10**6)}"
    files, book = contents(bazaar), exported(bazaar)
    rename(bazaar, kind, old, new)
    assert findings(bazaar) == []
    assert exported(bazaar, new, old) == book
    rename(bazaar, kind, new, old)
    line = f"former_ids: [{new}]\n".encode()
    after = contents(bazaar)
    assert sum(line in each for each in after.values()) == 1
    assert {file: each.replace(line, b"") for file, each in after.items()} == files


def test_every_old_address_leads_to_the_new_page(bazaar, tmp_path):
    moves = {"bazaar": ("item", "wings"), "recipes": ("recipe", "heist"), "foes": ("foe", "crow")}
    for kind, old in moves.values():
        rename(bazaar, kind, old, f"new-{kind}")
    assert run("build", "--site-only", "--out", tmp_path / "site", root=bazaar).exit_code == 0
    for folder, (kind, old) in moves.items():
        page = (tmp_path / f"site/es/nogum/{folder}/{old}/index.html").read_text("utf-8")
        assert re.search(rf'http-equiv="refresh"[^>]*/new-{kind}/', page)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("former_ids: [a]  # why\n", "former_ids: [a, dart]  # why\n"),
        ("former_ids: a\n", "former_ids: [a, dart]\n"),
        ("former_ids:\n", "former_ids: [dart]\n"),
        ("Ids anteriores:\n  - a  # why\n", "Ids anteriores:\n  - a  # why\n  - dart\n"),
        ("former_ids: [arrow, a]\n", "former_ids: [a, dart]\n"),
        ("former_ids:\n- arrow\n", "former_ids:\n- dart\n"),
    ],
)
def test_earlier_former_ids_stay_but_for_the_one_that_is_live_again(duel, before, after):
    rest = (duel / "data/duel/gear/dart.yml").read_text()
    write(duel / "data/duel/gear/dart.yml", before + rest)
    rename(duel, "gear", "dart", "arrow")
    assert (duel / "data/duel/gear/arrow.yml").read_text() == after + rest


@pytest.mark.parametrize("name", ["Dart", "dárt"])
def test_a_name_that_gives_the_same_id_is_changed_and_is_no_former_id(duel, name):
    folder = duel / "data/duel/gear"
    text = (folder / "dart.yml").rename(folder / f"{name}.yml").read_bytes()
    rename(duel, "gear", name, "dart")
    assert f"{name}.yml" not in os.listdir(folder)
    assert (folder / "dart.yml").read_bytes() == text
    assert findings(duel) == []


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("gear axe mail", "already used in data/duel/gear/heavy/mail.yml"),
        ("gear axe bolt", "`bolt` is a former id of data/duel/gear/dart.yml"),
        ("gear axe Axe", "`axe`"),
        ("gear axe ../x", "`x`"),
        ("gear axe index", "`index-1`"),
        ("gear axe axe", "the same"),
        ("gear axxe hatchet", "Did you mean `axe`?"),
        ("gear axxe mail", "Did you mean `axe`?"),
        ("gear bolt quarrel", "It is now called `dart`"),
        ("geer axe hatchet", "Did you mean `gear`?"),
        ("chapter rules laws", "by hand"),
        ("tarjeta epic heroic", "change only its `name`"),
        ("gear axe hatchet --game nova", "nova"),
    ],
)
def test_a_wrong_call_says_why_and_changes_nothing(duel, call, said):
    edit(duel / "data/duel/gear/dart.yml", "kind:", "former_ids: [bolt]\nkind:")
    before = contents(duel)
    result = run("rename", *call.split(), root=duel)
    assert (result.exit_code, contents(duel)) == (2, before)
    assert said in " ".join(result.output.split())


def test_an_id_of_two_games_needs_the_game(duel):
    edit(duel / "data/book.yml", "[duel]", "[duel, joust]")
    write(duel / "data/joust/game.yml", "name: Joust\n")
    for game in ("duel", "joust"):
        write(duel / f"data/{game}/tables/odds.yml", "title: T\ncolumns: [A]\nrows: []\n")
    assert "duel, joust" in run("rename", "table", "odds", "luck", root=duel).output
    rename(duel, "table", "odds", "luck", "--game", "joust")
    assert [*map(os.listdir, sorted(duel.glob("data/*/tables")))] == [["odds.yml"], ["luck.yml"]]


def test_a_dry_run_lists_the_changes_and_makes_none(duel):
    before = contents(duel)
    assert rename(duel, "gear", "data/duel/gear/axe.yml", "hatchet", "--dry-run").splitlines() == [
        "data/duel/gear/axe.yml → data/duel/gear/hatchet.yml",
        "  former_ids: [axe]",
        "data/duel/kits/raider.yml:2:8: axe → hatchet",
        "1 reference in 1 file.",
        "This was a dry run: nothing has changed.",
    ]
    assert contents(duel) == before


def test_a_result_with_a_new_finding_is_not_written(duel):
    write(duel / "content/en/duel/gear/hatchet.md", "# Hatchets\n")
    before = contents(duel)
    result = run("rename", "gear", "axe", "hatchet", root=duel)
    assert (result.exit_code, contents(duel)) == (1, before)
    assert "[rename-breaks]" in result.output


def test_a_fault_elsewhere_stops_it_only_if_it_may_hide_a_reference(duel):
    edit(duel / "data/duel/kits/raider.yml", "coins: 13", "coins: 1")
    rename(duel, "gear", "axe", "hatchet")
    edit(duel / "data/duel/kits/raider.yml", "mail]", "mail")
    result = run("rename", "gear", "hatchet", "axe", root=duel)
    assert result.exit_code == 1
    assert "data/duel/kits/raider.yml" in result.output


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failure_at_any_step_leaves_the_book_as_it_was(bazaar, monkeypatch, failure):
    run("translations", "--record", root=bazaar)
    before, writes = contents(bazaar), plan_of(Workspace(bazaar), "item", "wings", "alas").writes
    swap = os.replace
    for step in range(sum(each.content is not None for each in writes)):
        turns = iter(range(step, -100, -1))

        def failing(*paths, turns=turns):
            if next(turns) == 0:
                raise failure
            swap(*paths)

        monkeypatch.setattr(os, "replace", failing)
        with pytest.raises((FindingsError, KeyboardInterrupt)):
            save_all(writes)
        assert contents(bazaar) == before


@pytest.mark.parametrize("file", ["kits/raider.yml", "gear/axe.yml", "gear/hatchet.yml"])
def test_a_file_that_changes_meanwhile_stops_it(duel, file):
    writes = plan_of(Workspace(duel), "gear", "axe", "hatchet").writes
    write(duel / "data/duel" / file, "name: Other\n")
    before = contents(duel)
    with pytest.raises(FindingsError, match="changed-meanwhile"):
        save_all(writes)
    assert contents(duel) == before


def test_texts_in_step_stay_so_stale_ones_stay_stale_and_the_moved_file_is_watched(bazaar):
    def stale():
        return [(each["code"], each["file"]) for each in findings(bazaar)]

    for lang, word in (("es", "Mira"), ("en", "See")):
        write(bazaar / f"content/{lang}/nogum/more.md", f"# {word}\n\n[](item:wings)\n")
    run("translations", "--record", root=bazaar)
    edit(bazaar / "content/es/nogum/more.md", "Mira", "Observa")
    rename(bazaar, "item", "wings", "alas")
    old = ("stale-translation", "content/en/nogum/more.md")
    assert stale() == [old]
    edit(bazaar / "data/nogum/bazaar/city/alas.yml", "Volar", "Planear")
    edit(bazaar / "content/en/nogum/index.md", "::foes", "More.\n\n::foes")
    files = ("content/es/nogum/index.md", "data/nogum/bazaar/city/alas.yml")
    assert stale() == [old, *(("stale-translation", each) for each in files)]
