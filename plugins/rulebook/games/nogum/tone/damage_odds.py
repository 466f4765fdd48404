"""What `rulebook odds nogum --item` adds: the exact damage that an attack does."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import click

from rulebook.api import Context, Dataset, RefusalError, Text, Workspace, decimal
from rulebook.games.nogum.data import CARDS, ITEMS, attack_rules
from rulebook.games.nogum.engine.bazaar.items import Attack, Damage
from rulebook.games.nogum.engine.dice.tone import ToneCard
from rulebook.games.nogum.engine.fights import attack
from rulebook.games.nogum.engine.fights.attack import (
    Attacker,
    AttackRules,
    Beat,
    DamageOdds,
    Defender,
)
from rulebook.games.nogum.engine.fights.combat import Defence, Gap
from rulebook.games.nogum.engine.fights.health import Condition
from rulebook.kit.commands import argument, member_argument, number_option
from rulebook.kit.dice.commands import Chances

ATTACK_OPTIONS = (
    click.option("--item", metavar="FILE|ID"),
    click.option("--defence", metavar="dodge|soak"),
    number_option("--defence-bonus", type=int),
    click.option("--defence-card"),
    number_option("--armour", type=click.IntRange(0)),
    number_option("--level", type=click.IntRange(1)),
    number_option("--defence-level", type=click.IntRange(1)),
    number_option("--damage", type=click.IntRange(0)),
)


@dataclass(frozen=True)
class Request:
    """The options, each left empty unless it was given."""

    item: str | None
    defence: str | None
    defence_bonus: int | None
    defence_card: str | None
    armour: int | None
    level: int | None
    defence_level: int | None
    damage: int | None


@dataclass(frozen=True)
class Duel:
    name: Text
    rules: AttackRules
    attacker: Attacker
    defender: Defender

    @property
    def odds(self) -> DamageOdds:
        return attack.damage_odds(self.rules, self.attacker, self.defender)


def refuse_without_item(workspace: Workspace, options: Mapping[str, object]) -> None:
    for name in (name for name, value in options.items() if value is not None):
        with argument(workspace, f"--{name.replace('_', '-')}"):
            raise RefusalError("needs-item")


def read_weapon(workspace: Workspace, items: Dataset[Any], name: str) -> tuple[Any, Attack]:
    """The item that `--item` names, and its attack."""
    with argument(workspace, "--item"):
        item = workspace.lookup(items, name).value
        if item.attack is None:
            raise RefusalError("not-an-attack", name=item.name)
        return item, item.attack


def read_defences(workspace: Workspace, name: str | None) -> list[Defence]:
    """The one that `--defence` names, or else all of them."""
    return [member_argument(workspace, "--defence", Defence, name)] if name else list(Defence)


def read_duel(workspace: Workspace, card: ToneCard, bonus: int, request: Request) -> Duel | None:
    if request.item is None:
        refuse_without_item(workspace, vars(request))
        return None
    with workspace.reading() as shelf, argument(workspace, "--defence-card"):
        rules = attack_rules(shelf)
        answer = shelf.get(CARDS, request.defence_card).value if request.defence_card else card
    defences = read_defences(workspace, request.defence)
    item, weapon = read_weapon(workspace, ITEMS, request.item)
    if request.damage is not None:
        weapon = replace(weapon, damage=request.damage)
    attacker = Attacker(card, bonus, weapon, request.level or 1, reach=item.reach)
    level, armour = request.defence_level or 1, request.armour or 0
    options = tuple(
        Defender(answer, request.defence_bonus or 0, each, level, armour=armour)
        for each in defences
    )
    return Duel(item.name, rules, attacker, attack.best_defence(rules, attacker, options))


def duel_json(duel: Duel) -> dict[str, Any]:
    odds = duel.odds
    damage: dict[str, Fraction] = {str(amount): chance for amount, chance in odds.damage.items()}
    if odds.out:
        damage[Condition.OUT] = odds.out
    return {"damage": damage, "defence": duel.defender.defence}


def duel_lines(context: Context, duel: Duel) -> Iterator[object]:
    odds, defender, weapon = duel.odds, duel.defender, duel.attacker.attack
    title = {"item": duel.name, "defence": defender.defence, "bonus": defender.bonus}
    yield "\n" + context.say("nogum.damage-odds.title", **title)
    chances = {context.say("nogum.label.damage", damage=n): it for n, it in odds.damage.items()}
    yield Chances(chances | ({context.name(Condition.OUT): odds.out} if odds.out else {}))
    if not odds.out:
        yield context.say("nogum.damage-odds.mean", mean=decimal(odds.mean, context.lang))
    gap = attack.gap_between(duel.rules, duel.attacker, defender)
    if gap is not Gap.EVEN:
        yield Beat(gap.value)
    elif attack.defence_bonus(duel.rules, weapon, defender) is None:
        yield Beat.NO_DEFENCE
    if weapon.damage is Damage.SPECIAL:
        yield context.say("nogum.damage-odds.special", damage=duel.rules.max_damage)
