"""What NOGUM asks of print."""

from rulebook.api import Part, Printing
from rulebook.games.nogum.data import ITEMS, SETTINGS
from rulebook.games.nogum.printing import bazaar_chapter, handouts
from rulebook.kit.catalogue.entries import all_ids

PRINT = Part(
    printing=Printing(
        stand_ins=(bazaar_chapter.bazaar_chapter,),
        indexes=("item",),
        handouts={
            "tone-cards": handouts.tone_cards,
            "item-cards": handouts.item_cards,
        },
        item_handouts=("item-cards",),
        settings=lambda context: context.shelf.all(SETTINGS),
        in_setting=bazaar_chapter.items_in,
        items=lambda context: all_ids(context.shelf.all(ITEMS).values()),
    )
)
