"""What the engine of a variant of NOGUM, such as Accelerated, may build on."""

from rulebook.games.nogum.engine.bazaar.items import (
    MOST_ACCESS,
    Adjustment,
    Amount,
    Attack,
    Bar,
    Category,
    Damage,
    Dodge,
    Effect,
    EffectKind,
    Item,
    Price,
    Protection,
    Reach,
    Soak,
    item_problems,
)
from rulebook.games.nogum.engine.bazaar.labels import attack_labels
from rulebook.games.nogum.engine.bazaar.pricing import FREE, Ladder, Rates
from rulebook.games.nogum.engine.characters import rollable_skills, sheet
from rulebook.games.nogum.engine.characters.account import Purchase
from rulebook.games.nogum.engine.characters.bonuses import (
    Bonus,
    Step,
    discipline_problems,
    unknown_skill,
)
from rulebook.games.nogum.engine.characters.case import (
    Case,
    Experience,
    Gear,
    Key,
    Power,
    Signature,
)
from rulebook.games.nogum.engine.characters.creation import (
    RESOURCES,
    CharacterRules,
    Level,
    Means,
    means_of,
)
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import HealthBar, Zoom
from rulebook.games.nogum.engine.characters.skills import (
    ARCANE,
    Discipline,
    Domain,
    Pyramid,
    Sphere,
)
from rulebook.games.nogum.engine.dice import style
from rulebook.games.nogum.engine.dice.tone import Rank, Roll, RollRules, ToneCard, card_problems
from rulebook.games.nogum.engine.dice.tone_questions import Verdict
from rulebook.games.nogum.engine.fights import attack, fighter, health, initiative
from rulebook.games.nogum.engine.fights.attack import (
    Attacker,
    AttackRules,
    DamageOdds,
    Defender,
    Exchange,
)
from rulebook.games.nogum.engine.fights.combat import CombatRules, Defence, Guard, Wounds
from rulebook.games.nogum.engine.fights.fighter import Choice, Fighter, Gauge, Use, Weapon
from rulebook.games.nogum.engine.fights.health import Health, Track
from rulebook.games.nogum.engine.fights.initiative import Contender, Turn
from rulebook.games.nogum.engine.tools import builder
