"""Each rule of the search, on a book small enough to know every answer."""

import pytest
from playwright.sync_api import expect

from helpers.catalogues.armoury import armoury
from helpers.commands import edit, run, write
from helpers.search.reader import RESULTS, ask, found
from helpers.static_server import Server

RULES = """# 1. Rules

## 1.1 Parrying

A duel is short. The defender rolls first, and a parry that succeeds turns the blade. Then swap.

## 1.2 Wounds

Mark a wound for each hit. Grey armour stops one. A crossbow bolt or a war hammer ignores it.

## 1.3 Retreat

Give ground, and the duel ends. You cannot parry while you give ground.

## 1.4 Seconds

A second may hold the ground for you, or give advice. A second's <b>word</b> &lt;i&gt; is law.

## 1.5 Doubts

**Can I duel on horseback?** Only with a lance.

| Mount | Gait |
|---|---|
| Pony | Trot |
"""
FILES = {
    "content/en/duel/rules.md": RULES,
    "content/en/duel/errata.md": "# Errata\n\n## Parrying\n\nParry, parry, parry.\n",
    "content/en/duel/glossary.md": "# Glossary\n\n::glossary\n",
    "content/en/duel/essay.md": "---\nsearch: {boost: 0.1}\n---\n# Retreat\n\nRetreat, retreat.\n",
    "content/en/chase/rules.md": "# 1. Chases\n\n## 1.1 Parry\n\nParry a whip from the saddle.\n",
    "data/chase/game.yml": "name: Chase\n",
    "data/duel/glossary.yml": (
        "terms:\n  - {id: wound, name: Wound, section: '1.2', meaning: What a hit leaves.}\n"
    ),
    "data/duel/synonyms/all.yml": (
        "terms: {wound: 'hit points, HP'}\n"
        "sections: {'1.3': 'run away, flee', gear/axe: tomahawk}\n"
    ),
}
PARRYING, WOUNDS, RETREAT, SECONDS = (f"duel/rules/#s1-{n}" for n in range(1, 5))


def built(root, changes=()):
    armoury(root)
    edit(root / "data/book.yml", "[duel]", "[duel, chase]")
    edit(root / "data/duel/catalogues/gear.yml", "fields:", "workshop: false\nfields:")
    edit(root / "data/duel/catalogues/kits.yml", "fields:", "workshop: false\nfields:")
    for name, text in (FILES | dict(changes)).items():
        write(root / name, text)
    result = run("build", "--site-only", root=root)
    assert result.exit_code == 0, result.output
    return root / "site"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Server(built(tmp_path_factory.mktemp("book"))) as server:
        yield server


@pytest.fixture
def page(visit, host):
    return visit(f"{host.url}en/duel/")


def test_each_way_to_put_a_word_finds_its_section_first(page):
    wanted = {
        "parried": PARRYING,
        "how does a defender work": PARRYING,
        "defender xyzzy": PARRYING,
        "defendr": PARRYING,
        "defe": PARRYING,
        "gray armor": WOUNDS,
        "cross bow": WOUNDS,
        "warhammer": WOUNDS,
        "bow": WOUNDS,
        "hp": WOUNDS,
        "how do I run away": RETREAT,
        "fleeing": RETREAT,
        "gait": "duel/rules/#s1-5",
        "tomahawk": "duel/gear/axe/",
        "§1.4": SECONDS,
        "constructor defender": PARRYING,
    }
    firsts = [links[:1] for links, _ in ask(page, wanted)]
    assert dict(zip(wanted, firsts, strict=True)) == {q: [it] for q, it in wanted.items()}


def test_little_words_alone_match_no_section(page):
    assert found(page, "what is the xyzzy") == []


@pytest.mark.parametrize("marks", ['""', "“”", "«»"])
def test_a_phrase_in_quotes_must_be_there_in_order(page, marks):
    assert {RETREAT, SECONDS} <= set(found(page, "give ground"))
    assert found(page, f"{marks[0]}give ground{marks[1]}") == [RETREAT]
    assert found(page, f"{marks[0]}ground give{marks[1]}") == []
    assert found(page, f"{marks[0]}short the defender{marks[1]}") == []


def test_the_rule_comes_before_a_mention_the_errata_and_another_game(page, visit, host):
    results = found(page, "parry")
    assert results[0] == PARRYING
    assert {RETREAT, "duel/errata/#parrying", "chase/rules/#s1-1"} <= set(results)
    assert found(visit(f"{host.url}en/chase/"), "parry")[0] == "chase/rules/#s1-1"
    assert found(page, "parry a whip from the saddle")[0] == "chase/rules/#s1-1"


def test_a_page_can_lower_its_own_weight(page):
    assert found(page, "retreat")[:2] == [RETREAT, "duel/essay/"]


@pytest.mark.parametrize(
    ("query", "start"),
    [
        ("who rolls first", "The defender rolls first"),
        ("horseback", "Can I duel on horseback? Only with a lance."),
        ("what is a wound", "Wound: What a hit leaves."),
        ("hit points", "Wound: What a hit leaves."),
        ("law", "A second's word <i> is law."),
    ],
)
def test_the_excerpt_is_the_sentence_that_answers(page, query, start):
    found(page, query)
    assert page.locator("[data-search-results] p").first.inner_text().startswith(start)


def test_a_declared_entry_shows_its_price_and_its_list_filters_as_the_search_does(page, host):
    found(page, "mail")
    expect(page.locator("[data-search-results] small").first).to_contain_text("10")
    page.goto(f"{host.url}en/duel/gear/")
    for text, names in (
        ("the darts", ["Dart"]),
        ("armor", ["Mail"]),
        ("tomahawk", ["Axe"]),
        ("waepons", ["Axe", "Dart"]),
        ("dart weapon xyzzy", ["Dart"]),
        ("xyzzy", []),
    ):
        page.fill("[name=text]", text)
        expect(page.locator(".card-title")).to_have_text(names)


def test_the_filter_works_without_the_index(visit, host):
    page = visit(f"{host.url}en/duel/gear/")
    page.route("**/en/search/**", lambda route: route.abort())
    page.fill("[name=text]", "dar")
    expect(page.locator(".card-title")).to_have_text(["Dart"])


def test_an_open_tab_moves_whole_to_a_new_index(visit, serve, host, tmp_path):
    """A new first section shifts every spot's number, so two builds' files would disagree."""
    server = serve(host.folder)
    page = visit(f"{server.url}en/duel/")
    assert found(page, "defender")[0] == PARRYING
    rules = RULES.replace("## 1.1", "## Bowing\n\nSalute the umpire.\n\n## 1.1")
    server.folder = built(tmp_path, {"content/en/duel/rules.md": rules})
    assert found(page, "lance") == ["duel/rules/#s1-5"]
    assert found(page, "umpire") == ["duel/rules/#bowing"]


def test_an_open_tab_offers_a_reload_when_the_scripts_have_gone(visit, serve, host, tmp_path):
    server = serve(host.folder)
    page = visit(f"{server.url}en/duel/")
    write(tmp_path / "overrides/assets/book.css", "p { color: teal; }")
    custom = "site_name: T\ndocs_dir: content\nplugins: [rulebook]\n"
    custom += "theme: {name: rulebook, custom_dir: overrides}\n"
    server.folder = built(tmp_path, {"mkdocs.yml": custom})
    page.click("[data-action=search]")
    page.fill("dialog input", "defender")
    expect(page.locator("dialog [role=status]")).to_contain_text("The book has been updated")
    page.click("dialog [data-action=reload]")
    expect(page.locator(RESULTS).first).to_contain_text("Parrying")


def test_a_script_of_the_wrong_type_is_named(visit, serve, host):
    server = serve(host.folder)
    page = visit(f"{server.url}en/duel/")
    server.types["js"] = "text/plain"
    page.click("[data-action=search]")
    expect(page.locator("dialog [role=status]")).to_contain_text("results.js as text/plain")
