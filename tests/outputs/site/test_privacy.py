"""Nothing private is published, and nothing that runs code is published in silence."""

import gzip
import json
import os
import re
import socket
import subprocess
import sys
from urllib.parse import unquote
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest

from helpers.commands import contents, edit, findings, run, tiny_book, write
from helpers.git_repository import commit_all
from helpers.pdf_epub_readers import Epub, Pdf, epubcheck

SECRET = "Zanzibar"
RULES = "content/en/duel/rules.md"


@pytest.fixture
def root(tmp_path):
    return tiny_book(tmp_path / "book")


def configure(root, text):
    edit(root / "mkdocs.yml", "theme:", f"{text}\ntheme:")


def codes(root):
    return [f"{each['severity']} {each['code']} {each['file']}" for each in findings(root)]


def build(root, *flags):
    return run("build", "--site-only", *flags, root=root)


def mkdocs(root, *arguments):
    call = [sys.executable, "-m", "mkdocs", "build", *arguments]
    return subprocess.run(call, cwd=root, capture_output=True, text=True)


def link(root, name, target):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).unlink(missing_ok=True)
    (root / name).symlink_to(target)


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("content/key.txt", "../../home/key.txt"),
        ("content/home", "../../home"),
        (RULES, "../../../../home/key.txt"),
        ("content/token.txt", "../.git/config"),
        ("content/notes.txt", "private/notes.txt"),
        ("content/open", "private"),
        ("content/loop", ".."),
        ("content/chain.txt", "../hop"),
        ("data/duel/rules/key.yml", "../../../../home/key.txt"),
        ("overrides/assets/key.css", "../../../home/key.txt"),
        ("overrides/print/.key", "../../../home/key.txt"),
        ("overrides/.key.html", "../../home/key.txt"),
        ("overrides/print/epub.css", "../../../home/key.txt"),
    ],
)
def test_a_link_to_anything_private_is_refused_before_it_is_read(root, name, target):
    for file in ("../home/key.txt", ".git/config", "content/private/notes.txt"):
        write(root / file, f"a: [{SECRET}")
    link(root, "hop", "../home/key.txt")
    configure(root, "exclude_docs: private/")
    link(root, name, target)
    assert codes(root) == [f"error outside-link {name}"]
    for call in (["build"], ["export"], ["epub"], ["translations"]):
        result = run(*call, root=root)
        assert (result.exit_code, SECRET in result.output) == (1, False)
    assert not (root / "site").exists()


@pytest.mark.parametrize("folder", ["content", "pages", "look/assets"])
def test_plain_mkdocs_refuses_such_a_link_in_any_folder_that_it_is_given(root, folder):
    link(root, f"{folder}/key.txt", write(root.parent / "key.txt", SECRET))
    (root / "pages").mkdir(exist_ok=True)
    (root / "look").mkdir(exist_ok=True)
    edit(root / "mkdocs.yml", "theme: rulebook", "theme: {name: rulebook, custom_dir: look}")
    edit(root / "mkdocs.yml", "docs_dir: content", "docs_dir: pages")
    result = mkdocs(root)
    assert (result.returncode, "[outside-link]" in result.stderr) == (1, True), result.stderr
    assert not (root / "site").exists()


def test_a_link_within_the_book_is_followed(root):
    write(root / "art/map.txt", "Map")
    link(root, "content/maps", "../art")
    link(root, "content/.#rules.md", "someone@somewhere.1")
    link(root, "content/charts", "../art")
    link(root, "overrides/print/.#theme.yml", "someone@somewhere.1")
    assert run("build", "--strict", root=root).exit_code == 0
    assert (root / "site/maps/map.txt").read_text() == "Map"
    assert (root / "site/charts/map.txt").read_text() == "Map"


def test_folders_that_link_to_one_another_are_refused(root):
    for name, target in (("content/in", "../a"), ("a/on", "../b"), ("b/back", "../a")):
        link(root, name, target)
    assert codes(root) == ["error outside-link content/in/on/back"]


def test_the_theme_may_not_link_to_a_folder_that_holds_a_withheld_file(root):
    write(root / "content/notes/secret.txt", SECRET)
    configure(root, "exclude_docs: secret.txt")
    link(root, "overrides/assets/notes", "../../content/notes")
    assert codes(root) == ["error outside-link overrides/assets/notes/secret.txt"]


def with_secret_page(root):
    for lang in ("es", "en"):
        write(root / f"content/{lang}/duel/zanzibar.md", f"# 2. {SECRET}\n\n{SECRET} wins.\n")
    write(root / "content/zanzibar.txt", SECRET)
    contents_ = "contents:\n  - {title: {es: A, en: A}, pages: [rules, zanzibar]}\n"
    contents_ += f"  - {{title: {{es: {SECRET}, en: {SECRET}}}, pages: [zanzibar]}}\n"
    write(root / "data/duel/game.yml", f"name: {{es: D, en: D}}\n{contents_}handouts: [zanzibar]\n")


def readable(path):
    if path.suffix == ".pdf":
        return Pdf(path).text.encode()
    return b"".join(Epub(path).files.values()) if path.suffix == ".epub" else path.read_bytes()


def leaked(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [str(it) for it in files if b"zanzibar" in (it.name.encode() + readable(it)).lower()]


@pytest.mark.parametrize("setting", ["exclude_docs", "draft_docs"])
def test_a_withheld_page_is_in_no_output(root, setting):
    with_secret_page(root)
    configure(root, f"{setting}: |\n  zanzibar.*")
    result = run("build", "--strict", root=root)
    assert result.exit_code == 0, result.output
    assert {"duel-en.pdf", "duel-es.epub"} <= set(os.listdir(root / "site/downloads"))
    assert leaked(root / "site") == []
    assert "zanzibar" not in run("export", root=root).stdout.lower()


def test_patterns_may_be_inherited_or_come_from_the_environment(root, monkeypatch):
    with_secret_page(root)
    write(root / "base.yml", "draft_docs: !ENV [PRIVATE, nothing]\n")
    configure(root, "INHERIT: base.yml")
    assert SECRET in run("export", root=root).stdout
    monkeypatch.setenv("PRIVATE", "zanzibar.*")
    assert SECRET not in run("export", root=root).stdout
    write(root / "other.yml", "INHERIT: mkdocs.yml\ndraft_docs: ''\nexclude_docs: zanzibar.*\n")
    assert mkdocs(root, "--strict", "-f", "other.yml").returncode == 0
    assert leaked(root / "site") == []


def test_a_page_that_a_hook_excludes_stops_the_build(root):
    hook = "from pathspec import GitIgnoreSpec\n"
    hook += (
        "def on_config(config):\n    config.exclude_docs = GitIgnoreSpec.from_lines(['rules.md'])"
    )
    write(root / "hook.py", hook)
    configure(root, "hooks: [hook.py]")
    assert "[withheld-late]" in build(root).stderr
    assert not (root / "site").exists()


def test_what_depends_on_a_withheld_file_gets_a_finding(root):
    with_secret_page(root)
    configure(root, "draft_docs: |\n  /en/duel/zanzibar.md\n  *.txt")
    assert codes(root) == ["warning withheld-translation content/es/duel/zanzibar.md"]
    assert (build(root).exit_code, leaked(root / "site")) == (0, [])
    edit(root / RULES, "In en", "[](page:zanzibar) ![Map](../../zanzibar.txt)")
    errors = [each for each in findings(root) if each["severity"] == "error"]
    assert [each["code"] for each in errors] == ["dead-reference", "missing-image"]
    assert all("`draft_docs`" in each["hint"] for each in errors)
    edit(root / "mkdocs.yml", "/en/duel/zanzibar.md", "/en/")
    assert codes(root) == ["error withheld-language content/en"]


def test_serve_shows_drafts_but_not_what_is_excluded(root):
    with_secret_page(root)
    configure(root, "draft_docs: zanzibar.md\nexclude_docs: zanzibar.txt")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    call = [sys.executable, "-m", "rulebook", "serve", "-a", address]
    with subprocess.Popen(call, cwd=root, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("Serving on" in line for line in process.stderr)
            assert SECRET in urlopen(f"http://{address}/en/duel/zanzibar/").read().decode()
            with pytest.raises(OSError, match="404"):
                urlopen(f"http://{address}/zanzibar.txt")
        finally:
            process.terminate()


def svg(body="", attributes=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} width="9" height="9"{attributes}>{body}<circle r="4"/></svg>'


ACTIVE = {
    "element.svg": svg("<script>alert(1)</script>"),
    "handler.svg": svg(attributes=' onload="alert(1)"'),
    "address.svg": svg('<a xlink:href="java&#9;script:alert(1)"><title>A</title></a>'),
    "animated.svg": svg('<set attributeName="href" to="javascript:alert(1)"/>'),
    "prefixed.SVG": svg('<h:script xmlns:h="http://www.w3.org/1999/xhtml">alert(1)</h:script>'),
    "entity.svg": '<!DOCTYPE svg [<!ENTITY e "&#60;script>alert(1)&#60;/script>">]>' + svg("&e;"),
    "styled.svg": '<?xml-stylesheet type="text/xsl" href="#alert(1)"?>' + svg(),
}


def test_a_file_that_can_run_code_is_a_warning_until_it_is_allowed(root):
    files = {**ACTIVE, "page.html": "<p>", "en/page.HTM": "<p>", "feed.xml": ACTIVE["element.svg"]}
    for name, text in {**files, "plain.svg": svg("<text>script onload=</text>")}.items():
        write(root / "content" / name, text)
    (root / "content/wide.svg").write_text(ACTIVE["element.svg"], "utf-16")
    (root / "content/packed.svgz").write_bytes(gzip.compress(ACTIVE["element.svg"].encode()))
    (root / "content/torn.svgz").write_bytes(gzip.compress(b"")[:10] + b"\xff" * 20)
    names = sorted([*files, "wide.svg", "packed.svgz", "torn.svgz"])
    assert codes(root) == [f"warning active-content content/{name}" for name in names]
    assert build(root, "--strict").exit_code == 1
    allowed = "plugins:\n  - rulebook:\n      allow_scripts: |\n        *\n        !page.html\n"
    edit(root / "mkdocs.yml", "plugins: [rulebook]\n", allowed)
    assert codes(root) == ["warning active-content content/page.html"]
    assert build(root).exit_code == 0
    assert (root / "site/element.svg").read_text() == ACTIVE["element.svg"]


def test_a_script_is_a_warning_in_any_folder_that_mkdocs_copies(root):
    write(root / "static/page.html", "<p>")
    edit(root / "mkdocs.yml", "docs_dir: content", "docs_dir: static")
    result = build(root, "--strict")
    assert result.exit_code == 1
    assert "static/page.html:1:1: warning [active-content]" in result.stderr
    assert not (root / "site").exists()


def test_a_drawing_in_an_encoding_that_cannot_be_read_is_a_finding(root):
    for lang in ("es", "en"):
        write(root / f"content/{lang}/duel/rules.md", "# A\n\n![A](map.svg)")
        head = '<?xml version="1.0" encoding="Shift_JIS"?>'
        write(root / f"content/{lang}/duel/map.svg", head + svg())
    result = run("epub", root=root)
    assert (result.exit_code, "[unprintable-image]" in result.output) == (1, True)


def test_no_script_reaches_the_epub_even_if_it_is_allowed(root):
    for name, text in ACTIVE.items():
        write(root / "content/en/duel" / name, text)
    edit(root / RULES, "In en", " ".join(f"![A dot]({name})" for name in ACTIVE))
    edit(root / "mkdocs.yml", "[rulebook]", "[{rulebook: {allow_scripts: ['*.svg', '*.SVG']}}]")
    result = run("epub", "--strict", root=root)
    assert result.exit_code == 0, result.output
    epub = Epub(root / "dist/duel-en.epub")
    assert len(epub.find("img")) > len(ACTIVE)
    assert not any(b"alert" in data for data in epub.files.values())
    for name in filter(lambda name: name.endswith(".svg"), epub.files):
        assert ElementTree.fromstring(epub.files[name]).find("{*}circle").get("r") == "4"
    epubcheck(epub.path)


ORDER = "::error title=forged::x"


@pytest.mark.parametrize("gap", ["\n", "\r", "\n  ", "\u2028", "\x85", "\x1b[2K", "##[error]"])
def test_a_files_name_stays_text_in_every_report(root, gap):
    commit_all(root)
    name = f"a{gap}{ORDER}"
    write(root / f"data/duel/tables/{name}.yml", "title: {es: A, en: A}\nnope: 1")
    write(root / f"data/duel/rules/{name}.yml", "a: '1'")
    write(root / f"content/en/duel/{name}.md", "# A")
    found = findings(root)
    assert f"content/en/duel/{name}.md" in [each["file"] for each in found]
    annotations = run("check", "--format", "github", root=root).stdout.splitlines()
    assert len(annotations) == len(found)
    assert all(
        re.match(r"::\w+ file=[^:,]+,line=\d+,col=\d+,title=[a-z-]+::", it) for it in annotations
    )
    for call in ("check --fix", "build", "diff HEAD", "translations --record", "translations"):
        said = run(*call.split(), root=root).output
        assert not any(line.lstrip().startswith("::") for line in said.splitlines()), call
        assert not re.search(r"\x1b|##\[|bad-record", said), call


def test_a_files_name_stays_a_name_in_the_sites_addresses(root):
    names = ["a#1.svg", "b?.svg", "100%41.svg", "c:d.svg", "myindex.html.svg"]
    for name in names:
        write(root / "content" / name, svg())
    edit(root / RULES, "In en", "![A](../../a%231.svg)")
    assert build(root).exit_code == 0
    listed = json.loads((root / "site/en/offline.json").read_text())["files"]
    assert set(names) <= {unquote(each) for each in listed if not re.search("[#?:]", each)}
    assert b'src="../../../a%231.svg"' in contents(root / "site")["en/duel/rules/index.html"]
