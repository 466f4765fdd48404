"""MkDocs's own settings, under each theme."""

from urllib.parse import urljoin, urlsplit

import pytest

from helpers.commands import contents, edit, run, write
from helpers.mkdocs_site import add_book, configure, mkdocs_build, page, texts
from helpers.search.reader import indexed

MENU = {"material": ".md-nav--primary a.md-nav__link:not([href^='#'])", "rulebook": ".menu a"}
themes = pytest.mark.parametrize("theme", MENU)


@pytest.fixture
def root(tmp_path):
    return add_book(tmp_path)


def build(root, *flags):
    result = run("build", "--site-only", *flags, root=root)
    assert result.exit_code == 0, result.output
    return result.output


def dead_links(root):
    """Every link and source of every page must be a file, as with no server to fill in a folder."""
    files, dead = contents(root / "site"), []
    for name in (each for each in files if each.endswith(".html") and each != "404.html"):
        for element in page(root, name).select("[href], [src]"):
            target = urlsplit(urljoin(f"/{name}", element.get("href") or element["src"]))
            path = target.path[1:] + "index.html" * target.path.endswith("/")
            dead += [(name, path)] * (not target.netloc and path not in files)
    return dead


@pytest.mark.parametrize(
    ("program", "theme"),
    [
        *(("mkdocs", theme) for theme in ("material", "rulebook", "mkdocs", "readthedocs")),
        *(("properdocs", theme) for theme in MENU),
    ],
)
def test_each_program_builds_each_theme(root, theme, program):
    mkdocs_build(configure(root, theme=theme), "--strict", program=program)
    rules = page(root, "es/duel/rules/")
    assert rules.html["lang"] == "es"
    assert texts(rules, "#s1-1, #s1-1 + p") == ["1.1 Dados", "Tira 7."]
    assert rules.select_one("a.language")["href"] == "../../../en/duel/rules/"
    assert not rules.select("script[src*='//'], link[rel=stylesheet][href*='//']")
    assert dead_links(root) == []


@pytest.mark.parametrize(
    ("theme", "words"), [("material", "Tabla de contenidos"), ("mkdocs", "Siguiente")]
)
def test_the_themes_own_words_follow_the_page(root, theme, words):
    build(configure(root, theme=theme))
    said = [words in page(root, f"{lang}/duel/rules/").get_text() for lang in ("es", "en")]
    assert said == [True, False]


@themes
def test_without_directory_urls_pages_are_files(root, theme):
    write(root / "docs/about.md", "# About\n\n[](page:rules)\n\n::contents")
    build(configure(root, "use_directory_urls: false", theme), "--strict")
    assert (root / "site/en/duel/rules.html").is_file()
    assert not (root / "site/en/duel/rules").exists()
    assert page(root, "en/duel/rules.html").select_one("a.language")["href"].endswith(".html")
    assert "duel/rules.html#s1-1" in indexed(root / "site/en/search")
    assert dead_links(root) == []


@themes
def test_nav_orders_and_names_the_menu_in_every_language(root, theme):
    write(root / "docs/about.md", "# About us")
    nav = "nav:\n  - On the road: en/duel/travel.md\n  - More: [en/duel/rules.md, about.md]\n"
    build(configure(root, nav, theme), "--strict")
    assert texts(page(root, "en/duel/rules/"), MENU[theme]) == [
        "On the road",
        "1. Rules",
        "About us",
    ]
    spanish = page(root, "es/duel/travel/")
    assert texts(spanish, MENU[theme]) == ["2. Viajes", "1. Reglas", "About us"]
    assert spanish.select_one("[rel=next]")["href"].endswith("rules/")


@themes
def test_a_front_page_alone_in_nav_brings_its_menu(root, theme):
    write(root / "docs/index.md", "# Club")
    build(configure(root, "nav: [index.md, Game: en/duel/index.md]", theme), "--strict")
    assert texts(page(root, "es/duel/rules/"), MENU[theme]) == [
        "Club",
        "Duelo",
        "1. Reglas",
        "2. Viajes",
    ]


@themes
def test_without_nav_an_ordinary_page_leads_to_the_book(root, theme):
    write(root / "docs/index.md", "# Club")
    build(configure(root, theme=theme), "--strict")
    assert "1. Rules" in [each.replace("1 ", "1. ") for each in texts(page(root, ""), MENU[theme])]
    assert "Club" in texts(page(root, "en/duel/rules/"), MENU[theme])


@themes
@pytest.mark.parametrize(
    ("setting", "address"),
    [
        ("edit_uri: edit/main/docs/", "edit/main/docs/en/duel/rules.md"),
        ("edit_uri: edit/main/", "edit/main/docs/en/duel/rules.md"),
        ("edit_uri: edit/main/book/pages/", "edit/main/book/pages/en/duel/rules.md"),
        ("edit_uri_template: 'wiki/{path_noext}/_edit'", "wiki/en/duel/rules/_edit"),
    ],
)
def test_the_link_to_edit_a_page(root, theme, setting, address):
    build(configure(root, f"repo_url: https://example.org/club\n{setting}", theme))
    link = page(root, "en/duel/rules/").select_one(".edit a")
    assert link["href"] == f"https://example.org/club/{address}"


@themes
def test_extra_scripts_keep_their_kind(root, theme):
    scripts = "[a.js, b.mjs, {path: c.js, type: module}, {path: d.js, async: true}]"
    build(configure(root, f"extra_javascript: {scripts}", theme))
    tags = {it["src"][-4:]: it for it in page(root, "en/").select("script[src]")}
    kinds = [
        (tags[it].get("type"), tags[it].has_attr("async"))
        for it in ("a.js", ".mjs", "c.js", "d.js")
    ]
    assert kinds == [(None, False), ("module", False), ("module", False), (None, True)]


@pytest.mark.parametrize("name", ["mkdocs.yaml", "properdocs.yml"])
def test_the_settings_may_have_another_name_and_inherit_the_folder(tmp_path, name):
    root = add_book(tmp_path, "book/pages")
    write(root / "base.yml", "docs_dir: book/pages\ntheme: material\nplugins: {rulebook: {}}")
    write(root / name, "INHERIT: base.yml\nsite_name: Club")
    build(root, "--strict")
    assert texts(page(root, "en/duel/travel/"), "h1") == ["2 Travel"]


def test_a_title_and_front_matter_stay_text_in_the_theme(root):
    awkward = '</title><b id="x">&amp;'
    matter = f"---\ntitle: '{awkward}'\nauthor: '\"><b id=x>'\nhide: [toc]\n---\nWalk."
    for lang in ("es", "en"):
        write(root / f"docs/{lang}/duel/travel.md", matter)
    edit(root / "data/duel/game.yml", "en: Duel", f"en: '{awkward}'")
    build(configure(root, theme="{name: material, features: [navigation.footer]}"))
    travel = page(root, "en/duel/travel/")
    assert travel.title.string == f"{awkward} - My book"
    assert travel.select_one(".md-sidebar--secondary").has_attr("hidden")
    assert texts(page(root, "en/duel/rules/"), MENU["material"]).count(awkward) == 2
    assert [
        path for path in ("", "rules/", "travel/") if page(root, f"en/duel/{path}").select("#x")
    ] == []


def test_permalinks_follow_the_toc_extension(root):
    build(configure(root, "markdown_extensions: [toc: {permalink: true}]"), "--strict")
    assert page(root, "en/duel/rules/").select_one("#s1-1 .headerlink")["href"] == "#s1-1"


@pytest.mark.parametrize(
    ("settings", "plugins", "finding"),
    [
        (
            "markdown_extensions: [admonition, smarty]",
            "",
            "mkdocs.yml:4:22: warning [unused-extension]",
        ),
        ("", ", offline", "mkdocs.yml:3:10: warning [unsupported-plugin]"),
        ("", "", "overrides/frame.html:1:1: warning [unused-override]"),
    ],
)
def test_what_cannot_be_honoured_gets_a_finding(root, settings, plugins, finding):
    write(root / "overrides" / ("frame.html" if "frame" in finding else "other.html"), "")
    configure(root, settings, "{name: material, custom_dir: overrides}", f"[rulebook{plugins}]")
    assert finding in build(root)
    assert run("build", "--site-only", "--strict", root=root).exit_code == 1


@themes
def test_front_matter_names_the_page_in_the_menu_and_the_heading_stays(root, theme):
    edit(root / "docs/en/duel/travel.md", "# 2.", "---\ntitle: Roads\n---\n# 2.")
    build(configure(root, theme=theme), "--strict")
    travel = page(root, "en/duel/travel/")
    assert (travel.title.string[:6], texts(travel, "h1")) == ("Roads ", ["2 Travel"])
    assert [each for each in texts(travel, MENU[theme]) if each.endswith("Roads")]
