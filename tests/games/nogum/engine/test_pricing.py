"""The tally. `printed-prices.csv` holds the author's prices, and the 17 that his rules dispute."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.commands import answer, write
from rulebook.core.json_values import from_plain
from rulebook.games.nogum.data import ITEMS, RATES
from rulebook.games.nogum.engine.bazaar.items import Adjustment, Free, Item, Price
from rulebook.games.nogum.engine.bazaar.pricing import quote

PRINTED = list(csv.DictReader(Path(__file__).with_name("printed-prices.csv").read_text().split()))
SUIT = {"effects": [{"kind": "grid", "levels": 2}]}
WORKSHOP = {
    "axe": ({"attack": {"damage": 2}}, 0, 0),
    "master's axe": ({"attack": {"damage": 2}, "effects": [{"kind": "bonus", "amount": 1}]}, 1, 0),
    "pistol": ({"attack": {"damage": 2, "dodge": "none"}}, 0, 1),
    "blaster": ({"attack": {"damage": 2, "soak": "max-1"}}, 1, 0),
    "monowire katana": ({"attack": {"damage": 2, "soak": "none"}}, 0, 1),
    "neither defence": ({"attack": {"damage": 1, "dodge": "none", "soak": "none"}}, 0, 2),
    "bazooka": ({"attack": {"reaper": 2, "soak": "none"}}, 0, 1),
    "sniper": ({"attack": {"reaper": 2, "dodge": "none", "soak": "none"}}, 0, 2),
    "railgun": ({"attack": {"reaper": 3, "dodge": "none", "soak": "none"}}, 0, 3),
    "grenade": ({"attack": {"reaper": 2, "dodge": "hard"}, "free": "single-use"}, 0, 0),
    "grenade launcher": ({"attack": {"reaper": 2, "dodge": "hard", "soak": "none"}}, 2, 1),
    "exoskeleton": (SUIT, 0, 20),
    "robot lent for one mission": (SUIT | {"free": "single-use"}, 0, 0),
}
ITEM_FIELDS = st.fixed_dictionaries(
    {
        "attack": st.fixed_dictionaries(
            {
                "damage": st.integers(0, 2),
                "dodge": st.sampled_from(["full", "easy", "partial", "hard", "none"]),
                "soak": st.sampled_from(["full", "max-1", "max-2", "none", "mind"]),
            }
        ),
        "effects": st.lists(st.builds(dict, kind=st.just("bonus"), amount=st.integers(1, 4))),
    }
)


def item(fields):
    return from_plain(Item, {"name": {"en": "x"}, "category": "weapon"} | fields)


@pytest.mark.parametrize("case", WORKSHOP)
def test_the_workshop_cases(shelf, case):
    fields, points, keys = WORKSHOP[case]
    assert quote(item(fields), shelf.one(RATES)).total == Price(points, keys)


def test_a_bearer_at_level_2_pays_15_keys_for_the_exoskeleton(shelf):
    assert quote(item(SUIT), shelf.one(RATES), bearer=2).total == Price(0, 15)


def test_the_reapers_ladder(shelf):
    prices = [quote(item({"attack": {"reaper": n}}), shelf.one(RATES)).total for n in range(2, 7)]
    assert prices == [Price(0, keys) for keys in (1, 2, 5, 8, 13)]


def test_355_printed_prices_derive_and_17_are_exceptions(shelf):
    exceptions = 0
    for row in PRINTED:
        found = shelf.get(ITEMS, row["id"]).value
        derived = Price(int(row["derived_points"]), int(row["derived_keys"]))
        assert found.price == Price(int(row["points"]), int(row["keys"])), row
        assert quote(found, shelf.one(RATES)).total == derived, row
        assert found.access == (int(row["access"]) if row["access"] else None), row
        assert (found.exception is None) == (found.price == derived), row
        assert set(found.notes) >= {"es", "en"}, row
        exceptions += found.exception is not None
    assert (len(PRINTED), exceptions) == (372, 17)


@given(fields=ITEM_FIELDS)
def test_an_adjustment_applies_once_to_each_currency(shelf, fields):
    def total(**changes):
        return quote(replace(item(fields), **changes), shelf.one(RATES)).total

    base = total()
    assert total(adjustment=Adjustment.UNLEASHED) == Price(3 * base.points, 3 * base.keys)
    halved = Price((base.points + 1) // 2, (base.keys + 1) // 2)
    assert total(adjustment=Adjustment.LIMITED) == halved
    assert total(free=Free.SINGLE_USE) == Price(0, 0)


def test_price_works_out_a_lone_file_whatever_it_declares(tmp_path):
    file = write(
        tmp_path / "arc-baton.yml",
        """
name: {es: Porra de arco, en: Arc baton}
category: weapon
attack: {damage: 2, dodge: partial, soak: none}
effects: [{kind: bonus, amount: 2, adjustment: limited}]
price: {points: 9, keys: 9}
""",
    )
    priced = answer("price", file)
    assert (priced["id"], priced["points"], priced["keys"]) == ("arc-baton", 2, 1)
    assert sum(line["points"] for line in priced["lines"]) == 2
    assert all(line["rule"] for line in priced["lines"])
