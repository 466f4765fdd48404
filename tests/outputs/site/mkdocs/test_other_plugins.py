"""Hooks and plugins meet the book's pages as they meet any page."""

import hashlib
import json

import pytest

from helpers.commands import write
from helpers.mkdocs_site import add_book, configure, mkdocs_build, page, texts

HOOK = """import json
seen = {}

def note(event, address):
    seen.setdefault(event, []).append(address)

def on_files(files, config):
    for each in files.documentation_pages():
        note("files", each.url)

def on_nav(nav, config, files):
    for each in nav.pages:
        note("nav", each.url)

def on_page_markdown(markdown, page, config, files):
    note("markdown", page.url)
    if page.url.endswith("travel/"):
        return markdown.replace("Walk.", "Ride **{=roll.dice}** miles.")
    return f"{markdown}\\n\\n*Checked* by {page.meta.get('keeper', 'nobody')}"

def on_page_content(html, page, config, files):
    note("content", page.url)
    if page.url == "en/duel/rules/":
        seen["toc"] = [[link.id for link in top.children] for top in page.toc]
    return html + "<p id=content>" + page.title + "</p>"

def on_page_context(context, page, config, nav):
    note("context", page.url)

def on_post_page(output, page, config):
    note("post", page.url)
    return output.replace("</body>", "<p id=post>Last</p></body>")

def on_post_build(config):
    with open(config.site_dir + "/seen.json", "w") as stream:
        json.dump(seen, stream)
"""


@pytest.fixture(scope="module", params=["material", "rulebook", "mkdocs"])
def built(tmp_path_factory, request):
    root = configure(add_book(tmp_path_factory.mktemp("site")), "hooks: [hook.py]", request.param)
    write(root / "hook.py", HOOK)
    rules = root / "docs/en/duel/rules.md"
    write(rules, f"---\nkeeper: the club\n---\n{rules.read_text()}")
    mkdocs_build(root, "--strict")
    return root


def test_each_event_sees_chapters_and_generated_pages(built):
    seen = json.loads((built / "site/seen.json").read_text())
    wanted = {f"{lang}/{path}" for lang in ("en", "es") for path in ("", "duel/", "duel/rules/")}
    for event in ("files", "nav", "markdown", "content", "context", "post"):
        assert wanted <= set(seen[event]), event
    assert seen["toc"] == [["s1-1"]]


def test_what_a_hook_writes_is_on_the_page(built):
    rules = page(built, "en/duel/rules/")
    assert texts(rules, "#content, #post") == ["1. Rules", "Last"]
    assert "Checked by the club" in texts(rules, "p:has(> em)")
    assert "Checked by nobody" in texts(page(built, "es/duel/"), "p:has(> em)")
    assert "Ride 7 miles." in texts(page(built, "en/duel/travel/"), "p:has(> strong)")


def test_the_offline_list_is_of_the_files_as_the_hook_left_them(built):
    listed = json.loads((built / "site/en/offline.json").read_text())["files"]
    on_disk = hashlib.sha1((built / "site/en/duel/rules/index.html").read_bytes()).hexdigest()
    assert on_disk.startswith(listed["en/duel/rules/"])
    assert "seen.json" in listed
    assert not [name for name in listed if name.startswith("es/") or name.endswith(".map")]


def test_a_page_that_a_hook_removes_stops_the_build(tmp_path):
    root = configure(add_book(tmp_path), "hooks: [hook.py]")
    hook = "def on_files(files, config):\n    files.remove(files.src_uris['en/duel/travel.md'])"
    write(root / "hook.py", hook)
    assert "docs/en/duel/travel.md:1:1: error [withheld-late]" in mkdocs_build(root, fails=True)


def test_materials_own_plugins_work_on_chapters(tmp_path):
    root = configure(add_book(tmp_path), plugins="[rulebook, meta, tags]")
    write(root / "docs/en/.meta.yml", "tags: [roads]")
    write(root / "docs/tags.md", "# Tags\n\n<!-- material/tags -->")
    mkdocs_build(root, "--strict")
    assert texts(page(root, "en/duel/travel/"), ".md-tag") == ["roads"]
    assert "2. Travel" in texts(page(root, "tags/"), "article li a")


def test_a_hooks_settings_title_and_headings_reach_a_chapter(tmp_path):
    root = configure(add_book(tmp_path), "hooks: [hook.py]")
    hook = """def on_config(config):
    config.use_directory_urls = False

def on_page_markdown(markdown, page, config, files):
    page.title = "Draft"
    return markdown + "\\n\\n## Errata"
"""
    write(root / "hook.py", hook)
    mkdocs_build(root, "--strict")
    rules = page(root, "en/duel/rules.html")
    assert rules.title.string == "Draft - My book"
    assert texts(rules, ".md-sidebar--secondary a") == ["1.1 Dice", "Errata"]


def test_a_site_with_its_own_home_and_menu_hears_how_to_reach_the_book(tmp_path):
    root = configure(add_book(tmp_path), "nav: [Home: index.md]")
    write(root / "docs/index.md", "# Club")
    assert "You can add `en/index.md`" in mkdocs_build(root, "--strict")
    menu = texts(page(root, "en/duel/rules/"), ".md-nav--primary > ul > li > a")
    assert (menu[0], menu.count("Home")) == ("My book", 1)
    configure(root, "nav: [Home: index.md, Book: en/index.md]")
    assert "You can add" not in mkdocs_build(root, "--strict")
