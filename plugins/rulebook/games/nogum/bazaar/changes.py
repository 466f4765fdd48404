"""What a branch does to the Bazaar."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulebook.api import Change, Entry, Phrase, Shelf, field_changes, paired, phrase
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.games.nogum.engine.bazaar.pricing import Quote, quote
from rulebook.games.nogum.engine.bazaar.working import price_phrase, working

TOPICS = ("added", "removed", "renamed", "repriced", "exceptions", "lifted", "edited")


@dataclass(frozen=True)
class Version:
    """An item on one side of the comparison, with that side's rates."""

    entry: Entry[Item]
    tally: Quote
    setting: object

    @classmethod
    def of(cls, entry: Entry[Item], shelf: Shelf) -> "Version":
        setting = shelf.all(SETTINGS).get(entry.folder)
        name = setting.value.name if setting else entry.folder
        return cls(entry, quote(entry.value, shelf.one(RATES)), name)

    @property
    def price(self) -> Phrase:
        """The rules' price, whatever the file says, unless an exception keeps a printed one."""
        item = self.entry.value
        return price_phrase(item.price if item.exception and item.price else self.tally.total)

    def working(self) -> list[Phrase]:
        item, lines = self.entry.value, working(self.tally)
        if item.price and item.price != self.tally.total:
            lines.append(phrase("nogum.working.declared", price=price_phrase(item.price)))
        return lines

    def change(self, topic: str, *details: object, **params: object) -> Change:
        params |= {"name": self.entry.value.name, "id": self.entry.id, "setting": self.setting}
        summary = phrase(f"diff.items-{topic}.line", price=self.price, **params)
        return Change(f"items-{topic}", summary, details, (self.entry.file,))


def item_changes(old: Shelf, new: Shelf) -> list[Change]:
    changes: list[Change] = []
    for before, after in paired(old, new, ITEMS):
        if before and after:
            changes += _revisions(Version.of(before, old), Version.of(after, new))
        elif before:
            changes.append(Version.of(before, old).change("removed"))
        elif after:
            now = Version.of(after, new)
            # A file that could not be read before has been mended, not added.
            if after.file not in old.files:
                changes += [now.change("added", *now.working()), *_exception(now)]
    return sorted(changes, key=lambda each: TOPICS.index(each.topic.removeprefix("items-")))


def _revisions(was: Version, now: Version) -> Iterator[Change]:
    """Each field that differs is told once: `before` catches up as its changes are reported."""
    before, after = was.entry.value, now.entry.value
    if was.entry.file != now.entry.file:
        yield now.change("renamed", before=_path(was), after=_path(now))
        before = replace(before, former_ids=after.former_ids)
    if bool(before.exception) != bool(after.exception):
        yield from _exception(now) if after.exception else [now.change("lifted")]
        before = replace(before, exception=after.exception)
    if was.price != now.price or was.tally.total != now.tally.total:
        fields = field_changes(replace(before, price=after.price), after)
        yield now.change("repriced", *fields, *now.working(), before=was.price)
    elif fields := field_changes(before, after):
        yield now.change("edited", *fields)


def _path(version: Version) -> str:
    return f"{version.entry.folder}/{version.entry.id}"


def _exception(now: Version) -> Iterator[Change]:
    if exception := now.entry.value.exception:
        yield now.change("exceptions", exception.reason, derived=price_phrase(now.tally.total))
