"""The workshop's and the designer's share of the book."""

from rulebook.api import Part
from rulebook.games.nogum.design_tools import card_designer, workshop

MAKING = Part(
    pages=(workshop.workshop_page, card_designer.designer_page),
    directives={
        "workshop": workshop.workshop_directive,
        "card-designer": card_designer.designer_directive,
    },
)
