"""Building: what stops it, and what a failed build leaves behind."""

import errno
import os
import shutil
import signal
import subprocess
import sys

import pytest

from helpers.commands import ROOT, contents, edit, informal_items, run, tiny_book, write
from rulebook.outputs.site import pyodide, staging
from rulebook.outputs.site.mkdocs import site_build

RULES = "content/en/duel/rules.md"


@pytest.fixture
def built(tmp_path):
    root = tiny_book(tmp_path / "mi libro de acción")
    assert build(root).exit_code == 0
    return root


def build(root, *arguments):
    return run("build", "--site-only", *arguments, root=root)


def python(root, *arguments, **variables):
    call = [sys.executable, *map(str, arguments)]
    return subprocess.run(call, cwd=root, env=os.environ | variables, capture_output=True)


def test_a_wrong_price_stops_the_build_and_the_last_site_stays(copy):
    old = write(copy / "site/index.html", "old")
    write(copy / "site/.rulebook-site", "")
    edit(copy / "data/nogum/bazaar/neon-city/railgun.yml", "keys: 3", "keys: 4")
    result = python(copy, "-m", "mkdocs", "build", LC_ALL="es_ES.UTF-8")
    assert result.returncode == 1
    assert "railgun.yml:" in result.stderr.decode()
    assert "3 Llaves" in result.stderr.decode()
    assert build(copy).exit_code == 1
    assert old.read_text() == "old"


def test_plain_mkdocs_builds_the_same_bytes_as_our_command(copy, site):
    informal = [shutil.copy(it, copy / it.relative_to(ROOT)) for it in informal_items()]
    strict = [] if informal else ["--strict"]
    result = python(copy, "-m", "mkdocs", "build", *strict, PYTHONHASHSEED="1", LC_ALL="C")
    assert result.returncode == 0, result.stderr
    ours, theirs = contents(site), contents(copy / "site")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


def test_a_build_works_under_an_ascii_locale(built):
    edit(built / RULES, "In en", "Poción")
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    result = python(built, "-m", "rulebook", "build", "--site-only", **ascii_only)
    assert result.returncode == 0, result.stderr
    assert "Poción" in (built / "site/en/duel/rules/index.html").read_text("utf-8")


def test_a_folder_that_no_build_made_is_never_emptied(built, tmp_path):
    thesis = write(tmp_path / "papers/thesis.txt", "mine")
    result = build(built, "--out", thesis.parent)
    assert (result.exit_code, "foreign-output" in result.stderr) == (1, True)
    assert python(built, "-m", "mkdocs", "build", "-d", thesis.parent).returncode == 1
    assert contents(thesis.parent) == {"thesis.txt": b"mine"}


def test_a_rebuild_drops_old_pages_and_keeps_a_git_folder(built):
    head = write(built / "site/.git/HEAD", "ref")
    for lang in ("es", "en"):
        (built / f"content/{lang}/duel/rules.md").rename(built / f"content/{lang}/duel/laws.md")
    assert build(built).exit_code == 0
    assert sorted(os.listdir(built / "site/en/duel")) == ["index.html", "laws"]
    assert head.read_text() == "ref"


@pytest.mark.parametrize("theirs", [None, ".git/HEAD", ".well-known/theirs.txt"])
def test_a_hidden_folder_that_the_book_publishes_is_built_again_and_again(built, theirs):
    edit(built / "mkdocs.yml", "theme:", 'exclude_docs: "!.well-known"\ntheme:')
    kept = {theirs: write(built / "site" / theirs, "x").read_bytes()} if theirs else {}
    pages = set(contents(built / "site")) - set(kept)
    for name in ("a.txt", "a.txt", "deep/b.txt", None):
        shutil.rmtree(built / "content/.well-known", ignore_errors=True)
        if name:
            write(built / "content/.well-known" / name, name)
        result = build(built)
        assert result.exit_code == 0, result.output
        site = contents(built / "site")
        ours = {f".well-known/{name}": name.encode()} if name else {}
        assert {each: site[each] for each in set(site) - pages} == ours | kept
        assert pages <= set(site)


def test_a_swap_in_place_that_fails_puts_every_entry_back(built, monkeypatch):
    write(built / "site/.git/HEAD", "ref")
    before, real = contents(built / "site"), staging._swap
    edit(built / RULES, "In en", "Changed")

    def fail_once(one, other):
        if one.name == "sw.js":
            raise OSError(errno.EACCES, "Permission denied")
        real(one, other)

    monkeypatch.setattr(staging, "_swap", fail_once)
    assert build(built).exit_code == 1
    assert contents(built / "site") == before


HOOKS = {
    "warns": "def on_post_build(config):\n    logging.getLogger('mkdocs').warning('Hmm')",
    "fails last": "@event_priority(-200)\ndef on_post_build(config):\n    raise PluginError('Hmm')",
}


def with_hook(root, hook, settings=""):
    imports = "import logging\nfrom mkdocs.plugins import event_priority\n"
    write(root / "hook.py", f"{imports}from mkdocs.exceptions import PluginError\n{HOOKS[hook]}\n")
    edit(root / "mkdocs.yml", "theme:", f"hooks: [hook.py]\n{settings}theme:")
    edit(root / RULES, "In en", "Changed")


@pytest.mark.parametrize(
    ("hook", "settings", "flags"),
    [("warns", "", ["--strict"]), ("warns", "strict: true\n", []), ("fails last", "", [])],
)
def test_our_command_never_publishes_from_a_failed_run(built, hook, settings, flags):
    before = contents(built / "site")
    with_hook(built, hook, settings)
    result = build(built, *flags)
    assert (result.exit_code, "Hmm" in result.stderr) == (1, True)
    assert contents(built / "site") == before
    assert not list(built.glob(".site*"))


def test_plain_mkdocs_writes_the_site_and_then_aborts_as_it_does_for_any_site(built):
    with_hook(built, "warns")
    result = python(built, "-m", "mkdocs", "build", "--strict")
    assert (result.returncode, b"Aborted" in result.stdout + result.stderr) == (1, True)
    assert "Changed" in (built / "site/en/duel/rules/index.html").read_text("utf-8")


def test_a_full_disk_leaves_the_last_site_and_no_litter(built, monkeypatch):
    before, write_all = contents(built), site_build.write_all

    def fill_up(folder, files):
        write_all(folder, list(files)[:3])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(site_build, "write_all", fill_up)
    result = build(built)
    assert (result.exit_code, "No space left" in result.stderr) == (1, True)
    assert contents(built) == before


def test_a_killed_build_leaves_the_last_site_and_the_next_one_tidies_up(built):
    before = contents(built / "site")
    edit(built / RULES, "In en", "Changed")
    script = (
        "import os; from rulebook.outputs.site.staging import Staging\n"
        "from rulebook.cli.main import main\n"
        "Staging.commit = lambda self: os.kill(os.getpid(), 9)\n"
        "main(['build', '--site-only'])"
    )
    assert python(built, "-c", script).returncode == -signal.SIGKILL
    assert contents(built / "site") == before
    assert build(built).exit_code == 0
    assert sorted(os.listdir(built)) == ["content", "data", "mkdocs.yml", "site"]


def test_the_address_of_the_site_reaches_hreflang_and_the_sitemap(built):
    edit(built / "mkdocs.yml", "theme:", "site_url: https://example.org/repo\ntheme:")
    assert build(built).exit_code == 0
    page = (built / "site/en/duel/rules/index.html").read_text("utf-8")
    assert 'hreflang="es" href="https://example.org/repo/es/duel/rules/"' in page
    assert 'rel="canonical" href="https://example.org/repo/en/duel/rules/"' in page
    sitemap = (built / "site/sitemap.xml").read_text("utf-8")
    assert "<loc>https://example.org/repo/es/duel/rules/</loc>" in sitemap


@pytest.mark.parametrize("languages", [("es",), ("en", "es", "gl")])
def test_a_book_may_have_one_language_or_three(tmp_path, languages):
    root = tiny_book(tmp_path, languages)
    assert build(root).exit_code == 0
    for lang in languages:
        page = (root / f"site/{lang}/duel/rules/index.html").read_text("utf-8")
        assert f'<html lang="{lang}"' in page
        assert page.count("bar-button language") == len(languages) - 1


def test_a_chapters_image_is_copied(built):
    write(built / "content/map.svg", "<svg/>")
    for lang in ("es", "en"):
        edit(built / f"content/{lang}/duel/rules.md", "In ", "![Map](../../map.svg) In ")
    assert build(built).exit_code == 0
    assert 'src="../../../map.svg"' in (built / "site/en/duel/rules/index.html").read_text("utf-8")
    assert (built / "site/map.svg").read_text() == "<svg/>"


def test_a_broken_override_names_its_line(built):
    write(built / "overrides/head.html", "\n{% if %}")
    edit(built / "mkdocs.yml", "theme: rulebook", "theme: {name: rulebook, custom_dir: overrides}")
    result = build(built)
    assert (result.exit_code, "head.html:2" in result.stderr) == (1, True)


def test_without_npm_the_build_says_so_and_uses_the_cdn(copy, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path / "cache"))
    result = build(copy)
    assert (result.exit_code, "npm is not installed" in result.stderr) == (0, True)
    page = (copy / "site/en/nogum/roller/index.html").read_text("utf-8")
    assert f'data-pyodide="{pyodide.CDN}"' in page
    assert not (copy / "site/pyodide").exists()


def test_pyodide_may_come_from_a_folder_or_an_address(tmp_path):
    assert pyodide.find_runtime("https://example.org/py", tmp_path, print).url.endswith("/py/")
    with pytest.raises(pyodide.FindingsError, match="bad-pyodide"):
        pyodide.find_runtime("vendor", tmp_path, print)
    for file in pyodide.FILES:
        write(tmp_path / "vendor" / file, "")
    assert pyodide.find_runtime("vendor", tmp_path, print).folder == tmp_path / "vendor"


def test_a_package_with_another_hash_is_refused(tmp_path, monkeypatch):
    npm = write(tmp_path / "npm", f"#!/bin/sh\necho forged > pyodide-{pyodide.VERSION}.tgz\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path / "cache"))
    with pytest.raises(pyodide.FindingsError, match="pyodide-hash"):
        pyodide.find_runtime("", tmp_path, print)
