"""Which words of some lines of text were struck, and which were inserted."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import Enum
from itertools import groupby

# Chinese and Japanese have no spaces. `+2`, `1.5`, `1/2`, `§5.4` and `don't` are one word each.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
LETTER = rf"(?:[^\W{UNSPACED}]|[\u0300-\u036f\u0900-\u0963])"
WORD = re.compile(
    rf"\s*(?:(?:(?<!\w)[-+−§])?{LETTER}+(?:(?:['’]|(?<=\d)[.,/](?=\d)){LETTER}+)*|\S)"
)
SAME_SIGNS = str.maketrans("’‘“”«»−", '\'\'""""-')
# Any change of this many words is easy to follow.
FEW_WORDS = 24
# A longer one is too, up to this many, if most of the old text stands.
MOST_WORDS = 120
MOST_STRUCK = 30
# Two lines that share less than this are different lines, not one line reworded.
ALIKE = 0.5
WORDS_AROUND = 8
# Matching takes a time that grows as the square of the stretch that differs.
LONGEST_STRETCH = 2000
CUT = "…"


class Fate(Enum):
    KEPT = "kept"
    STRUCK = "struck"
    INSERTED = "inserted"


@dataclass(frozen=True)
class Line:
    """A paragraph, an item or a row. `label` is a field's name, or the head of a row."""

    text: str
    label: str = ""


@dataclass(frozen=True)
class Piece:
    fate: Fate
    text: str


@dataclass(frozen=True)
class Edit:
    """A line that differs. Without the inserted pieces it is the old line; without the struck
    ones, the new. Only spaces and the style of quotation marks may differ."""

    label: str
    pieces: tuple[Piece, ...]

    def count(self, fate: Fate) -> int:
        return sum(word_count(each.text) for each in self.pieces if each.fate is fate)

    def excerpt(self) -> tuple[Piece, ...]:
        """The pieces, with the words that are far from any change left out."""
        last = len(self.pieces) - 1
        return tuple(
            Piece(Fate.KEPT, _shortened(it.text, n > 0, n < last)) if it.fate is Fate.KEPT else it
            for n, it in enumerate(self.pieces)
        )


def keys(text: str) -> list[str]:
    """Its words and signs, as they are compared."""
    return [each.strip() for each in WORD.findall(text.translate(SAME_SIGNS))]


def word_count(text: str) -> int:
    return sum(each[-1].isalnum() for each in WORD.findall(text))


def vocabulary(lines: Iterable[Line]) -> Counter[str]:
    found = (key for line in lines for key in keys(f"{line.label} {line.text}".casefold()))
    return Counter(key for key in found if key[-1].isalnum())


def likeness(one: Counter[str], other: Counter[str]) -> float:
    """From 0, if two vocabularies share no word, to 1."""
    return 2 * (one & other).total() / (one.total() + other.total() or 1)


def read_the_same(old: Sequence[Line], new: Sequence[Line]) -> bool:
    """Where paragraphs are split makes no difference."""
    if old == new:
        return True
    was, now = (keys(" ".join(f"{it.label} {it.text}" for it in each)) for each in (old, new))
    return was == now


def small_edits(old: Sequence[Line], new: Sequence[Line]) -> tuple[Edit, ...] | None:
    """The edits, or nothing if a reader would do better to read the new text."""
    was, now = vocabulary(old), vocabulary(new)
    if (was - now).total() + (now - was).total() > MOST_WORDS:
        return None
    edits = line_edits(old, new)
    return edits if is_small(edits, was.total()) else None


def field_edits(
    old: Sequence[Line], new: Sequence[Line]
) -> tuple[tuple[Edit, ...], tuple[str, ...]]:
    """The small edits, and the labels whose lines were rewritten. Each label is judged apart, so
    that a new description does not hide a changed figure."""
    edits = () if read_the_same(old, new) else line_edits(old, new)
    by_label = defaultdict(list)
    for edit in edits:
        by_label[edit.label].append(edit)
    sizes = Counter[str]()
    for line in old if edits else ():
        sizes[line.label] += word_count(line.text)
    large = tuple(label for label, own in by_label.items() if not is_small(own, sizes[label]))
    return tuple(it for it in edits if it.label not in large or _is_a_fact(it)), large


def _is_a_fact(edit: Edit) -> bool:
    return bool(edit.count(Fate.KEPT)) and sum(map(edit.count, Fate)) <= WORDS_AROUND


def is_small(edits: Sequence[Edit], words_before: int) -> bool:
    struck, inserted = (
        sum(it.count(fate) for it in edits) for fate in (Fate.STRUCK, Fate.INSERTED)
    )
    changed = struck + inserted
    mostly_stands = struck <= min(MOST_STRUCK, words_before / 2)
    return changed <= FEW_WORDS or (changed <= MOST_WORDS and mostly_stands)


def line_edits(old: Sequence[Line], new: Sequence[Line]) -> tuple[Edit, ...]:
    """One for each line that differs, in reading order."""
    was, now = ([" ".join(keys(f"{it.label}\n{it.text}")) for it in each] for each in (old, new))
    return tuple(
        edit
        for same, gone, come in _stretches(was, now)
        if not (same or read_the_same(old[gone], new[come]))
        for edit in _paired(old[gone], new[come])
        if any(each.fate is not Fate.KEPT for each in edit.pieces)
    )


def word_pieces(old: str, new: str) -> tuple[Piece, ...]:
    was, now = WORD.findall(old), WORD.findall(new)
    stretches = [
        (same, "".join(was[gone]), "".join(now[come]))
        for same, gone, come in _stretches(keys(old), keys(new))
    ]
    # A lone short word that stands between two changes only makes them harder to read.
    for n in range(1, len(stretches) - 1):
        same, before, after = stretches[n]
        stretches[n] = same and len(after.strip()) > 3, before, after
    pieces = []
    for same, run in groupby(stretches, lambda each: each[0]):
        _, befores, afters = zip(*run, strict=True)
        if not same:
            pieces.append(Piece(Fate.STRUCK, "".join(befores)))
        pieces.append(Piece(Fate.KEPT if same else Fate.INSERTED, "".join(afters)))
    return tuple(each for each in pieces if each.text)


def _stretches(old: list[str], new: list[str]) -> Iterator[tuple[bool, slice, slice]]:
    """Each run that is the same, or is not, with its place on both sides."""
    start = _shared(old, new)
    end = _shared(old[start:][::-1], new[start:][::-1])
    was, now = old[start : len(old) - end], new[start : len(new) - end]
    if start:
        yield True, slice(0, start), slice(0, start)
    matcher = SequenceMatcher(None, was, now, autojunk=len(now) > LONGEST_STRETCH)
    for tag, a, b, c, d in matcher.get_opcodes():
        yield tag == "equal", slice(start + a, start + b), slice(start + c, start + d)
    if end:
        yield True, slice(len(old) - end, None), slice(len(new) - end, None)


def _shared(old: list[str], new: list[str]) -> int:
    differing = (n for n, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(differing, min(len(old), len(new)))


def _paired(old: Sequence[Line], new: Sequence[Line]) -> Iterator[Edit]:
    """Each new line is the next old one that is like it, reworded, if there is one."""
    was, told = [vocabulary([each]) for each in old], 0
    inserted: list[Edit] = []
    for line in new:
        now = vocabulary([line])
        alike = (
            n
            for n in range(told, len(old))
            if (line.label and line.label == old[n].label)
            or likeness(was[n], now) >= ALIKE
            or (len(old) == len(new) == 1 and line.label == old[n].label)
        )
        if (found := next(alike, None)) is None:
            inserted.append(_whole(line, Fate.INSERTED))
            continue
        yield from (_whole(each, Fate.STRUCK) for each in old[told:found])
        yield from (*inserted, _reworded(old[found], line))
        told, inserted = found + 1, []
    yield from (_whole(each, Fate.STRUCK) for each in old[told:])
    yield from inserted


def _reworded(old: Line, new: Line) -> Edit:
    if old.label == new.label:
        return Edit(new.label, word_pieces(old.text, new.text))
    return Edit("", word_pieces(_labelled(old), _labelled(new)))


def _whole(line: Line, fate: Fate) -> Edit:
    if line.text:
        return Edit(line.label, (Piece(fate, line.text),))
    return Edit("", (Piece(fate, line.label),))


def _labelled(line: Line) -> str:
    return ": ".join(filter(None, (line.label, line.text)))


def _shortened(text: str, follows_change: bool, leads_to_change: bool) -> str:
    words = re.findall(rf"\s*(?:[{UNSPACED}]{{1,2}}|[^\s{UNSPACED}]+)", text)
    head, tail = WORDS_AROUND * follows_change, WORDS_AROUND * leads_to_change
    if len(words) <= head + tail + 3:
        return text
    start, end = "".join(words[:head]), "".join(words[len(words) - tail :])
    return f"{start} {CUT}{end}" if head else f"{CUT}{end}"
