"""The ready-made characters: their check, their pages and their list."""

from collections.abc import Iterator

from rulebook.api import Block, Card, Cards, Context, Heading, Page, Part, made_illegal
from rulebook.games.accelerated.blank_sheet import blank_sheet
from rulebook.games.accelerated.data import CASES, ruleset
from rulebook.games.accelerated.engine.sheet import sheet
from rulebook.games.accelerated.engine.to_nogum import translate
from rulebook.games.accelerated.sheet_panel import sheet_panel
from rulebook.games.nogum.variants import sheet_page, sums
from rulebook.kit.blocks import prose, section
from rulebook.kit.catalogue.entries import by_order


def character_pages(context: Context) -> Iterator[Page]:
    for entry in context.shelf.all(CASES).values():
        rules, character = ruleset(context.shelf), entry.value
        worked = context.shelf.derive(sheet, rules, character)
        blocks: list[Block] = [sheet_panel(context, rules, character, worked)]
        if character.notes:
            blocks.append(Heading(2, (context.say("accelerated.sheet.in-play"),), "notes"))
            blocks += prose(context, character.notes)
        account = sums(context, *translate(rules, character), worked.account)
        blocks += section(context, "nogum.case", "sums", account)
        yield sheet_page(context, entry, tuple(blocks), "characters")


def character_cards(context: Context) -> Iterator[Block]:
    cards = (
        Card((context.ref("case", key),), context.paragraphs(each.concept), role="case")
        for key, each in by_order(context.shelf, CASES).items()
    )
    yield Cards(tuple(cards), "cases")


CHARACTER_PART = Part(
    datasets=(CASES,),
    pages=(character_pages,),
    directives={"cases": character_cards, "blank-sheet": blank_sheet},
    changes=(made_illegal("cases-illegal", CASES, lambda _: ()),),
)
