"""The tables that the build makes of an engine's answers."""

from fractions import Fraction
from types import SimpleNamespace

from rulebook.core.dice import roll_die
from rulebook.core.findings import RefusalError
from rulebook.core.text import Text
from rulebook.core.wording import Words, phrase
from rulebook.kit.lookups import Lookup, Unfilled, lookups, tabulate, tabulate_rolls

WORDS = Words({"tide.oars": Text({"en": "{n} {n|oar|oars}", "es": "{n} {n|remo|remos}"})})


def context(lang="en"):
    shelf = SimpleNamespace(words=WORDS)
    return SimpleNamespace(lang=lang, shelf=shelf, name=lambda it: WORDS.say(it, lang))


def test_a_value_is_stored_once_and_a_refusal_is_left_out():
    def share(top, bottom):
        if not bottom:
            raise RefusalError("out-of-range")
        return Fraction(top, bottom)

    assert tabulate(share, (1, 2), (0, 1, 2)).as_json(context()) == {
        "tree": {1: {1: 0, 2: 1}, 2: {1: 2, 2: 0}},
        "values": ["1", "1/2", "2"],
    }
    assert Lookup([(["a"], 1), (["b"], True)]).values == [1, True]


def test_rolls_branch_on_each_die_until_the_trials_run_out():
    def exploding(bonus, rng):
        face = roll_die(2, rng)
        return bonus + face if face == 1 else exploding(bonus + face, rng)

    table = tabulate_rolls(exploding, [10], sides=2, most=5).as_json(context())
    assert table == {"tree": {10: [0, [1, [None, None]]]}, "values": [11, 13]}


def test_tables_are_made_when_drawn_once_for_all_languages_and_again_for_other_rules():
    made = []

    def tables(rules):
        made.append(rules["oars"])
        return {
            "said": Lookup([((), [phrase("tide.oars", n=rules["oars"]), Unfilled("tide.oars")])])
        }

    english, spanish = (lookups(context(lang), tables, {"oars": 2}) for lang in ("en", "es"))
    assert made == []
    assert english["said"]["values"] == [["2 oars", "{n} {n|oar|oars}"]]
    assert spanish["said"]["values"] == [["2 remos", "{n} {n|remo|remos}"]]
    assert lookups(context(), tables, {"oars": 1})["said"]["values"][0][0] == "1 oar"
    assert made == [2, 1]
