"""The worked fight, replayed through the engine. The expected values were worked out on paper."""

from functools import partial

import pytest

from helpers.book_lookup import text_of
from helpers.commands import ROOT, edit, findings, write
from helpers.manual_examples import blocks_of
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.games.nogum.fights.replay import WORKED_FIGHTS, replay

# Each turn: the round, who acts, the attack's total, the defence's, and the damage.
ON_PAPER = [
    (1, "nuno", 5, None, 0),
    (1, "aldara", 9, 6, 0),
    (1, "bandit", 12, 8, 1),
    (1, "tall", None, None, None),
    (1, "short", 10, 2, 2),
    (1, "sancha", 8, 11, 1),
    (2, "nuno", 8, 5, 1),
    (2, "aldara", 6, 4, 2),
    (2, "bandit", 5, None, 0),
    (2, "tall", None, None, None),
    (2, "short", 6, 4, 1),
    (2, "sancha", 6, 3, 2),
    (3, "nuno", 3, None, 0),
    (3, "aldara", 10, 6, 0),
    (3, "bandit", None, None, None),
    (3, "tall", None, None, None),
]
[MANUAL] = (
    it for _, name, it in blocks_of(ROOT / "docs/games/nogum/fights.md") if "/fights/" in name
)


def test_the_worked_fight_comes_out_as_it_does_on_paper(shelf):
    worked = shelf.get(WORKED_FIGHTS, "ford").value
    told, found = replay(shelf, worked), []
    for turn in told.turns:
        done = turn.after.blow and turn.after.blow.exchange
        defence = done and done.mitigation and done.mitigation.total
        figures = (done and done.impact.total, defence, done and done.harm.damage)
        found.append((turn.before.round, worked.fighters[turn.before.actor].id, *figures))
    assert found == ON_PAPER
    end = told.turns[-1].after
    assert [each.bars[0].track.marked for each in end.sides] == [1, 0, 3, 2, 1, 3]
    assert end.beaten == (1,)


def test_the_page_shows_every_die_and_the_working(book, shelf):
    worked, text = shelf.get(WORKED_FIGHTS, "ford").value, text_of("nogum", book, "worked-fight")
    dice = [face for each in (*worked.fighters, *worked.turns) for face in each.dice]
    assert text.count(", blue ") == len(dice) // 2
    assert all(
        f"red {red}, blue {blue}" in text for red, blue in zip(dice[::2], dice[1::2], strict=True)
    )
    assert "6 − 1 = 5 (skill +2, wounds −3) Failure" in text
    assert "ranks lower: −1. Fixed soak: −1. Aldara has marked 1 of 9 boxes: Healthy." in text


@pytest.fixture
def change(small):
    """Edits the manual's fight, in a small book."""
    write(small / "data/nogum/cases/aldara.yml", "name: {es: Ada, en: Ada}\nskills: [vigour]\n")
    write(small / "data/nogum/foes/bandit.yml", "name: {es: Ban, en: Ban}\nsphere: physical\n")
    file = write(small / "data/nogum/fights/toll.yml", MANUAL)
    assert findings(small) == []
    return partial(edit, file)


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("[7, 2]", "[2, 7]", "out-of-turn", 6),
        ("[7, 2]", "[7]", "dice-count", 3),
        ("[6, 1, 2, 8]", "[6, 1]", "dice-count", 6),
        ("[6, 1, 2, 8]", "[6, 1, 2, 11]", "out-of-range", 6),
        ("[6, 1, 2, 8]", "[2, 1, 2, 8]", "no-defence", 6),
        (", defence: dodge", "", "which-defence", 6),
        ("target: rival", "target: hero", "not-an-enemy", 6),
        ("foe: bandit", "foe: bandito", "dead-reference", 4),
        ("[6, 1, 2, 8]", "[10, 1, 1, 8]", "fight-is-over", 7),
        ("dice: [6, 1, 2, 8], ", "", "dice-count", 6),
        ("leaves: true", "leaves: true, dice: [1, 2]", "no-dice", 7),
        ("id: rival", "id: hero", "repeated-fighter", 4),
        ("case: aldara", "case: aldara, foe: bandit", "case-or-foe", 3),
        ("foe: bandit", "case: aldara", "one-sided-fight", 3),
        ("who: hero,", "who: hero, leaves: true,", "attack-and-leave", 6),
    ],
)
def test_a_turn_that_the_rules_do_not_allow_is_refused(small, change, old, new, code, line):
    change(old, new)
    assert [(each["code"], each["line"]) for each in findings(small)] == [(code, line)]


def test_a_bonus_past_the_anchor_is_said_to_be_held(small, change):
    change("defence: dodge", "defence: dodge, modifier: 9")
    for lang in ("es", "en"):
        write(small / f"content/{lang}/nogum/toll.md", "# Toll\n\n::fight toll\n")
    text = text_of("nogum", assemble(Workspace(small)), "toll")
    assert "6 + 4 = 10 (skill +1, modifier +9, held to +4)" in text
