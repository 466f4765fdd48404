"""Fractal health (6.4): one bar, at any zoom."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.fights.combat import CombatRules


class Condition(StrEnum):
    HEALTHY = "healthy"
    WOUNDED = "wounded"
    CRITICAL = "critical"
    OUT = "out"


@dataclass(frozen=True)
class Track:
    boxes: int
    marked: int = 0

    @property
    def is_full(self) -> bool:
        return self.marked >= self.boxes


@dataclass(frozen=True)
class Health:
    """`crossed` lists the thresholds just passed, from 1: each brings a consequence (6.6)."""

    track: Track
    blocks: int
    condition: Condition
    penalty: int
    crossed: tuple[int, ...] = ()


def fresh(rules: CombatRules, zoom: Zoom) -> Track:
    return Track(rules.zooms[zoom])


def full_blocks(rules: CombatRules, track: Track) -> int:
    return track.marked * rules.blocks // track.boxes


def health(rules: CombatRules, track: Track) -> Health:
    """The second block's penalty replaces the first's."""
    blocks = full_blocks(rules, track)
    stage = min(blocks, 2)
    condition = Condition.OUT if blocks >= rules.blocks else list(Condition)[stage]
    return Health(track, blocks, condition, (0, rules.wounds.first, rules.wounds.second)[stage])


def hurt(rules: CombatRules, track: Track, damage: int, out: bool = False) -> Health:
    """Mark damage, or unmark it if negative. The Reaper takes `out` the whole bar (4.5)."""
    marked = track.boxes if out else max(0, min(track.boxes, track.marked + damage))
    after = health(rules, Track(track.boxes, marked))
    crossed = tuple(range(full_blocks(rules, track) + 1, after.blocks + 1))
    return Health(after.track, after.blocks, after.condition, after.penalty, crossed)


def rezoom(rules: CombatRules, track: Track, zoom: Zoom) -> Track:
    """Keep the share that is marked, rounded in the character's favour."""
    return resized(track, rules.zooms[zoom])


def resized(track: Track, boxes: int) -> Track:
    return Track(boxes, track.marked * boxes // track.boxes)


def wound_penalty(rules: CombatRules, tracks: tuple[Track, ...]) -> int:
    """The penalties of the bars that bear on an action add up (6.5)."""
    return sum(health(rules, track).penalty for track in tracks)
