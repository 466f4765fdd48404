"""A worked fight: a file gives the dice and the choices, and the engine gives all the rest."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulebook.api import ADDED, Dataset, FieldPath, Problem, Shelf, Text, out_of_range
from rulebook.games.nogum.data import CARDS, CASES, FOES
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.fights import fight as moves
from rulebook.games.nogum.engine.fights.combat import Defence, Guard
from rulebook.games.nogum.engine.fights.defences import open_defences
from rulebook.games.nogum.engine.fights.fighter import Fighter
from rulebook.games.nogum.engine.fights.initiative import Turn, turn_order
from rulebook.games.nogum.engine.fights.matchup import FightRules
from rulebook.games.nogum.engine.fights.rounds import contender
from rulebook.games.nogum.engine.fights.state import Fight
from rulebook.games.nogum.fights.fighters import fight_rules, foe_of, hero_of, unknown


@dataclass(frozen=True)
class Combatant:
    """A `case` on the heroes' side or a `foe` on the other, and its `dice` for initiative."""

    id: str
    dice: tuple[int, ...]
    case: str | None = None
    foe: str | None = None
    guard: Guard | None = None
    name: Text | None = None


@dataclass(frozen=True)
class Move:
    """One turn. Without a `target` there is no attack, and the `story` says what is done instead.

    `dice` are the attacker's red and blue, then the defender's if there is a `defence`.
    """

    who: str
    target: str | None = None
    modifier: int = 0
    dice: tuple[int, ...] = ()
    defence: Defence | None = None
    leaves: bool = False
    story: Text | None = None
    lesson: Text | None = None


@dataclass(frozen=True)
class WorkedFight:
    card: str
    fighters: tuple[Combatant, ...]
    turns: tuple[Move, ...]
    former_ids: tuple[str, ...] = field(default=(), metadata=ADDED)


@dataclass(frozen=True)
class Played:
    """The fight as a turn begins, and as it stands once the blow is settled."""

    move: Move
    before: Fight
    after: Fight


@dataclass(frozen=True)
class Replay:
    """With a `problem`, `turns` stops short."""

    opening: Fight
    turns: tuple[Played, ...]
    problem: Problem | None = None


def replay(shelf: Shelf, worked: WorkedFight) -> Replay:
    rules, ids = fight_rules(shelf), [each.id for each in worked.fighters]
    opening = fight = _opening(shelf, worked)
    played: list[Played] = []
    for index, move in enumerate(worked.turns):
        after = _moved(rules, fight, move, ids)
        if isinstance(after, Problem):
            return Replay(
                opening, tuple(played), replace(after, path=("turns", index, *after.path))
            )
        played.append(Played(move, fight, after))
        fight = moves.end_turn(rules, after)
    return Replay(opening, tuple(played))


def _fighter(shelf: Shelf, each: Combatant) -> Fighter:
    who = hero_of(shelf, each.case) if each.case else foe_of(shelf, each.foe or "")
    guard, is_hero = each.guard or who.guard, bool(each.case)
    return replace(who, card=None, team=0 if is_hero else 1, protagonist=is_hero, guard=guard)


def _opening(shelf: Shelf, worked: WorkedFight) -> Fight:
    rules = fight_rules(shelf)
    fight = Fight(worked.card, tuple(_fighter(shelf, each) for each in worked.fighters))
    turns = []
    for who, each in enumerate(worked.fighters):
        own, (red, blue) = contender(rules, fight, who), each.dice
        roll = tone.resolve(rules.attack.roll, rules.cards[worked.card], red, blue, own.bonus or 0)
        turns.append(Turn(own, None if own.bonus is None else roll))
    fight = replace(fight, initiative=turn_order(tuple(turns)))
    return replace(fight, waiting=fight.order)


def _moved(rules: FightRules, fight: Fight, move: Move, ids: list[str]) -> Fight | Problem:
    if fight.beaten:
        return Problem("fight-is-over")
    if move.who != ids[fight.actor]:
        return Problem("out-of-turn", ("who",), {"id": move.who, "next": ids[fight.actor]})
    if move.target is None:
        actor = replace(fight.sides[fight.actor], away=move.leaves)
        if move.defence or move.modifier:
            return Problem("missing-field", (), {"field": "target"})
        return _with_dice(fight.with_side(fight.actor, actor), move, 0)
    enemies = [
        ids[it] for it in fight.members(1 - fight.team_of(fight.actor)) if fight.sides[it].stands
    ]
    if move.leaves:
        return Problem("attack-and-leave", ("leaves",))
    if move.target not in enemies:
        return Problem("not-an-enemy", ("target",), {"id": move.target, "choices": enemies})
    fight = moves.aim(rules, replace(fight, difficulty=move.modifier), (ids.index(move.target),))
    fight = moves.strike_with(rules, fight, (*move.dice, 1, 1, 1, 1)[:4])
    if len(move.dice) < 2 and fight.blow and fight.blow.impact:
        return Problem("dice-count", ("dice",), {"count": 4 if move.defence else 2})
    allowed = open_defences(rules, moves.current(rules, fight)) if fight.awaits_defence else ()
    if move.defence not in (allowed or (None,)):
        choices = [each.value for each in allowed]
        return Problem(
            "which-defence" if allowed else "no-defence", ("defence",), {"choices": choices}
        )
    fight = moves.defend(rules, fight, move.defence) if move.defence else fight
    exchange = fight.blow.exchange if fight.blow else None
    rolls = (exchange.impact, exchange.mitigation) if exchange else ()
    return _with_dice(fight, move, 2 * sum(each is not None for each in rolls))


def _with_dice(fight: Fight, move: Move, count: int) -> Fight | Problem:
    if len(move.dice) == count:
        return fight
    return Problem("dice-count" if count else "no-dice", ("dice",), {"count": count})


def _problems(worked: WorkedFight, shelf: Shelf) -> Iterator[Problem]:
    found = list(_cast_problems(worked, shelf))
    for index, move in enumerate(worked.turns):
        found += _face_problems(shelf, move.dice, ("turns", index, "dice"))
    yield from found
    if not found and (problem := shelf.derive(replay, shelf, worked).problem):
        yield problem


def _cast_problems(worked: WorkedFight, shelf: Shelf) -> Iterator[Problem]:
    yield from unknown(shelf, CARDS, worked.card, ("card",))
    ids = [each.id for each in worked.fighters]
    if {bool(each.case) for each in worked.fighters} != {True, False}:
        yield Problem("one-sided-fight", ("fighters",))
    for index, each in enumerate(worked.fighters):
        path = ("fighters", index)
        if ids.index(each.id) != index:
            yield Problem("repeated-fighter", (*path, "id"), {"id": each.id})
        if bool(each.case) == bool(each.foe):
            yield Problem("case-or-foe", path)
        elif each.case:
            yield from unknown(shelf, CASES, each.case, (*path, "case"))
        elif each.foe:
            yield from unknown(shelf, FOES, each.foe, (*path, "foe"))
        if len(each.dice) != 2:
            yield Problem("dice-count", (*path, "dice"), {"count": 2})
        yield from _face_problems(shelf, each.dice, (*path, "dice"))


def _face_problems(shelf: Shelf, dice: tuple[int, ...], path: FieldPath) -> Iterator[Problem]:
    sides = fight_rules(shelf).attack.roll.sides
    for index, face in enumerate(dice):
        if not 1 <= face <= sides:
            yield out_of_range(face, 1, sides, (*path, index))


WORKED_FIGHTS = Dataset(
    "nogum/fights/*.yml",
    WorkedFight,
    _problems,
    kind="fight",
    refers=(("fighters.case", "case"), ("fighters.foe", "foe")),
)
