"""The frame in each theme, and our tools among a site's own pages."""

import re

import pytest
from playwright.sync_api import expect

from helpers.chromium import DESKTOP, scrolls_sideways
from helpers.commands import edit, game_alone, run, tiny_book, write
from helpers.mkdocs_site import add_book, configure


def build(root):
    result = run("build", "--site-only", "--strict", root=root)
    assert result.exit_code == 0, result.output
    return root / "site"


def without_misses(page):
    misses = []
    page.on("response", lambda answer: answer.status < 400 or misses.append(answer.url))
    page.reload(wait_until="networkidle")
    return misses


@pytest.mark.parametrize("theme", ["material", "rulebook", "mkdocs"])
def test_search_languages_and_the_roller_work_without_directory_urls(tmp_path, serve, visit, theme):
    root = game_alone("nemesis", tmp_path)
    settings = "docs_dir: content\nuse_directory_urls: false\nrepo_url: https://github.com/a/b"
    server = serve(build(configure(root, settings, theme)))
    page = visit(f"{server.url}es/nemesis/rolls.html")
    assert (without_misses(page), scrolls_sideways(page)) == ([], False)
    page.click("a.language")
    expect(page).to_have_url(f"{server.url}en/nemesis/rolls.html")
    page.click("[data-action=search]")
    page.fill("dialog [name=q]", "roller")
    page.click("[data-search-results] a[href$='/roller.html']")
    page.click("[data-action=roll]")
    expect(page.locator("[data-outcome]").first).to_be_visible(timeout=90_000)


def test_the_lean_theme_keeps_its_menu_and_the_chosen_colours(tmp_path, serve, visit):
    root = configure(add_book(tmp_path), theme="rulebook")
    for lang in ("es", "en"):
        write(root / f"docs/{lang}/duel/lands.md", "# Lands")
        write(root / f"docs/{lang}/duel/lands/north/cliffs.md", "# Cliffs")
    server = serve(build(root))
    page = visit(f"{server.url}en/duel/lands/north/cliffs/", color_scheme="light")
    expect(page.locator(".trail a")).to_have_text(["Duel", "Lands"])
    page.click("[data-action=theme]")
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.click(".opens-menu")
    expect(page.locator(".menu [aria-current]")).to_be_visible()
    page.click(".menu >> text=Travel")
    expect(page.locator("h1")).to_have_text("2 Travel")


def test_a_tool_works_on_an_ordinary_page_and_after_instant_navigation(tmp_path, serve, visit):
    root = game_alone("nemesis", tmp_path)
    write(root / "content/index.md", "# Club\n\n[Dice](dice.md), [rules](en/nemesis/roller.md)")
    write(root / "content/dice.md", "---\nlang: en\n---\n# Dice\n\n!!! note\n    ::roller")
    (root / "site").mkdir()
    server = serve(root / "site")
    settings = f"docs_dir: content\nsite_url: {server.url}\nmarkdown_extensions: [admonition]"
    configure(root, settings, "{name: material, font: false, features: [navigation.instant]}")
    build(root)
    page = visit(server.url, DESKTOP)
    for link in ("Dice", "rules"):
        page.wait_for_load_state("networkidle")
        page.locator("article").get_by_text(link, exact=True).click()
        page.wait_for_function("window.rulebookPath")
        page.click("[data-action=roll]")
        expect(page.locator("[data-outcome]").first).to_be_visible(timeout=90_000)
        page.go_back()
        expect(page.locator("h1")).to_have_text("Club")


def test_our_styles_reach_nothing_of_the_sites_own(tmp_path, serve, visit):
    root = configure(add_book(tmp_path), "markdown_extensions: [md_in_html]")
    edit(root / "mkdocs.yml", "theme: material", "theme: {name: material, font: false}")
    own = '# Club\n\n<div class="card badge">A</div>\n\n| a |\n|---|\n| b |\n\n<button>B</button>'
    write(root / "docs/index.md", own)
    write(root / "docs/mixed.md", f"{own}\n\n::table weather")
    styles = """() => [...document.querySelectorAll("body, h1, .card, td, article button")]
      .filter((each) => !each.closest(".rulebook"))
      .map((each) => ["font", "color", "background", "border", "padding", "margin", "display"]
        .map((name) => getComputedStyle(each)[name]))"""
    server = serve(build(root))
    plain, mixed = (visit(server.url + path) for path in ("", "mixed/"))
    assert len(plain.evaluate(styles)) == 5
    assert mixed.evaluate(styles) == plain.evaluate(styles)


@pytest.mark.parametrize(("locale", "lang"), [("pt-PT", "pt-BR"), ("pt-BR", "pt-BR"), ("de", "gl")])
def test_the_root_and_the_theme_take_a_regional_language(tmp_path, serve, visit, locale, lang):
    root = tiny_book(tmp_path, ("gl", "pt-BR"))
    edit(root / "mkdocs.yml", "theme: rulebook", "theme: material")
    server = serve(build(root))
    page = visit(server.url, locale=locale)
    expect(page).to_have_url(f"{server.url}{lang}/")
    page.goto(f"{server.url}pt-BR/duel/rules/")
    expect(page.locator("html")).to_have_attribute("lang", "pt-BR")
    expect(page.locator(".md-skip")).to_have_text(re.compile("conteúdo"))


def test_a_keyboard_opens_materials_drawer_and_stays_on_a_tool(tmp_path, serve, visit):
    server = serve(build(configure(game_alone("nemesis", tmp_path), "docs_dir: content")))
    page = visit(f"{server.url}en/nemesis/rolls/")
    link = page.locator(".md-nav--primary a[href$='/roller/']")
    expect(link).to_be_hidden()
    page.locator(".md-header").get_by_title("Contents").press("Enter")
    link.press("Enter")
    expect(page).to_have_url(f"{server.url}en/nemesis/roller/")
    expect(page.locator("link[rel=next], link[rel=prev]")).to_have_count(0)
    expect(page.locator("[data-action=roll]")).to_be_visible()
