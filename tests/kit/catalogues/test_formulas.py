"""Formulas by themselves: their values, and what they refuse."""

import math
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.commands import ROOT
from rulebook.core.findings import RefusalError
from rulebook.core.rationals import read_rational
from rulebook.kit.engine.formulas import read_formula, type_of
from rulebook.kit.engine.formulas.rule_values import rule_values

RULES = {"base-costs": {"per-day": "0.5", "by_size": {"1": "2", "2": "7"}, "steps": ("1", "4")}}
NAMES = {
    "bulk": 3,
    "class": "bard",
    "daño": 2,
    "magic": True,
    "parts": ({"weight": 2, "brass": True}, {"weight": 5, "brass": False}),
    **rule_values(RULES),
}
quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)


def value(text):
    formula = read_formula(text)
    formula.check(type_of(NAMES).fields)
    return formula.value(NAMES)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.1 + 0.2", Fraction(3, 10)),
        ("1 / 3 * 3", 1),
        ("ceil(bulk * base_costs.per_day)", 2),
        ("round(-5 / 2)", -3),
        ("-7 // 2 + -7 % 2", -3),
        ("2 × daño − 6 ÷ 4", Fraction(5, 2)),
        ("007 + .5", Fraction(15, 2)),
        ("class = “bard” AND NOT bulk ≥ 4", True),
        ("1 <= bulk < 3", False),
        ("base_costs.by_size[daño] + base_costs.steps[1]", 11),
        ("sum(parts.weight)", 7),
        ("sum(bulk.weight for bulk in parts if bulk.brass) + bulk", 5),
        ("max(x for x in [1] if x > 1)", 0),
        ("1 / 0 if not magic else 4", 4),
        ('class not in ["monk", "thief"]', True),
        ("Bulk +\n 1", 4),
    ],
)
def test_a_formula_is_exact_however_it_is_typed(text, expected):
    assert (found := value(text)) == expected
    assert not isinstance(found, float)


def test_the_manual_s_examples_give_what_it_says():
    manual = (ROOT / "docs/guide/formulas.md").read_text("utf-8")
    rows = re.findall(r"^\|.*\|.*\| `(.+)` \| (\S+) \|$", manual, re.MULTILINE)
    assert len(rows) > 5
    assert [str(value(text)).lower() for text, _ in rows] == [said for _, said in rows]


def _joined(left, sign, right):
    a, b = left[1], right[1]
    if a is None or b is None or (sign in ("/", "//", "%") and b == 0):
        return f"({left[0]} {sign} {right[0]})", None
    whole = math.floor(a / b) if b else 0
    results = {
        "+": a + b,
        "-": a - b,
        "*": a * b,
        "/": b and a / b,
        "//": whole,
        "%": a - whole * b,
    }
    return f"({left[0]} {sign} {right[0]})", Fraction(results[sign])


numbers = st.integers(0, 99).map(lambda n: (f"{n // 10}.{n % 10}", Fraction(n, 10)))
signs = st.sampled_from(["+", "-", "*", "/", "//", "%"])
sums = st.recursive(numbers, lambda inner: st.builds(_joined, inner, signs, inner), max_leaves=6)


@quick
@given(sums)
def test_arithmetic_agrees_with_fractions(pair):
    text, expected = pair
    if expected is None:
        with pytest.raises(RefusalError, match="formula-zero"):
            value(text)
    else:
        assert value(text) == expected


PIECES = [*NAMES, *'()[],.+-*/%<="', "1", "0", "x", "for", "in", "if", "else", "sum", "has", "not"]


@quick
@given(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join) | st.text(max_size=12))
def test_any_text_gives_a_value_or_a_refusal(text):
    try:
        found = value(text)
    except RefusalError as refusal:
        found = refusal.problem.code
    assert found is not None
    assert not isinstance(found, float)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("bluk", "formula-name"),
        ("1 if magic else bluk", "formula-name"),
        ("base_costs.per_week", "formula-name"),
        ('__import__("os")', "formula-name"),
        ("base_costs.__class__", "formula-name"),
        ("bulk.numerator", "formula-type"),
        ("class.upper()", "formula-syntax"),
        ("lambda: 1", "formula-sign"),
        ('f"{bulk}"', "formula-syntax"),
        ("sum(*parts)", "formula-syntax"),
        ("9 ** 9 ** 9", "formula-sign"),
        ("1 << 99", "formula-syntax"),
        ("2d6", "formula-sign"),
        ("1,5", "formula-syntax"),
        ("", "formula-syntax"),
        ("class * 99", "formula-type"),
        ("[1] * 99", "formula-type"),
        ("magic + 1", "formula-type"),
        ("bulk and magic", "formula-type"),
        ('bulk == "3"', "formula-type"),
        ("sum(parts)", "formula-type"),
        ("ceil(1, 2)", "formula-arguments"),
        ("bulk / (daño - 2)", "formula-zero"),
        ("base_costs.by_size[bulk]", "formula-no-row"),
        ("base_costs.steps[-1]", "formula-no-row"),
        ("99999999 * 99999999 * 0", "formula-too-large"),
        ("1 / 99999999 / 99999999", "formula-too-large"),
        ("9" * 900, "formula-too-large"),
        ("-" * 900 + "1", "formula-too-long"),
        ("1 + " * 400 + "1", "formula-too-long"),
        ("count([1 " + "for x in parts " * 30 + "])", "formula-too-many"),
    ],
)
def test_what_a_formula_refuses(text, code):
    with pytest.raises(RefusalError) as refusal:
        value(text)
    assert refusal.value.problem.code == code


@pytest.mark.parametrize(
    ("text", "top", "bottom"),
    [("−0,25", -1, 4), ("1 1/2", 3, 2), ("1½", 3, 2), ("+3", 3, 1), ("0.125", 1, 8), (".5", 1, 2)],
)
def test_a_fraction_as_people_write_it(text, top, bottom):
    assert read_rational(text) == Fraction(top, bottom)


@pytest.mark.parametrize("text", ["1.000", "1/0", "1e9", "2²", "", "1/2/3"])
def test_a_doubtful_fraction_is_refused(text):
    with pytest.raises(RefusalError):
        read_rational(text)
