"""A file that was renamed by hand: what the check says, and that its advice is enough."""

import pytest

from helpers.commands import edit, findings, run, write

MOVES = [
    ("item", "bazaar/city/wings"),
    ("item", "bazaar/city/baton"),
    ("recipe", "recipes/heist"),
    ("case", "cases/magpie"),
    ("foe", "foes/crow"),
    ("table", "tables/weather"),
]


def move(root, name, new="otro-nombre"):
    path = root / f"data/{name}.yml"
    return path.rename(path.with_stem(new))


def hints(root, lang="en"):
    found = [each["hint"] for each in findings(root, lang)]
    assert found
    return found


@pytest.mark.parametrize(("kind", "name"), MOVES)
def test_each_dead_reference_names_the_file_and_the_line_that_mends_it(bazaar, kind, name):
    run("translations", "--record", root=bazaar)
    path, old = move(bazaar, f"nogum/{name}"), name.rpartition("/")[2]
    for hint in hints(bazaar, "es"):
        assert f"`former_ids: [{old}]`" in hint
        assert path.relative_to(bazaar).as_posix() in hint
        assert f"`rulebook rename {kind} {old} otro-nombre`" in hint
    write(path, path.read_text("utf-8") + f"former_ids: [{old}]\n")
    assert findings(bazaar) == []


def test_with_no_record_the_entry_s_name_gives_the_file_away(duel):
    write(duel / "content/en/duel/rules.md", "# Rules\n\n[](gear:axe)\n")
    move(duel, "duel/gear/axe", "hacha")
    [hint] = hints(duel)
    assert "data/duel/gear/hacha.yml, add `former_ids: [axe]`" in hint


def test_a_file_that_cannot_be_told_still_gets_the_advice(duel):
    edit(move(duel, "duel/gear/axe", "hacha"), "Axe", "Hacha")
    assert all("`former_ids: [axe]`" in each for each in hints(duel))


def test_a_slip_is_only_asked_what_it_meant(duel):
    edit(duel / "data/duel/kits/raider.yml", "mail", "maill")
    write(duel / "content/en/duel/rules.md", "# Rules\n\n[](gear:dartt)\n")
    assert hints(duel) == ["Did you mean `gear:dart`?", "Did you mean `mail`?"]


def test_what_can_have_no_former_ids_gets_no_such_advice(bazaar):
    edit(bazaar / "data/nogum/cases/magpie.yml", "recipe: 1", "card: zzzzz")
    write(bazaar / "content/en/nogum/more.md", "# A\n\n[](recipe:99), [](term:zzz), [](page:zzz)\n")
    assert not any("former_ids" in each for each in hints(bazaar))


def test_the_command_finishes_a_renaming_that_was_begun_by_hand(bazaar):
    edit(bazaar / "content/en/nogum/index.md", "::items rope", "::items wings")
    edit(bazaar / "content/es/nogum/index.md", "::items rope", "::items wings")
    run("translations", "--record", root=bazaar)
    path = move(bazaar, "nogum/bazaar/city/wings", "alas")
    assert run("rename", "item", "wings", "alas", root=bazaar).exit_code == 0
    assert findings(bazaar) == []
    assert "::items alas alas" in (bazaar / "content/es/nogum/index.md").read_text()
    assert "gear: [alas]" in (bazaar / "data/nogum/cases/magpie.yml").read_text()
    edit(path, "Volar", "Planear")
    assert [each["code"] for each in findings(bazaar)] == ["stale-translation"]


def test_the_command_also_mends_a_formula_that_names_the_old_id(duel):
    kits = edit(
        duel / "data/duel/catalogues/kits.yml", "must: ", 'must: has(gear) and "axe" in gear and '
    )
    move(duel, "duel/gear/axe", "hacha")
    assert run("rename", "gear", "axe", "hacha", root=duel).exit_code == 0
    assert '"hacha" in gear' in kits.read_text()
    assert findings(duel) == []


def test_two_files_of_any_kind_may_not_claim_one_id(bazaar):
    edit(bazaar / "data/nogum/tables/weather.yml", "die:", "former_ids: [journey]\ndie:")
    assert [each["code"] for each in findings(bazaar)] == ["duplicate-id"]
