"""`rulebook price`."""

from dataclasses import replace

import click

from rulebook.api import Workspace
from rulebook.games.nogum.bazaar.worked_prices import worked_price
from rulebook.games.nogum.data import ITEMS, RATES
from rulebook.games.nogum.engine.bazaar.pricing import Ladder, quote
from rulebook.games.nogum.engine.bazaar.working import price_phrase, working
from rulebook.kit.commands import argument, format_option, number_option, print_json


@click.command("price", help="help.nogum.price")
@click.argument("item", metavar="FILE|ID")
@number_option("--bearer", type=click.IntRange(1), default=1, help="help.nogum.bearer")
@click.option(
    "--ladder", type=click.Choice([each.value for each in Ladder]), help="help.nogum.ladder"
)
@format_option
@click.pass_obj
def price_command(
    workspace: Workspace, item: str, bearer: int, ladder: str | None, form: str
) -> None:
    with workspace.reading() as shelf:
        rates = shelf.one(RATES)
    with argument(workspace, "FILE|ID"):
        entry = workspace.lookup(ITEMS, item)
    tally = quote(entry.value, replace(rates, ladder=Ladder(ladder or rates.ladder)), bearer)
    total, declared = tally.total, entry.value.price
    if form == "json":
        print_json(worked_price(entry, tally, shelf))
        return
    context = workspace.context("nogum")
    click.echo(context.name(entry.value.name))
    for line in working(tally):
        click.echo(f"  {context.name(line)}")
    if declared and declared != total:
        click.echo(context.say("nogum.working.declared", price=price_phrase(declared)))
