"""A game's rule files, for its formulas."""

from collections.abc import Iterable, Mapping

from rulebook.book.interface.context import rules_of
from rulebook.kit.engine.formulas import read_formula
from rulebook.kit.engine.formulas.rule_values import rule_values
from rulebook.kit.engine.formulas.types import key_for
from rulebook.source.shelf import Shelf, UnavailableError


def rule_trees(shelf: Shelf, game: str) -> dict[str, object]:
    """Each file as a tree of text, by its id. This is what a tool's config carries.

    If one of them is broken, no formula can be judged: that raises `UnavailableError`.
    """
    if shelf.has_broken(rules_of(game)):
        raise UnavailableError
    return shelf.values(rules_of(game))


def rules_for_formulas(shelf: Shelf, game: str) -> Mapping[str, object]:
    """The names that the rule files give to a formula. `type_of(...).fields` has their types."""
    values: Mapping[str, object] = rule_values(rule_trees(shelf, game))
    return values


def rules_used(trees: Mapping[str, object], formulas: Iterable[str]) -> dict[str, object]:
    """Only the files that some formula names."""
    used = {key_for(name, trees) for each in formulas for name in read_formula(each).names}
    return {key: tree for key, tree in trees.items() if key in used}
