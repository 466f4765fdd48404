"""What a reader calls a declared roll's inputs and outcomes, and the outcomes' colours."""

from collections import Counter

from rulebook.core.text import Text
from rulebook.core.wording import Phrase, phrase
from rulebook.kit.engine.rolls.declaration import DeclaredRoll, Situation

# Nothing says which outcome is the good one, so the colours that suggest bad luck come last.
COLOURS = ("critical", "cost", "success", "failure", "fumble", "blue", "red")


def input_label(roll: DeclaredRoll, key: str) -> Text | str:
    return roll.inputs[key].name or key[0].upper() + key[1:].replace("_", " ").replace("-", " ")


def situation_label(roll: DeclaredRoll, situation: Situation) -> list[Phrase]:
    return [
        phrase("rolls.setting", name=input_label(roll, key), value=value)
        for key, value in situation.items()
    ]


def outcome_labels(roll: DeclaredRoll) -> dict[str, Text]:
    """By id. A name that two outcomes share is followed by the id."""
    uses = Counter(version for each in roll.outcomes for version in each.name.items())
    return {
        each.id: Text(
            {
                lang: name if uses[lang, name] == 1 else f"{name} ({each.id})"
                for lang, name in each.name.items()
            }
        )
        for each in roll.outcomes
    }


def outcome_colours(roll: DeclaredRoll) -> dict[str, str]:
    """By id: its own `colour`, or the next that no other outcome has asked for."""
    free = [it for it in COLOURS if all(each.colour != it for each in roll.outcomes)]
    plain = [each.id for each in roll.outcomes if not each.colour]
    return {
        each.id: str(each.colour or free[plain.index(each.id) % len(free)])
        for each in roll.outcomes
    }
