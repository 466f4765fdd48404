"""What the builder's scripts are told, in either game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from typing import Any

from rulebook.api import (
    Badge,
    Block,
    Context,
    Dataset,
    Page,
    Paragraph,
    Part,
    Table,
    Text,
    Tool,
    plain,
    sort_key,
    to_plain,
)
from rulebook.games.nogum.engine.characters.case import Key, Signature
from rulebook.games.nogum.engine.characters.creation import CharacterRules
from rulebook.games.nogum.engine.characters.skills import Pyramid
from rulebook.games.nogum.engine.tools.builder import Review
from rulebook.kit.sheets import Named, case_files
from rulebook.kit.tools import folded, in_every_language, page_of, tool_words, worded

Config = dict[str, Any]
WORD_GROUPS = ("case", "label", "step", "tally", "purchase", "adjustment", "dodge", "soak")


def builder_part(configure: Callable[[Context], Config]) -> Part:
    """The builder's page and `::builder`. A printed book points to the blank sheet."""

    def tool(context: Context) -> Tool:
        pointer = Paragraph((context.ref("page", "blank-sheet", optional=True),))
        return Tool(context.game, "builder", context.deferred(configure), (pointer,))

    def page(context: Context) -> Iterator[Page]:
        kept = Paragraph((context.say("nogum.builder-page.kept"),), "hint")
        yield page_of(context, "builder", tool(context), kept, words="nogum.builder-page")

    def directive(context: Context) -> Iterator[Block]:
        yield folded(context, tool(context), "nogum.builder-page.fold")

    return Part(pages=(page,), directives={"builder": directive})


def unnamed(context: Context) -> Text:
    """Stands in for a name until one is typed, so that a sheet is a sound file at every moment."""
    return in_every_language(context, "nogum.builder.unnamed")


def shared_config(
    context: Context,
    rules: CharacterRules,
    pyramid: Pyramid,
    files: Dataset[Any],
    blank: tuple[object, Review],
    fresh: Mapping[str, object],
    named: Named | None = None,
) -> Config:
    """`blank` comes with its review, so the form needs no Python until it is touched.

    `fresh` holds what each “Add” button adds. `named` is as in `case_files`.
    """
    name, first = unnamed(context), next(iter(pyramid.disciplines), "")
    cases = context.shelf.values(files)
    listed = sorted(cases.items(), key=lambda it: (it[1].order, sort_key(context.name(it[1].name))))
    return {
        "blank": to_plain(blank[0]),
        "review": worded(context, blank[1]),
        **case_files(context, listed, named),
        "ties": {"order": ["name"]},
        "ids": context.shelf.ids(files),
        "fresh": to_plain(
            {"text": name, "signature": Signature(first, name), "key": Key(first), **fresh}
        ),
        "spheres": [_sphere(context, pyramid, key) for key in pyramid.order],
        "figures": {**vars(rules.costs), "keys": rules.pot.keys, "grid": rules.pot.grid},
        "words": tool_words(context, "nogum.builder")
        | {key: said for group in WORD_GROUPS for key, said in word_group(context, group).items()},
    }


def word_group(context: Context, group: str, game: str = "nogum") -> dict[str, str]:
    found = tool_words(context, f"{game}.{group}")
    return {f"{group}.{key}": said for key, said in found.items()}


def _sphere(context: Context, pyramid: Pyramid, key: str) -> Config:
    domains = [
        {
            "id": domain.id,
            "name": context.name(domain.name),
            "disciplines": [
                {
                    "id": each.id,
                    "name": context.name(each.name),
                    "signatures": [context.name(it.name) for it in each.signatures],
                }
                for each in domain.disciplines
            ],
        }
        for domain in pyramid.spheres[key].domains
    ]
    return {"id": key, "name": context.name(pyramid.spheres[key].name), "domains": domains}


def options(context: Context, members: Iterable[Enum]) -> list[list[object]]:
    return [[each.value, context.name(each)] for each in members]


def named(context: Context, values: Mapping[str, Any]) -> list[list[str]]:
    return [[key, context.name(each.name)] for key, each in values.items()]


def listing(context: Context, item: Any, tags: Iterable[Badge], access: Badge, href: str) -> Config:
    """What the picker shows of an item. `href` is from the game's own page."""
    return {
        "tags": [[each.text, each.role] for each in tags],
        "access": access.text,
        "notes": context.summary(item.notes),
        "href": href,
    }


def table_text(table: Table) -> Config:
    rows = [[plain(cell) for cell in cells] for cells in table.rows]
    return {"head": [plain(cell) for cell in table.head], "rows": rows}


def lean(value: Any) -> Any:
    """A plain value without its empty fields, for dataclasses that have those as defaults."""
    if isinstance(value, dict):
        return {key: lean(each) for key, each in value.items() if each is not None and each != []}
    return [lean(each) for each in value] if isinstance(value, list) else value
