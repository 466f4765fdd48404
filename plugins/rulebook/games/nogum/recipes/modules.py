"""The Rules Chest: an overview of the modules, and each one in full."""

from collections.abc import Iterator

from rulebook.api import (
    Block,
    Context,
    Heading,
    Inlines,
    Mark,
    Panel,
    Paragraph,
    Ref,
    Table,
    Text,
    joined,
    row,
)
from rulebook.games.nogum.data import CASES, MODULES
from rulebook.games.nogum.engine.characters.recipes import modules_of
from rulebook.games.nogum.recipes.recipe_table import recipe_ref, recipes_in_order
from rulebook.kit.blocks import named_facts, prose, table_head
from rulebook.kit.catalogue.entries import by_order


def modules_directive(context: Context) -> Iterator[Block]:
    head = table_head(context, "nogum.module", "name", "attention", "recipes")
    # A module that no page shows is a dead reference, reported in its own file.
    rows = tuple(
        row(
            Ref(context.game, "module", key, place=context.shelf.get(MODULES, key).place()),
            context.name(module.attention),
            _users(context, key, titled=False),
        )
        for key, module in by_order(context.shelf, MODULES).items()
    )
    yield Table(head, rows, context.say("nogum.module.caption"), role="modules")


def module_directive(context: Context, module: str) -> Iterator[Block]:
    entry = context.shelf.get(MODULES, module)
    found = entry.value
    mark = Mark("module", entry.id, context.summary(found.summary), place=entry.place())
    yield Heading(2, (context.name(found.name),), entry.id, marks=(mark,), place=entry.place())
    yield Paragraph(context.text(found.summary), "lead")
    yield from prose(context, found.rules)
    yield from example_panel(context, found.example)
    values = {
        "attention": (f"{context.name(found.attention)}. ", *context.text(found.upkeep)),
        "avoid": context.text(found.avoid),
        "recipes": _users(context, entry.id, titled=True),
        "cases": joined(_cases(context, entry.id), " · "),
        # `check_names` reports an item that does not exist.
        "items": joined(context.ref("item", key, optional=True) for key in found.items),
    }
    yield named_facts(context, "nogum.module", values)


def example_panel(context: Context, example: Text | None) -> Iterator[Block]:
    if example:
        yield Panel("example", context.paragraphs(example), (context.say("callout.example"),))


def _users(context: Context, module: str, *, titled: bool) -> Inlines:
    modules = context.shelf.values(MODULES)
    refs = (
        recipe_ref(context, recipe, titled=titled)
        for recipe in recipes_in_order(context.shelf)
        if module in modules_of(recipe, modules)
    )
    return joined(refs, " · " if titled else ", ") or (context.say("nogum.module.unused"),)


def _cases(context: Context, module: str) -> Iterator[Ref]:
    """The case files that play with it, by their own choice or their recipe's."""
    modules = context.shelf.values(MODULES)
    inherited = {each.number: modules_of(each, modules) for each in recipes_in_order(context.shelf)}
    for key, case in context.shelf.values(CASES).items():
        if module in case.modules or (case.recipe and module in inherited.get(case.recipe, ())):
            yield context.ref("case", key, optional=True)
