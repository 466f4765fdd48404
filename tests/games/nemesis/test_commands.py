from random import Random

import pytest

from helpers.commands import answer, run


def call(verb, options, **more):
    return run(verb, "nemesis", *options.split(), **more)


@pytest.mark.parametrize(
    ("options", "failure", "success"),
    [
        ("--dice 5", "189/625", "436/625"),  # 10·9·8·7·6 of 10⁵ rolls fail.
        ("--dice 1", "1", "0"),
        ("--dice 0 --trump 2 --difficulty 10", "0", "1"),
        ("--dice 2 --difficulty 9", "49/50", "1/50"),
        ("--dice 3 --width 3", "99/100", "1/100"),
        ("--dice 1 --expert 10 --expert 9", "4/5", "1/5"),
        ("--dice 1 --expert 3 --difficulty 5", "1", "0"),
        ("--dice 1 --expert roll --difficulty 10", "99/100", "1/100"),
        ("--dice 2 --trump 1 --difficulty 9", "16/25", "9/25"),
        ("--dice 1 --simplicity 3 --penalty 2", "9/10", "1/10"),
        ("--dice 2 --difficulty 9 --extra-time 8", "9/10", "1/10"),
        ("--dice 14", "567/1562500", "1561933/1562500"),  # 10! of 10¹⁰.
    ],
)
def test_odds_are_exact(options, failure, success):
    outcomes = {"failure": failure, "success": success}
    assert answer("odds", "nemesis", *options.split()) == {"outcomes": outcomes}


def test_multiple_actions_add_a_partial_outcome():
    # Of 10⁴ rolls, 5040 have no set; 270 have two pairs and 10 have four of a kind.
    outcomes = answer("odds", "nemesis", "--dice", 5, "--actions", 2)["outcomes"]
    assert outcomes == {"failure": "63/125", "partial": "117/250", "success": "7/250"}


def test_odds_show_their_working_in_the_users_language():
    said = call("odds", "--dice 11 --expert 10 --penalty 3 --difficulty 5", lang="es").stdout
    assert said.splitlines()[:4] == [
        "Tiras 8d y necesitas 1 serie de 2×5 como mínimo.",
        "Se pierden 2d por pasar de 10 dados.",
        "1 dado Experto anula −1d y se tira como normal.",
        "El penalizador quita 2d.",
    ]


def test_a_seed_fixes_the_dice_so_a_trump_die_can_be_set_after_seeing_them():
    rng = Random(5)
    dice = sorted(int(rng.random() * 10) + 1 for _ in range(3))
    assert dice == [7, 8, 8]
    options = ("roll", "nemesis", "--dice", 3, "--expert", 2, "--trump", 1, "--seed", 5)
    assert answer(*options) == {
        "outcome": "success",
        "dice": dice,
        "expert": [2],
        "trump": [8],
        "sets": [{"width": 3, "height": 8, "time": 2, "special": True}],
        "short": [],
    }
    moved = run(*options, "--set-trump", 2, "--difficulty", 3).stdout
    assert moved.splitlines()[1:] == [
        "Dice: 7, 8, 8",
        "Expert: 2",
        "Trump: 2",
        "2×8: takes 3 units of time.",
        "2×2: falls short.",
        "Success",
    ]


@pytest.mark.parametrize(
    ("options", "blamed", "advice"),
    [
        ("--dice -1", "--dice", "de 0 a"),
        ("--dice 3 --expert 11", "--expert", "de 1 a 10"),
        ("--dice 3 --expert diez", "--expert", "número entero"),
        ("--dice 3 --expert 4 --expert 4", "--expert", "altura distinta"),
        ("--dice 3 --trump -1", "--trump", "de 0 a"),
        ("--dice 3 --difficulty 11", "--difficulty", "de 0 a 10"),
        ("--dice 3 --width 1", "--width", "de 2 a 10"),
        ("--dice 3 --simplicity 4", "--simplicity", "de 0 a 3"),
        ("--dice 3 --actions 0", "--actions", "de 1 a 10"),
        ("--dice 3 --set-trump 4", "--set-trump", "quedan 0 dados de Triunfo"),
        ("--dice 3 --trump 1 --set-trump 0", "--set-trump", "de 1 a 10"),
    ],
)
def test_an_impossible_roll_is_a_wrong_call_that_names_its_option(options, blamed, advice):
    result = call("roll", options, lang="es")
    assert result.exit_code == 2
    assert f"{blamed}: " in result.stderr
    assert advice in result.stderr


def test_a_roll_says_what_is_left_to_choose():
    both = call("roll", "--dice 3 --expert 2 --trump 1 --set-trump 2 --seed 5").stdout
    assert "Choose 1 of the sets that count." in both
    short = call("roll", "--dice 4 --trump 1 --actions 2 --set-trump 8 --seed 5").stdout
    assert short.splitlines()[-3:] == [
        "3×8: takes 2 units of time. Only for actions of the pool that you rolled.",
        "1 of your 2 actions succeeds: choose which.",
        "Only some actions",
    ]
    assert "There is no set." in call("roll", "--dice 1").stdout


@pytest.mark.parametrize(
    ("options", "thrown", "still_set"),
    [
        ("--expert 10 --expert 10 --penalty 2", 6, []),
        ("--expert 10 --expert 10 --actions 2", 5, [10]),
        ("--expert 10 --expert 10 --expert 3 --penalty 1", 5, [10, 3]),
        ("--expert 3 --expert 10 --penalty 1", 5, [3]),
        ("--expert 3 --expert 10 --penalty 1 --spend 3", 5, [10]),
        ("--expert 3 --expert 3 --expert 10 --penalty 2 --spend 3 --spend 3", 6, [10]),
        ("--expert 3 --expert 10 --expert 10 --penalty 2 --spend 3", 6, [10]),
    ],
)
def test_a_penalty_spends_the_chosen_expert_dice_and_only_the_rest_must_differ(
    options, thrown, still_set
):
    rolled = answer("roll", "nemesis", "--dice", 4, *options.split())
    assert (len(rolled["dice"]), rolled["expert"]) == (thrown, still_set)


def test_the_working_names_the_expert_die_that_was_spent():
    said = call("odds", "--dice 4 --expert 3 --expert 10 --penalty 1").stdout
    assert "You spend the Expert die set to 10." in said


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--penalty 1 --spend 4", "No Expert die set to 4"),
        ("--penalty 1 --spend 3 --spend 10", "spends 1 Expert die"),
        ("--expert 10 --penalty 1 --spend 3", "More than one Expert die is set to 10"),
    ],
)
def test_a_choice_that_the_penalty_cannot_follow_is_refused(options, said):
    result = call("odds", f"--dice 4 --expert 3 --expert 10 {options}")
    assert result.exit_code == 2
    assert said in result.output
