"""The closed list of skills (2.3), and the catalogue of Signatures that it links to (9.2)."""

from collections.abc import Iterator

from rulebook.api import (
    Block,
    Context,
    Entry,
    Heading,
    Mark,
    Place,
    Shelf,
    Table,
    choose,
    joined,
    row,
)
from rulebook.games.nogum.data import SKILLS
from rulebook.games.nogum.engine.characters.skills import Discipline, Domain, Sphere
from rulebook.kit.blocks import table_head


def spheres_in_order(shelf: Shelf) -> list[Entry[Sphere]]:
    return sorted(shelf.all(SKILLS).values(), key=lambda entry: entry.value.order)


def skills_directive(context: Context, form: str = "full") -> Iterator[Block]:
    return choose(form, {"full": _full_list, "brief": _brief_list})(context)


def signatures_directive(context: Context) -> Iterator[Block]:
    """Defines every `skill:ID` target, so a game may show it only once."""
    # The links to a broken file's skills would each be reported as dead, burying the cause.
    if context.shelf.has_broken(SKILLS):
        context.incomplete = True
    for entry in spheres_in_order(context.shelf):
        yield from _entry(context, 2, entry.id, entry.value, entry.place())
        for d, domain in enumerate(entry.value.domains):
            yield from _entry(context, 3, domain.id, domain, entry.place("domains", d, "id"))
            for n, discipline in enumerate(domain.disciplines):
                place = entry.place("domains", d, "disciplines", n, "id")
                yield from _entry(context, 4, discipline.id, discipline, place)
                yield from _signatures(context, discipline)


def _entry(
    context: Context, level: int, key: str, skill: Sphere | Domain | Discipline, place: Place
) -> Iterator[Block]:
    mark = Mark("skill", key, context.summary(skill.covers), place=place)
    yield Heading(level, (context.name(skill.name),), f"skill-{key}", marks=(mark,), place=place)
    yield from context.paragraphs(skill.covers)


def _signatures(context: Context, discipline: Discipline) -> Iterator[Block]:
    if discipline.signatures:
        yield Table(
            table_head(context, "nogum.skills", "signature", "covers"),
            tuple(
                row(context.name(each.name), context.text(each.covers))
                for each in discipline.signatures
            ),
        )


def _full_list(context: Context) -> Iterator[Block]:
    head = table_head(context, "nogum.skills", "discipline", "covers")
    for entry in spheres_in_order(context.shelf):
        for domain in entry.value.domains:
            caption = context.say(
                "nogum.skills.column" if domain.covers else "nogum.skills.column.bare",
                sphere=entry.value.name,
                domain=domain.name,
                covers=context.summary(domain.covers),
            )
            rows = tuple(
                row(context.ref("skill", each.id), context.text(each.covers))
                for each in domain.disciplines
            )
            yield Table(head, rows, caption)


def _brief_list(context: Context) -> Iterator[Block]:
    yield Table(
        table_head(context, "nogum.skills", "sphere", "domain", "disciplines"),
        tuple(
            row(
                context.ref("skill", entry.id),
                context.ref("skill", domain.id),
                joined(context.ref("skill", each.id) for each in domain.disciplines),
            )
            for entry in spheres_in_order(context.shelf)
            for domain in entry.value.domains
        ),
    )
