"""Other tools' syntax gets a warning, and a rulebook's ordinary signs get none."""

import re

import pytest

from rulebook.book.markdown.syntax.unread import KINDS
from rulebook.checks.report import Reporter

FOREIGN = {
    "template": ["{{ site.title }}", "{% include a.html %}", "{{< hint >}}"],
    "snippet": ['--8<-- "a.md"'],
    "abbreviation": ["*[HP]: Hit points"],
    "maths": ["So $x^2$ it is", "$$\na\n$$", "$$a = b$$", r"\(a \times b\)"],
    "block": ["/// note | Title"],
    "emoji": ["A :material-sword: here"],
    "style": ["A ==bright== idea", "H~2~O", "2^nd^", "++ctrl+s++", "{++new++}"],
    "wiki-link": ["See [[Combat]]"],
    "footnote": ["A^[inline note]", "A[^two words]"],
    "attributes": ["{::comment}", "Take {: a sword} now"],
    "heading": ["##Combat"],
    "directive": ["Text\n      ::table weather"],
    "admonition": [
        'Text\n      !!! note "Title"',
        "!!! note\nFlush",
        '=== "A"\nFlush',
        "=== 'A'\n    In",
    ],
    "comment": ["[//]: # (Mine) and yours"],
    "grid": ["+---+---+"],
    "definition": ["One\nTwo\n: Both"],
    "address": ["Text\n[shop]: https://example.org"],
    "table": ["a | b\n---|---|---"],
}
CASES = [(kind, text) for kind, texts in FOREIGN.items() for text in texts]


def test_every_kind_is_tried():
    assert set(FOREIGN) == set(KINDS)


@pytest.mark.parametrize(("kind", "text"), CASES)
def test_foreign_syntax_gets_one_warning_with_its_own_fix(read, kind, text):
    # Format 2 would read the misshapen table.
    chapter = read(text, 1 if kind == "table" else 2)
    [found] = chapter.findings
    assert (found.code, found.severity) == ("unread-syntax", "warning")
    line = f"\n\n{text}".split("\n")[found.place.line - 1]
    assert line[found.place.column - 1 :].startswith(found.params["text"])
    for lang in ("es", "en"):
        said = Reporter(chapter.book.words, lang).worded(found)
        assert chapter.book.words.texts[f"syntax.{kind}"][lang] in said.message
        assert said.hint == chapter.book.words.texts[f"syntax.{kind}.fix"][lang]


def test_it_passes_as_code_or_escaped(read):
    lines = [text for _, text in CASES if "\n" not in text]
    escaped = [re.sub(r"([^\w\s])", r"\\\1", text) for text in lines]
    chapter = read("\n\n".join([*(f"`{text}`" for text in lines), *escaped]))
    assert (chapter.texts("p"), chapter.faults) == (lines * 2, [])


def test_a_diagram_stays_a_listing(read):
    chapter = read("```mermaid\na --> b\n```\n\n```jinja\n{{ a }}\n```")
    assert (chapter.texts("pre"), chapter.faults) == (["a --> b", "{{ a }}"], ["3:4 unread-syntax"])


ORDINARY = [
    "A sword costs $5, a shield $10, and an inn $$ or $$$.",
    "Damage {1d6}, or {d=6} and {sharp, heavy}.",
    "Cost\n~ 5 coins, for ~10 days",
    "Name it [Adjective][Noun] or [[1d6]].",
    "At 10:30:15, odds of 3:1:2. Note:this:that",
    "If a == b and c == d, 2^3 or 2^3^4 < 9 > 1.",
    "!!! Run for it !!!",
    "??? ...",
    "!!! Run",
    "Odds of\n{.5}",
    "#1 is best, and # of dice is 3.",
    "Strike | Parry",
    "C++ and A++ grades",
]


@pytest.mark.parametrize("version", [1, 2])
def test_a_rulebooks_own_signs_are_text(read, version):
    chapter = read("\n\n".join([*ORDINARY, "- :: Act one ::"]), version)
    assert chapter.faults == []
    assert chapter.texts("p") == [*(each.replace("\n", " ") for each in ORDINARY), ":: Act one ::"]
