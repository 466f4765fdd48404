"""What a code page such as Windows-1252 does to the signs that it cannot hold, and its undoing."""

import codecs
import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

# The look-alikes that Windows writes in place of `?`, where dropping an accent does not give them.
LOOK_ALIKES = {
    sign: stand_in
    for stand_in, signs in {
        "-": "−‐‑─═",
        "=": "≤≥≡",
        "'": "′ʹʼ",
        '"': "ʺ",
        "/": "⁄∕",
        "·": "∙⋅․・",
        "°": "∘⁰˚",
        "¦": "■█░▒▓│║",
        "<": "〈",
        ">": "〉",
    }.items()
    for sign in signs
} | dict(zip("∞√≈∼∗∣∶∓∅∩≪≫☼ŁłĐđıΓΘΣΦΩαβδεμπστφ", "8v˜~*|:±Øn«»¤LlÐdiGTSFOaßdeµpstf", strict=True))
# A question mark that ends no sentence.
ODD_MARK = re.compile(r"(?<![^\s(])\?|\?(?=\w)")
MOST_WORDS_ALIGNED = 2000


@lru_cache(maxsize=4096)
def stand_ins(sign: str, code_page: str) -> tuple[str, ...]:
    """What a spreadsheet may write for `sign`, longest first. Nothing if the code page holds it."""
    if sign.encode(code_page, "ignore"):
        return ()
    plain = unicodedata.normalize("NFKD", sign)
    # Windows counts an emoji as two letters. Excel for Mac writes a low line.
    found = {"?", "_", LOOK_ALIKES.get(sign, "?")}
    found |= {"??", "__"} if ord(sign) > 0xFFFF else set()
    if plain != sign and not any(each.isalnum() for each in plain[1:]):
        found.add(plain[0])
    if unicodedata.category(sign) in ("Cf", "Mn"):
        found.add("")
    return tuple(sorted(found, key=lambda each: (-len(each), each)))


def is_unicode(encoding: str) -> bool:
    return codecs.lookup(encoding).name.startswith("utf")


def signs_in(text: str, code_page: str) -> list[str]:
    """Those that the code page cannot hold, once each."""
    return [sign for sign in dict.fromkeys(text) if stand_ins(sign, code_page)]


def is_only_loss(before: str, after: str, code_page: str) -> bool:
    """Whether saving `before` in the code page may give `after`."""
    ends = {0}
    for sign in before:
        options = stand_ins(sign, code_page) or (sign,)
        ends = {at + len(each) for at in ends for each in options if after.startswith(each, at)}
        if not ends:
            return False
    return len(after) in ends


def with_signs_back(before: str, after: str, code_page: str) -> str:
    """`after`, an edit of `before`, with the signs whose stand-ins are still in their places."""
    old, new = (re.findall(r"(?s)[A-Za-z]+|.", text) for text in (before, after))
    if max(len(old), len(new)) > MOST_WORDS_ALIGNED:
        return after
    pieces = []
    for _, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
        was, now = "".join(old[start:end]), "".join(new[first:last])
        is_lost = now and is_only_loss(was, now, code_page)
        # A mark that closes a phrase may be a real question's.
        runs_on = "".join(new[last : last + 1]).isalnum()
        pieces.append(was if is_lost else _at_the_edges(was, now, code_page, runs_on))
    return "".join(pieces)


def _at_the_edges(was: str, now: str, code_page: str, runs_on: bool) -> str:
    """Words that changed may start or end with a sign, as `−2` does when it becomes `?3`."""
    if not (was and now):
        return now
    if now[0] in stand_ins(was[0], code_page) and now[1:2].isalnum() and not now[0].isalnum():
        return was[0] + now[1:]
    if now[-1] in stand_ins(was[-1], code_page) and runs_on and not now[-1].isalnum():
        return now[:-1] + was[-1]
    return now
