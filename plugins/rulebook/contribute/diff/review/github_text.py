"""Anybody's text, written so that GitHub shows it as it was typed."""

import html
import re

# Whatever Markdown or GitHub could take for styling, HTML, maths, an emoji or a bare link.
SIGNS = re.compile(r"[\\`*_\[\]<>&|~$#@]|:(?=[\w/])|(?<=www)\.|^[-+=]", re.IGNORECASE)
LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# GitHub seeks mentions, issues, emoji and maths once the backslashes are gone, but not in code.
RUN = re.compile(r"([\w.+/:@#$-]+)")
LIVE = re.compile(r"@\w|#\d|\bgh-\d|:[\w+-]+:|\$", re.IGNORECASE)
PLAIN_CODE = re.compile(r"[^\s`|<>&\\](?:[^`|<>&\\]*[^\s`|<>&\\])?")
DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]")


def escape(text: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", SIGNS.sub(r"\\\g<0>", text))


def as_markdown(text: str) -> str:
    return "".join(f"`{it}`" if is_live else escape(it) for it, is_live in _runs(text))


def as_html(text: str) -> str:
    """For a fold's first line, in which Markdown is not read."""
    runs = ((html.escape(each, quote=False), is_live) for each, is_live in _runs(text))
    return "".join(f"<code>{it}</code>" if is_live else it for it, is_live in runs)


def as_code(text: str) -> str:
    return f"`{text}`" if PLAIN_CODE.fullmatch(text) else f"<code>{as_markdown(text)}</code>"


def in_reading_order(text: str) -> str:
    """A mark that turns the direction of writing could make one file's name pass for another."""
    return DIRECTION.sub("\ufffd", text)


def _runs(text: str) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether GitHub would act on it."""
    runs: list[tuple[str, bool]] = []
    for piece in filter(None, RUN.split(text)):
        is_live = bool(LIVE.search(piece))
        if runs and runs[-1][1] == is_live:
            piece = runs.pop()[0] + piece
        runs.append((piece, is_live))
    return runs
