"""What a table of Accelerated prints to play with."""

from rulebook.book.context import Context
from rulebook.book.document import Page
from rulebook.book.game import Part
from rulebook.book.printing.offer import Printing, Selection
from rulebook.games.accelerated.blank import blank_sheet


def blank_page(context: Context, _: Selection) -> Page:
    title = context.say("print.blank-sheet")
    return Page(context.game, "blank-sheet", title, tuple(blank_sheet(context)))


HANDOUT_PART = Part(printing=Printing(handouts={"blank-sheet": blank_page}))
