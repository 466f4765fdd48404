"""What `serve` keeps from one reading to the next never changes the result."""

from pathlib import Path

from jinja2 import DictLoader, Environment

from helpers.commands import edit, run, write
from helpers.small_bazaar import small_bazaar
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.games.nogum.data import ITEMS
from rulebook.outputs.site import theme
from rulebook.outputs.site.files import Site
from rulebook.outputs.site.mkdocs.preview import CompiledTemplates
from rulebook.outputs.site.options import SiteOptions
from rulebook.outputs.site.pyodide import Runtime
from rulebook.source.cache import Memo

OPTIONS = SiteOptions((Path(theme.__file__).parent,), Runtime(""))


def read(root, memo=None):
    if memo:
        memo.turn()
    return assemble(Workspace(root, "en", memo))


def test_a_rebuild_after_edits_is_byte_for_byte_a_cold_build(copy):
    memo = Memo()
    before = dict(Site(read(copy, memo), OPTIONS, {}).all())
    edit(copy / "data/nogum/bazaar/neon-city/railgun.yml", "en: Railgun", "en: Railgum")
    edit(copy / "data/nogum/rules/character.yml", "points: 12", "points: 13")
    edit(copy / "data/nogum/cards/epic.yml", "tn: 6", "tn: 7")
    edit(copy / "content/en/nogum/tone.md", "\n\n", "\n\nOne more line.\n\n")
    warm, cold = read(copy, memo), read(copy)
    assert warm.findings == cold.findings
    warm_files, cold_files = (dict(Site(each, OPTIONS, {}).all()) for each in (warm, cold))
    assert [name for name in cold_files if warm_files.pop(name) != cold_files[name]] == []
    assert not warm_files
    assert cold_files["en/nogum/cards/index.html"] != before["en/nogum/cards/index.html"]


def test_prices_and_stale_translations_follow_each_edit(tmp_path):
    root, memo = small_bazaar(tmp_path), Memo()
    assert run("translations", "--record", root=root).exit_code == 0
    assert read(root, memo).findings == ()
    for file, old, new, code in (
        ("bazaar/city/baton.yml", "en: Baton", "en: Club", "stale-translation"),
        ("rules/pricing.yml", "permit: {keys: 1}", "permit: {keys: 2}", "wrong-price"),
    ):
        edit(root / "data/nogum" / file, old, new)
        found = read(root, memo).findings
        assert code in [each.code for each in found]
        assert found == read(root).findings


def test_an_items_page_is_kept_until_something_that_it_shows_changes(tmp_path):
    root, memo = small_bazaar(tmp_path), Memo()
    bazaar = root / "data/nogum/bazaar"
    edit(bazaar / "city/baton.yml", "It hums before it lands.", "Wings cost {=price wings}.")

    def pages(memo=None):
        return {page.name: page for page in read(root, memo).editions["en"].pages}

    before = pages(memo)
    edit(bazaar / "city/wings.yml", "kind: permit", "kind: level\n    levels: 2")
    edit(bazaar / "city/wings.yml", "keys: 1", "keys: 4")
    after = pages(memo)
    assert after["bazaar/rope"] is before["bazaar/rope"]
    assert after["bazaar/baton"].summary == "Wings cost 4 Keys."
    edit(root / "data/nogum/settings/wilds.yml", "The Wilds", "The Moor")
    write(root / "data/ui/own.yml", "nogum.category.weapon: {en: Iron}\n")
    after, cold = pages(memo), pages()
    assert "The Moor" in after["bazaar/rope"].summary
    assert all(after[name] == cold[name] for name in cold if name.startswith("bazaar"))


def test_a_value_is_derived_again_only_when_what_it_comes_from_changes(tmp_path):
    root, memo, calls = small_bazaar(tmp_path), Memo(), []

    def name_of(item):
        calls.append(item.name["en"])
        return item.name["en"]

    def names():
        memo.turn()
        shelf = Workspace(root, "en", memo).shelf
        return {shelf.derive(name_of, item) for item in [*shelf.values(ITEMS).values()] * 2}

    assert sorted(names()) == sorted(calls) == ["Baton", "Rope", "Wings"]
    edit(root / "data/nogum/bazaar/city/baton.yml", "en: Baton", "en: Club")
    assert names() == {"Club", "Wings", "Rope"}
    assert calls[3:] == ["Club"]


def test_a_template_is_compiled_again_when_its_text_or_its_escaping_changes():
    compiled = CompiledTemplates()

    def render(text, autoescape):
        loader = DictLoader({"page.html": text})
        env = Environment(loader=loader, autoescape=autoescape, bytecode_cache=compiled)
        return env.get_template("page.html").render(sign="<")

    assert render("a {{ sign }}", False) == "a <"
    assert render("b {{ sign }}", False) == "b <"
    assert render("b {{ sign }}", True) == "b &lt;"


def test_an_unchanged_file_is_read_again_when_the_words_that_it_may_use_change(copy):
    memo = Memo()
    edit(copy / "data/nogum/bazaar/neon-city/railgun.yml", "category: weapon", "category: Hierro")
    for _ in range(2):
        assert [each.code for each in read(copy, memo).findings] == ["bad-value"]
    write(copy / "data/ui/own.yml", "nogum.category.weapon: {es: Hierro}\n")
    assert read(copy, memo).findings == ()


def test_a_reworded_phrase_is_listed_once_however_often_it_is_read(tmp_path):
    root, memo = small_bazaar(tmp_path), Memo()
    write(root / "data/ui/own.yml", "nogum.category.weapon: {es: Hierro, en: Iron}\n")
    for _ in range(3):
        memo.turn()
        workspace = Workspace(root, "en", memo)
        assemble(workspace)
        assert len(workspace.shelf.texts["data/ui/own.yml"]) == 1
