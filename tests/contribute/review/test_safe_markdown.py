"""A contributor's text stays text on GitHub, and the summary stays within its limit."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.commands import write
from helpers.review.summaries import rendered, summary, texts
from helpers.small_bazaar import BAZAAR
from rulebook.book.interface.changes import Change
from rulebook.book.interface.entry_cards import Fact, FactTable
from rulebook.contribute.diff.compare import Difference
from rulebook.contribute.diff.render import Renderer
from rulebook.contribute.diff.review.changed_files import ChangedFile, FileName
from rulebook.contribute.diff.review.code_files import Flag
from rulebook.contribute.diff.review.details import Group
from rulebook.source.phrase_files import shipped_words

NASTY = "</details> <img src=x> a|b `c` ![i](x.png) @octocat #123 GH-4 :tada: $x$ a@b.example"
PIECES = [*NASTY.split(), *"\\`*_[]()<>&|~$#@!:-+=1. ", "www.a.example", "https://a.example"]
# What GitHub acts on in a text outside code.
LIVE = re.compile(r"@\w|#\d|\bGH-\d|:\w+:|\$")
OURS = {"h2", "h3", "p", "ul", "li", "b", "i", "code", "span", "details", "summary", "blockquote"}
OURS |= {"table", "thead", "tbody", "tr", "th", "td"}


def markdown(changes, flags=()):
    found = Difference("0" * 40, tuple(changes), 0, flags=tuple(flags))
    return Renderer(shipped_words(()), "en").markdown(found, "main")


def assert_inert(page):
    assert {each.name for each in page.find_all()} <= OURS
    assert not [it for it in page.find_all(string=LIVE) if not it.find_parent("code")]


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip))
def test_any_text_reads_as_typed_wherever_it_stands(typed):
    text = " ".join(typed.split())
    details = (
        FileName(text),
        Fact("A", text),
        FactTable((text,), ((text,),)),
        Group(text, (text,), is_folded=True),
    )
    page = rendered(markdown([Change("data", "x", details)]))
    assert_inert(page)
    assert texts(page, "li li")[:2] == [text, f"A: {text}"]
    assert texts(page, "th, td, summary, details li") == [text] * 4


def test_an_item_and_a_file_name_stay_text(repo):
    item = f"name: {{es: '{NASTY}'}}\ncategory: tool\nprice: {{}}\nnotes: {{es: '{NASTY}'}}\n"
    write(repo / BAZAAR / "wilds/odd.yml", item)
    name = "`@octocat` <b>#1|\n# x\u202e.py"
    write(repo / name, "")
    page = summary(repo)
    assert_inert(page)
    assert f"Notes: {NASTY}" in page.get_text()
    assert page.blockquote.code.get_text().startswith("`@octocat` <b>#1|\\n# x")
    assert "\u202e" not in page.get_text()


def test_a_huge_change_says_what_is_cut_and_keeps_its_flags_and_small_parts():
    large = [Change("data", f"entry {n} {'x' * 200}", ("é" * 4000,)) for n in range(1500)]
    flags = [Flag("program", ChangedFile("", f"tools/{n}.py")) for n in range(300)]
    text = markdown([*large, Change("files", "README")], flags)
    assert len(text.encode()) < 2**19
    page = rendered(text)
    assert len(page.select("blockquote code")) == 300
    shown = sum(each.startswith("entry ") for each in texts(page, "li"))
    assert f"{1500 - shown} more are left out." in page.get_text()
    assert "(line cut short)" in page.get_text()
    assert "README" in texts(page, "li")


def test_a_flood_of_flags_is_counted_by_folder():
    flood = [Flag("program", ChangedFile("", f"vendor/{'a' * 90}{n}.py")) for n in range(2000)]
    text = markdown([], [*flood, Flag("program", ChangedFile("run.py", "run.py"))])
    assert texts(rendered(text), "blockquote code") == ["vendor/", "run.py"]
    assert "2000 files" in text
