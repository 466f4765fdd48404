"""A book's look in print: `overrides/print/theme.yml`, over plain defaults."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from pathlib import Path

from rulebook.book.publication import PRINT_FOLDER
from rulebook.core.findings import FieldPath, Finding, stop_on_errors
from rulebook.core.schema import ADDED
from rulebook.core.wording import Words, suggestion
from rulebook.outputs.print.options import read_entry
from rulebook.source.entry import Entry
from rulebook.source.files import read_text
from rulebook.source.yaml.nodes import parse

FOLDER = PRINT_FOLDER
FILE = f"{FOLDER}/theme.yml"
# The covers of a book that chooses no colour, one for each game in turn.
COVERS = ("#1f4e6b", "#8a2f2b", "#24593f", "#553470", "#96500f", "#14625f", "#7d2552", "#4f5420")


@dataclass(frozen=True)
class Colours:
    """`primary` and `accent` are the book's own. From `fumble` on, they are the charts'.

    `cover` is the ground of the plain cover.
    """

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
    cover: str = field(default=primary, metadata=ADDED)


@dataclass(frozen=True)
class Fonts:
    """Families for prose, for tables and boxes, for titles, and for code."""

    body: str = "Libertinus Serif"
    detail: str = "Libertinus Serif"
    heading: str = "Libertinus Serif"
    code: str = "DejaVu Sans Mono"


@dataclass(frozen=True)
class Look:
    colours: Colours = field(default_factory=Colours)
    fonts: Fonts = field(default_factory=Fonts)


@dataclass(frozen=True)
class Theme(Look):
    """The book's look, and that of each game by its id."""

    games: Mapping[str, Look] = field(default_factory=dict, metadata=ADDED)

    def for_game(self, game: str) -> "Theme":
        look = self.games.get(game, self)
        return Theme(look.colours, look.fonts)


def read_theme(root: Path, words: Words, games: Sequence[str] | None = None) -> Entry[Theme]:
    """Each of the book's `games` gets a whole look: what it sets, over what the book sets.

    Raises `FindingsError`.
    """
    entry = Entry(FILE, Theme(), {})
    if (root / FILE).exists():
        text = read_text(root / FILE, FILE, [])
        # YAML reads `primary: #1f4fa3` as a comment, and whoever types it means the colour.
        text = re.sub(r"(?m)^([ \t]+\w+: +)(#\w+) *$", r'\1"\2"', text)
        entry = read_entry(Theme, parse(text, FILE), words)
    games = list(entry.value.games) if games is None else games
    stop_on_errors(list(_faults(entry, games)))
    book = _over(Look(), entry, ())
    looks = {}
    for game, cover in zip(games, cycle(COVERS)):
        start = Look(Colours(cover=cover))
        looks[game] = _over(_over(start, entry, ()), entry, ("games", game))
    return replace(entry, value=Theme(book.colours, book.fonts, looks))


def written(entry: Entry[Theme], part: str) -> Iterator[tuple[FieldPath, str]]:
    """The `colours` or the `fonts` that the file names, for the book or for a game."""
    looks: dict[FieldPath, Look] = {(): entry.value}
    looks |= {("games", game): look for game, look in entry.value.games.items()}
    for owner, look in looks.items():
        for name, value in vars(getattr(look, part)).items():
            if (path := (*owner, part, name)) in entry.places:
                yield path, value


def _faults(entry: Entry[Theme], games: Sequence[str]) -> Iterator[Finding]:
    for path, value in written(entry, "colours"):
        if not re.fullmatch("#[0-9a-fA-F]{6}", value):
            yield Finding("bad-colour", entry.place(*path), {"text": value})
    for game in entry.value.games:
        if game not in games:
            params = {"game": game, "fix": suggestion(game, games)}
            yield Finding("theme-unknown-game", entry.place("games", game), params)


def _over(look: Look, entry: Entry[Theme], owner: FieldPath) -> Look:
    """`look`, changed by what the file sets at `owner`. The cover follows `primary`."""
    colours, fonts = (
        {str(path[-1]): value for path, value in written(entry, part) if path[:-2] == owner}
        for part in ("colours", "fonts")
    )
    if "primary" in colours:
        colours.setdefault("cover", colours["primary"])
    return Look(replace(look.colours, **colours), replace(look.fonts, **fonts))


def chart_colour(colours: Colours, role: str) -> str:
    """The palette that `charts.draw` asks for. A role that the theme lacks is `primary`."""
    if role == "line":
        return "#c4c4c4"
    colour: str = vars(colours).get(role.removeprefix("on-"), colours.primary)
    if not role.startswith("on-"):
        return colour
    red, green, blue = bytes.fromhex(colour[1:])
    return colours.ink if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else "#ffffff"
