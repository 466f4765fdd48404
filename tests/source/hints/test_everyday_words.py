"""An item's choices may be written with the words that people use for them."""

import pytest

from helpers.tiny_bazaar import WORDS
from rulebook.games.nogum.engine.bazaar.items import Bar, Category, Dodge, EffectKind, Free, Soak
from rulebook.source.scalars import read_member


@pytest.mark.parametrize(
    ("member", "typed"),
    [
        (Category.DEFENCE, "armadura, Armaduras, armour, armor, escudo, shield, shields, defensas"),
        (Category.WEAPON, "arma, armas, weapons"),
        (Category.VEHICLE, "vehiculo, vehículos, vehicles"),
        (Category.ARTEFACT, "artefactos, artifacts, poder"),
        (Category.TOOL, "herramienta, herramientas, útiles, tools, gear"),
        (Dodge.NONE, "nula, ninguna, imposible"),
        (Soak.MAX_1, "máx. 1, máxima 1"),
        (Bar.PHYSICAL, "física, cuerpo, body"),
        (EffectKind.BONUS, "bono, bonificador, modifier"),
        (Free.SINGLE_USE, "un solo uso, consumible, one use"),
    ],
)
def test_a_choice_is_read_from_the_words_that_people_use(member, typed):
    assert {read_member(type(member), each, WORDS) for each in typed.split(", ")} == {member}
