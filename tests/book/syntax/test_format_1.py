"""A chapter of format 1 reads as it did when that format was released."""

import pytest

from rulebook.book import document as doc


@pytest.mark.parametrize(
    "text",
    [
        "A ~~struck~~ word",
        "Road[^far]",
        "Reach\n: Two paces",
        "!!! note\n    In",
        '=== "A"\n    In',
        "[TOC]",
        "*Wide*{ .wide }",
        "Text\n[//]: # (A remark)",
        " ::table weather",
        "- [x] Rope",
        "> [!NOTE]\n> Cold",
    ],
)
def test_what_format_2_adds_is_shown_as_typed_with_a_warning(read, text):
    chapter = read(text, 1)
    assert chapter.text.split() == [
        word for word in text.replace("*", " ").split() if word not in ("-", ">")
    ]
    [found] = chapter.findings
    assert (found.code, found.severity) == ("unread-syntax", "warning")
    assert found.params["fix"].key == "syntax.format-2.fix"
    assert "unread-syntax" not in read(text, 2).codes


@pytest.mark.parametrize(
    ("heading", "words", "anchor"),
    [
        ("Duels {#fights}", "Duels", "fights"),
        ("Duels { #fights }", "Duels { #fights }", "duels-fights"),
        ("Duels {#Fights}", "Duels {#Fights}", "duels-fights"),
        ("Duels ## {#fights}", "Duels ##", "fights"),
    ],
)
def test_a_heading_keeps_its_anchor(read, heading, words, anchor):
    [block] = read(f"## {heading}", 1).blocks
    assert (block.children, block.anchor) == ((words,), anchor)


def test_a_listing_has_no_title(read):
    assert read('```text title="Oath"\nI swear\n```', 1).blocks == (doc.Listing("I swear"),)
