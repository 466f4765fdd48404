"""Which files a word such as `item` or `objeto` means."""

from typing import Any

from rulebook.book.assembly import parts_of
from rulebook.book.workspace import Workspace
from rulebook.core.findings import RefusalError
from rulebook.core.wording import phrase, suggestion
from rulebook.kit.catalogue.declared.shelving import catalogues_of
from rulebook.source.scalars import spelling, spellings
from rulebook.source.shelf import Dataset

# The kinds that have no `former_ids`, each with the phrase that says what to do instead.
FIXED = {
    **dict.fromkeys(("card", "mode", "module", "setting", "skill"), "rename.fixed.saved"),
    **dict.fromkeys(("page", "catalogue", "rules", "supplement"), "rename.fixed.file"),
    **dict.fromkeys(("term", "ruling"), "rename.fixed.listed"),
}


def datasets_called(workspace: Workspace, word: str, game: str | None) -> list[Dataset[Any]]:
    """One for each game that has the kind. If none has, that is a refusal."""
    every = [
        dataset
        for name in ([game] if game else workspace.settings.games)
        for part in parts_of(name, workspace.game(name))
        for dataset in part.datasets
        if "*" in dataset.pattern and dataset.keeps_former_ids and workspace.shelf.has(dataset)
    ]
    if found := [each for each in every if spelling(word) in _names(workspace, each)]:
        return found
    for kind, key in FIXED.items():
        if spelling(word) in spellings(f"rename.kind.{kind}", workspace.words):
            raise RefusalError("cannot-rename", name=word, fix=phrase(key))
    known = list(dict.fromkeys(_shown(workspace, each) for each in every))
    raise RefusalError("unknown-rename-kind", name=word, fix=suggestion(word, known))


def _names(workspace: Workspace, dataset: Dataset[Any]) -> list[str]:
    kind = dataset.noun
    names = [spelling(kind), spelling(dataset.folder)]
    if declared := catalogues_of(workspace.shelf, dataset.game).get(kind):
        return [*names, *map(spelling, declared.title.values())]
    return [*names, *spellings(f"rename.kind.{kind}", workspace.words)]


def _shown(workspace: Workspace, dataset: Dataset[Any]) -> str:
    kind = dataset.noun
    name = workspace.words.texts.get(f"rename.kind.{kind}")
    is_declared = kind in catalogues_of(workspace.shelf, dataset.game)
    return name.pick(workspace.lang) if name and not is_declared else kind
