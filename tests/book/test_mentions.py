"""A mention is credited to the section that holds it, on the site and in print."""

import re
from random import Random

import pytest
from bs4 import BeautifulSoup

from helpers.commands import run, write
from helpers.pdf_epub_readers import Epub
from helpers.plain_book import faults, plain_book
from rulebook.book.document import Ref

AXE = "[the axe](page:axe)"


def credited(root, text):
    book = plain_book(root, {"en/duel/rules.md": text, "en/duel/axe.md": "# Axe\n"})
    assert faults(book) == []
    found = book.editions["en"].links.mentions(Ref("duel", "page", "axe"))
    return [(each.anchor, each.label) for each in found if each.page.name == "rules"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (f"{AXE}\n\n## 1.1 Dice", ("", "Rules")),
        (f"## 1.1 Dice\n\n## Prices\n\n{AXE}", ("prices", "Rules · Prices")),
        (f"## 1.1 Dice\n\n### Example\n\n{AXE}", ("s1-1", "1.1 Dice")),
        (f"## 1.1 Dice\n\n### 1.1.1 Red\n\n### Example\n\n{AXE}", ("s1-1", "1.1 Dice")),
        (f"## 1.1 Dice\n\n> ## 1.2 Aside\n>\n> Hush.\n\n{AXE}", ("s1-1", "1.1 Dice")),
        (f"## 1.1 Dice\n\nRoll.[^a]\n\n## 1.2 Harm\n\n[^a]: {AXE}", ("s1-1", "1.1 Dice")),
    ],
    ids=["top", "after a number", "under a number", "after a deeper one", "after a panel", "note"],
)
def test_the_section_is_the_one_around_the_mention(tmp_path, text, wanted):
    assert credited(tmp_path, f"# Rules\n\n{text}\n") == [wanted]


@pytest.mark.parametrize("seed", range(12))
def test_in_any_outline_the_credited_section_runs_past_the_mention(tmp_path, seed):
    rng, levels = Random(seed), [2]
    while len(levels) < 9:
        levels.append(rng.randint(2, min(levels[-1] + 1, 4)))
    titles = [rng.choice([f"1.{n + 1} Part", f"Part {{#s1-{n + 1}}}"]) for n in range(9)]
    lines = [f"{'#' * level} {title}" for level, title in zip(levels, titles, strict=True)]
    under = rng.randrange(9)
    lines[under] += f"\n\n{AXE}"
    [(anchor, _)] = credited(tmp_path, "\n\n".join(["# Rules", *lines]))
    start = int(anchor.removeprefix("s1-")) - 1
    assert start <= under
    assert all(level > levels[start] for level in levels[start + 1 : under + 1])


def test_each_section_that_a_bazaar_item_appears_in_links_to_it(site):
    def page(path):
        return BeautifulSoup((path / "index.html").read_bytes(), "html.parser")

    checked, chapters = [], {}
    for file in site.glob("en/nogum/bazaar/*/index.html"):
        chips = re.search('<p class="chips mentions.*?</p>', file.read_text("utf-8"))
        for path, anchor in re.findall('href="([^"#]*)#([^"]*)"', chips[0] if chips else ""):
            folder = (file.parent / path).resolve()
            heading = (chapters.get(folder) or chapters.setdefault(folder, page(folder))).find(
                id=anchor
            )
            links = []
            for each in heading.find_all_next():
                if re.fullmatch("h[1-6]", each.name) and each.name <= heading.name:
                    break
                links.append(each.get("href", ""))
            assert any(f"/{file.parent.name}/" in link for link in links), (file, anchor)
            checked.append((file.parent.name, folder.name, anchor))
    assert ("shield", "errata", "prices") in checked


def test_a_printed_index_names_the_sections_that_use_a_term(tmp_path):
    term = "[luck](term:luck)"
    text = (
        "# Rules\n\n## 1.1 Dice\n\nRoll.[^a]\n\n"
        f"## 1.2 Harm\n\n### 1.2.1 Cuts\n\n### Example\n\n{term}\n\n"
        f"## 1.3 Rest\n\n> ## 1.4 Aside\n>\n> Hush.\n\n{term}\n\n"
        f"## Summary\n\n{term}\n\n## 1.5 End\n\n[^a]: {term}\n"
    )
    glossary = "terms: [{id: luck, name: Luck, meaning: A second throw.}]\n"
    write(tmp_path / "data/duel/glossary.yml", glossary)
    plain_book(tmp_path, {"en/duel/rules.md": text, "en/duel/words.md": "# Words\n\n::glossary\n"})
    result = run("epub", "--game", "duel", root=tmp_path)
    assert result.exit_code == 0, result.output
    index = Epub(tmp_path / "dist/duel-en.epub").trees["index-term.xhtml"]
    links = ["".join(each.itertext()) for each in index.iterfind(".//{*}a")]
    assert links == ["Luck", "1.2", "1.3", "Summary", "1.1"]
