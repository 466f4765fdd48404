"""A book's look in print: `overrides/print/theme.yml`, over plain defaults."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from rulebook.book.publication import PRINT_FOLDER
from rulebook.core.findings import Finding, stop_on_errors
from rulebook.core.wording import Words
from rulebook.outputs.print.options import read_entry
from rulebook.source.entry import Entry
from rulebook.source.files import read_text
from rulebook.source.yaml.nodes import parse

FOLDER = PRINT_FOLDER
FILE = f"{FOLDER}/theme.yml"


@dataclass(frozen=True)
class Colours:
    """`primary` and `accent` are the book's own. From `fumble` on, they are the charts'."""

    ink: str = "#1a1a1a"
    primary: str = "#33414f"
    accent: str = "#7a3b2e"
    example: str = "#5c5c5c"
    warning: str = "#96590a"
    optional: str = "#2f6f4f"
    fumble: str = "#8f1d1a"
    failure: str = "#e9a79c"
    cost: str = "#edc55c"
    success: str = "#93b6ee"
    critical: str = "#1f4fa3"
    red: str = "#c8322b"
    blue: str = "#1f4fa3"


@dataclass(frozen=True)
class Fonts:
    """Families for prose, for tables and boxes, for titles, and for code."""

    body: str = "Libertinus Serif"
    detail: str = "Libertinus Serif"
    heading: str = "Libertinus Serif"
    code: str = "DejaVu Sans Mono"


@dataclass(frozen=True)
class Theme:
    colours: Colours = field(default_factory=Colours)
    fonts: Fonts = field(default_factory=Fonts)


def read_theme(root: Path, words: Words) -> Entry[Theme]:
    """Raises `FindingsError`."""
    if not (root / FILE).exists():
        return Entry(FILE, Theme(), {})
    text = read_text(root / FILE, FILE, [])
    # YAML reads `primary: #1f4fa3` as a comment, and whoever types it means the colour.
    text = re.sub(r"(?m)^( +\w+: +)(#\w+) *$", r'\1"\2"', text)
    entry = read_entry(Theme, parse(text, FILE), words)
    findings = [
        Finding("bad-colour", entry.place("colours", name), {"text": value})
        for name, value in vars(entry.value.colours).items()
        if not re.fullmatch("#[0-9a-fA-F]{6}", value)
    ]
    stop_on_errors(findings)
    return entry


def chart_colour(colours: Colours, role: str) -> str:
    """The palette that `charts.draw` asks for. A role that the theme lacks is `primary`."""
    if role == "line":
        return "#c4c4c4"
    colour: str = vars(colours).get(role.removeprefix("on-"), colours.primary)
    if not role.startswith("on-"):
        return colour
    red, green, blue = bytes.fromhex(colour[1:])
    return colours.ink if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else "#ffffff"
