"""What `diff` says of declared rolls: the odds that have moved."""

from collections.abc import Iterator, Mapping
from functools import partial

from rulebook.book.interface.changes import Change, Odds, moved_odds, paired
from rulebook.core.text import Text
from rulebook.core.wording import phrase
from rulebook.kit.dice.roll_files import odds_of, rolls_of
from rulebook.kit.dice.roll_labels import outcome_labels, situation_label
from rulebook.kit.engine.rolls.declaration import DeclaredRoll, Situation
from rulebook.source.shelf import Shelf

MOST_LISTED = 12


def roll_changes(game: str, old: Shelf, new: Shelf) -> Iterator[Change]:
    for before, after in paired(old, new, rolls_of(game)):
        if before and after:
            odds = partial(_odds, game, {old: before.value, new: after.value}, after.value)
            moved = list(moved_odds(odds)(old, new))
            yield from moved[:MOST_LISTED]
            if more := len(moved[MOST_LISTED:]):
                rest = phrase("rolls.more", name=after.value.name, count=more)
                yield Change("odds", rest, is_effect=True)


def _odds(
    game: str, versions: Mapping[Shelf, DeclaredRoll], latest: DeclaredRoll, shelf: Shelf
) -> Odds:
    """One version's odds, in the latest one's situations and words, so that the two pair up.

    An input that only one version has stays at its usual value.
    """
    roll = versions[shelf]
    labels: dict[str, Text] = outcome_labels(roll) | outcome_labels(latest)
    shared = [key for key in latest.inputs if all(key in it.inputs for it in versions.values())]
    for situation in roll.situations():
        given: Situation = {key: situation[key] for key in shared}
        if situation == roll.situation(given):
            settings = situation_label(latest, given)
            name = phrase(
                "rolls.with" if given else "rolls.alone", name=latest.name, settings=settings
            )
            by_id = odds_of(shelf, game, roll, given)
            yield name, {labels[key]: chance for key, chance in by_id.items()}
