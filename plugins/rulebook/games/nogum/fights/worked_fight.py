"""`::fight`: a worked fight told round by round, with every die and every sum."""

from collections.abc import Iterator
from itertools import groupby

from rulebook.api import (
    Badge,
    Block,
    Break,
    Bullets,
    Context,
    Heading,
    Inlines,
    Paragraph,
    Strong,
    Table,
    joined,
    row,
    signed,
    strung,
)
from rulebook.games.nogum.data import CASES, FOES
from rulebook.games.nogum.engine.dice.tone import Rank, Roll
from rulebook.games.nogum.engine.fights.attack import Beat, Harm, defence_bonus
from rulebook.games.nogum.engine.fights.fight import current
from rulebook.games.nogum.engine.fights.fighter import Fighter, Use
from rulebook.games.nogum.engine.fights.health import health
from rulebook.games.nogum.engine.fights.matchup import Working
from rulebook.games.nogum.engine.fights.state import Fight
from rulebook.games.nogum.fights.fighters import fight_rules
from rulebook.games.nogum.fights.replay import WORKED_FIGHTS, Combatant, Played, replay
from rulebook.games.nogum.fights.stat_blocks import weapon_name
from rulebook.kit.blocks import table_head

# The rolls have already shown these.
EVIDENT = (Beat.MISS, Beat.FAILED_DEFENCE)


def fight_directive(context: Context, fight: str) -> Iterator[Block]:
    worked = context.shelf.get(WORKED_FIGHTS, fight).value
    told = context.shelf.derive(replay, context.shelf, worked)
    names = [_name(context, each) for each in worked.fighters]
    yield Heading(2, (context.say("nogum.stats.initiative"),), f"{fight}-initiative")
    yield _initiative(context, told.opening, names)
    for number, run in groupby(told.turns, lambda each: each.before.round):
        turns = list(run)
        title = context.say("nogum.worked.round", number=number)
        yield Heading(2, (title,), f"{fight}-round-{number}")
        yield Bullets(tuple(tuple(_turn(context, each, names)) for each in turns), 1)


def _name(context: Context, each: Combatant) -> str:
    shelf = context.shelf
    named = shelf.get(CASES, each.case) if each.case else shelf.get(FOES, each.foe or "")
    return context.name(each.name or named.value.name)


def _initiative(context: Context, fight: Fight, names: list[str]) -> Table:
    rows = (
        row(
            names[int(turn.contender.id)],
            context.name(fight.sides[int(turn.contender.id)].guard)
            if turn.contender.protagonist
            else "—",
            _dice(context, turn.roll) if turn.roll else "—",
            _sum(turn.roll) if turn.roll else "—",
        )
        for turn in fight.initiative
    )
    return Table(table_head(context, "nogum.worked", "who", "guard", "dice", "total"), tuple(rows))


def _turn(context: Context, played: Played, names: list[str]) -> Iterator[Block]:
    move, fight = played.move, played.after
    actor = names[played.before.actor]
    usual = (
        "" if move.target else context.say(f"nogum.worked.{'leaves' if move.leaves else 'waits'}")
    )
    yield Paragraph((Strong((strung((actor, ".")),)), " ", *context.text(move.story or usual)))
    if fight.blow and (exchange := fight.blow.exchange):
        rules, target = fight_rules(context.shelf), names[fight.target]
        # Wounds count as they were before the blow.
        match = current(rules, fight.with_side(fight.target, played.before.sides[fight.target]))
        lines: list[Inlines] = []
        if exchange.impact:
            weapon = weapon_name(context, fight.sides[fight.actor].weapon)
            label = context.say("nogum.worked.attack", weapon=weapon, target=target)
            lines.append(_roll(context, label, exchange.impact, match.workings[Use.ATTACK]))
        if exchange.mitigation and move.defence:
            defender = match.defenders[move.defence]
            tag = (
                defence_bonus(rules.attack, match.attacker.attack, defender) or 0
            ) - defender.bonus
            label = context.say(f"nogum.worked.{move.defence}", target=target)
            lines.append(
                _roll(context, label, exchange.mitigation, match.workings[Use(move.defence)], tag)
            )
        if exchange.impact is None or exchange.impact.rank.works:
            lines.append(
                _harm(context, exchange.harm, target, fight.sides[fight.target], match.bar)
            )
        yield Bullets(tuple((Paragraph(each),) for each in lines))
    yield from context.paragraphs(move.lesson)


def _dice(context: Context, roll: Roll) -> str:
    return context.say("nogum.worked.faces", red=roll.red, blue=roll.blue)


def _sum(roll: Roll) -> str:
    terms = (roll.read, "−" if roll.bonus < 0 else "+", abs(roll.bonus), "=", roll.total)
    return "\N{NO-BREAK SPACE}".join(map(str, terms))


def _roll(context: Context, label: str, roll: Roll, working: Working, tag: int = 0) -> Inlines:
    """The bonus is taken apart only if it is more than the skill's."""
    parts = {
        "wounds": working.wounds,
        "protection": working.protection,
        "tag": tag,
        "modifier": working.difficulty,
    }
    said = [context.say(f"nogum.worked.{key}", bonus=it) for key, it in parts.items() if it]
    if roll.surplus or roll.gm_decides:
        said.append(context.say("nogum.worked.held", bonus=roll.bonus))
    skill = context.say("nogum.worked.skill", bonus=working.knack.bonus if working.knack else 0)
    why = f" ({', '.join([skill, *said])})" if said else ""
    result = Badge(context.name(roll.rank), roll.rank.value)
    is_banded = roll.rank in (Rank.FUMBLE, Rank.CRITICAL)
    reading = context.say("nogum.worked.band", read=roll.read) if is_banded else _sum(roll) + why
    return (strung((label, f": {_dice(context, roll)}.")), Break(), f"{reading} ", result)


def _harm(context: Context, harm: Harm, name: str, target: Fighter, bar: int) -> Inlines:
    steps = [
        f"{context.name(it.beat)}: {it.damage if it.beat is Beat.DAMAGE else signed(it.damage)}."
        if it.damage
        else context.name(it.beat).removesuffix(".") + "."
        for it in harm.steps
        if it.beat not in EVIDENT
    ]
    return joined((*steps, Strong((_standing(context, harm, name, target, bar),))), " ")


def _standing(context: Context, harm: Harm, name: str, target: Fighter, bar: int) -> str:
    if not (harm.damage or harm.out):
        return context.say("nogum.worked.unhurt")
    state = health(fight_rules(context.shelf).combat, target.bars[bar].track)
    key = "hindered" if state.penalty and not target.is_out else "hurt"
    values = {"name": name, "condition": state.condition, "penalty": state.penalty}
    return context.say(f"nogum.worked.{key}", **values, **vars(state.track))
