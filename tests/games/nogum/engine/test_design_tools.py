"""The engines of the workshop, the card designer and the tone finder."""

import json
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.book.document import Tool, walk
from rulebook.core import bridge
from rulebook.core.json_values import from_plain, to_plain
from rulebook.core.text import Text
from rulebook.games.nogum.data import CARDS, ITEMS, RATES, ROLL
from rulebook.games.nogum.engine.bazaar.items import Attack, Dodge, Effect, EffectKind, Price, Soak
from rulebook.games.nogum.engine.dice.tone import Reading
from rulebook.games.nogum.engine.tools import card_designer
from rulebook.games.nogum.engine.tools.workshop import Filed, review, review_in_stock


def config_of(book, game, name):
    [page] = [it for it in book.editions["en"].pages if (it.game, it.name) == (game, name)]
    return next(node for node in walk(page.blocks) if isinstance(node, Tool)).config


def verdict(book, game, optimism, chaos):
    """Asked as the browser asks it."""
    engine = config_of(book, game, "tone-finder")["engine"]
    asked = json.dumps(engine["arguments"] | {"optimism": optimism, "chaos": chaos})
    return json.loads(bridge.call(engine["module"], "recommend", asked, "en"))


def named(name):
    return Text({"es": name, "en": name})


@pytest.fixture(scope="module")
def bazaar(book):
    return config_of(book, "nogum", "workshop")["bazaar"]


@pytest.fixture(scope="module")
def rework(shelf, bazaar):
    def changed(origin, key="", setting=None, **changes):
        entry = shelf.get(ITEMS, origin)
        draft = Filed(key, setting or entry.folder, replace(entry.value, **changes))
        return review(shelf.one(RATES), bazaar, draft, origin)

    return changed


def codes(result):
    return [each.problem.code for each in result.remarks]


def test_every_item_comes_back_as_it_was(shelf, bazaar):
    drafts = {each["id"]: from_plain(Filed, each | {"id": ""}) for each in json.loads(bazaar)}
    for key, entry in shelf.all(ITEMS).items():
        result = review(shelf.one(RATES), bazaar, drafts[key], key)
        assert (result.item, result.corrects, codes(result)) == (entry.value, True, [])
        assert result.file == entry.file.replace(".yaml", ".yml")


def test_a_bazaar_is_kept_until_another_is_given(shelf, bazaar):
    rates, draft = shelf.one(RATES), Filed("", "capes", shelf.values(ITEMS)["railgun"])
    assert review_in_stock(rates, draft, None, "[]").neighbours == ()
    review_in_stock(rates, draft, None, bazaar)
    assert "duplicate-id" in codes(review_in_stock(rates, draft, None))


def test_a_new_name_makes_a_new_item_whose_closest_is_alike(rework):
    result = rework("railgun", name=named("Coil lance"), former_ids=("old-gun",))
    assert (result.id, result.corrects, result.item.former_ids) == ("coil-lance", False, ())
    assert (result.neighbours[0].id, codes(result)) == ("railgun", [])


def test_a_copy_is_told_what_it_still_has_of_its_original(shelf):
    rates, old = shelf.one(RATES), replace(shelf.values(ITEMS)["railgun"], source="Zine 3")
    bazaar = json.dumps([to_plain(Filed("railgun", "capes", old))])
    half = Text({"es": old.notes["es"], "en": "It hums."})
    draft = Filed("", "capes", replace(old, name=named("Coil lance"), notes=half))
    result = review(rates, bazaar, draft, "railgun")
    assert [(it.problem.code, it.problem.path) for it in result.remarks] == [
        ("copied-source", ("source",)),
        ("copied-text", ("notes", "es")),
    ]
    assert result.item.source is None
    corrected = review(rates, bazaar, Filed("", "capes", replace(old, notes=half)), "railgun")
    assert (corrected.item.source, codes(corrected)) == ("Zine 3", [])


def test_only_the_marks_that_an_item_had_already_stay_marks(shelf):
    old = replace(shelf.values(ITEMS)["railgun"], notes=named("See §5."))
    bazaar = json.dumps([to_plain(Filed("railgun", "capes", old))])
    draft = Filed("", "capes", replace(old, notes=named("See §5, not §55.")))
    result = review(shelf.one(RATES), bazaar, draft, "railgun")
    assert result.item.notes == named("See §5, not {=§}55.")
    assert codes(result) == ["mark-as-text"] * 2


def test_an_id_may_be_taken_or_unsound(rework):
    assert "duplicate-id" in codes(rework("railgun", "heavy-pistol"))
    assert codes(rework("railgun", setting="dungeon", group=None)) == ["duplicate-id"]
    for result in (
        rework("railgun", "../Ñu", name=named("Ñu")),
        rework("heavy-pistol", name=named("?")),
    ):
        assert (codes(result), result.file) == (["bad-id"], None)


def test_a_warning_is_silenced_by_its_excuse(rework):
    capped = {"name": named("The railguns"), "attack": Attack(reaper=3, soak=Soak.MAX_1)}
    excuses = [each.excuse for each in rework("railgun", **capped).remarks]
    assert excuses == [("intended", "capped-reaper"), ("distinct_from", "railgun")]
    assert codes(rework("railgun", **capped, **{field: (it,) for field, it in excuses})) == []
    assert rework("railgun", intended=("capped-reaper",)).item.intended == ()


def test_a_printed_price_lasts_only_while_the_tally_is_the_same(shelf, rework):
    key, item = next(
        (key, it) for key, it in shelf.values(ITEMS).items() if it.exception and not it.free
    )
    assert rework(key, notes=named("Reworded")).item.price == item.price
    dearer = rework(key, effects=(*item.effects, Effect(EffectKind.BONUS, amount=9)))
    assert (dearer.item.exception, dearer.item.price) == (None, dearer.total)
    assert rework(key, name=named("Another")).item.price == item.exception.derived


def test_what_cannot_be_priced_has_no_price(rework):
    result = rework("railgun", effects=(Effect(EffectKind.BONUS, amount=0),))
    assert (codes(result), result.total, result.item.price) == (["empty-bonus"], None, None)
    assert rework("railgun", attack=Attack(damage=2, dodge=Dodge.NONE)).item.price == Price(0, 1)


@pytest.mark.parametrize("key", ["epic", "realist", "black-comedy", "anguish", "tragedy"])
def test_the_widths_of_its_bands_give_a_card_back(shelf, key):
    card = shelf.values(CARDS)[key]
    made = card_designer.card_of(shelf.one(ROLL), card_designer.design_of(card))
    assert made == replace(card, place=None, mood=None, advice=None)


@given(st.integers(1, 10), st.integers(1, 10), st.integers(1, 15), st.integers(0, 10))
def test_on_one_die_each_step_of_a_band_is_a_tenth(shelf, fumble, critical, tn, cost):
    rules = shelf.one(ROLL)
    curves = {"epic": card_designer.curve(rules, shelf.values(CARDS)["epic"])}
    design = card_designer.Design(named("Mine"), Reading.RED, tn, fumble, critical, cost, False)
    study = card_designer.study(rules, design, curves)
    assert [each.code for each in study.problems] == ["bands-overlap"] * (fumble + critical > 10)
    for odds in study.curve:
        assert odds["fumble"] == Fraction(fumble, 10)
        assert odds["critical"] == Fraction(min(critical, 10 - fumble), 10)


def test_the_answers_lead_to_the_quadrant_and_sideways_from_its_gaps(book):
    squares = product(("high", "neutral", "low"), ("low", "medium", "high"))
    found = {f"{a} {b}": verdict(book, "nogum", [a], [b])["found"] for a, b in squares}
    assert found == {
        "high low": ["epic"],
        "high medium": ["epic", "unleashed-pulp"],
        "high high": ["unleashed-pulp"],
        "neutral low": ["realist"],
        "neutral medium": ["first-gear"],
        "neutral high": ["black-comedy"],
        "low low": ["anguish"],
        "low medium": ["anguish", "nightmare"],
        "low high": ["nightmare"],
    }


def test_the_commonest_answer_wins_and_the_first_breaks_a_tie(book):
    for answers in product(("little", "normal", "lots"), repeat=3):
        first, second, third = answers
        given = verdict(book, "accelerated", answers, answers[::-1])
        assert given["optimism"] == (second if second == third else first)
        assert given["chaos"] == (second if second == first else third)
