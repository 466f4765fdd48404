"""A case file drawn as a character sheet: the table, the Spheres, what else it has, and health."""

from collections.abc import Iterator, Mapping

from rulebook.api import (
    Badge,
    Blocks,
    Card,
    Cards,
    Context,
    Facts,
    Inline,
    Inlines,
    Paragraph,
    Strong,
    Text,
    joined,
    one_to_a_line,
    signed,
    strung,
)
from rulebook.games.nogum.bazaar.tags import doings, item_doings, protection_sentence
from rulebook.games.nogum.cases.account_table import purses
from rulebook.games.nogum.cases.health_bars import bars_table
from rulebook.games.nogum.data import MODULES
from rulebook.games.nogum.engine.bazaar.items import Adjustment
from rulebook.games.nogum.engine.characters.bonuses import Step
from rulebook.games.nogum.engine.characters.case import (
    Case,
    Companion,
    Flaw,
    Key,
    Power,
    Signature,
    Transformation,
)
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import modules_of
from rulebook.games.nogum.engine.characters.sheet import Sheet, companion_bonuses
from rulebook.kit.blocks import facts, named_facts

Pair = tuple[Inlines, Inlines]
LABELLED = (Step.EMPTY, Step.CLUMSY, Step.FOLDED)


def sheet_blocks(
    context: Context, library: Library, case: Case, worked: Sheet, brief: bool = False
) -> Blocks:
    """A `brief` sheet has only what was bought."""
    spheres = (sphere_card(context, library, case, worked, key) for key in worked.grid)
    pets = (_companion(context, library, each) for each in case.companions)
    bought: Blocks = (
        purses_and_style(context, worked),
        Cards((*spheres, *pets), "spheres"),
        *_facts(context, _belongings(context, library, case), "belongings"),
    )
    if brief:
        return bought
    table = _facts(context, _table(context, library, case, worked), "setup")
    return (*table, *bought, bars_table(context, worked.bars, case.companions))


def purses_and_style(context: Context, worked: Sheet) -> Facts:
    style = (context.say("nogum.case.style"), signed(worked.style))
    return facts((*purses(context, worked.account), style), "purses")


def _facts(context: Context, values: dict[str, Inlines], role: str) -> Blocks:
    return (named_facts(context, "nogum.case", values, role),) if any(values.values()) else ()


def _table(context: Context, library: Library, case: Case, worked: Sheet) -> dict[str, Inlines]:
    recipe, means = library.recipe_of(case), worked.means
    inherited = modules_of(recipe, context.shelf.values(MODULES)) if recipe else []
    modules = dict.fromkeys([*case.modules, *inherited])
    reach = "stretch" if means.effort > means.access else "access"
    return {
        "recipe": (context.ref("recipe", str(recipe.number)),) if recipe else (),
        "card": (context.ref("card", worked.card, optional=True),) if worked.card else (),
        "modules": joined(context.ref("module", key, optional=True) for key in modules),
        "ceiling": joined(_levels(context, library, case.ceiling)),
        "resources": (context.say(f"nogum.case.{reach}", **vars(means)),),
    }


def _levels(context: Context, library: Library, grid: Mapping[str, int]) -> Iterator[str]:
    """Each Sphere's name, with its level."""
    spheres = library.pyramid.spheres
    return (strung((context.name(spheres[key].name), f" {grid[key]}")) for key in grid)


def sphere_card(context: Context, library: Library, case: Case, worked: Sheet, key: str) -> Card:
    skills = [each for each in library.pyramid.skills.values() if each.sphere == key]
    pairs: list[Pair] = []
    for skill in skills:
        bonus, name = worked.bonuses[skill.id], context.name(skill.name)
        keyed = worked.levels.get(skill.id, 0) > worked.grid[key]
        limited = worked.limited_levels.get(skill.id)
        slowed = any(skill.id in each.slow for each in case.flaws)
        if not (skill.is_domain or keyed or limited or slowed or skill.id in case.training.skills):
            continue
        tags = [Badge(context.name(bonus.step), bonus.step)] if bonus.step in LABELLED else []
        if keyed:
            tags.append(
                Badge(context.say("nogum.case.level", level=worked.levels[skill.id]), "key")
            )
        if limited:
            level = context.say("nogum.case.level", level=limited)
            said = context.say("nogum.label.noted", label=level, note=Adjustment.LIMITED)
            tags.append(Badge(said, "key"))
        if skill.id in worked.slow:
            tags.append(Badge(context.say("nogum.case.slow"), "slow"))
        label = joined((Strong((name,)) if skill.is_domain else name, *tags), " ")
        pairs.append((label, (signed(bonus.value),)))
        pairs += [
            _signature(context, library, it)
            for it in case.all_signatures
            if it.discipline == skill.id
        ]
    corner = Badge(context.say("nogum.case.grid", level=worked.grid[key]), "grid-level")
    title = context.name(library.pyramid.spheres[key].name)
    return Card((title,), (Facts(tuple(pairs), "skills"),), (corner,), "sphere")


def _signature(context: Context, library: Library, signature: Signature) -> Pair:
    bonus = Strong((signed(library.character.steps.signature),))
    return (context.say("nogum.case.signature", name=signature.name),), (bonus,)


def _companion(context: Context, library: Library, companion: Companion) -> Card:
    pyramid = library.pyramid
    pairs: list[Pair] = []
    for key, bonus in companion_bonuses(library, companion).items():
        skill = pyramid.skills[key]
        name = context.name(skill.name)
        shared = key in companion.shared.skills
        label: list[Inline] = [Strong((name,)) if skill.is_domain or shared else name]
        if shared:
            label.append(Badge(context.say("nogum.case.shared"), "shared"))
        pairs.append((joined(label, " "), (signed(bonus.value),)))
    pairs += [
        _signature(context, library, each)
        for each in (*companion.shared.signatures, *companion.signatures)
    ]
    powers = [
        *((rise,) for rise in _levels(context, library, companion.grid)),
        *(_key_line(context, library, key) for key in companion.keys),
        *map(context.text, companion.permits),
        *([(context.say("nogum.builder.acts-alone"),)] if companion.acts_alone else []),
    ]
    blocks = (
        *([Facts(tuple(pairs), "skills")] if pairs else []),
        *([Paragraph(one_to_a_line(powers))] if powers else []),
        *context.paragraphs(companion.note),
    )
    corner = Badge(context.say("nogum.case.companion"), "grid-level")
    return Card((context.name(companion.name),), blocks, (corner,), "companion")


def _belongings(context: Context, library: Library, case: Case) -> dict[str, Inlines]:
    return {
        "keys": one_to_a_line(key_lines(context, library, case)),
        "borrowed": one_to_a_line(map(context.text, case.borrowed_keys)),
        "spells": one_to_a_line(_power(context, each) for each in case.spells),
        "transformations": one_to_a_line(
            _form(context, library, each) for each in case.transformations
        ),
        "gear": one_to_a_line(_gear(context, library, case)),
        "advantages": one_to_a_line(_power(context, each) for each in case.advantages),
        "flaws": one_to_a_line(_flaw(context, library, each) for each in case.flaws),
    }


def noted(
    context: Context,
    parts: Inlines,
    note: Text | None,
    adjustment: Adjustment = Adjustment.COMPLETE,
) -> Inlines:
    if adjustment is not Adjustment.COMPLETE:
        parts += (Badge(context.name(adjustment), "effect"),)
    return described(context, parts, note)


def described(context: Context, parts: Inlines, *notes: Text | str | None) -> Inlines:
    """A line of a sheet. A plain `str` among its `notes` is already in words."""
    said = ((each,) if isinstance(each, str) else context.text(each) for each in notes if each)
    return (*joined(parts, " "), *(part for each in said for part in (" · ", *each)))


def key_lines(context: Context, library: Library, case: Case) -> Iterator[Inlines]:
    yield from (_key_line(context, library, key) for key in case.keys)
    if case.blank_keys:
        yield (context.say("nogum.case.blank", count=case.blank_keys),)


def _key_line(context: Context, library: Library, key: Key) -> Inlines:
    name = library.pyramid.skills[key.discipline].name
    rise = context.say("nogum.case.rise", name=name, levels=key.levels)
    return noted(context, (rise,), key.for_, key.adjustment)


def _power(context: Context, power: Power) -> Inlines:
    parts = (Strong((context.name(power.name),)), *doings(context, power.attack, power.effects))
    return noted(context, parts, power.note, power.adjustment)


def _flaw(context: Context, library: Library, flaw: Flaw) -> Inlines:
    parts: Inlines = (Strong((context.name(flaw.name),)),)
    if flaw.slow:
        skills = context.name([library.pyramid.skills[key].name for key in flaw.slow])
        parts += (Badge(context.say("nogum.case.slow"), "slow"), skills)
    return noted(context, parts, flaw.note)


def _form(context: Context, library: Library, form: Transformation) -> Inlines:
    pyramid = library.pyramid
    raised = [pyramid.skills[key].name for key in form.disciplines]
    if form.sphere:
        raised = [pyramid.spheres[form.sphere].name]
    rise = context.say("nogum.case.rise", name=raised, levels=form.levels)
    return noted(
        context, (strung((context.name(form.name), rise), ": "),), form.note, form.adjustment
    )


def _gear(context: Context, library: Library, case: Case) -> Iterator[Inlines]:
    efforts = {library.item_id(key) for key in case.effort}
    for gear in case.kit:
        way = "gift" if gear.gift else "effort" if library.item_id(gear.item) in efforts else ""
        tags = (Badge(context.say(f"nogum.case.{way}"), "access"),) if way else ()
        item = library.items[library.item_id(gear.item) or gear.item]
        parts = (context.ref("item", gear.item), *item_doings(context, item), *tags)
        about = (protection_sentence(context, item), item.notes, gear.note)
        yield described(context, parts, *about)
