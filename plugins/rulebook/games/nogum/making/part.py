"""The workshop's and the designer's share of the book."""

from rulebook.book.game import Part
from rulebook.games.nogum.making import designer, workshop

MAKING = Part(
    pages=(workshop.workshop_page, designer.designer_page),
    directives={
        "workshop": workshop.workshop_directive,
        "card-designer": designer.designer_directive,
    },
)
