"""The four modes, the selector and Style, through the commands where there is one."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from helpers.commands import answer, run
from rulebook.book.workspace import Workspace
from rulebook.core.findings import RefusalError
from rulebook.games.accelerated.data import SELECTOR
from rulebook.games.accelerated.engine.selector import Answer, select
from rulebook.games.nogum.data import CARDS
from rulebook.games.nogum.engine.dice import tone

MODES = ("optimistic", "neutral", "chaos", "terror")
LITTLE, NORMAL, LOTS = Answer


def printed_rule(mode, red, blue, bonus):
    """The table in 2.1, as the author words it."""
    bonus = max(-2, min(4, bonus))
    if mode == "optimistic":
        if red == blue == 1:
            return "fumble"
        if 10 in (red, blue):
            return "critical"
        return "success" if max(red, blue) + bonus >= 6 else "failure"
    if red in ((1, 2) if mode == "chaos" else (1,)):
        return "fumble"
    if red in ((9, 10) if mode == "chaos" else (10,)):
        return "critical"
    if mode == "chaos" and red + bonus in (6, 7):
        return "cost"
    return "success" if red + bonus >= 6 else "failure"


@pytest.mark.parametrize("mode", MODES)
def test_odds_agree_with_icepool(rules, mode):
    for bonus in range(-4, 7):
        die = icepool.map(printed_rule, mode, icepool.d10, icepool.d10, bonus)
        ours = tone.odds(rules.roll, rules.mode(mode), bonus)
        assert ours == {rank: die.probability(rank.value) for rank in tone.Rank}


def test_chaos_works_as_often_as_neutral_until_plus_four(rules):
    def works(mode, bonus):
        return tone.works(tone.odds(rules.roll, rules.mode(mode), bonus)) * 100

    assert all(works("chaos", bonus) == works("neutral", bonus) for bonus in range(-2, 4))
    assert [works("chaos", bonus) for bonus in (0, 2, 4)] == [50, 70, 80]
    assert works("neutral", 4) == 90


@pytest.mark.parametrize(
    ("mode", "card"), [("optimistic", "epic"), ("neutral", "first-gear"), ("chaos", "black-comedy")]
)
def test_three_modes_are_tone_cards_under_other_names(rules, shelf, mode, card):
    same = shelf.get(CARDS, card).value
    for bonus in rules.roll.anchor.bonuses:
        assert tone.odds(rules.roll, rules.mode(mode), bonus) == tone.odds(rules.roll, same, bonus)


def test_every_set_of_answers_leads_to_the_printed_mode(intact):
    def verdict(answers):
        return next((each for each in answers if answers.count(each) > 1), answers[0])

    selector = Workspace(intact).shelf.one(SELECTOR)
    for optimism, chaos in product(product(Answer, repeat=3), repeat=2):
        middle = "chaos" if verdict(chaos) is LOTS else "neutral"
        expected = {LOTS: "optimistic", NORMAL: middle, LITTLE: "terror"}[verdict(optimism)]
        assert select(selector, optimism, chaos).mode == expected
    with pytest.raises(RefusalError, match="answer-count"):
        select(selector, (LOTS,), (LOTS, LOTS, LOTS))


def test_odds_are_exact_in_json(intact):
    found = answer("odds", "accelerated", "--mode", "chaos", "--bonus", 2, root=intact)
    faces = {"fumble": 2, "failure": 1, "cost": 2, "success": 3, "critical": 2}
    assert found == {"outcomes": {rank: str(Fraction(n, 10)) for rank, n in faces.items()}}


def test_the_default_is_neutral_and_difficulty_adds_to_the_bonus(intact):
    found = answer("odds", "accelerated", "--bonus", 4, "--difficulty", "heroic", root=intact)
    assert list(found["outcomes"].values()) == ["1/10", "2/5", "0", "2/5", "1/10"]


def test_style_reads_a_success_at_a_cost_as_a_failure(intact):
    found = answer("odds", "accelerated", "--mode", "chaos", "--style", root=intact)["outcomes"]
    assert found == {"fumble": "1/5", "failure": "3/10", "success": "3/10", "critical": "1/5"}


def test_a_seeded_roll_follows_the_table_and_repeats(intact):
    costs = 0
    for seed in range(8):
        call = ("roll", "accelerated", "--mode", "Caos", "--seed", seed)
        roll = answer(*call, "--bonus", 2, root=intact)
        assert roll["outcome"] == printed_rule("chaos", roll["red"], roll["blue"], 2)
        styled = roll["outcome"].replace("cost", "failure")
        assert answer(*call, "--style", root=intact) == roll | {"outcome": styled, "rank": styled}
        costs += roll["outcome"] == "cost"
    assert costs


def test_a_roll_is_told_in_the_chosen_language(intact):
    call = ("roll", "accelerated", "--mode", "optimistic", "--bonus", 6, "--seed", 1)
    said = run(*call, root=intact, lang="es").stdout
    assert said.startswith("Optimista: rojo ")
    assert "Te sobran 2" in said


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("--mode teror", "`terror`"),
        ("--mode epic", "chaos, neutral, optimistic, terror"),
        ("--armour light", "`--item`"),
        ("--item light-armour", "not an attack"),
        ("--item swrod", "`sword`"),
        ("--item sword --armour medium", "light, heavy"),
        ("--item sword --defence parry", "dodge, soak"),
        ("--item sword --style", "either"),
    ],
)
def test_a_wrong_call_says_what_would_do(intact, arguments, hint):
    result = run("odds", "accelerated", *arguments.split(), root=intact)
    assert result.exit_code == 2
    assert hint in result.stderr
