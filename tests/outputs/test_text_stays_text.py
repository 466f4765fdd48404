"""Whatever a contributor types reads the same on the site and in PDF, JSON and CSV."""

import csv
import io
import json
import re
import unicodedata
from html.parser import HTMLParser

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.awkward_texts import TYPED
from helpers.commands import run, write
from helpers.pdf_epub_readers import Pdf
from helpers.small_bazaar import BAZAAR, small_bazaar

# The three marks that data files do interpret: a figure, a section and a reference.
MARKS = re.compile(r"\{=|§|\]\([a-z][a-z0-9:-]*:")
SIGNS = [*"*_`#$@<>&\\/|{}[]()=+-~'\";,%", "--", "...", "//", "{{", "{%", "</", "<!--", " "]
# A PDF can show only the letters that its fonts have.
ANY_TEXT = (
    st.lists(st.sampled_from(SIGNS) | st.sampled_from("aZ1ñÁü¿«»€…—"), min_size=1, max_size=10)
    .map(lambda pieces: " ".join(unicodedata.normalize("NFC", "".join(pieces)).split()))
    .filter(lambda text: text and not MARKS.search(text))
)


class Shown(HTMLParser):
    """The text of each `h1` and `p` of a page, as a browser would show it."""

    def __init__(self, path):
        super().__init__()
        self.texts, self.open = {"h1": [], "p": []}, None
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        if tag in self.texts:
            self.open = self.texts[tag]
            self.open.append("")

    def handle_endtag(self, tag):
        if tag in self.texts:
            self.open = None

    def handle_data(self, data):
        if self.open is not None:
            self.open[-1] += data


def assert_survives(texts, folder):
    """Each text is an item's name and, between two labels, its notes. PyYAML writes the files."""
    root = small_bazaar(folder / "book")
    notes = [f"From{n} {text} to{n}" for n, text in enumerate(texts)]
    for n, text in enumerate(texts):
        item = {"name": {"es": text, "en": text}, "notes": {"es": notes[n], "en": notes[n]}}
        item |= {"category": "tool", "price": {"points": 0, "keys": 0}}
        write(root / BAZAAR / f"wilds/text-{n}.yml", yaml.safe_dump(item, allow_unicode=True))

    def output(*arguments):
        result = run(*arguments, root=root)
        assert result.exit_code == 0, result.output
        return result.stdout_bytes

    output("build", "--site-only", "--out", folder / "site")
    output("pdf", "--out", folder / "books")
    sheet = folder / "bazaar.csv"
    sheet.write_bytes(output("export", "--format", "csv"))
    rows = {row["Id"]: row for row in csv.DictReader(io.StringIO(sheet.read_text("utf-8-sig")))}
    document = json.loads((folder / "site/book.json").read_bytes())
    pages = {page["name"]: page for page in document["editions"]["en"]["pages"]}
    printed = "".join(Pdf(folder / "books/nogum-en.pdf").text.split())
    for n, text in enumerate(texts):
        shown = Shown(folder / f"site/en/nogum/bazaar/text-{n}/index.html").texts
        assert [each.strip() for each in shown["h1"]] == [text]
        assert notes[n] in shown["p"]
        assert "".join(notes[n].split()) in printed
        assert (
            document["games"]["nogum"]["data"]["bazaar"][f"text-{n}"]["value"]["name"]["en"] == text
        )
        assert pages[f"bazaar/text-{n}"]["title"] == text
        assert rows[f"text-{n}"]["Notes (en)"] == notes[n]
        cell = rows[f"text-{n}"]["Name (en)"]
        assert cell in (text, f"'{text}")
        assert cell[0] not in "=+-@" or cell[1:].isdigit()
    assert b"0 added, 0 changed" in output("import", sheet)


def test_the_usual_suspects_read_as_typed(tmp_path):
    assert_survives(TYPED, tmp_path)


# A build takes seconds, so each example is a whole shelf of texts.
@settings(max_examples=3)
@given(st.lists(ANY_TEXT, min_size=25, max_size=25, unique=True))
def test_any_text_reads_as_typed(tmp_path_factory, texts):
    assert_survives(texts, tmp_path_factory.mktemp("text"))
