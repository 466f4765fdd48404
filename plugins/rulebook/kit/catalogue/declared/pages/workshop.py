"""A catalogue's workshop: a form that prices and checks a new entry in the browser."""

from collections.abc import Iterator
from functools import partial

from rulebook.book.document import Block, Page, Paragraph, Tool
from rulebook.book.interface.context import Context
from rulebook.book.interface.deferred import Deferred
from rulebook.kit.catalogue.declared.pages.workshop_form import choices_of, form_controls
from rulebook.kit.catalogue.declared.shelving import Declared, catalogues_of
from rulebook.kit.engine.catalogue.formula_checks import formulas_of
from rulebook.kit.engine.catalogue.workshop_stock import RULES, entry_pieces, rules_piece
from rulebook.kit.rules import rule_trees, rules_used
from rulebook.kit.tools import tool_link, tool_words
from rulebook.source.shelf import Shelf


def workshop_pages(catalogue: Declared, context: Context) -> Iterator[Page]:
    if not catalogue.kind.declaration.workshop:
        return
    config, extras = (Deferred(partial(each, context, catalogue)) for each in (_config, _extras))
    summary = context.say("workshop.summary")
    yield Page(
        context.game,
        _page_name(catalogue),
        context.say("workshop.title", title=catalogue.title),
        (Paragraph((summary,), "lead"), Tool("", "workshop", config, extras=extras)),
        role="tool",
        summary=summary,
        trail=(context.ref("page", catalogue.id),),
    )


def workshop_link(context: Context, catalogue: Declared, key: str = "") -> Iterator[Block]:
    """Opens the workshop on the entry `key`, or on a new one."""
    if catalogue.kind.declaration.workshop:
        label, query = ("workshop.edit", {"item": key}) if key else ("workshop.add", {})
        yield tool_link(context, _page_name(catalogue), label, **query)


def _page_name(catalogue: Declared) -> str:
    """No kind may be called `catalogues`, and no bundled game has such a page."""
    return f"catalogues/{catalogue.id}/workshop"


def _config(context: Context, catalogue: Declared) -> dict[str, object]:
    pricing = catalogue.kind.pricing
    others = (each.kind for each in catalogues_of(context.shelf, context.game).values())
    return {
        "game": context.game,
        "kind": catalogue.id,
        "words": tool_words(context, "draft", "workshop.form"),
        "currencies": [context.name(pricing.label(it)) for it in pricing.names]
        if pricing and pricing.lines
        else [],
        "isUsed": any(catalogue.id in each.targets and formulas_of(each) for each in others),
        **form_controls(context, catalogue),
    }


def _extras(context: Context, catalogue: Declared) -> dict[str, object]:
    shelf, known = context.shelf, catalogues_of(context.shelf, context.game)
    within_reach = [catalogue]
    for each in within_reach:
        within_reach += [known[it] for it in each.kind.targets if known[it] not in within_reach]
    kinds = [each.kind for each in within_reach]
    formulas = (formula for kind in kinds for formula in formulas_of(kind))
    rules = rules_used(rule_trees(shelf, context.game), formulas)
    extras: dict[str, object] = {RULES: rules_piece(kinds, rules)}
    for each in within_reach:
        # Only a reference leads a formula to another entry.
        is_target = any(each.id in kind.targets for kind in kinds)
        pieces = shelf.once(_pieces, each).items()
        extras |= {name: it for name, it in pieces if is_target or name.split("/")[1] != "values"}
    for key in (catalogue.id, *catalogue.kind.targets):
        extras[f"{key}/choices"] = context.once(choices_of, known[key])
    return extras


def _pieces(shelf: Shelf, catalogue: Declared) -> dict[str, object]:
    return entry_pieces(catalogue.kind, list(shelf.all(catalogue.dataset).values()))
