"""Text to words, and words to stems. `js/search/lexicon.js` does the same in the browser."""

import re
import unicodedata
from collections import defaultdict
from itertools import chain

import Stemmer
from babel import Locale

from rulebook.core.text import base_language

# Chinese and Japanese have no spaces, so each of their characters is a word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
WORD = re.compile(f"[{UNSPACED}]|[^ {UNSPACED}]+")
# The marks that writers leave out. Those of other scripts, such as Devanagari's, are letters.
ACCENT = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")


def algorithm_for(lang: str) -> str | None:
    """Snowball names a stemmer for its language, in English: `norwegian`, for `nb`."""
    name = Locale("en").languages.get(base_language(lang), "").lower().partition(" ")[0]
    return name if name in Stemmer.algorithms() else None


def words_of(text: str) -> list[str]:
    """In lower case, with their accents."""
    composed = unicodedata.normalize("NFC", text.lower()).strip(".,:;()")
    if composed.isalnum() and max(composed) < UNSPACED[0]:
        return [composed]
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in composed)
    return [each for each in WORD.findall("".join(kept)) if unaccented(each)]


def unaccented(word: str) -> str:
    return word if word.isascii() else ACCENT.sub("", unicodedata.normalize("NFKD", word))


class Vocabulary:
    """The words of a book. Each is known without its accents, since readers leave them out.

    Snowball needs the accents, so a word is stemmed as the book first spells it.
    """

    def __init__(self, lang: str) -> None:
        self.algorithm = algorithm_for(lang)
        self._stem = Stemmer.Stemmer(self.algorithm, 0).stemWord if self.algorithm else str
        self._stems: dict[str, str] = {}
        self._runs = _Runs(self)

    def stems(self, text: str) -> list[str]:
        return [*chain.from_iterable(map(self._runs.__getitem__, text.split()))]

    def stem(self, word: str) -> str:
        if (bare := unaccented(word)) not in self._stems:
            self._stems[bare] = unaccented(self._stem(word)) or bare
        return self._stems[bare]

    def by_stem(self) -> dict[str, list[str]]:
        words = defaultdict(list)
        for word, stem in sorted(self._stems.items()):
            words[stem].append(word)
        return words


class _Runs(dict[str, list[str]]):
    """The stems of each run of characters between spaces. A book repeats a few thousand runs."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._stem = vocabulary.stem

    def __missing__(self, run: str) -> list[str]:
        self[run] = stems = [*map(self._stem, words_of(run))]
        return stems
