"""Which of a book's words are in another language, so that a screen reader can change voice."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rulebook.book.document import Image, nodes_of
from rulebook.book.model import Book
from rulebook.core.text import Mixed, Text, base_language, foreign_language
from rulebook.outputs.html import tag, text

# Within a page, fewer shared words than this are a name, a title or a formula.
FEWEST_WORDS = 4
WORD = re.compile(r"(?<![\w./@-])[^\W\d_]{2,}(?![\w/@-]|[.:][\w/])")


@dataclass(frozen=True)
class ForeignText:
    """The language of what is not in the book's own.

    `passages` count wherever they stand, and `runs` only as a whole run of a page's text.
    `phrases` has the keys of the `Binding.words` that the book's language lacks.
    """

    passages: Mapping[str, str] = field(default_factory=dict)
    runs: Mapping[str, str] = field(default_factory=dict)
    phrases: Mapping[str, str] = field(default_factory=dict)

    def marked(self, words: str) -> str:
        """As XHTML."""
        if isinstance(words, Mixed):
            return "".join(map(self.marked, words.runs))
        if known := foreign_language(words):
            return in_language(text(words), known)
        if self.runs and (lang := self.runs.get(_bare(words))):
            return in_language(text(words), lang)
        if not self.passages:
            return text(words)
        return "".join(
            in_language(text(part), self.passages[part]) if n % 2 else text(part)
            for n, part in enumerate(self._passage.split(words))
        )

    def said(self, words: Mapping[str, str], key: str) -> str:
        """A phrase, as XHTML."""
        return in_language(text(words[key]), self.phrases.get(key, ""))

    @cached_property
    def _passage(self) -> re.Pattern[str]:
        longest_first = sorted(self.passages, key=len, reverse=True)
        return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)")


NOTHING_FOREIGN = ForeignText()


def in_language(markup: str, lang: str) -> str:
    return tag("span", markup, lang=lang, xml_lang=lang) if lang else markup


def foreign_text(book: Book, game: str, lang: str) -> ForeignText:
    """A text that several languages share is in the one whose pages use its words the most.

    If their pages do not tell, it is in the first of them.
    """
    pages = {each: _Pages(book, game, each) for each in book.settings.languages}

    def foreign(texts: Mapping[str, Collection[str]], fewest: int) -> Iterator[tuple[str, str]]:
        for each in sorted(texts[lang]):
            sharing = [other for other in pages if each in texts[other]]
            if len(sharing) > 1 and len(words := _common_words(each)) >= fewest:
                source = _likeliest(words, {other: pages[other].counts for other in sharing})
                if base_language(source) != base_language(lang):
                    yield each, source

    def shows_its_language(credit: str) -> bool:
        """A picture's credit is copied as its maker wrote it, so no language is the likelier."""
        return any(each.counts[word] for word in _common_words(credit) for each in pages.values())

    stated = list(_stated(book, game))
    passages = {
        other: {it.pick(other) for it in stated} | set(filter(shows_its_language, each.credits))
        for other, each in pages.items()
    }
    runs = dict(foreign({other: pages[other].runs for other in pages}, FEWEST_WORDS))
    written_in = {
        key.partition(".")[2]: versions.language_for(lang)
        for key, versions in book.words.texts.items()
        if key.startswith(("print.", "callout."))
    }
    return ForeignText(
        dict(foreign(passages, 1)),
        {_bare(run): source for run, source in runs.items()},
        {key: it for key, it in written_in.items() if base_language(it) != base_language(lang)},
    )


class _Pages:
    """A game's text in one language."""

    def __init__(self, book: Book, game: str, lang: str) -> None:
        blocks = (page.blocks for page in book.editions[lang].pages if page.game == game)
        nodes = nodes_of({str, Image}, blocks)
        self.runs = {each for each in nodes if isinstance(each, str)}
        self.credits = {each.credit for each in nodes if isinstance(each, Image)}

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(WORD.findall(" ".join(self.runs)))


def _stated(book: Book, game: str) -> Iterator[Text]:
    """The sentences of the title page. Titles are names, which keep the reader's voice."""
    texts = [book.settings.tagline, book.settings.notice]
    if game:
        own = book.volumes[game].settings
        texts += [own.summary, own.credit, own.tagline, own.notice]
    return filter(None, texts)


def _common_words(passage: str) -> list[str]:
    """Names, initials, figures and addresses belong to no language."""
    return [each for each in WORD.findall(passage) if not each[0].isupper()]


def _likeliest(words: Collection[str], counts: Mapping[str, Counter[str]]) -> str:
    def share(lang: str) -> float:
        return sum(counts[lang][it] / (1 + sum(of[it] for of in counts.values())) for it in words)

    return max(counts, key=share)


def _bare(run: str) -> str:
    """Print changes quotation marks, so they must not count."""
    return " ".join(re.findall(r"\w+", run))
