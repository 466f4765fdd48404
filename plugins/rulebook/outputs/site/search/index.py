"""The files of one language's index, which `js/search/files.js` fetches as it needs them.

Only `index.json` has a fixed name. The others are in a folder named for their content, so a page
can never mix two builds. docs/develop/search.md describes each file.
"""

import hashlib
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise

from rulebook.book.model import Book
from rulebook.core.json_values import compact
from rulebook.core.text import foreign_language
from rulebook.outputs.site.search.spots import Passage, Spot, spots_of
from rulebook.outputs.site.search.stemmer_script import stemmer_script
from rulebook.outputs.site.search.vocabulary import Vocabulary

FORMAT = 1
WORDS_PER_FILE = 1200
SHARDS = 32


def search_files(
    book: Book,
    lang: str,
    passages: Iterable[Passage] = (),
    left_out: Container[str] = (),
    boosts: Mapping[str, float] | None = None,
) -> dict[str, bytes]:
    """`left_out` has the paths of the pages that are not to be found; `boosts` weigh others."""
    spots = spots_of(book, lang, passages, left_out, boosts or {})
    vocabulary = Vocabulary(lang)
    texts = [spot.blocks() for spot in spots]
    searched = (
        [*chain.from_iterable(text), *spot.labels, *_meanings(spot, text)]
        for spot, text in zip(spots, texts, strict=True)
    )
    shards, lengths = _places(searched, vocabulary)
    vocabulary.stems(" ".join(name for spot in spots for name in _names(spot)))
    languages = [spot.languages() for spot in spots]
    rows = [*map(_row, spots, lengths, languages)]
    starts = _starts(lengths)
    shown = [
        [text, [[it.names[0], it.meaning] for it in spot.terms], " · ".join(spot.tags)]
        for spot, text in zip(spots, texts, strict=True)
    ]
    shown = [[*it, own] if own else it for it, own in zip(shown, languages, strict=True)]
    files = {
        "spots.json": compact({"spots": rows, "words": vocabulary.by_stem()}),
        "synonyms.json": compact(_synonyms(spots)),
        "stemmer.js": stemmer_script(vocabulary.algorithm),
        **{f"places-{key}.json": compact(shard) for key, shard in sorted(shards.items())},
        **{
            f"text-{start}.json": compact(shown[start:end])
            for start, end in pairwise([*starts, len(shown)])
        },
    }
    encoded = {name: text.encode() for name, text in files.items()}
    version = hashlib.sha256(b"".join(encoded.values())).hexdigest()[:10]
    common = book.words.texts["search.common-words"]
    index = {
        "format": FORMAT,
        "version": version,
        "texts": starts,
        "shards": sorted(shards),
        "games": {key: each.settings.name.pick(lang) for key, each in book.volumes.items()},
        "common": common.pick(lang),
        "awaiting": book.words.texts["awaiting.label"].pick(lang),
    }
    inside = {f"{version}/{name}": data for name, data in encoded.items()}
    return {"index.json": compact(index).encode(), **inside}


def _meanings(spot: Spot, text: list[list[str]]) -> Iterator[str]:
    """A term with no section is its own spot, whose text is its meaning."""
    return (it.meaning for it in spot.terms if it.meaning not in map(" ".join, text))


def _starts(lengths: Sequence[int]) -> list[int]:
    """The first spot of each file of text."""
    starts, room = [], 0
    for number, length in enumerate(lengths):
        if room <= 0:
            starts.append(number)
            room = WORDS_PER_FILE
        room -= length
    return starts


def _row(spot: Spot, length: int, languages: Sequence[str]) -> dict[str, object]:
    row = {
        "address": spot.address,
        "title": spot.title,
        "where": spot.where,
        "weight": spot.weight,
        "length": length,
    }
    optional = {
        "lang": foreign_language(spot.title),
        "awaits": bool(foreign_language(spot.title) or languages),
        "game": spot.game,
        "number": spot.number,
        "entry": spot.is_entry,
        "defines": spot.defines,
        "above": " ".join(spot.above),
        "names": [name for name in dict.fromkeys(spot.names) if name != spot.title],
        "foreign": [*dict.fromkeys(spot.foreign)],
        "terms": [[it.names, it.foreign] for it in spot.terms],
    }
    return row | {key: value for key, value in optional.items() if value}


def _synonyms(spots: Sequence[Spot]) -> dict[str, object]:
    terms = [[at.game, it.names, it.synonyms] for at in spots for it in at.terms if it.synonyms]
    return {"terms": terms, "spots": {it.address: it.synonyms for it in spots if it.synonyms}}


def _names(spot: Spot) -> Iterator[str]:
    yield from (spot.title, *spot.names, *spot.foreign, *spot.synonyms)
    for each in spot.terms:
        yield from (*each.names, *each.foreign, *each.synonyms)


def _places(
    texts: Iterable[Sequence[str]], vocabulary: Vocabulary
) -> tuple[dict[int, dict[str, list[int]]], list[int]]:
    """Where each stem is, and each spot's length in words.

    A stem's list has `-1 - SPOT` for each spot that holds it, and then its positions there. Each
    sentence starts at a multiple of 64, so no phrase runs from one into the next.
    """
    places: dict[str, list[int]] = defaultdict(list)
    lengths = []
    for number, sentences in enumerate(texts):
        own: dict[str, list[int]] = {}
        start = length = 0
        for stems in map(vocabulary.stems, sentences):
            for position, stem in enumerate(stems, start):
                if stem in own:
                    own[stem].append(position)
                else:
                    own[stem] = [-1 - number, position]
            start += (len(stems) // 64 + 1) * 64
            length += len(stems)
        for stem, positions in own.items():
            places[stem] += positions
        lengths.append(length)
    shards: dict[int, dict[str, list[int]]] = defaultdict(dict)
    for stem in sorted(places):
        shards[ord(stem[0]) % SHARDS][stem] = places[stem]
    return shards, lengths
