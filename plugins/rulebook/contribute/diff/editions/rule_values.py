"""The figures of a game's rule files that differ, under names that a player can read."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from rulebook.book.model import Book
from rulebook.core.findings import FieldPath
from rulebook.core.flattening import flatten
from rulebook.core.wording import Speaker, exact

# The name of a figure that no player meets.
UNTOLD = "-"
NOTHING = "—"


@dataclass(frozen=True)
class ValueChange:
    name: str
    before: str
    after: str


def rule_changes(old: Book, new: Book, game: str, lang: str) -> Iterator[ValueChange]:
    """A figure that only one edition has is told by the text that quotes it."""
    if game not in old.volumes or game not in new.volumes:
        return
    was, now = old.volumes[game].data, new.volumes[game].data
    names = _Names(new, game, lang)
    languages = {*old.settings.languages, *new.settings.languages}
    for file in now["rules"].by_id:
        # The game's own reading knows that two spellings are one value.
        readings = (key for key in (f"rules/{file}", "rules") if key in was and key in now)
        key = next((it for it in readings if file in was[it].by_id and file in now[it].by_id), "")
        if not key:
            continue
        before, after = (flatten(each[key].by_id[file].value) for each in (was, now))
        for path in (it for it in after if it in before and before[it] != after[it]):
            if path and path[-1] in languages:
                continue
            steps = [names.step(each) for each in (file, *_numbered(path))]
            values = names.value(before[path]), names.value(after[path])
            if UNTOLD not in steps and values[0] != values[1]:
                yield ValueChange(" · ".join(dict.fromkeys(steps)), *values)


def _numbered(path: FieldPath) -> Iterator[str]:
    return (str(step + 1) if isinstance(step, int) else step for step in path)


class _Names:
    def __init__(self, book: Book, game: str, lang: str) -> None:
        self._speaker = Speaker(book.words, lang)
        targets = book.editions[lang].links.targets
        self._titles: Mapping[str, str] = {
            key: target.title
            for (owner, kind, key), target in targets.items()
            if owner == game and kind not in ("page", "section", "rule", "ruling")
        }

    def step(self, key: str) -> str:
        """By a phrase, or as the game names what has that id, or else as its author wrote it."""
        own = key.replace("_", " ")
        name = self._phrase(f"rule-name.{key}") or self._titles.get(key.replace("_", "-"))
        return name or self._phrase(f"field.{key}") or own[:1].upper() + own[1:]

    def value(self, value: object) -> str:
        if isinstance(value, tuple):
            return ", ".join(map(self.value, value)) or NOTHING
        if isinstance(value, bool) or value in ("true", "false"):
            return self._speaker.say(f"changes.{str(value).lower()}")
        if type(value) is str and (title := self._titles.get(value)):
            return title
        if type(value) is str or isinstance(value, Fraction):
            with suppress(ValueError, ZeroDivisionError):
                if "e" not in str(value).lower():
                    return exact(Fraction(value), self._speaker.lang)
        return self._speaker.name(value)

    def _phrase(self, key: str) -> str:
        return self._speaker.say(key) if key in self._speaker.words.texts else ""
