"""What a table agrees at session zero (chapter 0), and what that means for a sheet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from rulebook.core.findings import FieldPath, Problem
from rulebook.core.problems import dead_reference, out_of_range
from rulebook.core.schema import Between
from rulebook.games.nogum.engine.bazaar.pricing import Ladder
from rulebook.games.nogum.engine.campaigns.foes import Foe, foe_problems
from rulebook.games.nogum.engine.characters.case import Case, Experience
from rulebook.games.nogum.engine.characters.creation import Level
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import (
    HealthBar,
    NamedBar,
    Unnumbered,
    Zoom,
    ceiling_problems,
)
from rulebook.games.nogum.engine.characters.skills import ARCANE
from rulebook.games.nogum.engine.fights.health import Track

FORMAT = 1
FLAT_LADDER = "flat-ladder"


@dataclass(frozen=True)
class Agreements:
    """In the table's own words (0.1, 0.2, 0.4, 0.7, 5.8)."""

    red_lines: str = ""
    feelings: str = ""
    fair_play: str = ""
    death: str = ""
    progress: str = ""


@dataclass(frozen=True)
class Wound:
    boxes: Annotated[int, Between(1, 999)]
    marked: Annotated[int, Between(0, 999)] = 0


@dataclass(frozen=True)
class Member:
    """`id` is a saved sheet's. The `sheet` itself is there only in a file or a link.

    `wounds` are named as in `Fighter.wounds`. Experience is on the sheet, where it is spent.
    `received` is the page's own note of how the sheet was, if it came with the campaign.
    """

    id: str
    wounds: Mapping[str, Wound] = field(default_factory=dict)
    sheet: Case | None = None
    received: str = ""

    @property
    def tracks(self) -> dict[str, Track]:
        return {key: Track(it.boxes, min(it.marked, it.boxes)) for key, it in self.wounds.items()}


@dataclass(frozen=True)
class Role:
    """One of the cast: a `foe`, or else a nemesis, whose `id` is that of a saved sheet."""

    id: str
    foe: Foe | None = None
    sheet: Case | None = None
    received: str = ""


@dataclass(frozen=True)
class Campaign:
    """`ceiling` is the player maximum in each Sphere that the world has, and no other exists.

    `other_cards` are those that a scene may turn to (1.5). `world_level` is the highest level that
    exists at all (3.7). The Bazaar is its `settings` and `items`, or all of it with no `settings`.
    `experience` is what a new character starts with. `cast` is filled in only in a file or a link.
    """

    format: Annotated[int, Between(FORMAT, FORMAT)]
    id: str
    name: str
    ceiling: Mapping[str, Level]
    recipe: int | Unnumbered | None = None
    card: str | None = None
    other_cards: tuple[str, ...] = ()
    zoom: Zoom | None = None
    bars: tuple[NamedBar, ...] = ()
    world_level: Level | None = None
    arcane_at_table: bool = False
    experience: Experience = field(default_factory=Experience)
    settings: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()
    agreements: Agreements = Agreements()
    rules: tuple[str, ...] = ()
    party: tuple[Member, ...] = ()
    cast: tuple[Role, ...] = ()


def in_play(library: Library, campaign: Campaign | None, case: Case) -> Case:
    """The sheet on the table's card, zoom and bars, where the table has chosen them.

    Without Arcane, a bar that would be Spiritual falls to the Mental one (6.5).
    """
    if campaign is None:
        return case
    arcane = ARCANE in campaign.ceiling
    bars = tuple(
        it if arcane or it.bar is not HealthBar.SPIRITUAL else _under_mental(it)
        for it in campaign.bars
    )
    return replace(
        case,
        card=campaign.card if campaign.card in library.cards else case.card,
        zoom=campaign.zoom or case.zoom,
        bars=bars or case.bars,
    )


def _under_mental(bar: NamedBar) -> NamedBar:
    return replace(bar, bar=HealthBar.MENTAL, own=True)


def in_world(library: Library, campaign: Campaign, case: Case) -> Case:
    """The sheet with all that the table sets (7.2). What it has bought stays, legal or not."""
    spheres = library.pyramid.order
    known = any(each.number == campaign.recipe for each in library.recipes)
    played = in_play(library, campaign, replace(case, bars=()))
    return replace(
        played,
        recipe=campaign.recipe if known else None,
        modules=tuple(each for each in campaign.modules if each in library.modules),
        ceiling={key: campaign.ceiling[key] for key in spheres if key in campaign.ceiling},
        absent=tuple(key for key in spheres if key not in campaign.ceiling),
        ladder=Ladder.FLAT if FLAT_LADDER in campaign.modules else None,
        arcane_at_table=campaign.arcane_at_table and ARCANE in campaign.ceiling,
    )


def newcomer(library: Library, campaign: Campaign, case: Case) -> Case:
    """A blank sheet, ready for this table."""
    return replace(in_world(library, campaign, case), experience=campaign.experience)


def nemesis(library: Library, campaign: Campaign | None, case: Case) -> Case:
    """A blank sheet for a villain, who may rise as high as the world goes (3.7, 7.3)."""
    if campaign is None:
        return case
    top = min(campaign.world_level or library.rates.top_level, library.rates.top_level)
    ceiling = {key: max(level, top) for key, level in campaign.ceiling.items()}
    return newcomer(library, replace(campaign, ceiling=ceiling), case)


def campaign_problems(
    library: Library, settings: tuple[str, ...], campaign: Campaign
) -> tuple[Problem, ...]:
    """What a campaign from elsewhere names that this book lacks."""

    def unknown(
        path: FieldPath, keys: tuple[str, ...], known: tuple[str, ...]
    ) -> Iterator[Problem]:
        return (dead_reference(key, known, path) for key in keys if key not in known)

    top, level = library.rates.top_level, campaign.world_level or 1
    return (
        *ceiling_problems(campaign.ceiling, library.pyramid.order, top),
        *([out_of_range(level, 1, top, ("world_level",))] if level > top else []),
        *unknown(("card",), (*filter(None, [campaign.card]), *campaign.other_cards), library.cards),
        *unknown(("modules",), campaign.modules, library.modules),
        *unknown(("settings",), campaign.settings, settings),
        *(
            replace(it, path=("cast", index, "foe", *it.path))
            for index, role in enumerate(campaign.cast)
            if role.foe
            for it in foe_problems(library, role.foe)
        ),
    )
