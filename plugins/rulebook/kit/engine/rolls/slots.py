"""A declared roll's notation, in which each `{slot}` holds an input or a formula over them."""

import re
from collections.abc import Mapping

from rulebook.core.findings import RefusalError
from rulebook.core.notation import Notation, parse_notation
from rulebook.kit.engine.dice.cost import Budget
from rulebook.kit.engine.formulas import NUMBER
from rulebook.kit.engine.formulas.operations import number
from rulebook.kit.engine.rolls.declaration import DeclaredRoll, Situation
from rulebook.kit.engine.rolls.formula_use import FormulaUse

SLOT = re.compile(r"\{([^{}]*)\}")
# `2d6{stat}` would read as `2d61`.
RUNS_ON = re.compile(r"[0-9}]\{|\}[0-9]")
SIGN_BEFORE = re.compile(r"(?:^|[-+−–=≥≤])\s*$")
DIE_AFTER = re.compile(r"\s*d", re.IGNORECASE)


def stands_alone(slot: re.Match[str]) -> bool:
    """Whether it is a term or a target, rather than a number of dice or of sides."""
    before, after = slot.string[: slot.start()], slot.string[slot.end() :]
    return bool(SIGN_BEFORE.search(before)) and not DIE_AFTER.match(after)


def explodes(roll: DeclaredRoll) -> bool:
    return "!" in SLOT.sub("", roll.roll)


class SlottedNotation:
    """Raises `RefusalError` for a slot that could never be filled."""

    def __init__(self, roll: DeclaredRoll, rules: Mapping[str, object]) -> None:
        self._text = roll.roll
        written = SLOT.findall(self._text)
        unpaired = set("{}") & set(SLOT.sub("", self._text))
        if unpaired or RUNS_ON.search(self._text) or not all(map(str.strip, written)):
            raise RefusalError("roll-slot", text=self._text)
        self.slots = {each: FormulaUse(each, NUMBER, roll.inputs, rules) for each in written}

    def filled(self, situation: Situation, budget: Budget) -> Notation:
        """Without any `+0`."""

        def fill(slot: re.Match[str]) -> str:
            value = number(self.slots[slot[1]].value(situation, budget))
            if not isinstance(value, int):
                raise RefusalError("roll-slot-fraction", text=slot[0], value=value)
            if value < 0 and not stands_alone(slot):
                raise RefusalError("roll-slot-negative", text=slot[0], value=value)
            return str(value)

        terms = parse_notation(SLOT.sub(fill, self._text), short_pools=bool(self.slots)).terms
        return Notation(tuple(each for each in terms if each != 0) or (0,))
