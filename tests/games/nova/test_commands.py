import pytest

from helpers.commands import answer, edit, run

ROLL = ("nova", "--attribute", "B", "--talent", "C")


def test_odds_are_exact_fractions_of_four_outcomes():
    outcomes = answer("odds", *ROLL, "--difficulty", 3, "--minimum", 2)["outcomes"]
    assert list(outcomes.items()) == [
        ("fumble", "1/8"),
        ("null", "5/16"),
        ("partial", "5/16"),
        ("success", "1/4"),
    ]


def test_the_minimum_is_one_unless_given():
    outcomes = answer("odds", *ROLL, "--difficulty", 3)["outcomes"]
    assert outcomes == {"fumble": "1/8", "null": "0", "partial": "5/8", "success": "1/4"}


def test_every_option_reaches_the_engine():
    options = ("--opposed", "--advantages", 2, "--extra-actions", 1, "--exhausted")
    said = answer("odds", "nova", "--attribute", "ss", "--talent", "e", "--difficulty", 5, *options)
    assert said["pool"] == {"dice": 4, "advantages": 2, "penalty": 2, "trained": False}
    assert said["target"] == {"minimum": 2, "difficulty": 5}


def test_a_negative_defence_can_be_given():
    assert answer("odds", *ROLL, "--difficulty", -1)["outcomes"]["success"] == "1"


def test_odds_speak_the_users_language():
    lines = run("odds", *ROLL, "--difficulty", 3, lang="es").output.splitlines()
    assert lines[0] == "Atributo B y Talento C: 3 dados. Dificultad 3, Mínimo 1."
    assert lines[1].split() == ["Pifia", "12,5", "%", "1/8"]


def test_a_seed_fixes_the_dice():
    """`Random(2)` starts 0.956, 0.948, 0.057, 0.085, 0.835, 0.736: faces 6 6 1 1 6 5."""
    said = answer("roll", *ROLL, "--difficulty", 3, "--seed", 2)
    assert [die["faces"] for die in said["dice"]] == [[6, 6, 1], [1], [6, 5]]
    assert (said["total"], said["outcome"]) == (4, "success")
    text = run("roll", *ROLL, "--difficulty", 3, "--seed", 2).output
    assert "6 → 6 → 1: 2" in text
    assert "Full success: 4 successes against 3." in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--attribute Z", "--attribute: `Z` is not a value"),
        ("--talent 2", "Use one of these: F, E, D"),
        ("--difficulty 999999", "--difficulty: 999999 is out of range"),
        ("--minimum 4", "--minimum: A Minimum of 4 does not fit"),
        ("--minimum 2 --opposed", "but not both"),
        ("--advantages -1", "--advantages: −1 is out of range"),
        ("--extra-actions 3", "Extra actions can go from 0 to 2"),
    ],
)
@pytest.mark.parametrize("command", ["roll", "odds"])
def test_an_impossible_roll_is_a_wrong_call(command, options, message):
    result = run(command, *ROLL, "--difficulty", 3, *options.split())
    assert result.exit_code == 2
    assert message in result.output


def test_the_odds_follow_the_books_data(nova):
    edit(nova / "data/nova/rules/roll.yml", "plus: 4-5", "plus: 3-5")
    assert answer("odds", *ROLL, "--difficulty", 1, root=nova)["outcomes"]["fumble"] == "1/27"


def test_a_die_of_nothing_but_novas_is_refused_rather_than_rolled_for_ever(nova):
    edit(nova / "data/nova/rules/roll.yml", "nova: 6", "nova: 1-6")
    result = run("roll", *ROLL, "--difficulty", 3, root=nova)
    assert result.exit_code == 1
    assert "data/nova/rules/roll.yml:2" in result.output
