"""A fight as a value. Fighters are numbered by their place in `sides`, and teams 0 and 1."""

from dataclasses import dataclass, replace

from rulebook.games.nogum.engine.dice.tone import Roll
from rulebook.games.nogum.engine.fights.attack import Exchange
from rulebook.games.nogum.engine.fights.combat import Defence
from rulebook.games.nogum.engine.fights.fighter import Fighter
from rulebook.games.nogum.engine.fights.initiative import Turn

SIDES = (0, 1)


@dataclass(frozen=True)
class Hit:
    """What an attack on an area did to one of its targets, on the bar at that place."""

    target: int
    bar: int
    defence: Defence
    exchange: Exchange
    crossed: tuple[int, ...]


@dataclass(frozen=True)
class Blow:
    """This turn's attack on one target: it has no `exchange` while that target is choosing.

    All the `dice` fall at once, so that undoing a defence does not roll it again: two for the
    attacker, then two for each target. `earlier` has the targets that are done with.
    """

    dice: tuple[int, ...]
    impact: Roll | None
    defence: Defence | None = None
    exchange: Exchange | None = None
    crossed: tuple[int, ...] = ()
    earlier: tuple[Hit, ...] = ()


@dataclass(frozen=True)
class Fight:
    """`card` is the scene's. `waiting` have yet to end their turn this round, the actor first.

    `aimed` is whom the actor has chosen this turn: several, if the attack is on an `area`.
    """

    card: str
    sides: tuple[Fighter, ...]
    round: int = 1
    initiative: tuple[Turn, ...] = ()
    waiting: tuple[int, ...] = SIDES
    difficulty: int = 0
    blow: Blow | None = None
    aimed: tuple[int, ...] = ()
    area: bool = False

    def team_of(self, who: int) -> int:
        """A duel need not name its teams."""
        team = self.sides[who].team
        return min(who, 1) if team is None else team

    def members(self, team: int) -> tuple[int, ...]:
        return tuple(who for who in range(len(self.sides)) if self.team_of(who) == team)

    def group_of(self, who: int) -> tuple[int, ...]:
        group = self.sides[who].group
        return tuple(n for n, it in enumerate(self.sides) if it.group == group) if group else (who,)

    def with_side(self, who: int, side: Fighter) -> "Fight":
        return replace(self, sides=(*self.sides[:who], side, *self.sides[who + 1 :]))

    @property
    def order(self) -> tuple[int, ...]:
        """Until initiative is rolled, the first team acts first."""
        rolled = tuple(int(turn.contender.id) for turn in self.initiative)
        return rolled or (*self.members(0), *self.members(1))

    @property
    def actor(self) -> int:
        return self.waiting[0]

    @property
    def awaits_defence(self) -> bool:
        return self.blow is not None and self.blow.exchange is None

    @property
    def round_is_under_way(self) -> bool:
        done = (it for who, it in enumerate(self.sides) if who not in self.waiting)
        return self.blow is not None or any(each.stands for each in done)

    @property
    def has_begun(self) -> bool:
        return self.round > 1 or self.round_is_under_way

    @property
    def beaten(self) -> tuple[int, ...]:
        """The teams with nobody left. Once there is one, the fight is over."""
        standing = {self.team_of(who) for who, side in enumerate(self.sides) if side.stands}
        return tuple(team for team in SIDES if team not in standing)

    @property
    def targets(self) -> tuple[int, ...]:
        """Those chosen; or else the actor's last target, or the first enemy who stands."""
        if self.blow and self.aimed:
            return self.aimed
        chosen = tuple(it for it in self.aimed if it != self.actor and self.sides[it].stands)
        enemies = self.members(1 - self.team_of(self.actor))
        standing = tuple(it for it in enemies if self.sides[it].stands)
        last = tuple(it for it in standing if it == self.sides[self.actor].aim)
        return chosen or (last or standing or enemies)[:1]

    @property
    def target(self) -> int:
        """Whom the attack is being settled against."""
        return self.targets[len(self.blow.earlier) if self.blow else 0]
