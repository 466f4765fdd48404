"""HTML from the safe list is read in format 2. Nothing else of it reaches a page."""

from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.commands import write
from rulebook.book import document as doc
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<b>a</b> <I>b</I> <del>c</del> <tt>d</tt>", "**a** *b* ~~c~~ `d`"),
        ("a<br>\nb<br/>c", "a\\\nb\\\nc"),
        ('<a href="https://example.org/a b">c</a>', "[c](<https://example.org/a b>)"),
        ("<a href='page:rules'></a>", "[](page:rules)"),
        ('<img src="old map.svg" alt="Map" width="90">', "![Map](old%20map.svg){width=90}"),
        ('<h2 id="x">1.1 Dice</h2>', "## 1.1 Dice {#x}"),
        ('<ol start="3"><li>a<ul><li>b</ul><li>c</ol>', "3. a\n   - b\n4. c"),
        ("<ul><li>a</li><ul><li>b</li></ul></ul>", "- a\n  - b"),
        ("<blockquote><p>a<p>b</blockquote><hr>", "> a\n>\n> b\n\n---"),
        ("<dl><dt>a<dd>b</dl>", "a\n: b"),
        ("<pre><code>*a*\n\n  &lt;b</code></pre>", "```\n*a*\n\n  <b\n```"),
        ('<div class="x" style="color:red"><span>a</span> <font size=2>b</font></div>', "a b"),
        ("<div markdown>\n## A\n- b\n</div>", "## A\n- b"),
        ("<div>\n    <div>\n        *a*\n\n        - b\n    </div>\n</div>", "*a*\n\n- b"),
        ("<div>\n\n::table weather\n\n</div>", "::table weather"),
        ("<b>a\n\n- b\n\nc</b> d", "**a**\n\n- **b**\n\n**c** d"),
        ("<b>a *b</b> c*", "**a *b***<i> c</i>"),
        ("a<!-- x -->b\n\n<!-- y\n\n::nothing\n-->\nc", "ab\n\nc"),
        ('<ul><li><input type="checkbox" checked> a</ul>', "- [x] a"),
        ('<div class="warning">a</div>', "::: warning\na\n:::"),
    ],
)
def test_html_reads_as_the_markdown_that_means_the_same(read, html, markdown):
    chapter = read(html)
    assert (chapter.html, chapter.faults) == (read(markdown).html, [])
    assert chapter.html


@pytest.mark.parametrize("tag", ["sub", "sup", "u", "mark", "small", "kbd"])
def test_a_style_that_markdown_lacks(read, tag):
    assert read(f"a<{tag}>*b*</{tag}>").html == f"<p>a<{tag}><em>b</em></{tag}></p>"


def test_details_hold_markdown_and_may_close_within_it(read):
    chapter = read("<details open>\n<summary>*Loot*</summary>\n\n- a\n- b</details>\n\nAfter")
    assert (chapter.texts("details[open] > summary em"), chapter.faults) == (["Loot"], [])
    assert chapter.texts("details li") == ["a", "b"]
    assert chapter.blocks[-1] == doc.Paragraph(("After",))


def test_centring_and_captions(read):
    text = '<center>a\n\nb</center>\n<figure><img src="map.svg"><figcaption>c</figcaption></figure>'
    chapter = read(text)
    assert (chapter.texts(".centred"), chapter.texts(".caption")) == (["a", "b"], ["c"])


def test_an_anchor_on_its_own_line_joins_what_follows(read):
    chapter = read('<a name="top"></a>\n\nThe lead.\n\n<a id="x"/>\n## Next')
    assert (chapter.texts("p:has(#top)"), chapter.texts("h2:has(#x)")) == (["The lead."], ["Next"])
    assert (chapter.page.summary, chapter.faults) == ("The lead.", [])


def test_a_frame_becomes_a_link(read):
    chapter = read('<div>\n  <iframe\n    src="https://example.org/d"\n  ></iframe>\n</div>')
    assert chapter.html == '<p><a href="https://example.org/d">https://example.org/d</a></p>'
    assert chapter.faults == []


@pytest.mark.parametrize(
    ("html", "shown", "fault"),
    [
        ("<script>\nrun(`1`)\n\nrun(2)\n</script>\na", "a", "3:1 unread-html"),
        ("a <SCRIPT>run()</SCRIPT> b", "a b", "3:1 unread-html"),
        ("<style>p { color: red }</style>a", "a", "3:1 unread-html"),
        ('<svg onload="run()"><text>x</text></svg>\n\na', "a", "3:1 unread-html"),
        ('<iframe srcdoc="run()"></iframe>\n\na', "a", "3:1 unread-html"),
        ("<button>a</button>", "a", "3:1 unread-html"),
        ('<img src="javascript:run()"> a', "a", "3:1 unread-html"),
        ('<b onclick="run()">a</b>', "a", "3:4 unread-attribute"),
        ('<a href="javascript:run()">a</a>', "a", "3:10 unread-attribute"),
        ('<p style="display: none">a</p>', "a", "3:11 unread-attribute"),
        ("Sign <your name> here", "Sign <your name> here", "3:6 unknown-tag"),
        ("Take <a weapon>", "Take <a weapon>", "3:6 unknown-tag"),
        ("Take <big weapon>", "Take <big weapon>", "3:6 unknown-tag"),
        ("<table name> a", "<table name> a", "3:1 unknown-tag"),
        ("If a<b and c>d", "If a<b and c>d", "3:5 unknown-tag"),
        ('<ol type="a"><li>b</ol>', "b", "3:5 lost-attribute"),
        ('<ol><li value="7">b</ol>', "b", "3:9 lost-attribute"),
        ('<abbr title="Guard">G</abbr>', "G", "3:7 lost-attribute"),
        ('<pre>a <img src="map.svg"></pre>', "a", "3:8 tag-in-listing"),
        ("<!-- a\n\nb\n\n<!-- c -->\n\nd", "d", "3:1 runaway-comment"),
        ("a <b>b", "a b", "3:3 unpaired-tag"),
        ("<div>\n\na", "a", "3:1 unpaired-tag"),
        ("a\n</div>", "a", "4:1 unpaired-tag"),
        ("<!-- a\n\nb", "<!-- a b", "3:1 unread-syntax"),
    ],
)
def test_what_is_not_read_gets_one_warning_and_never_runs(read, html, shown, fault):
    chapter = read(html)
    assert (chapter.text, chapter.faults) == (shown, [fault])
    assert chapter.findings[0].severity == "warning"
    assert "run" not in chapter.html


def test_a_listing_keeps_its_breaks_and_what_is_no_tag(read):
    chapter = read("<pre><b>Sign</b> <name><BR>here</pre>")
    assert (chapter.blocks, chapter.faults) == ((doc.Listing("Sign <name>\nhere"),), [])


def test_code_keeps_the_links_and_pictures_within_it(read):
    chapter = read('<code>a <a href="https://example.org">b</a><img src="map.svg" alt="c"></code>')
    assert (chapter.texts("code"), chapter.texts("a > code")) == (["a", "b"], ["b"])
    assert (chapter.soup.img["alt"], chapter.faults) == ("c", [])


def test_format_1_shows_html_as_typed(read):
    typed = '<div>a <b>b</b><br> <!-- c --> <script>d</script> <img src="x"></div>'
    chapter = read(typed, 1)
    assert (chapter.text, chapter.faults) == (typed, [])


def test_text_in_yaml_stays_text(read):
    root, typed = read("::table weather").book.root, "<b>a</b> ~~b~~ [^c]"
    table = f'title: T\ncolumns: [A]\nrows:\n  - cells: ["{typed}"]\n'
    write(root / "data/duel/tables/weather.yml", table)
    book = assemble(Workspace(root))
    [page] = [each for each in book.editions["en"].pages if each.name == "rules"]
    assert typed in doc.walk(page.blocks)
    assert book.findings == ()


@pytest.mark.parametrize("tag", ["<div>", "<b>", "<ul><li>"])
def test_tags_nested_too_deep_are_refused(read, tag):
    assert read(tag * 2000 + "a").faults == ["3:1 too-deep"]


TAGS = ["a", "b", "code", "pre", "p", "div", "center", "h2", "details", "summary"]
TAGS += ["table", "caption", "tr", "td", "th", "ul", "li", "dl", "dt", "dd"]
PIECES = [f"<{slash}{name}>" for name in TAGS for slash in ("", "/")]
PIECES += ["\n", "\n\n", "\n    ", "\n- ", "\n> ", "\n## ", "**", "`", "|", "\n|-|-|\n", "\n: "]
PIECES += ['<a href="https://example.org">', '<i onclick="x">', "<br>", "<td colspan=2>", "<x>"]
PIECES += ["\n!!! note\n    ", '\n=== "T"\n    ', "\n::: note\n", "\n:::\n", "\n{: .note}\n"]
DRAWN = {*TAGS, "strong", "em", "br", "hr", "span", "thead", "tbody", "rulebook-tabs", "body"}


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_any_jumble_of_tags_gives_sound_html_and_loses_no_word_in_silence(read, pieces):
    words = [f"w{n}w" for n in range(len(pieces))]
    chapter = read("".join(f"{word} {piece}" for word, piece in zip(words, pieces, strict=True)))
    elements = list(
        ElementTree.fromstring(f"<body>{chapter.html.replace(chr(0), '')}</body>").iter()
    )
    assert {each.tag for each in elements} <= DRAWN
    assert not any(name.startswith("on") for each in elements for name in each.attrib)
    if not {"extra-cell", "too-deep", "unknown-directive"} & set(chapter.codes):
        assert [word for word in words if chapter.text.count(word) != 1] == []
