"""The pricing rules as a page, which each line of an item's tally links to."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.api import (
    Block,
    Context,
    Heading,
    Mark,
    Page,
    Paragraph,
    Table,
    choose,
    phrase,
    row,
    signed,
)
from rulebook.games.nogum.bazaar.glossary_links import see_also
from rulebook.games.nogum.data import ITEMS, RATES
from rulebook.games.nogum.engine.bazaar.items import Adjustment, Discrepancy, Dodge, Soak
from rulebook.games.nogum.engine.bazaar.pricing import Ladder, Rates, Rule
from rulebook.games.nogum.engine.bazaar.working import price_phrase
from rulebook.kit.blocks import table_head
from rulebook.kit.catalogue.entries import by_name


def pricing_page(context: Context) -> Iterator[Page]:
    rates, intro = context.shelf.one(RATES), context.say("nogum.pricing.intro")
    params = _rate_params(rates)
    extras = {Rule.LEVEL: ladder_table, Rule.ADJUSTMENT: adjustments_table}
    blocks: list[Block] = [Paragraph((intro,), "lead"), *rates_table(context)]
    blocks.append(Heading(2, (context.say("nogum.pricing.rules"),), "rules"))
    for rule in Rule:
        text = context.say(f"nogum.pricing.{rule}", **params)
        blocks.append(Heading(3, (context.name(rule),), rule, marks=(Mark("rule", rule, text),)))
        blocks.append(Paragraph((text, *see_also(context, rule))))
        blocks += extras[rule](context) if rule in extras else ()
    blocks += [
        Heading(2, (context.say("nogum.pricing.bearer.title"),), "bearer"),
        Paragraph((context.say("nogum.pricing.bearer"),)),
        Heading(2, (context.say("nogum.exceptions"),), "exceptions"),
        *exceptions(context),
    ]
    title = context.say("nogum.pricing")
    yield Page(context.game, "pricing", title, tuple(blocks), "listing", summary=intro)


def _rate_params(rates: Rates) -> dict[str, object]:
    prices = ("soak_cap", "soak_none", "bonus", "permit", "companion")
    return {
        **{name: price_phrase(getattr(rates, name)) for name in prices},
        **{f"dodge_{dodge}": price_phrase(price) for dodge, price in rates.dodge.items()},
        "max_damage": rates.max_damage,
        "top_level": rates.top_level,
        "grid_keys": rates.grid_keys,
        "ladder": phrase(f"nogum.formula.{rates.ladder}"),
        "reaper_factor": rates.adjustments[rates.reaper_adjustment],
    }


def rates_table(context: Context) -> Iterator[Block]:
    rates = context.shelf.one(RATES)
    priced = {
        **{context.say("nogum.label.dodge", value=each): rates.dodge[each] for each in Dodge},
        context.say("nogum.rates.soak-cap"): rates.soak_cap,
        context.say("nogum.label.soak", value=Soak.NONE): rates.soak_none,
        context.say("nogum.rates.bonus"): rates.bonus,
        context.say("nogum.rates.permit"): rates.permit,
        context.say("nogum.rates.level"): rates.levels(1),
        context.say("nogum.label.reaper", level=2): rates.reaper(2),
        context.say("nogum.rates.grid"): rates.grid(1),
    }
    yield Table(
        table_head(context, "nogum.rates", "what", "price"),
        tuple(row(what, context.name(price_phrase(price))) for what, price in priced.items()),
    )


def ladder_table(context: Context, ladder: str = "") -> Iterator[Block]:
    rates = context.shelf.one(RATES)
    if ladder:
        rates = replace(rates, ladder=choose(ladder, {each.value: each for each in Ladder}))
    rows = []
    for levels in range(1, rates.top_level):
        prices = (
            rates.levels(levels),
            rates.levels(levels, Adjustment.LIMITED),
            rates.grid(levels),
        )
        rows.append(row(signed(levels), *(str(price.keys) for price in prices)))
    head = table_head(context, "nogum.rungs", "levels", "discipline", "limited", "sphere")
    caption = context.say("nogum.rungs", ladder=phrase(f"nogum.formula.{rates.ladder}"))
    yield Table(head, tuple(rows), caption, numeric=(1, 2, 3))


def adjustments_table(context: Context) -> Iterator[Block]:
    yield Table(
        row(context.name(Rule.ADJUSTMENT), context.say("nogum.rates.when"), "×"),
        tuple(
            row(context.name(each), context.say(f"nogum.means.{each}"), str(factor))
            for each, factor in context.shelf.one(RATES).adjustments.items()
        ),
        numeric=(2,),
    )


def exceptions(context: Context) -> Iterator[Block]:
    entries = by_name(context, ITEMS)
    head = table_head(context, "nogum.exceptions", "item", "printed", "derived", "why")
    yield Paragraph((context.say("nogum.exceptions.intro"),))
    for kind in Discrepancy:
        rows = tuple(
            row(
                context.ref("item", entry.id),
                context.name(price_phrase(entry.value.price)),
                context.name(price_phrase(exception.derived)),
                context.text(exception.reason),
            )
            for entry in entries
            if (exception := entry.value.exception) and entry.value.price and exception.kind is kind
        )
        if rows:
            yield Table(head, rows, context.say(f"nogum.exceptions.{kind}", count=len(rows)))
