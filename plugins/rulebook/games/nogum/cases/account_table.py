"""A case file's account, line by line: what comes in, what goes out and what is left."""

from collections.abc import Iterable, Iterator

from rulebook.api import (
    Blocks,
    Break,
    Context,
    Inline,
    Panel,
    Paragraph,
    Phrase,
    Strong,
    choose,
    strung,
)
from rulebook.games.nogum.data import CASES, library_of
from rulebook.games.nogum.engine.bazaar.items import Price
from rulebook.games.nogum.engine.bazaar.working import price_phrase
from rulebook.games.nogum.engine.characters.account import Account, Charge, Income, Purchase, total
from rulebook.games.nogum.engine.characters.account_phrases import (
    adjustment_phrase,
    charge_phrase,
    credit_phrases,
)
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.sheet import sheet
from rulebook.kit.tally import Priced, tally_table

PURSES = ("points", "keys")
PYRAMID = (Purchase.SKILL, Purchase.SIGNATURE)


def purses(context: Context, account: Account) -> Iterator[tuple[str, str]]:
    """Each purse's name, and how much of it is spent."""
    for purse in PURSES:
        spent, budget = getattr(account.spent, purse), getattr(account.budget, purse)
        figures = context.say("nogum.case.of", spent=spent, budget=budget)
        yield context.say(f"nogum.tally.{purse}"), figures


def sums(context: Context, library: Library, case: Case, account: Account) -> Blocks:
    def line(price: Price, name: Inline, detail: str = "") -> Priced:
        label = (Strong((name,)), Break(), detail) if detail else (Strong((name,)),)
        return label, vars(price).values()

    rows = []
    for key in library.pyramid.order:
        if bought := list(_in_sphere(library, account, key)):
            name = context.name(library.pyramid.spheres[key].name)
            rows.append(line(total(bought), name, _parts(context, bought)))
    for key, level in case.experience.grid.items():
        name = strung((context.name(library.pyramid.spheres[key].name), f" {level}"))
        rows.append(line(Price(), name, context.name(Income.EXPERIENCE)))
    rows += [
        line(each.price, _title(context, each), _detail(context, library, each))
        for each in account.charges
        if each.kind not in PYRAMID
    ]
    totals = {"spent": account.spent, "available": account.budget, "left": account.left}
    foot = ((context.say(f"nogum.case.{key}"), vars(it).values()) for key, it in totals.items())
    head = (context.say("nogum.case.purchase"), *(name for name, _ in purses(context, account)))
    table = tally_table(context, head, rows, foot)
    return (Paragraph((_income(context, account),), "income"), table)


def spent_figure(context: Context, case: str, sphere: str = "") -> Phrase:
    """All that a case file spends, or only what its skills in one Sphere cost."""
    library = library_of(context.shelf)
    account = context.shelf.derive(sheet, library, context.shelf.get(CASES, case).value).account
    if not sphere:
        return price_phrase(account.spent)
    chosen = choose(sphere, {key: key for key in library.pyramid.order})
    return price_phrase(total(_in_sphere(library, account, chosen)))


def _in_sphere(library: Library, account: Account, sphere: str) -> Iterator[Charge]:
    """In the pyramid's order, each Signature after its Discipline."""
    for skill in library.pyramid.skills.values():
        if skill.sphere == sphere:
            yield from (it for it in account.charges if it.kind in PYRAMID and it.id == skill.id)


def _income(context: Context, account: Account) -> str:
    credits = strung(map(context.name, credit_phrases(account)), "; ")
    return context.say("nogum.case.income", credits=credits)


def _title(context: Context, charge: Charge) -> Inline:
    if charge.kind is Purchase.GEAR:
        return context.ref("item", charge.id)
    return context.name(charge_phrase(charge))


def _parts(context: Context, charges: Iterable[Charge]) -> str:
    parts = (
        strung((context.name(charge_phrase(each)), f" ({each.price.points or each.price.keys})"))
        for each in charges
    )
    return strung(parts, " + ")


def _detail(context: Context, library: Library, charge: Charge) -> str:
    details = [context.name(charge.kind)] if charge.name else []
    if charge.parts:
        details.append(_parts(context, charge.parts))
    if adjusted := adjustment_phrase(charge, library.rates):
        details.append(context.name(adjusted))
    return strung(details, " · ")


def misprint(context: Context, case: Case, account: Account) -> Blocks:
    """Sets what the source prints beside what the purchases come to."""
    if case.printed is None:
        return ()
    said = (
        context.say(
            f"nogum.case.printed-{purse}", printed=printed, spent=getattr(account.spent, purse)
        )
        for purse in PURSES
        if (printed := getattr(case.printed, purse)) is not None
    )
    blocks = (Paragraph((" ".join(said),)), *context.paragraphs(case.printed.reason))
    return (Panel("warning", blocks, (context.say("nogum.case.misprint"),)),)
