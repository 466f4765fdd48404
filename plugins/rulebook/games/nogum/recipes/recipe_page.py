"""A recipe's own page: its settings at a glance, how it plays, its ceilings and its gear.

`check_names` reports what a recipe names in vain, so the references here are optional.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from rulebook.api import (
    Badge,
    Block,
    Cards,
    Context,
    Entry,
    Facts,
    Inlines,
    Mark,
    Mentions,
    Page,
    Paragraph,
    Strong,
    Table,
    joined,
    one_to_a_line,
    row,
    tables_of,
)
from rulebook.games.nogum.bazaar.catalogue import item_card
from rulebook.games.nogum.data import ITEMS, MODULES, RECIPES, SKILLS
from rulebook.games.nogum.engine.characters.recipes import (
    NamedBar,
    Recipe,
    Unnumbered,
    Zoom,
    modules_of,
)
from rulebook.games.nogum.engine.characters.skills import ARCANE, Pyramid
from rulebook.games.nogum.recipes.modules import example_panel
from rulebook.kit.blocks import named_facts, prose, section, table_head
from rulebook.kit.tools import tool_link

PROBLEM_TABLES = "problem-tables"


def recipe_pages(context: Context) -> Iterator[Page]:
    entries = context.shelf.all(RECIPES)
    # References go by number, which a broken file does not give: none may be called dead.
    if context.shelf.has_broken(RECIPES):
        context.incomplete = True
    return (_page(context, entry) for entry in entries.values())


def _page(context: Context, entry: Entry[Recipe]) -> Page:
    recipe, number = entry.value, str(entry.value.number)
    kind = number if isinstance(recipe.number, Unnumbered) else "numbered"
    label, genre = context.say(f"nogum.recipe.{kind}", number=number), context.name(recipe.genre)
    play = (*prose(context, recipe.play), *example_panel(context, recipe.example))
    ceiling = (_ceiling(context, recipe), *prose(context, recipe.growth))
    blocks = (
        Paragraph((Badge(label), " ", genre), "headline"),
        Paragraph(context.text(recipe.world), "lead"),
        _at_a_glance(context, recipe),
        tool_link(context, "builder", "nogum.builder-page.open", recipe=number),
        tool_link(context, "campaign", "nogum.campaign-page.open", recipe=number),
        *section(context, "nogum.recipe", "diagnosis", prose(context, recipe.diagnosis)),
        *section(context, "nogum.recipe", "play", play),
        *section(context, "nogum.recipe", "ceiling", ceiling),
        *section(context, "nogum.recipe", "bazaar", _bazaar(context, recipe)),
        Mentions(context.ref("recipe", number), context.say("nogum.bazaar.mentions")),
    )
    also = (label, genre, *([context.name(recipe.also)] if recipe.also else []))
    mark = Mark("recipe", number, f"{label} · {genre}", also, place=entry.place("number"))
    return Page(
        context.game,
        f"recipes/{entry.id}",
        context.name(recipe.name),
        blocks,
        role="entry",
        summary=context.summary(recipe.world),
        marks=(mark,),
        trail=(context.ref("page", "recipes", optional=True),),
        former_names=tuple(f"recipes/{old}" for old in recipe.former_ids),
        source=entry.file,
    )


def _at_a_glance(context: Context, recipe: Recipe) -> Facts:
    modules = modules_of(recipe, context.shelf.values(MODULES))
    values = {
        "also": context.text(recipe.also or ""),
        "card": one_to_a_line(_cards(context, recipe)),
        "zoom": one_to_a_line(_zooms(context, recipe)),
        "bars": one_to_a_line(_bars(context, recipe)),
        "modules": _links(context, "module", modules),
        "tables": _tables(context, recipe),
    }
    return named_facts(context, "nogum.recipe", values, "recipe")


def _links(context: Context, kind: str, keys: Iterable[str]) -> Inlines:
    return joined(context.ref(kind, key, optional=True) for key in keys)


def _cards(context: Context, recipe: Recipe) -> Iterator[Inlines]:
    yield _links(context, "card", filter(None, [recipe.card])) or (
        context.say("nogum.recipe.open"),
    )
    for other in recipe.other_cards:
        yield (*_links(context, "card", [other.card]), ": ", *context.text(other.when))


def _zooms(context: Context, recipe: Recipe) -> Iterator[Inlines]:
    def sized(zoom: Zoom) -> str:
        boxes = context.figure(f"combat.zooms.{zoom}", None)
        return context.say("nogum.recipe.boxes", zoom=zoom, boxes=boxes)

    yield (sized(recipe.zoom) if recipe.zoom else context.say("nogum.recipe.open"),)
    for other in recipe.other_zooms:
        yield (sized(other.zoom), ": ", *context.text(other.when))


def _bars(context: Context, recipe: Recipe) -> Iterator[Inlines]:
    yield from (_bar(context, named) for named in recipe.bars)
    if ARCANE not in recipe.ceiling:
        yield (context.say("nogum.recipe.no-spiritual"),)


def _bar(context: Context, named: NamedBar) -> Inlines:
    notes = [context.say(f"nogum.recipe.{'own' if named.own else 'renamed'}", bar=named.bar)]
    if named.campaign_zoom:
        notes.append(context.say("nogum.recipe.campaign", zoom=named.campaign_zoom))
    return (Strong((context.name(named.name),)), ": ", "; ".join(notes))


def _tables(context: Context, recipe: Recipe) -> Inlines:
    shelf, dataset = context.shelf, tables_of(context.game)
    tables = (shelf.get(dataset, key) for key in recipe.tables if shelf.holds(dataset, key))
    return joined(
        context.ref("page", _spot(context, each), context.name(each.value.title), optional=True)
        for each in tables
    )


def _spot(context: Context, table: Entry[Any]) -> str:
    """A problem table stands under a heading whose anchor is its id, or one that it had."""
    chapter = context.content.chapters(context.game).get(PROBLEM_TABLES)
    files = chapter.files.values() if chapter and table.value.former_ids else ()
    text = b"".join((context.shelf.root / each).read_bytes() for each in files)
    anchored = (key for key in table.value.former_ids if f"{{#{key}}}".encode() in text)
    return f"{PROBLEM_TABLES}#{next(anchored, table.id)}"


def _ceiling(context: Context, recipe: Recipe) -> Table:
    pyramid = Pyramid(context.shelf.values(SKILLS))
    absent = context.say("nogum.recipe.absent")
    rows = tuple(
        row(context.name(pyramid.spheres[key].name), str(recipe.ceiling.get(key, absent)))
        for key in pyramid.order
    )
    head = table_head(context, "nogum.recipe", "sphere", "level")
    return Table(head, rows, numeric=(1,), role="ceiling")


def _bazaar(context: Context, recipe: Recipe) -> Iterator[Block]:
    if recipe.settings:
        links = _links(context, "setting", recipe.settings)
        yield named_facts(context, "nogum.recipe", {"settings": links})
    items = context.shelf.all(ITEMS).values()
    by_id = {key: each for each in items for key in (*each.value.former_ids, each.id)}
    if cards := tuple(item_card(context, by_id[key]) for key in recipe.items if key in by_id):
        yield Cards(cards)
