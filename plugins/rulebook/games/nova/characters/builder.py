"""The builder's page. In a printed book, a blank sheet stands in for it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulebook.api import Context, Page, Panel, Paragraph, Table, Text, Tool, row, to_plain
from rulebook.games.nova.characters.cases import HEADLINE
from rulebook.games.nova.data import CASES, character_rules
from rulebook.games.nova.dice.roller import grade_options
from rulebook.games.nova.engine.builder import review
from rulebook.games.nova.engine.character import AMOUNTS, Attribute, Character, Talent
from rulebook.games.nova.engine.sheet import sheet_of
from rulebook.games.nova.engine.working import figures
from rulebook.kit.sheets import case_files
from rulebook.kit.tools import enum_names, in_every_language, page_of, tool_words, worded


def builder_page(context: Context) -> Iterator[Page]:
    rules, words = character_rules(context.shelf), context.shelf.words

    blank = Character(in_every_language(context, "nova.builder.unnamed"))
    config = {
        "rules": to_plain(rules),
        "blank": to_plain(blank),
        "unnamed_perk": to_plain(in_every_language(context, "nova.builder.unnamed-perk")),
        "blank_note": to_plain(Text(dict.fromkeys(blank.name, "…"))),
        "review": worded(context, replace(review(rules, blank), problems=())),
        **case_files(context, context.shelf.values(CASES).items()),
        "grades": grade_options(context),
        "amounts": to_plain(AMOUNTS),
        "attributes": enum_names(context, Attribute),
        "talents": enum_names(context, Talent),
        "bases": enum_names(context, rules.creation.base),
        "headline": HEADLINE,
        "steps": {
            step: context.summary(words.texts[f"nova.builder-page.{step}"])
            for step in ("attributes", "talents", "development")
        },
        "words": tool_words(context, "nova.builder")
        | {f"sheet.{key}": said for key, said in tool_words(context, "nova.sheet").items()},
    }
    names = (each.name for each in figures(rules, sheet_of(rules, blank)))
    above = (
        _blank(context, Attribute, "nova.sheet.attribute", "nova.grade"),
        _blank(context, names, "nova.sheet.figure", "nova.sheet.total"),
    )
    talents, half = list(Talent), len(Talent) // 2
    below = tuple(
        _blank(context, each, "nova.sheet.talent", "nova.grade")
        for each in (talents[:half], talents[half:])
    )
    blocks = (
        Paragraph(context.text(context.say("nova.builder-page.intro"))),
        Tool("nova", "builder", config, (Panel("columns", above), Panel("columns", below))),
    )
    yield page_of(context, "builder", *blocks)


def _blank(context: Context, names: Iterable[object], *head: str) -> Table:
    return Table(row(*map(context.say, head)), tuple(row(context.name(it), "") for it in names))
