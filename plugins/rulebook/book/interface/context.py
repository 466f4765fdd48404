"""What a page, a directive or a figure is given: one game, in one language."""

import inspect
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, Protocol, TypeVar

from rulebook.book.content import Content
from rulebook.book.document import Blocks, Inline, Inlines, Paragraph, Ref, plain
from rulebook.book.interface.deferred import Deferred
from rulebook.book.interface.entry_points import game_entry_points
from rulebook.book.interface.references import expand
from rulebook.book.settings import BOOK
from rulebook.core.findings import Finding, Place, RefusalError
from rulebook.core.text import SIGNS, Text, foreign_language, marked_like
from rulebook.core.wording import percent, signed
from rulebook.source.scalars import spelling, spellings
from rulebook.source.shelf import YAML_SUFFIXES, Dataset, Shelf, UnavailableError

T = TypeVar("T")


def rules_of(game: str) -> Dataset[object]:
    """A game's rule files as trees of text, for figures to quote."""
    return Dataset(f"{game}/rules/*.yml", object)


class Vocabulary(Protocol):
    """As much of a `Part` as prose can call on."""

    @property
    def directives(self) -> Mapping[str, Callable[..., object]]: ...

    @property
    def figures(self) -> Mapping[str, Callable[..., object]]: ...

    @property
    def in_menu(self) -> Callable[["Context"], Iterable[str]] | None: ...


@dataclass
class Context:
    game: str
    lang: str
    shelf: Shelf
    parts: tuple[Vocabulary, ...]
    findings: list[Finding] = field(default_factory=list)
    # Set once a step has been skipped: what it would have defined must not be called dead.
    incomplete: bool = False
    _deferred: dict[object, Deferred] = field(default_factory=dict, repr=False)
    content: Content = field(default_factory=Content, repr=False)
    _made: dict[object, Any] = field(default_factory=dict, init=False, repr=False)
    # The paths that links and images have given, by file, to be followed when every page is known.
    paths: dict[str, list[str]] = field(default_factory=dict, repr=False)

    def say(self, key: str, /, **params: object) -> str:
        """A phrase from a `words/` file."""
        return self.shelf.words.filled(key, params, self.lang)

    def name(self, value: object) -> str:
        """A text, an enum member, a phrase or a number, as plain words."""
        return self.shelf.words.say(value, self.lang)

    def percent(self, chance: Fraction, places: int = 1) -> str:
        return percent(chance, self.lang, places)

    def ref(self, kind: str, key: str, *children: Inline, optional: bool = False) -> Ref:
        return self.once(_ref, kind, key, children, optional)

    def once(self, make: Callable[..., T], *arguments: Hashable) -> T:
        """`make(context, *arguments)`, made once for all the pages that ask with equal arguments.

        An output, in turn, draws only once a node that many pages share.
        """
        key = make, arguments
        if (made := self._made.get(key)) is None:
            made = self._made[key] = make(self, *arguments)
        return made

    def deferred(self, configure: Callable[["Context"], Mapping[str, Any]]) -> Deferred:
        """A large configuration, made at most once however many pages show its tool."""
        return self._deferred.setdefault(configure, Deferred(lambda: configure(self)))

    def leaves_out(self, game: str) -> bool:
        """Whether `game` exists but is not in this book, so that a link into it is plain text."""
        listed = (book.games for book in self.shelf.values(BOOK).values())
        return game in game_entry_points() and all(game not in games for games in listed)

    def declares(self, game: str, kind: str) -> bool:
        """Whether `game` has a catalogue of that kind."""
        return any(f"data/{game}/catalogues/{kind}{it}" in self._files for it in YAML_SUFFIXES)

    def text(self, text: Text | str, place: Place | None = None) -> Inlines:
        """A data file's text, with its references and figures."""
        if isinstance(text, Text):
            place = text.places.get(text.language_for(self.lang), place)
        words = self.name(text)
        borrowed = foreign_language(words)
        # A borrowed text's figures are worded in its own language, to agree with its sentences.
        scope = self.once(_speaking, borrowed) if borrowed else self
        parts = expand(words, scope, lambda mark: self.shelf.find(mark, place))
        return tuple(_marked(each, words) for each in parts) if borrowed else parts

    def summary(self, text: Text | None) -> str:
        """The same without links, on one line."""
        return marked_like(self.name(text), " ".join(plain(self.text(text or "")).split()))

    def paragraphs(self, text: Text | None) -> Blocks:
        """The same, split at its blank lines, which YAML's folded style leaves as line ends."""
        if text is None:
            return ()
        words, place = self.name(text), text.places.get(text.language_for(self.lang))
        lines = filter(str.strip, words.split("\n"))
        return tuple(Paragraph(self.text(marked_like(words, line), place)) for line in lines)

    def figure(self, call: str, place: Place | None) -> str:
        """The words for `{=call}`."""
        if call in SIGNS:
            return call
        name, *arguments = call.split() or [""]
        figures = self._figures
        # A figure defines nothing, so skipping one leaves the game complete.
        with self.reporting(place), suppress(UnavailableError):
            key = name.removeprefix("+")
            if key in figures:
                value = self._call(figures[key], key, arguments)
            else:
                value = self._rule(" ".join([key, *arguments]), figures)
            if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,30}", value):
                value = int(value)
            return signed(value) if key != name and isinstance(value, int) else self.name(value)
        return f"{{={call}}}"

    def directive(self, name: str, arguments: list[str], place: Place) -> Blocks:
        """The blocks for `::name arguments`."""
        known = {key: each for part in self.parts for key, each in part.directives.items()}
        with self.reporting(place):
            if name not in known:
                raise RefusalError(
                    "unknown-directive", name=name, fix=self.shelf.hints.suggest(name, known)
                )
            return tuple(self._call(known[name], f"::{name}", arguments))
        return ()

    @contextmanager
    def reporting(self, place: Place | None) -> Iterator[None]:
        """Turn a step's refusal into a finding, and skip a step whose data is broken."""
        try:
            yield
        except RefusalError as refusal:
            self.findings.append(refusal.problem.at(place or Place(f"data/{self.game}")))
        except UnavailableError:
            self.incomplete = True

    def _call(self, function: Callable[..., Any], name: str, arguments: list[str]) -> Any:
        if not _takes(function, 1 + len(arguments)):
            usage = [
                each.name.upper() if each.default is each.empty else f"[{each.name.upper()}]"
                for each in list(inspect.signature(function).parameters.values())[1:]
                if each.kind is not each.KEYWORD_ONLY
            ]
            raise RefusalError("bad-arguments", name=name, usage=" ".join([name, *usage]))
        return function(self, *arguments)

    def _rule(self, path: str, figures: Iterable[str]) -> str:
        if path in self._rules:
            return self._rules[path]
        if path.partition(".")[0] in self.shelf.broken:
            raise UnavailableError
        for written, value in self._rules.items():
            if self._spells(written, path):
                return value
        fix = self.shelf.hints.suggest(path, [*self._rules, *figures])
        raise RefusalError("unknown-figure", name=path, fix=fix)

    def _spells(self, written: str, path: str) -> bool:
        """A rule file may give a field in any case or language, like any other file."""
        steps, names = written.split("."), path.split(".")
        return len(steps) == len(names) and all(
            spelling(step) in (spelling(name), *spellings(f"field.{name}", self.shelf.words))
            for step, name in zip(steps, names, strict=True)
        )

    @cached_property
    def _files(self) -> frozenset[str]:
        return frozenset(file for file in self.shelf.files if "/catalogues/" in file)

    @cached_property
    def _figures(self) -> dict[str, Callable[..., object]]:
        return {key: each for part in self.parts for key, each in part.figures.items()}

    @cached_property
    def _rules(self) -> dict[str, str]:
        return dict(_leaves(self.shelf.values(rules_of(self.game)), ""))


@lru_cache(maxsize=512)
def _takes(function: Callable[..., Any], arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*range(arguments))
    except TypeError:
        return False
    return True


def _ref(context: Context, kind: str, key: str, children: Inlines, optional: bool) -> Ref:
    return Ref(context.game, kind, key, children, optional=optional)


def _speaking(context: Context, lang: str) -> Context:
    return replace(context, lang=lang)


def _marked(node: Inline, model: str) -> Inline:
    if isinstance(node, Ref):
        return replace(node, children=tuple(_marked(each, model) for each in node.children))
    return marked_like(model, node) if isinstance(node, str) else node


def _leaves(tree: object, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(tree, Mapping | tuple):
        for key, branch in tree.items() if isinstance(tree, Mapping) else enumerate(tree):
            yield from _leaves(branch, f"{path}{key}.")
    else:
        yield path.removesuffix("."), str(tree)
