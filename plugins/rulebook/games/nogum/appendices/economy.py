"""The economy of the sheet (A.10)."""

from collections import Counter
from fractions import Fraction

from rulebook.api import Context, UnavailableError, choose, decimal, read_between
from rulebook.games.nogum.data import CHARACTER, RATES
from rulebook.games.nogum.engine.characters.skills import ARCANE
from rulebook.games.nogum.skills.figures import economy_of, whole_pyramid

MOST_SESSIONS = 9999


def economy_figure(context: Context, what: str) -> object:
    """A slot is a Domain or a Discipline. What is said of one Sphere is an average over them."""
    pyramid, economy = whole_pyramid(context.shelf), economy_of(context)
    rules, rates, folds = context.shelf.one(CHARACTER), context.shelf.one(RATES), economy.folds()
    every, spheres = len(pyramid.skills), len(pyramid.spheres)
    mundane = sum(skill.sphere != ARCANE for skill in pyramid.skills.values())
    if not (mundane and rates.grid(1).keys):
        raise UnavailableError
    per_sphere = Fraction(every, spheres)
    per_domain = per_sphere / economy.domains_per_sphere
    loose_keys = Fraction(len(pyramid.disciplines), spheres) * rates.levels(1).keys
    figures = {
        "slots": mundane,
        "arcane-slots": every,
        "coverage": context.percent(Fraction(rules.points, mundane)),
        "arcane-coverage": context.percent(Fraction(rules.arcane_points, every)),
        "key-premium": context.percent(loose_keys / rates.grid(1).keys - 1),
        "further-mastery": economy.mastery,
        "domain-per-slot": decimal(folds["domain"] / per_domain, context.lang),
        "sphere-per-slot": decimal(folds["sphere"] / per_sphere, context.lang),
    }
    return choose(what, figures)


def build_figure(context: Context, domains: str, signatures: str) -> int:
    """Each Signature needs a Discipline of its own, under one of those Domains."""
    pyramid = whole_pyramid(context.shelf)
    columns = sorted(Counter(each.domain for each in pyramid.disciplines.values()).values())
    bought = read_between(domains, 0, len(columns))
    room = sum(columns[::-1][:bought])
    return economy_of(context).build(bought, read_between(signatures, 0, room))


def earned_figure(context: Context, sessions: str) -> int:
    """The Keys that one player earns at the default pace."""
    return read_between(sessions, 0, MOST_SESSIONS) * context.shelf.one(CHARACTER).keys_per_session
