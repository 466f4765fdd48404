"""A site carries the notices of the code and the fonts that it hands out."""

import re
import zipfile

import pytest

from helpers.commands import run, tiny_book
from rulebook.outputs.site.pyodide import VERSION

# What each licence's own text says.
NOTICES = {
    "Pyodide": "Mozilla Public License Version 2.0",
    "Python (CPython)": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    "PyYAML": "Kirill Simonov",
    "Beautiful Soup": "Leonard Richardson",
    "typing_extensions": "PYTHON SOFTWARE FOUNDATION LICENSE",
    "Snowball": "Martin Porter",
    "mkdocs-rulebook": "MIT License",
}


def linked(site, lang):
    """The text behind each link of the page's list of licences, by the link's name."""
    folder = site / lang / "downloads"
    section = (folder / "index.html").read_text("utf-8").partition('id="_licences"')[2]
    links = re.findall(r'<a href="(\.\./[^"]*\.txt)">([^<]*)</a>', section)
    return section, {name: (folder / address).read_text("utf-8") for address, name in links}


@pytest.mark.parametrize("lang", ["es", "en"])
def test_every_page_leads_to_the_notices_and_to_pyodides_source(site, lang):
    page = (site / lang / "nogum/tone/index.html").read_text("utf-8")
    assert f'href="../../../{lang}/downloads/#_licences"' in page
    section, texts = linked(site, lang)
    assert f'href="https://github.com/pyodide/pyodide/tree/{VERSION}"' in section
    for name, words in NOTICES.items():
        assert words in texts[name], name
    assert [name for name in texts if "SIL OPEN FONT" in texts[name]] == [
        *("Bricolage Grotesque (web)", "Source Sans 3 (web)"),
        *("Bricolage Grotesque (PDF)", "Source Sans 3 (PDF)", "Source Serif 4 (PDF)"),
    ]


def test_the_engines_archive_holds_no_code_without_a_notice(site):
    with zipfile.ZipFile(next(site.glob("assets/*/engine.zip"))) as archive:
        tops = {name.split("/")[0] for name in archive.namelist()}
    assert tops == {"rulebook", "yaml", "bs4", "typing_extensions.py"}


def test_a_site_without_pyodide_does_not_claim_it(tmp_path):
    assert run("build", "--site-only", root=tiny_book(tmp_path)).exit_code == 0
    texts = linked(tmp_path / "site", "en")[1]
    assert ("mkdocs-rulebook" in texts, "Pyodide" in texts) == (True, False)
