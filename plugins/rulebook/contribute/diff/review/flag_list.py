"""The files that can run code, in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rulebook.contribute.diff.review.changed_files import FileName
from rulebook.contribute.diff.review.code_files import Flag
from rulebook.contribute.diff.review.outline import Part, Point, plain
from rulebook.contribute.diff.review.points import Points
from rulebook.core.wording import phrase
from rulebook.source.phrase_files import shipped_words

# What a list's item takes beside its words.
BYTES_AROUND = 10


def flag_parts(flags: Sequence[Flag], lang: str, room: int | None = None) -> Iterator[Part]:
    """One part, or none. If the names take more bytes than `room`, folders stand for files."""
    if not flags:
        return
    # A branch may reword any phrase in `data/ui/`, but not those that warn of it.
    speaker = Points(shipped_words(()), lang)
    deepest = max(name.count("/") for flag in flags for name in flag.file.names) + 1
    for depth in range(deepest, 0, -1):
        points = tuple(
            Point(plain(speaker.say(f"diff.code.{reason}")), (*_named(own, depth, speaker),))
            for reason, own in groupby(flags, lambda flag: flag.reason)
        )
        if room is None or sum(_size(it) for each in points for it in each.points) <= room:
            break
    yield Part(plain(speaker.say("diff.code", count=len(flags))), points)


def _named(flags: Iterable[Flag], depth: int, speaker: Points) -> Iterator[Point]:
    """Files that share the first `depth` steps of their path are counted under them."""
    folders = defaultdict(list)
    for flag in flags:
        folders["/".join(flag.file.names[-1].split("/")[:depth])].append(flag.file)
    for folder, files in folders.items():
        counted = phrase("diff.code.folder", folder=FileName(f"{folder}/"), count=len(files))
        yield Point(speaker.spans(counted if len(files) > 1 else files[0].said))


def _size(point: Point) -> int:
    return BYTES_AROUND + sum(len(text.encode(errors="replace")) for _, text in point.spans)
