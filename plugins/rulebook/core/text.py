"""Text in several languages, its marks, and how names are compared and sorted."""

import difflib
import re
import unicodedata
from collections.abc import Container, ItemsView, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from rulebook.core.findings import Place

# The letters that a language's dictionaries file on their own, in runs after the one they follow.
ALPHABETS = {
    **dict.fromkeys(("da", "nb", "nn", "no"), "zæøå"),
    **dict.fromkeys(("fi", "sv"), "zåäö"),
    **dict.fromkeys(("be", "bg", "ru"), "ий"),
    **dict.fromkeys(("bs", "hr", "sl"), "cčć dđ sš zž"),
    "cs": "cč rř sš zž",
    "hu": "oö uü",
    "pl": "aą cć eę lł nń oó sś zźż",
    "ro": "aăâ iî sș tț",
    "sk": "aä cč oô rř sš zž",
    "tr": "cç gğ oö sş uü",
    "uk": "гґ еє иіїй",
}
# Unicode does not split these into a letter and an accent.
PLAIN_LETTERS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i"}
NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
# Whatever a page might take for a reference, a figure or dice. No mark can do without its sign.
MARK = re.compile(
    r"§ ?(?:[0-9]+|[A-Z])(?:\.[0-9]+)*(?!\w)|\{=[^{}]+\}|\[[^\[\]]*\]\([a-z0-9-]+:[^()]*\)"
)
SIGNS = ("§", "=", "(")
SIGN = re.compile(r"§(?= ?[0-9A-Z])|(?<=\{)=|(?<=\])\((?!https?:)(?=[a-z0-9-]+:)")
ESCAPED_SIGN = re.compile(r"\{=([§=(])\}")


def base_language(lang: str) -> str:
    """`pt` for `pt-BR`."""
    return lang.partition("-")[0].lower()


def nearest_language(lang: str, known: Iterable[str]) -> str | None:
    """`lang` itself in any case, or it without its last parts, or another variety of it."""
    base = base_language(lang)
    kin = {each.lower(): each for each in known if base_language(each) == base}
    code = lang.lower()
    while code and code not in kin:
        code = code.rpartition("-")[0]
    return kin[code] if code else next(iter(kin.values()), None)


class Untranslated(str):
    """Words that stand in for a translation. They are in `lang`, and were written at `origin`.

    They are a plain `str` to any code that does not ask, and so is whatever is made from them.
    """

    lang: str
    origin: Place

    def __new__(cls, words: str, lang: str = "", origin: Place | None = None) -> "Untranslated":
        made = super().__new__(cls, words)
        made.lang, made.origin = lang, origin or Place("")
        return made


class Mixed(str):
    """Words in the reader's language with some that are `Untranslated`, as its `runs` tell."""

    runs: tuple[str, ...] = ()


def runs_of(words: str) -> tuple[str, ...]:
    """The stretches of `words` that are each in one language."""
    return words.runs if type(words) is Mixed else (words,)


def strung(pieces: Iterable[str], between: str = "") -> str:
    """As `between.join(pieces)`, but what is `Untranslated` among them stays so."""
    listed = list(pieces)
    words = between.join(listed)
    if BORROWED.isdisjoint(map(type, listed)):
        return words
    runs = [run for each in listed for run in (between, *runs_of(each))][1:]
    made = Mixed(words)
    made.runs = tuple(filter(None, runs))
    return made.runs[0] if len(made.runs) == 1 else made


BORROWED = frozenset((Untranslated, Mixed))


def marked_like(model: object, words: str) -> str:
    """`words`, which come from `model`, are `Untranslated` if it is."""
    if isinstance(model, Untranslated) and words:
        return Untranslated(words, model.lang, model.origin)
    return words


def foreign_language(words: object) -> str:
    """The language of `Untranslated` words. For any others it is empty."""
    return words.lang if isinstance(words, Untranslated) else ""


class Text(Mapping[str, str]):
    """One text by language. `places` says where each version was written, if in a file.

    `awaited` are the book's languages that it lacks. For one of those, `text[lang]` gives another
    version, so that no program stumbles on it; `get`, `in` and a loop see only what is written.
    """

    def __init__(
        self,
        versions: Mapping[str, str],
        places: Mapping[str, Place] | None = None,
        awaited: tuple[str, ...] = (),
    ) -> None:
        self._versions = dict(versions)
        self.places = dict(places or {})
        self.awaited = awaited

    def __getitem__(self, lang: str) -> str:
        return self.pick(lang) if lang in self.awaited else self._versions[lang]

    def __contains__(self, lang: object) -> bool:
        return lang in self._versions

    def get(self, lang: str, default: Any = None) -> Any:
        return self._versions.get(lang, default)

    def __iter__(self) -> Iterator[str]:
        return iter(self._versions)

    def __len__(self) -> int:
        return len(self._versions)

    def items(self) -> ItemsView[str, str]:
        return self._versions.items()

    def __hash__(self) -> int:
        return hash(frozenset(self._versions.items()))

    def __repr__(self) -> str:
        return f"Text({self._versions!r})"

    def pick(self, lang: str) -> str:
        """The version in `lang` or in its nearest kin; failing that, in English, or the first.

        For a language that it awaits, that version is `Untranslated`.
        """
        if own := self._versions.get(lang):
            return own
        other = self.language_for(lang)
        words = self._versions.get(other, "")
        return Untranslated(words, other, self.places.get(other)) if lang in self.awaited else words

    def language_for(self, lang: str) -> str:
        """The language of the version that `pick` gives."""
        if self._versions.get(lang):
            return lang
        written = [each for each, version in self._versions.items() if version]
        found = nearest_language(lang, written) or nearest_language("en", written)
        return found or next(iter(written), lang)


def escaped(typed: str, kept: Container[str] = ()) -> str:
    """What a file must say for a page to show `typed`. The marks in `kept` go on working.

    A sign is written as a figure, such as `{=§}`, so a backslash is never special.
    """
    live = [range(*each.span()) for each in MARK.finditer(typed) if each[0] in kept]
    return SIGN.sub(
        lambda sign: sign[0] if any(sign.start() in it for it in live) else f"{{={sign[0]}}}", typed
    )


def unescaped(written: str) -> str:
    return ESCAPED_SIGN.sub(r"\1", written)


def live_marks(written: str) -> list[str]:
    """Its references, figures and dice."""
    found = MARK.findall(written)
    return [each for each in found if SIGN.search(each) and not ESCAPED_SIGN.fullmatch(each)]


def fold(text: str) -> str:
    """Drop accents and case."""
    if text.isascii():
        return text.lower()
    return NOT_ASCII.sub(lambda found: _unaccented(found[0]), text.casefold())


@lru_cache(maxsize=4096)
def _unaccented(letters: str) -> str:
    decomposed = unicodedata.normalize("NFKD", letters)
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def slug(text: str) -> str:
    """A lower-case ASCII id. Signs are spelt out, so that `+1` and `-1` differ."""
    signed = re.sub(r"(?<!\w)[-−](?=\d)", " minus ", re.sub(r"\+(?=\d)", " plus ", text))
    return "-".join(re.findall(r"[a-z0-9]+", re.sub(r"['’]", "", fold(signed))))


def sort_key(text: str, lang: str = "") -> tuple[str, str]:
    """Dictionary order. Opening punctuation is ignored, and so are accents, except on ñ and on
    the letters of the language's own alphabet."""
    letters = text.casefold()
    if not letters.isascii():
        letters = fold(unicodedata.normalize("NFC", letters).translate(_sorted_as(lang)))
    return re.sub(r"^[\W_]+", "", letters), text


def initial(text: str, lang: str = "") -> str:
    """The capital that an index files `text` under, or `#`."""
    key = sort_key(text, lang)[0]
    own = (letter for letter, place in _own_letters(lang).items() if key.startswith(place))
    return unicodedata.normalize("NFC", next(own, key[0])).upper() if key[:1].isalpha() else "#"


@cache
def _own_letters(lang: str) -> dict[str, str]:
    """Each stands as the letter that it follows, and a character that sorts after any letter."""
    runs = ("nñ", *ALPHABETS.get(base_language(lang), "").split())
    return {each: run[0] + chr(0x10FF00 + n) for run in runs for n, each in enumerate(run[1:])}


@cache
def _sorted_as(lang: str) -> dict[int, str]:
    return str.maketrans(PLAIN_LETTERS | _own_letters(lang))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    by_folded = {fold(each): each for each in known}
    matches = difflib.get_close_matches(fold(word), by_folded, n=1, cutoff=0.75)
    return by_folded[matches[0]] if matches else None
