"""Notation is read as people type it, and its odds are those of listing every roll."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.dice.by_hand import among, best, enumerated, exploding, plain
from rulebook.core.findings import RefusalError
from rulebook.core.notation import parse_notation, roll_notation
from rulebook.kit.engine.dice.odds import totals


def odds(text):
    return dict(totals(parse_notation(text)))


def added(fall):
    return sum(map(sum, fall))


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        (" 2 D 6 + 1 ", "2d6+1"),
        ("2d6\N{NO-BREAK SPACE}−\N{NO-BREAK SPACE}1", "2d6-1"),
        ("2d6–1", "2d6-1"),
        ("2d6 + -1", "2d6-1"),
        ("2d6 - -1", "2d6+1"),
        ("+3", "3"),
        ("-d4+1d8", "-d4+1d8"),
        ("4D6K3", "4d6kh3"),
        ("2d20KL", "2d20kl1"),
        ("4df", "4dF"),
        ("D%", "d%"),
        ("6d10 ≥ 7", "6d10>=7"),
        ("5d6 ! kh 2 ≤ 3", "5d6!kh2<=3"),
    ],
)
def test_any_spelling_has_one_canonical_form(typed, canonical):
    assert str(parse_notation(typed)) == canonical
    assert parse_notation(canonical) == parse_notation(typed)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *((it, "bad-dice") for it in ("", "d", "2d6+", "2d6 1", "2d6d6", "2d6*2", "1.5d6", "d6>4")),
        ("d٦", "bad-dice"),
        ("0d6", "dice-none"),
        ("d0", "dice-sides"),
        ("d10001", "dice-sides"),
        ("2d6kh3", "dice-keep"),
        ("2d6kl0", "dice-keep"),
        *((it, "dice-explode") for it in ("d1!", "4dF!", "d66!")),
        ("1000d1000", "dice-too-many"),
        ("101d6+100d6", "dice-too-many"),
        ("d6+1000001", "dice-number"),
        ("9" * 5000 + "d6", "dice-too-long"),
        *((it, "dice-too-costly") for it in ("100d100", "3d1000kh2", "200d250kh2", "200d10!")),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_answered_is_refused_for_its_reason(text, code):
    with pytest.raises(RefusalError) as refusal:
        odds(text)
    assert refusal.value.problem.code == code


@pytest.mark.parametrize(
    ("text", "dice", "read"),
    [
        ("7", [], lambda fall: 7),
        ("2d6+1", [plain(6)] * 2, lambda fall: added(fall) + 1),
        ("4d6kh3", [plain(6)] * 4, lambda fall: added(best(fall, 3))),
        ("2d20kl1", [plain(20)] * 2, lambda fall: min(fall)[0]),
        ("2d6!", [exploding(6)] * 2, added),
        ("3d3!kh2", [exploding(3)] * 3, lambda fall: added(best(fall, 2))),
        ("4dF", [among((-1, 0, 1))] * 4, added),
        ("d%", [plain(100)], added),
        ("d66", [plain(6)] * 2, lambda fall: 10 * fall[0][0] + fall[1][0]),
        ("d88", [plain(8)] * 2, lambda fall: 10 * fall[0][0] + fall[1][0]),
        ("d666", [plain(6)] * 3, lambda fall: int("".join(str(it[0]) for it in fall))),
        ("d8-d6-2", [plain(8), plain(6)], lambda fall: fall[0][0] - fall[1][0] - 2),
        ("3d6<=2", [plain(6)] * 3, lambda fall: sum(it[0] <= 2 for it in fall)),
        ("2d4!>=3", [exploding(4)] * 2, lambda fall: sum(n >= 3 for it in fall for n in it)),
        ("2d4!>=7", [exploding(4)] * 2, lambda fall: sum(sum(it) >= 7 for it in fall)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_odds_are_those_of_listing_every_roll(text, dice, read):
    assert list(odds(text).items()) == sorted(enumerated(dice, read).items())


def test_successes_follow_the_binomial_law():
    hit = Fraction(4, 10)
    assert odds("6d10>=7") == {n: comb(6, n) * hit**n * (1 - hit) ** (6 - n) for n in range(7)}


@given(st.data())
def test_any_small_pool_agrees_with_the_list_of_its_rolls(data):
    explodes = data.draw(st.booleans())
    count = data.draw(st.integers(1, 3 if explodes else 4))
    sides = data.draw(st.integers(2, 2 if explodes else 5))
    keep, lowest = data.draw(st.integers(1, count)), data.draw(st.booleans())
    target, sign = data.draw(st.none() | st.integers(1, sides)), data.draw(st.sampled_from((1, -1)))
    text = f"3{sign * count:+}d{sides}{'!' * explodes}k{'hl'[lowest]}{keep}"
    text += f">={target}" if target else ""

    def read(fall):
        throws = [face for die in best(fall, keep, lowest) for face in die]
        return 3 + sign * sum(face >= target if target else face for face in throws)

    expected = enumerated([(exploding if explodes else plain)(sides)] * count, read)
    assert odds(text) == expected
    rolled = roll_notation(parse_notation(text), Random(data.draw(st.integers(0, 999))))
    assert rolled.total == read([each.throws for each in rolled.dice])
    assert sum(each.kept for each in rolled.dice) == keep


@given(st.text("0123456789dDfFkhl!%<>=+-− ", max_size=9))
def test_any_text_is_refused_or_reads_back_the_same(text):
    with suppress(RefusalError):
        notation = parse_notation(text)
        assert str(parse_notation(str(notation))) == str(notation)


@pytest.mark.parametrize(("text", "top"), [("50d20kh25", 500), ("20d6!kh10", 600), ("200d6", 1200)])
def test_large_pools_within_the_limits_are_answered(text, top):
    assert (sum(odds(text).values()), max(odds(text))) == (1, top)


def test_a_roll_stops_exploding_where_the_odds_do():
    class Lucky(Random):
        def random(self):
            return 0.99

    [die] = roll_notation(parse_notation("d6!"), Lucky()).dice
    assert (die.throws, die.face) == ((6,) * 10, max(odds("d6!")))


def test_a_seed_gives_the_dice_that_its_random_numbers_say():
    numbers = Random(5)
    faces = [int(numbers.random() * sides) + 1 for sides in (20, 20, 6, 6, 3)]
    rolled = roll_notation(parse_notation("2d20+d66+dF"), Random(5))
    assert [it.face for it in rolled.dice] == [*faces[:2], 10 * faces[2] + faces[3], faces[4] - 2]


@pytest.mark.parametrize("text", ["4d6kh3", "2d4!", "4dF", "d66", "5d10!>=8"])
def test_many_rolls_come_out_near_the_odds(text):
    rng, expected = Random(1), odds(text)
    seen = Counter(roll_notation(parse_notation(text), rng).total for _ in range(4000))
    assert seen.keys() <= expected.keys()
    assert max(abs(seen[total] / 4000 - chance) for total, chance in expected.items()) < 0.025
