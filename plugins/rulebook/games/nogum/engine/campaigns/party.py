"""A member of the party between fights: their bars, and what they have left to spend."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.core.findings import Problem, Severity
from rulebook.games.nogum.engine.bazaar.items import Price
from rulebook.games.nogum.engine.campaigns.campaign import Campaign, in_world
from rulebook.games.nogum.engine.campaigns.recruits import recruit
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.rollable_skills import Profile
from rulebook.games.nogum.engine.characters.sheet import sheet
from rulebook.games.nogum.engine.fights.combat import CombatRules
from rulebook.games.nogum.engine.fights.fighter import Gauge, mended, with_track
from rulebook.games.nogum.engine.fights.health import Health, Track, health, hurt


@dataclass(frozen=True)
class Change:
    """More `damage` on a bar, or that bar filled to so many `blocks`, or else safety."""

    bar: int | None = None
    damage: int = 0
    blocks: int | None = None


@dataclass(frozen=True)
class Shape:
    profile: Profile | None
    bars: tuple[Gauge, ...]
    health: tuple[Health, ...]
    wounds: Mapping[str, Track]


@dataclass(frozen=True)
class Standing:
    """`problems` are the errors that the sheet has in the campaign's world."""

    left: Price
    problems: tuple[Problem, ...]


def shape(
    rules: CombatRules,
    library: Library,
    campaign: Campaign,
    source: str,
    case: Case,
    change: Change | None = None,
) -> Shape:
    who = recruit(rules, library, "", source, case=case, campaign=campaign)
    if change and change.bar is None:
        who = mended(rules, who)
    elif change and change.bar is not None:
        track = who.bars[change.bar].track
        if change.blocks is not None:
            track = Track(track.boxes, change.blocks * track.boxes // rules.blocks)
        who = with_track(rules, who, change.bar, hurt(rules, track, change.damage).track)
    states = tuple(health(rules, each.track) for each in who.bars)
    return Shape(who.profile, who.bars, states, who.wounds)


def standing(library: Library, campaign: Campaign, case: Case) -> Standing:
    worked = sheet(library, in_world(library, campaign, case))
    errors = (each for each in worked.problems if each.severity is Severity.ERROR)
    return Standing(worked.account.left, tuple(errors))
