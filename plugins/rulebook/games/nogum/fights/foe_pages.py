"""The book's foes on the site: a list, a page for each, and cards that prose can pull in."""

from collections.abc import Iterable, Iterator

from rulebook.api import (
    Badge,
    Block,
    Blocks,
    Break,
    Card,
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
    joined,
    one_to_a_line,
    signed,
)
from rulebook.games.nogum.cases.health_bars import BOX
from rulebook.games.nogum.data import CHARACTER, FOES, SETTINGS, library_of
from rulebook.games.nogum.engine.bazaar.items import Bar
from rulebook.games.nogum.engine.campaigns.foes import Foe
from rulebook.games.nogum.engine.campaigns.recruits import holding
from rulebook.games.nogum.fights import stat_blocks
from rulebook.games.nogum.fights.fighters import fight_rules, foe_of
from rulebook.kit.blocks import named_facts
from rulebook.kit.catalogue.entries import by_order, entry_page
from rulebook.kit.catalogue.lists import CardLists, Facet, Section, card_facets, list_page, sections
from rulebook.kit.tools import tool_link


def foe_pages(context: Context) -> Iterator[Page]:
    entries = context.shelf.all(FOES).values()
    if entries:
        yield _list(context)
        yield from (_page(context, entry) for entry in entries)


def foes_directive(context: Context, foe: str, *more: str) -> Iterator[Block]:
    entries = (context.shelf.get(FOES, key) for key in (foe, *more))
    yield Cards(
        tuple(_card(context, it, (*_stats(context, it), _opener(context, it))) for it in entries),
        "foes",
    )


def level_badge(context: Context, foe: Foe) -> Badge:
    if foe.scenery:
        return Badge(context.say("nogum.foes.scenery"), "price")
    return Badge(context.say("nogum.case.level", level=foe.level), "price")


def foe_blocks(context: Context, entry: Entry[Foe]) -> Blocks:
    """All that a GM needs to play it."""
    return (*_stats(context, entry), *context.paragraphs(entry.value.notes))


def by_setting(context: Context, entries: Iterable[Entry[Foe]]) -> Iterator[Section[Foe]]:
    """From the lowest level up."""
    ordered = sorted(entries, key=lambda entry: (not entry.value.scenery, entry.value.level))
    other = context.say("nogum.foes.anywhere")
    return sections(ordered, _settings(context), lambda entry: entry.value.setting, other)


def introduction(context: Context) -> Paragraph:
    rules = context.ref("section", "7.4", "§7.4", optional=True)
    return Paragraph((context.say("nogum.foes.lead"), " ", rules, "."), "lead")


def _stats(context: Context, entry: Entry[Foe]) -> Blocks:
    label, motive = Strong((context.say("nogum.foes.motive"),)), entry.value.motive
    wants = (Paragraph((label, " ", *context.text(motive))),) if motive else ()
    return (*wants, context.once(_rolls, entry.id))


def _rolls(context: Context, key: str) -> Block:
    foe, who = context.shelf.get(FOES, key).value, foe_of(context.shelf, key)
    if foe.scenery:
        return Paragraph((context.say("nogum.foes.is-scenery"),))
    rules, boxes = fight_rules(context.shelf).combat, who.bars[0].track.boxes
    armed = [holding(rules, who, each) for each in who.arms] or [who]
    bonus, block = context.shelf.one(CHARACTER).quick_sheet, boxes // rules.blocks
    health = context.say(
        "nogum.stats.penalties", block=block, blocks=2 * block, **vars(rules.wounds)
    )
    values: dict[str, Inlines] = {
        "rolls": (context.say("nogum.stats.good", sphere=_sphere(context, foe), bonus=bonus),),
        "initiative": (signed(bonus),),
        "attack": one_to_a_line(stat_blocks.attack_line(context, it, False) for it in armed),
        "defence": (stat_blocks.defence_line(context, who, Bar.PHYSICAL),),
        "protection": stat_blocks.protection_lines(context, who),
        "health": (*joined([Badge(BOX * block, "boxes")] * rules.blocks, " "), Break(), health),
    }
    return named_facts(context, "nogum.stats", values)


def _sphere(context: Context, foe: Foe) -> str:
    return context.name(library_of(context.shelf).pyramid.spheres[foe.sphere or ""].name)


def _settings(context: Context) -> dict[str, str]:
    return {key: context.name(it.name) for key, it in by_order(context.shelf, SETTINGS).items()}


def _opener(context: Context, entry: Entry[Foe]) -> Paragraph:
    if entry.value.scenery:
        return tool_link(context, "roller", "nogum.foes.roll-style", style="")
    return tool_link(context, "combat", "nogum.foes.open", add=f"foe:{entry.id}")


def _card(context: Context, entry: Entry[Foe], blocks: Blocks) -> Card:
    foe = entry.value
    level = None if foe.scenery else foe.level
    facets = card_facets(entry, {"setting": foe.setting, "level": level, "sphere": foe.sphere})
    title = (context.ref("foe", entry.id, context.name(foe.name)),)
    return Card(title, blocks, (level_badge(context, foe),), "item", facets)


def _listed(context: Context, entry: Entry[Foe]) -> Card:
    foe = entry.value
    tags = () if foe.scenery else (Paragraph((Badge(_sphere(context, foe)),), "tags"),)
    return _card(context, entry, (*tags, *context.paragraphs(foe.motive)))


def _list(context: Context) -> Page:
    spheres = library_of(context.shelf).pyramid.spheres
    facets = (
        Facet("setting", "one", _settings(context)),
        Facet("level", "any"),
        Facet("sphere", "any", {key: context.name(it.name) for key, it in spheres.items()}),
    )
    lists = CardLists(context, FOES, _listed, facets, ("level", "name"))
    blocks = (introduction(context), lists.catalogue(by_setting(context, lists.entries)))
    summary = context.say("nogum.foes.summary", foes=len(lists.entries))
    mark = Mark("catalogue", "foes", summary, tuple(context.say("nogum.foes.also").split(", ")))
    return list_page(context, "foes", context.say("nogum.foes"), blocks, mark)


def _page(context: Context, entry: Entry[Foe]) -> Page:
    foe, badge = entry.value, level_badge(context, entry.value)
    world = (context.ref("setting", foe.setting),) if foe.setting else ()
    others: tuple[Facts, ...] = ()
    if not foe.scenery:
        lines = stat_blocks.other_defences(context, foe_of(context.shelf, entry.id))
        others = (named_facts(context, "nogum.stats", {"other-defences": lines}),)
    blocks = (
        Paragraph(joined((badge, *world), " "), "headline"),
        *_stats(context, entry),
        *others,
        *context.paragraphs(foe.notes),
        _opener(context, entry),
        Mentions(context.ref("foe", entry.id), context.say("nogum.bazaar.mentions")),
    )
    summary = context.summary(foe.motive) or badge.text
    short = f"{context.say('nogum.foes.one')} · {badge.text}"
    return entry_page(context, entry, "foe", "foes", blocks, summary, short)
