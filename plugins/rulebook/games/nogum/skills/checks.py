"""What the skills list must satisfy beyond its schema."""

from collections.abc import Iterator

from rulebook.api import Entry, Finding, Place, Shelf, fold, is_id, slug
from rulebook.games.nogum.engine.characters.skills import Discipline, Sphere
from rulebook.games.nogum.skills.listing import spheres_in_order


def check_skill_ids(shelf: Shelf) -> Iterator[Finding]:
    """Sheets and links name a skill by its id alone, so all three steps share one set of ids."""
    first: dict[str, Place] = {}
    for entry in spheres_in_order(shelf):
        for key, place in _ids(entry):
            if not is_id(key):
                yield Finding("bad-id", place, {"id": key, "good": slug(key)})
            if key in first:
                # Worded as the check of links words it, so that the two are reported as one.
                yield Finding("duplicate-id", place, {"id": f"skill:{key}", "other": first[key]})
            first.setdefault(key, place)


def check_signatures(shelf: Shelf) -> Iterator[Finding]:
    for entry in spheres_in_order(shelf):
        for d, domain in enumerate(entry.value.domains):
            for n, discipline in enumerate(domain.disciplines):
                for index in _repeats(discipline):
                    place = entry.place("domains", d, "disciplines", n, "signatures", index, "name")
                    params = {
                        "name": discipline.signatures[index].name,
                        "discipline": discipline.name,
                    }
                    yield Finding("signature-listed-twice", place, params)


def _ids(entry: Entry[Sphere]) -> Iterator[tuple[str, Place]]:
    yield entry.id, entry.place()
    for d, domain in enumerate(entry.value.domains):
        yield domain.id, entry.place("domains", d, "id")
        for n, discipline in enumerate(domain.disciplines):
            yield discipline.id, entry.place("domains", d, "disciplines", n, "id")


def _repeats(discipline: Discipline) -> Iterator[int]:
    """The Signatures that share a name, in any language, with an earlier one."""
    seen: set[tuple[str, str]] = set()
    for index, signature in enumerate(discipline.signatures):
        names = {(lang, fold(name)) for lang, name in signature.name.items()}
        if names & seen:
            yield index
        seen |= names
