"""The skills list, the glossary, the errata, and the links and figures that tie the pages."""

import re
from functools import partial

import pytest

from helpers.book_lookup import mentions_of, page_of, text_of
from helpers.commands import copy_book, edit, findings
from rulebook.book.assembly import assemble
from rulebook.book.builtin.glossary import glossary_of
from rulebook.book.document import Facts, Heading, Ref, plain, walk
from rulebook.book.workspace import Workspace
from rulebook.core.text import fold
from rulebook.games.nogum.data import MODULES, RECIPES, SKILLS
from rulebook.games.nogum.engine.bazaar.pricing import Rule
from rulebook.games.nogum.engine.characters.skills import Pyramid

LANGUAGES = ("es", "en")

page = partial(page_of, "nogum")
text = partial(text_of, "nogum")
mentioning = partial(mentions_of, "nogum")


def refs(nodes):
    return {f"{node.kind}:{node.id}" for node in walk(nodes) if isinstance(node, Ref)}


def test_the_pyramid_has_five_spheres_ten_domains_and_forty_disciplines(shelf):
    pyramid = Pyramid(shelf.values(SKILLS))
    domains = [domain for sphere in pyramid.spheres.values() for domain in sphere.domains]
    assert pyramid.order == ("physical", "mental", "social", "technical", "arcane")
    assert [len(domain.disciplines) for domain in domains] == [4] * 10
    assert sum(len(each.signatures) for domain in domains for each in domain.disciplines) == 200


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_skill_is_a_target_on_the_skills_page(book, lang):
    targets = book.editions[lang].links.targets
    pages = [each.page.name for key, each in targets.items() if key[:2] == ("nogum", "skill")]
    assert pages == ["skills"] * (5 + 10 + 40)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_of_the_75_terms_leads_to_a_section(book, shelf, lang):
    links, terms = book.editions[lang].links, shelf.one(glossary_of("nogum")).terms
    assert len(terms) == 62 + 13
    for term in terms:
        home = links.destination(links.find(Ref("nogum", "term", term.id)))
        assert home.number == term.section, term.id


@pytest.mark.parametrize(
    ("word", "section"), [("llaves", "4.1"), ("rejilla", "3.1"), ("Parca", "4.5"), ("malla", "3.1")]
)
def test_a_word_names_just_the_term_that_defines_it(shelf, word, section):
    def names(term):
        written = ",".join([*term.name.values(), *(term.also or {}).values()])
        return {fold(name.strip()) for name in written.split(",")}

    terms = shelf.one(glossary_of("nogum")).terms
    assert [term.section for term in terms if fold(word) in names(term)] == [section]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_errata_list_the_rulings_and_the_17_prices(book, lang):
    blocks = page(book, "errata", lang).blocks
    anchors = [each.anchor for each in blocks if isinstance(each, Heading)]
    assert {"ruling-wukong", "ruling-wounds", "ruling-reaper"} <= set(anchors)
    prices = blocks[[getattr(each, "anchor", "") for each in blocks].index("prices") :]
    assert sum(len(getattr(each, "rows", ())) for each in prices) == 17


def test_every_answer_of_the_faq_points_at_a_section(book):
    for lang in LANGUAGES:
        answers = [each for each in page(book, "faq", lang).blocks if not isinstance(each, Heading)]
        for answer in answers[1:]:
            assert any(name.startswith("section:") for name in refs([answer])), plain([answer])


def test_an_items_tags_link_to_their_terms_and_sections(book):
    blocks = page(book, "bazaar/railgun").blocks
    (tags,) = (each for each in blocks if isinstance(each, Facts) and each.role == "tags")
    assert refs([tags]) == {
        *("term:access", "term:reaper", "term:tags"),
        *("section:5.6", "section:4.5", "section:6.3"),
    }


def test_each_rule_of_the_tally_links_to_a_term_that_exists(book):
    blocks, links = page(book, "pricing").blocks, book.editions["en"].links
    anchors = [getattr(each, "anchor", "") for each in blocks]
    for rule in Rule:
        found = [node for node in walk([blocks[anchors.index(rule) + 1]]) if isinstance(node, Ref)]
        assert [each.kind for each in found] == ["term", "section"], rule
        assert all(map(links.find, found)), rule


def test_items_link_back_to_the_recipes_and_modules_that_name_them(book, shelf):
    named = [
        *((f"recipe:{each.number}", each.items) for each in shelf.values(RECIPES).values()),
        *((f"module:{key}", each.items) for key, each in shelf.values(MODULES).items()),
    ]
    assert "exoskeleton" in dict(named)["module:synchronisation"]
    for owner, items in named:
        for item in items:
            assert owner in mentioning(book, "item", item)


def test_modules_and_case_files_link_both_ways(book, shelf):
    for key in shelf.all(MODULES):
        for case in (each for each in mentioning(book, "module", key) if each.startswith("case:")):
            assert f"module:{key}" in mentioning(book, *case.split(":"))
    assert {"module:fatigue", "module:transformation"} <= mentioning(book, "case", "wukong")


@pytest.fixture(scope="module")
def house_ruled(tmp_path_factory):
    """The book with other figures, which are written nowhere else."""
    root = copy_book(tmp_path_factory.mktemp("house") / "book")
    rules = root / "data/nogum/rules"
    edit(rules / "character.yml", "\npoints: 12", "\npoints: 37")
    edit(rules / "character.yml", "arcane_points: 14", "arcane_points: 43")
    edit(rules / "character.yml", "accordion: 3", "accordion: 2")
    edit(rules / "character.yml", "{bonus: 2, access: 2,", "{bonus: 3, access: 2,")
    edit(rules / "combat.yml", "hard: -2", "hard: -5")
    edit(rules / "grid.yml", "factor: 100", "factor: 30")
    return assemble(Workspace(root))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_pages_follow_the_starting_budget(house_ruled, lang):
    for name in ("anchor", "tally", "sheets", "engine-room", "quick-reference", "glossary"):
        assert {"37", "43"} <= set(re.findall("[0-9]+", text(house_ruled, name, lang))), name
    for each in house_ruled.editions[lang].pages:
        if each.game == "nogum" and each.name not in ("errata", "sheets", "cases"):
            stale = re.search(r"\b1[24] (skill points|points|puntos)", plain(each.blocks))
            assert each.role == "entry" or not stale, each.name


def test_derived_figures_follow_their_rules(house_ruled):
    assert "a Sphere 22 sessions" in text(house_ruled, "anchor")  # 2 × (1 + 2 × (1 + 2 × 2))
    assert "92.5" in text(house_ruled, "engine-room")  # 37 points over 40 slots
    assert "×27,000" in text(house_ruled, "grid")
    assert "×27.000" in text(house_ruled, "grid", "es")


def test_an_items_tags_follow_the_rules(house_ruled):
    assert "the dodge is rolled at −5" in text(house_ruled, "bazaar/wooden-stake")
    assert "Resources +3, or +1 with effort" in text(house_ruled, "bazaar/grenade-launcher")


def test_faults_in_skills_rulings_and_modules_are_reported_in_their_files(copy):
    data = copy / "data/nogum"
    edit(data / "skills/physical.yml", "en: Free Climbing", "en: Impossible leap")
    edit(data / "skills/social.yml", "id: seduction", "id: stealth")
    edit(data / "rulings.yml", 'section: "6.6"', 'section: "6.66"')
    edit(data / "rulings.yml", "id: armour", "id: wounds")
    edit(data / "modules/inverse-mystic-grid.yml", "[cursed-book]", "[cursed-bok]")
    found = {(each["file"], each["code"]) for each in findings(copy)}
    assert found >= {
        ("data/nogum/skills/physical.yml", "signature-listed-twice"),
        ("data/nogum/skills/social.yml", "duplicate-id"),
        ("data/nogum/rulings.yml", "dead-reference"),
        ("data/nogum/rulings.yml", "duplicate-id"),
        ("data/nogum/modules/inverse-mystic-grid.yml", "dead-reference"),
    }


def test_a_broken_sphere_is_one_finding_not_one_for_each_link(copy):
    edit(copy / "data/nogum/skills/technical.yml", "order: 4", "order: fourth")
    assert [(each["file"], each["code"]) for each in findings(copy)] == [
        ("data/nogum/skills/technical.yml", "not-whole")
    ]
