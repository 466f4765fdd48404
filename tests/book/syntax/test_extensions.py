"""What Python-Markdown, kramdown and GitHub add to CommonMark."""

import json
import re

import jsonschema
import markdown
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from helpers.search.reader import indexed
from rulebook.book import document as doc
from rulebook.outputs.export.book_json import book_json
from rulebook.outputs.export.book_schema import schema_json
from rulebook.outputs.site.search import search_files

EXTENSIONS = ["admonition", "attr_list", "def_list", "tables", "pymdownx.details", "pymdownx.tilde"]


def test_footnotes_are_numbered_as_they_are_called(read):
    text = "Road[^b], sea[^a], road[^b].\n\n[^a]: Wet.[^c]\n[^b]: Dry.\n\n    Dusty.\n[^c]: Salt."
    chapter = read(text)
    assert chapter.faults == []
    assert chapter.texts(".note-mark") == ["1", "2", "1", "3"]
    assert [re.findall("[A-Z][a-z]+", it) for it in chapter.texts(".notes li")] == [
        ["Dry", "Dusty"],
        ["Wet"],
        ["Salt"],
    ]
    ids = [each["id"] for each in chapter.soup.select("[id]")]
    assert len(ids) == len(set(ids)) == 6
    assert {each["href"][1:] for each in chapter.soup.select("a")} == set(ids)
    assert chapter.page.summary == "Road, sea, road."


def test_a_footnote_that_is_missing_unused_or_repeated_is_reported(read):
    chapter = read("A[^a] b[^lost].\n\n[^a]: One.\n[^spare]: Two.\n[^a]: Three.")
    assert chapter.faults == [
        "3:8 missing-footnote",
        "6:1 unused-footnote",
        "7:1 repeated-footnote",
    ]
    assert {each.severity for each in chapter.findings} == {"warning"}
    assert "b[^lost]." in chapter.text


def test_a_mark_in_a_link_does_not_nest_two_links(read):
    chapter = read("[Far[^a] away](https://example.org)\n\n[^a]: Very.")
    assert chapter.soup.select("a a") == []
    assert chapter.texts("p > a")[0] == "Far away"
    assert chapter.texts(".note-mark") == ["1"]


def test_links_and_notes_reach_across_a_directive(read):
    text = "[Shop][s][^n]\n\n::table weather\n\n[s]: https://example.org\n[^n]: Closed."
    chapter = read(text)
    assert chapter.faults == []
    assert chapter.soup.a["href"] == "https://example.org"
    assert "Closed." in chapter.text


@pytest.mark.parametrize(
    ("opening", "role", "title"),
    [
        ("!!! note", "note", "Note"),
        ("!!!tip", "note", "Tip"),
        ('!!! danger inline end "Mind *the* gap"', "warning", "Mind the gap"),
        ("!!! example Two goblins", "example", "Two goblins"),
        ('!!! warning ""', "warning", ""),
        ("!!! lore", "note", "Lore"),
        ("!!! quote", "quote", "Quote"),
    ],
)
def test_an_admonition_is_a_callout(read, opening, role, title):
    chapter = read(f"{opening}\n    In.\n\n\n    Still in.\nOut.")
    box, after = chapter.blocks
    assert (box.role, doc.plain(box.title), doc.plain(box.blocks)) == (role, title, "In.Still in.")
    assert (after, chapter.faults) == (doc.Paragraph(("Out.",)), [])


@pytest.mark.parametrize(("marker", "is_open"), [("???", False), ("???+", True)])
def test_a_folding_admonition_keeps_its_colour(read, marker, is_open):
    [details] = read(f'{marker} warning "Trap"\n    Spikes.').soup.select(".warning > details")
    assert (details.summary.text, details.p.text) == ("Trap", "Spikes.")
    assert details.has_attr("open") == is_open


def test_a_github_alert_is_a_callout(read):
    chapter = read("> [!CAUTION]\n> Hot.\n\n> [!NOTE]\n>\n> Cold.\n\n> [Plain] quote.")
    assert [(it.role, doc.plain(it.title), doc.plain(it.blocks)) for it in chapter.blocks] == [
        ("warning", "Caution", "Hot."),
        ("note", "Note", "Cold."),
        ("quote", "", "[Plain] quote."),
    ]


def test_tabs_that_follow_one_another_are_a_set(read):
    text = '=== "A"\n\n    a\n\n=== "B"\n    b\n\n===! "C"\n    c\n\nThen.\n\n=== "D"\n    d'
    sets = read(text).soup.select("rulebook-tabs")
    assert [[it.text for it in each.select("p")] for each in sets] == [
        ["A", "a", "B", "b"],
        ["C", "c"],
        ["D", "d"],
    ]


def test_definitions_tasks_and_strikethrough(read):
    text = "Reach\n:   Two paces.\n\n    Or three.\n\nGrip\n: Firm.\n\n- [ ] Oil\n- [x] ~~Rope~~"
    chapter = read(text)
    assert chapter.texts("dt") == ["Reach", "Grip"]
    assert chapter.texts("dd") == ["Two paces. Or three.", "Firm."]
    assert chapter.texts("li") == ["☐ Oil", "☑ Rope"]
    assert (chapter.texts("s"), chapter.faults) == (["Rope"], [])


@pytest.mark.parametrize(
    ("after", "block"),
    [
        ("~ 5 miles", doc.Paragraph(("~ 5 miles",))),
        ("Far\n~ 5 miles", doc.Paragraph(("Far ~ 5 miles",))),
        ("```\n: typed\n```", doc.Listing(": typed")),
    ],
)
def test_a_definition_list_takes_nothing_from_what_follows_it(read, after, block):
    chapter = read(f"Reach\n: Two paces.\n\n{after}")
    assert (chapter.texts("dl > *"), chapter.blocks[1:]) == (["Reach", "Two paces."], (block,))
    assert chapter.faults == []


@pytest.mark.parametrize("text", ["A\n\n:\ta\n\nB\n:   b\n\n:   c", "A\n: a\nlazy\n\nB\n: b"])
def test_terms_are_those_that_python_markdown_finds(read, text):
    theirs = BeautifulSoup(markdown.markdown(text, extensions=EXTENSIONS), "html.parser")
    chapter = read(text)
    assert len(chapter.soup("dl")) == 1
    assert chapter.texts("dt") == [each.text for each in theirs("dt")] == ["A", "B"]
    assert chapter.text.split() == theirs.get_text(" ").split()


def test_terms_need_no_blank_line_between_them(read):
    chapter = read("A\n: a\nB\n: b\n: c")
    assert (chapter.texts("dt"), chapter.texts("dd p")) == (["A", "B"], ["a", "b", "c"])


@pytest.mark.parametrize("version", [1, 2])
def test_a_line_that_is_taken_for_a_links_address_is_reported(read, version):
    text = "[Thief]: quick\n\n[Used][u]\n\n[u]: rules\n[spare]: https://example.org"
    assert read(text, version).faults == ["3:1 hidden-line"]


def test_a_comment_may_take_several_lines(read):
    chapter = read("[//]: # (A long\nsecret)\nShown.")
    assert (chapter.text, chapter.faults) == ("Shown.", [])


def test_an_images_description_is_plain_words(read):
    chapter = read("![The *old* mill &amp; \\[pond\\]](map.svg) ![](map.svg){alt='Given'}")
    assert [each["alt"] for each in chapter.soup("img")] == ["The old mill & [pond]", "Given"]


def test_a_listing_keeps_its_title_and_a_heading_its_words(read):
    assert read("```text title='Oath'\nI swear\n```\n\n## [TOC]").text == "Oath I swear [TOC]"


def test_a_box_may_have_only_a_title(read):
    chapter = read('!!! warning "No running"\n\nWalk.')
    assert (chapter.texts(".warning"), chapter.faults) == (["No running"], [])


@pytest.mark.parametrize(
    "heading",
    [
        "## Duels {#Él_1}",
        "## Duels { .wide #Él_1 }",
        "## Duels ## {: #Él_1}",
        "## Duels\n{: #Él_1}",
    ],
)
def test_a_heading_takes_its_anchor_from_an_attribute_list(read, heading):
    [block] = read(heading).blocks
    assert (block.children, block.anchor) == (("Duels",), "Él_1")


def test_a_numbered_heading_answers_to_its_own_id_too(read):
    chapter = read("## 1.2 Duels {#duels}")
    assert [each["id"] for each in chapter.soup.select("[id]")] == ["s1-2", "duels"]


def test_attribute_lists_size_images_and_mark_blocks(read):
    text = (
        '[![Map](map.svg){:height="60%" width="60%"}](https://example.org){:target="_blank"}\n'
        "![Old](old map.svg){ width=300 } _see_{: #here}\n\n"
        "Mind the step.\n{: .warning}\n\n{: .example}\n> Quoted."
    )
    chapter = read(text)
    assert [each["style"] for each in chapter.soup.select("img")] == ["width:60%", "width:300px"]
    assert chapter.soup.select("#here")
    assert chapter.texts(".callout > p:last-child") == ["Mind the step.", "Quoted."]
    assert ("{" in chapter.text, chapter.faults) == (False, [])


def test_an_attribute_list_cannot_redirect_a_link_or_run_code(read):
    chapter = read('[a](https://example.org){: href="javascript:x" onclick="x()"}')
    assert chapter.soup.a.attrs == {"href": "https://example.org"}
    assert chapter.codes == ["unread-attribute"]


@pytest.mark.parametrize("marker", ["[TOC]", "1. TOC\n{:toc}", "* Replaced\n{:toc}"])
def test_a_page_can_list_its_own_headings(read, marker):
    chapter = read(f"## Contents\n{{: .no_toc}}\n\n{marker}\n\n## Oil\n\n### Lamps\n\n## Oil")
    assert (chapter.texts("li a"), chapter.texts("li li a")) == (["Oil", "Lamps", "Oil"], ["Lamps"])
    targets = [chapter.soup.find(id=it["href"].partition("#")[2]) for it in chapter.soup("a")]
    headings = [it if it.name[0] == "h" else it.parent for it in targets]
    assert list(map(id, headings)) == list(map(id, chapter.soup.select("h2, h3")[1:]))
    assert chapter.faults == []


def test_a_link_comment_shows_nowhere(read):
    chapter = read("One.\n[//]: # (a (secret))\n\n[comment]: <> (secret)\nTwo.")
    assert (chapter.text, chapter.faults) == ("One. Two.", [])


@pytest.mark.parametrize(("version", "breaks"), [(1, 0), (2, 1)])
def test_two_spaces_break_a_line_from_format_2(read, version, breaks):
    assert len(read("One  \ntwo \nthree  ", version).soup("br")) == breaks


@pytest.mark.parametrize(
    ("text", "around"),
    [
        ("- a\n\n  ::table weather", "li"),
        ("1. a\n   ::table weather", "li"),
        (" ::table weather", ".scrolls"),
        ("> ::table weather", ".quote"),
        ("!!! note\n    ::table weather", ".note"),
        ('=== "A"\n\n    ::: rule\n    ::table weather\n    :::', ".tab .rule"),
        ("- ::: example\n  ::table weather\n  :::", "li .example"),
    ],
)
def test_a_directive_works_wherever_a_block_may_stand(read, text, around):
    chapter = read(text)
    assert (chapter.texts(f"{around} tbody"), chapter.faults) == (["Drizzle"], [])


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("- a\n\n  ::tabel weather", ["5:3 unknown-directive"]),
        ("- ::: note\n  a\n\nb", ["3:3 unpaired-callout"]),
        ("::: note\n- a\n  :::\n:::", ["5:3 unpaired-callout"]),
        ("A[^n]\n\n[^n]: ::table weather", ["5:7 misplaced-directive"]),
        ("- a\n\n  ```\n  ::tabel\n  ```\n\n````\n```\n::tabel\n````", []),
    ],
)
def test_an_indented_directive_is_checked(read, text, faults):
    assert read(text).faults == faults


EVERYTHING = """First[^n] ~~struck~~ <a id="spot"></a>

## Second

=== "Tabbed"
    Hidden

Term
: Defined

- [x] Ticked

<table><caption>Captioned</caption><tr><td colspan="2">Spanned</td></tr></table>

[^n]: Noted
"""


def test_search_reads_every_kind_of_text_and_finds_a_note_where_it_is_called(read):
    spots = indexed(search_files(read(EVERYTHING).book, "en"))
    texts = {address: " ".join(sentences) for address, sentences in spots.items()}
    assert texts["duel/rules/"] == "First struck Noted"
    assert texts["duel/rules/#second"] == "Tabbed Hidden Term Defined Ticked Captioned Spanned"


@pytest.mark.parametrize("around", ["{}", "- {}", "> {}", "| |\n|---|\n| {} |"])
def test_search_keeps_a_word_whole_where_its_style_changes(read, around):
    files = search_files(read(around.format("H<sub>2</sub>O and **d**anger")).book, "en")
    assert "H2O and danger" in indexed(files)["duel/rules/"]


def test_search_gives_what_follows_a_panel_to_the_section_around_it(read):
    spots = indexed(search_files(read("> ## Aside\n>\n> Within.\n\nAfter.").book, "en"))
    assert (spots["duel/rules/#aside"], spots["duel/rules/"]) == (["Within."], ["After."])


def test_search_reads_the_caption_of_a_table_from_the_data(read):
    chapter = read("::table weather")
    [caption] = [each.caption for each in doc.nodes_of({doc.Table}, chapter.blocks)]
    texts = indexed(search_files(chapter.book, "en"))["duel/rules/"]
    assert caption
    assert texts[0] == caption
    assert any("Drizzle" in row for row in texts[1:])


def test_the_export_holds_the_new_nodes_and_its_schema_knows_them(read):
    book = read(EVERYTHING).book
    exported = book_json(book)
    jsonschema.validate(json.loads(exported), json.loads(schema_json(book)))
    kinds = set(re.findall(r'"type":"(\w+)"', exported))
    assert {"footnotemark", "footnotes", "styled", "anchor", "checkbox", "span"} <= kinds


def indented(text):
    return re.sub("(?m)^(?=.)", "    ", text)


WORDS = st.sampled_from(["oak", "*elm* ash", "~~yew~~ fir", "`a|b`", "[box](https://example.org)"])
LEAVES = st.one_of(
    WORDS,
    st.builds("{}\n:   {}".format, WORDS, WORDS),
    st.builds("| a | b |\n|---|---|\n| {} | {} |".format, WORDS, WORDS),
    st.builds("{}\n{{: .wide }}".format, WORDS),
)
OPENINGS = st.sampled_from(['!!! note "Box"', '??? tip "Fold"', '!!! bug ""'])
DOCUMENTS = st.recursive(
    LEAVES,
    lambda inner: (
        st.builds(lambda opening, body: f"{opening}\n\n{indented(body)}", OPENINGS, inner)
        | st.builds("{}\n\n{}".format, inner, inner)
    ),
    max_leaves=5,
)


def outline(soup, boxes):
    """Each piece of text, with the styles and the number of boxes that it is in."""
    inside = set(map(id, soup.select(boxes)))
    styles = {"s": "del", "del": "del", "em": "em", "code": "code", "a": "a", "dt": "dt"}
    return [
        (
            text.strip(),
            [styles[each.name] for each in text.parents if each.name in styles],
            sum(id(each) in inside for each in text.parents),
        )
        for text in soup.find_all(string=re.compile(r"\S"))
    ]


@given(DOCUMENTS)
def test_a_page_reads_as_python_markdown_reads_it(read, text):
    theirs = BeautifulSoup(markdown.markdown(text, extensions=EXTENSIONS), "html.parser")
    chapter = read(text)
    assert outline(chapter.soup, ".callout") == outline(theirs, ".admonition, details")
    assert chapter.faults == []
