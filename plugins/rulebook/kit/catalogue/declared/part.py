"""A game's declared catalogues, as its parts."""

from collections.abc import Iterator
from functools import partial

from rulebook.book.document import Page
from rulebook.book.interface.context import Context
from rulebook.book.interface.game import Part
from rulebook.kit.catalogue.declared.changes import catalogue_changes
from rulebook.kit.catalogue.declared.checks import check_catalogues
from rulebook.kit.catalogue.declared.form import form_of
from rulebook.kit.catalogue.declared.pages import directives
from rulebook.kit.catalogue.declared.pages.entry_pages import entry_pages
from rulebook.kit.catalogue.declared.pages.listing import list_pages
from rulebook.kit.catalogue.declared.pages.printing import printing_of
from rulebook.kit.catalogue.declared.pages.workshop import workshop_pages
from rulebook.kit.catalogue.declared.shelving import (
    TAKEN,
    Declared,
    catalogues_of,
    declarations_of,
    entry_files,
    own_folders,
)
from rulebook.kit.catalogue.declared.worked_values import derived_of
from rulebook.source.shelf import Shelf, UnavailableError


def declarations_part(game: str) -> Part:
    """What every game has, even before it declares a catalogue."""
    if "catalogues" in own_folders(game):
        return Part()
    return Part(
        datasets=(declarations_of(game),),
        checks=(partial(check_catalogues, game=game),),
        directives={
            "entry": directives.entry_directive,
            "catalogue": directives.catalogue_directive,
        },
        figures={"entry": directives.entry_figure},
        changes=(partial(catalogue_changes, game),),
    )


def catalogue_parts(game: str, shelf: Shelf) -> Iterator[Part]:
    """One for each kind. A faulty declaration keeps its files, which are then no strays."""
    catalogues, own = catalogues_of(shelf, game), own_folders(game)
    for kind in shelf.files_of(declarations_of(game)).values() if "catalogues" not in own else ():
        if kind in catalogues:
            yield _part(catalogues[kind])
        elif kind not in (*TAKEN, *own):
            yield Part(datasets=(entry_files(game, kind),), pages=(_no_pages,))


def _part(catalogue: Declared) -> Part:
    return Part(
        datasets=(catalogue.dataset,),
        pages=tuple(partial(each, catalogue) for each in (list_pages, entry_pages, workshop_pages)),
        in_menu=lambda _: [catalogue.id],
        forms=(form_of(catalogue),),
        derived=derived_of(catalogue),
        printing=printing_of(catalogue),
    )


def _no_pages(_: Context) -> Iterator[Page]:
    """References to them must not be called dead."""
    raise UnavailableError
