"""A declared roll's odds are those of listing every roll, and its faults name their line."""

from fractions import Fraction

import pytest

from helpers.commands import answer, findings, write
from helpers.dice.by_hand import MOVE, best, book_with, enumerated, exploding, plain


def declared(dice, *conditions, inputs="{}"):
    """The outcomes are `o0`, `o1`… and then `rest`."""
    lines = [f"  - {{id: o{n}, name: O{n}, when: '{it}'}}\n" for n, it in enumerate(conditions)]
    outcomes = "".join(lines) + "  - {id: rest, name: Rest}\n"
    return f'name: Move\ninputs: {inputs}\nroll: "{dice}"\noutcomes:\n{outcomes}'


def first(*held):
    return next((f"o{n}" for n, each in enumerate(held) if each), "rest")


def values(fall):
    return [sum(each) for each in fall]


def kept_three(fall, n):
    kept = values(best(fall, 3))
    return first(kept.count(4) >= 2, min(kept, default=0) == 1, sum(kept) - 1 >= 7)


def exploded(fall, n):
    kept = best(fall, 2, lowest=True)
    return first(sum(it.count(2) for it in kept) >= 3, max(values(kept), default=0) == 3)


def two_pools(fall, n):
    *own, against = values(fall)
    total = max(own, default=0) - against
    return first(total >= 2, min([against, *sorted(own)[-1:]]) == 1)


CASES = {
    "a negative bonus": (
        declared("2d6 - {n}", "Total <= 4", "total < target.hard", inputs="{n: {min: -2, max: 1}}"),
        range(-2, 2),
        lambda n: [plain(6)] * 2,
        lambda fall, n: first(sum(values(fall)) - n <= 4, sum(values(fall)) - n < 9),
    ),
    "from no dice up": (
        declared("{n}d6", "count(6) >= 2", "highest >= 4", inputs="{n: {min: 0, max: 3}}"),
        range(4),
        lambda n: [plain(6)] * n,
        lambda fall, n: first(values(fall).count(6) >= 2, max(values(fall), default=0) >= 4),
    ),
    "kept dice": (
        declared(
            "{n}d4kh3-1",
            "count(4) >= 2",
            "lowest == 1",
            "total >= 7",
            inputs="{n: {min: 0, max: 5}}",
        ),
        range(6),
        lambda n: [plain(4)] * n,
        kept_three,
    ),
    "exploding dice": (
        declared("{n}d2!kl2", "count(2) >= 3", "highest == 3", inputs="{n: {min: 0, max: 3}}"),
        range(4),
        lambda n: [exploding(2)] * n,
        exploded,
    ),
    "two pools": (
        declared("{n}d6kh1 - d4", "total >= 2", "lowest == 1", inputs="{n: {min: 0, max: 3}}"),
        range(4),
        lambda n: [*[plain(6)] * n, plain(4)],
        two_pools,
    ),
    "a face that the dice choose": (
        declared(
            "{n + 1}d4", "count(highest) > 1", "count(n) == 1", inputs="{n: {min: 1, max: 3}}"
        ),
        range(1, 4),
        lambda n: [plain(4)] * (n + 1),
        lambda fall, n: first(fall.count(max(fall)) > 1, values(fall).count(n) == 1),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_odds_and_rolls_agree_with_the_list_of_every_roll(tmp_path, case):
    text, inputs, dice, read = CASES[case]
    root = book_with(tmp_path, text, target="hard: 9\n")
    assert findings(root) == []
    for n in inputs:
        asked = ("duel", "move", "--set", f"n={n}")
        given = answer("odds", *asked, root=root)["outcomes"]
        happening = {key: Fraction(chance) for key, chance in given.items() if chance != "0"}
        assert happening == enumerated(dice(n), lambda fall, n=n: read(fall, n))
        assert len(given) == text.count("id:")
        for seed in range(4):
            rolled = answer("roll", *asked, "--seed", seed, root=root)
            assert rolled["outcome"] == read([tuple(it["throws"]) for it in rolled["dice"]], n)


STAT, LAST = "{stat: {min: -1, max: 3, default: 0}}", "name: Strong hit"
FAULTS = [
    ('{stat}"', '{stta}"', "formula-name", 3, "`stat`"),
    ('{stat}"', '{stat"', "roll-slot", 3, "braces"),
    ("2d6 + {stat}", "2d6{stat}", "roll-slot", 3, "run on"),
    ("2d6 + {stat}", "2x6", "bad-dice", 3, "2x6"),
    ("2d6 + {stat}", "{stat}d6", "roll-fails-with", 3, "With stat = -1: `{stat}` gives −1"),
    ("2d6 + {stat}", "2d6kh{stat}", "roll-fails-with", 3, "cannot be negative"),
    ("2d6 + {stat}", "d{3 - stat}", "roll-fails-with", 3, "With stat = 3: “d0”"),
    ("2d6 + {stat}", "d6+{stat / 2}", "roll-fails-with", 3, "`floor`"),
    ("2d6 + {stat}", "100d100+{stat}", "roll-fails-with", 3, "fewer dice"),
    ("default: 0", "default: 4", "out-of-range", 2, "from −1 to 3"),
    ("min: -1", "min: 4", "roll-input-range", 2, "Swap"),
    ("{stat: ", "{Total: ", "roll-input-name", 2, "`Total`"),
    (STAT, "{stat: {min: 0, max: 1}, Stat: {min: 0, max: 1}}", "listed-twice", 2, "`Stat`"),
    ("max: 3", "max: 1000000", "roll-situations", 2, "1000002"),
    ("total <= 9", "totl <= 9", "formula-name", 6, "`total`"),
    ("total <= 9", "total + 9", "formula-type", 6, "total + 9"),
    ("total <= 9", "total <=", "formula-syntax", 6, "total <="),
    ("total <= 9", "total / stat <= 9", "roll-fails-with", 6, "With stat = 0"),
    (LAST, f"{LAST}, when: total >= 11", "roll-fails-with", 5, "No outcome covers total = 10"),
    ("id: mixed", "id: miss", "roll-outcome-twice", 6, "`miss`"),
    ("id: mixed", "id: Weak Hit", "bad-id", 6, "weak-hit"),
    (MOVE[MOVE.index("outcomes") :], "outcomes: []\n", "roll-outcome-count", 4, "from 1 to 30"),
    ("total <= 9", "total <= 5", "roll-outcome-never", 6, "`mixed`"),
    ("2d6 + {stat}", "2d6", "roll-input-unused", 2, "`stat`"),
]


@pytest.mark.parametrize(("old", "new", "code", "line", "said"), FAULTS)
def test_a_fault_is_one_finding_at_its_line(tmp_path, old, new, code, line, said):
    root = book_with(tmp_path, MOVE.replace(old, new, 1), "::roll move\n\n{=odds move hit}")
    [found] = findings(root)
    assert (found["file"], found["line"], found["code"]) == ("data/duel/rolls/move.yml", line, code)
    assert said in f"{found['message']} {found['hint']}"
    is_idle = code in ("roll-outcome-never", "roll-input-unused")
    assert found["severity"] == ("warning" if is_idle else "error")


def test_the_fault_behind_a_combination_is_in_the_users_language(tmp_path):
    [found] = findings(book_with(tmp_path, MOVE.replace("2d6 + {stat}", "{stat}d6")), "es")
    assert found["message"].startswith("Con stat = -1: `{stat}` da −1")
    assert found["hint"].startswith("Sube el `min`")


def test_work_that_adds_up_over_the_combinations_is_refused(tmp_path):
    text = declared("d{n}", "total > 1", inputs="{n: {min: 9000, max: 10000}}")
    assert [each["code"] for each in findings(book_with(tmp_path, text))] == ["roll-too-costly"]


def test_a_broken_rule_file_is_the_only_finding(tmp_path):
    root = book_with(tmp_path, declared("d6", "total > target.hard"), "::roll move")
    write(root / "data/duel/rules/target.yml", "hard: [4\n")
    assert {each["file"] for each in findings(root)} == {"data/duel/rules/target.yml"}


@pytest.mark.parametrize(
    ("prose", "code", "said"),
    [
        ("{=odds mvoe hit}", "dead-reference", "`move`"),
        ("{=odds move hits}", "dead-reference", "`hit`"),
        ("{=odds move}", "bad-arguments", "odds ROLL OUTCOME"),
        ("{=odds move hit stat=4}", "out-of-range", "from −1 to 3"),
        ("{=odds move hit 1}", "roll-setting", "stat=0"),
        ("::roll move stats=1", "roll-no-input", "`stat`"),
        ("::roll-odds move stat=1 stat=2", "listed-twice", "`stat`"),
    ],
)
def test_a_slip_in_prose_is_found_there(tmp_path, prose, code, said):
    [found] = findings(book_with(tmp_path, chapter=prose))
    assert (found["file"], found["line"], found["code"]) == ("content/en/duel/rules.md", 3, code)
    assert said in f"{found['message']} {found['hint']}"
