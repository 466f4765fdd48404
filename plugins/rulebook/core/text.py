"""Text in several languages, and how names are compared and sorted."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from rulebook.core.findings import Place


class Text(Mapping[str, str]):
    """One text by language. `places` says where each version was written, if in a file."""

    def __init__(
        self, versions: Mapping[str, str], places: Mapping[str, Place] | None = None
    ) -> None:
        self._versions = dict(versions)
        self.places = dict(places or {})

    def __getitem__(self, lang: str) -> str:
        return self._versions[lang]

    def __iter__(self) -> Iterator[str]:
        return iter(self._versions)

    def __len__(self) -> int:
        return len(self._versions)

    def __hash__(self) -> int:
        return hash(frozenset(self._versions.items()))

    def __repr__(self) -> str:
        return f"Text({self._versions!r})"

    def pick(self, lang: str) -> str:
        """The version in `lang`; failing that, the English one or the first."""
        versions = self._versions
        return versions.get(lang) or versions.get("en") or next(iter(versions.values()), "")


def fold(text: str) -> str:
    """Drop accents and case."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def slug(text: str) -> str:
    """A lower-case ASCII id. Signs are spelt out, so that `+1` and `-1` differ."""
    signed = re.sub(r"(?<!\w)[-−](?=\d)", " minus ", re.sub(r"\+(?=\d)", " plus ", text))
    return "-".join(re.findall(r"[a-z0-9]+", re.sub(r"['’]", "", fold(signed))))


def sort_key(text: str) -> tuple[str, str]:
    """Dictionary order: accents and opening punctuation are ignored, and ñ follows n."""
    folded = fold(text.casefold().replace("ñ", "n\x7f"))
    return re.sub(r"^[\W_]+", "", folded), text


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    by_folded = {fold(each): each for each in known}
    matches = difflib.get_close_matches(fold(word), by_folded, n=1, cutoff=0.75)
    return by_folded[matches[0]] if matches else None
