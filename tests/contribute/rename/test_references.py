"""What `rename` takes for a reference. In each text, `@` must change and `wings` or `axe` stay."""

import pytest

from helpers.catalogues.armoury import GEAR, KITS
from helpers.commands import MKDOCS, edit, findings, game_alone, run, write


def expect(root, texts, kind, old, new="nuevo"):
    for file, text in texts.items():
        write(root / file, text.replace("@", old))
    before = findings(root)
    assert [each for each in before if each["severity"] == "error"] == []
    result = run("rename", kind, old, new, root=root)
    assert result.exit_code == 0, result.output
    assert {file: (root / file).read_text("utf-8") for file in texts} == {
        file: text.replace("@", new) for file, text in texts.items()
    }
    assert len(findings(root)) == len(before)


PAGE = """\
---
title: wings
---
# NOGUM

Her wings, [wings](item:@), [](nogum:item:@), <item:@>, <a href="item:@">wings</a> and [wings].
[a](page:bazaar/@), [b](bazaar/@.md), [c](../nogum/bazaar/@/ "wings"), [d](/nogum/bazaar/@).
It costs {=price
@}, or [{=price @}](item:@).[^wings] Not [](case:wings), [](item:wings-of-wax) or {=spent wings}.

`[](item:wings)`, `{=price wings}`, <https://example.org/bazaar/wings>, item:wings, [e](wings.md).

```
::items wings
```

    [](item:wings)

<!-- [](item:wings) -->

::items @ wings-of-wax @

::case wings

> | A |
> |---|
> | [](item:@) |

[wings]: item:@
[^wings]: See [](item:@).
"""


def test_a_chapter_s_links_and_arguments_change_and_its_words_and_code_stay(bazaar):
    data = bazaar / "data/nogum"
    write(data / "cases/wings.yml", "name: {es: Ala, en: Wing}\n")
    wax = "name: {es: De cera, en: Of wax}\ncategory: tool\nprice: {points: 0, keys: 0}\n"
    write(data / "bazaar/city/wings-of-wax.yml", wax)
    texts = {f"content/{lang}/nogum/index.md": PAGE for lang in ("es", "en")}
    texts |= {f"content/{lang}/nogum/wings.md": "# Wings\n" for lang in ("es", "en")}
    expect(bazaar, texts, "item", "wings")


def test_other_games_drafts_ordinary_pages_and_print_options_are_updated(bazaar):
    edit(bazaar / "data/book.yml", "[nogum]", "[nogum, duel]")
    options = "plugins:\n  - rulebook:\n      print: {items: [rope, '@']}  # wings"
    texts = {
        "mkdocs.yml": MKDOCS.replace("plugins: [rulebook]", options) + "draft_docs: soon.md\n",
        "data/duel/game.yml": "name: {es: D, en: D}\n"
        "summary: {es: '[a](nogum:item:@)', en: '[a](nogum:item:@)'}\n",
        "content/es/nogum/soon.md": "# Pronto\n\n[](item:@)\n",
        "content/news.md": "[](item:@), {=price @}, [a](en/nogum/bazaar/@.md)\n\n::items @\n",
        "content/duels.md": "---\ngame: duel\n---\n[a](item:wings), [b](nogum:item:@)\n",
    }
    expect(bazaar, texts, "objeto", "wings")


def test_a_data_file_s_id_fields_and_texts_change_and_its_comments_and_names_stay(bazaar):
    texts = {
        "data/nogum/cases/magpie.yml": """\
# [](item:wings)
name: {es: wings, en: wings}
Equipo:
  - {item: "@", gift: true}   # wings
  - @
notes:
  - es: >-
      Sus wings:
      [](item:@) y {=price @}.
    en: 'Her wings: [wings](item:@).'
""",
        "data/nogum/synonyms/all.yml": "sections:\n  bazaar/@: {es: wings, en: wings}\n",
        "data/nogum/supplements/extra.yml": "title: {es: A, en: A}\nentries: ['item:@', @]\n",
        "data/nogum/bazaar/wilds/rope.yml": "name: {es: Cuerda, en: Rope}\ncategory: tool\n"
        "price: {points: 0, keys: 0}\ndistinct_from: @\n",
    }
    expect(bazaar, texts, "item", "wings")


def test_a_catalogue_s_references_defaults_formulas_and_rule_rows_are_updated(duel):
    fields = """\
  spare: {type: reference, of: gear, default: @}
  style: {type: choice, of: [axe, bow], default: axe}
  story: {type: markdown, optional: true}
  slots: {type: list, optional: true, fields: {held: {type: reference, of: gear}}}
  edge: {type: number, formula: 'rates.edge[spare] + rates.edge["@"] + rates.by_style[style]'}
  armed: {type: boolean, formula: '"@" in gear or spare in ["dart", "@"] or style == "axe"'}
price:"""
    own = """  best: {type: boolean, formula: id == "@" or name == "axe"}\nprice:"""
    texts = {
        "data/duel/catalogues/kits.yml": KITS.replace("price:", fields),
        "data/duel/catalogues/gear.yml": GEAR.replace("price:", own),
        "data/duel/rules/rates.yml": "per_bulk: 3\nbudget: 15\n"
        "edge: {@: 2, dart: 1}\nby_style: {axe: 1, bow: 2}\n",
        "data/duel/kits/raider.yml": """\
name: Raider
gear: [@, mail]
style: axe
slots: [{held: @}, {held: Axe}]
story: "`[](gear:axe)`, [](gear:@) and [it](gear/@.md)"
price: {coins: 13}
""",
        "content/en/duel/rules.md": """\
# Rules

{=entry gear:@ price}, {=rates.edge.@}, {=rates.by_style.axe}, [](<dice:{=entry gear:@ damage}>)

::entry gear @

::entry gear:@

::catalogue kits spare=dart,@ style=axe
""",
    }
    expect(duel, texts, "gear", "axe")


def test_an_id_spelt_loosely_is_rewritten_unless_it_is_the_entry_s_name(duel):
    edit(duel / "data/duel/gear/axe.yml", "Axe", "Hatchet")
    kit = edit(duel / "data/duel/kits/raider.yml", "[axe, mail]", "[AXE, Mail]")
    assert run("rename", "gear", "axe", "chopper", root=duel).exit_code == 0
    assert run("rename", "gear", "mail", "hauberk", root=duel).exit_code == 0
    assert "gear: [chopper, Mail]" in kit.read_text()
    assert findings(duel) == []


def test_rolls_and_the_tables_that_a_table_leads_to_are_updated(duel):
    roll = "name: Hit\nroll: 1d6\noutcomes:\n  - {id: hit, name: Hit}\n"
    write(duel / "data/duel/rolls/hit.yml", roll)
    table = "title: T\ndie: 2\ncolumns: [A]\nrows:\n  - {roll: 1-2, cells: [hit]%s}\n"
    write(duel / "data/duel/tables/hit.yml", table % "")
    page = "# Rules\n\n[](roll:{0}), {{=odds {0} hit}}\n\n::roll {0}\n\n::table {1}\n"
    expect(duel, {"content/en/duel/rules.md": page.format("@", "hit")}, "tirada", "hit")
    texts = {
        "content/en/duel/rules.md": page.format("nuevo", "@"),
        "data/duel/tables/first.yml": table % ", then: [@, @]",
    }
    expect(duel, texts, "table", "hit")


def test_an_item_that_has_only_a_heading_keeps_its_old_anchor(tmp_path):
    root = game_alone("accelerated", tmp_path)
    page = "# More\n\n[a](page:equipment#item-@), [b](equipment.md#item-@), [](item:@)\n"
    texts = {f"content/{lang}/accelerated/more.md": page for lang in ("es", "en")}
    expect(root, texts, "item", "knife")
    for file in texts:
        write(root / file, page.replace("@", "knife"))
    assert findings(root) == []


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")]
)
def test_encoding_and_line_ends_stay(duel, encoding, line_end):
    def saved(text):
        return text.replace("\n", line_end).encode(encoding)

    accent = "á" if encoding == "cp1252" else "a\u0301"
    page = f"# Rules\n\nM{accent}s: [](gear:@)"
    entry = f"# Aqu{accent}\nname: Axe\nkind: weapon\nbulk: 2\nprice: {{coins: 3}}  # fair\n"
    (duel / "content/en/duel/rules.md").write_bytes(saved(page.replace("@", "axe")))
    (duel / "data/duel/gear/axe.yml").unlink()
    (duel / "data/duel/gear/axe.YAML").write_bytes(saved(entry))
    assert run("rename", "gear", "axe", "hacha", root=duel).exit_code == 0
    assert (duel / "content/en/duel/rules.md").read_bytes() == saved(page.replace("@", "hacha"))
    assert (duel / "data/duel/gear/hacha.YAML").read_bytes() == saved(entry + "former_ids: [axe]\n")
