"""The book's foes on paper: one chapter, and cards to cut out."""

from rulebook.api import (
    Block,
    Card,
    Cards,
    Context,
    Entry,
    Heading,
    Mark,
    Page,
    Panel,
    Ref,
    Selection,
)
from rulebook.games.nogum.data import FOES
from rulebook.games.nogum.engine.campaigns.foes import Foe
from rulebook.games.nogum.fights.foe_pages import by_setting, foe_blocks, introduction, level_badge
from rulebook.kit.catalogue.entries import by_name
from rulebook.kit.catalogue.printed_chapter import printed_entry


def _in_edition(context: Context, selection: Selection) -> list[Entry[Foe]]:
    """One without a setting is in every edition."""
    entries, kept = by_name(context, FOES), (None, *selection.settings)
    return [it for it in entries if it.value.setting in kept or not selection.settings]


def foes_in(context: Context, setting: str) -> list[Ref]:
    foes = context.shelf.values(FOES)
    return [context.ref("foe", key) for key, foe in foes.items() if foe.setting == setting]


def foes_chapter(context: Context, selection: Selection) -> Page | None:
    if not context.shelf.all(FOES):
        return None
    records: list[Block] = []
    for key, title, entries in by_setting(context, _in_edition(context, selection)):
        records.append(Heading(2, (title,), key))
        for entry in entries:
            corner = (level_badge(context, entry.value),)
            records.append(printed_entry(context, entry, "foe", corner, foe_blocks(context, entry)))
    blocks = (introduction(context), Panel("records", tuple(records)))
    marks = (Mark("catalogue", "foes"),)
    return Page(context.game, "foes", context.say("nogum.foes"), blocks, marks=marks)


def foe_cards(context: Context, selection: Selection) -> Page:
    """The chosen foes, each as often as it is named; or else all that the edition has."""
    chosen = [context.shelf.get(FOES, key) for key in selection.items]
    cards = (
        Card(
            (context.name(entry.value.name),),
            foe_blocks(context, entry),
            (level_badge(context, entry.value),),
            facets={"source": entry.file},
        )
        for entry in chosen or _in_edition(context, selection)
    )
    title = context.say("nogum.foes.cards")
    return Page(context.game, "foe-cards", title, (Cards(tuple(cards), "cut-entries"),))
