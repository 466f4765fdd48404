"""The safe list: which HTML tags a chapter may hold, and the element that each one is."""

from dataclasses import dataclass
from functools import lru_cache
from html.parser import HTMLParser


def _named(**groups: str) -> dict[str, str]:
    return {tag: element for element, tags in groups.items() for tag in tags.split()}


def _alike(tags: str) -> dict[str, str]:
    return {tag: tag for tag in tags.split()}


STYLES = _named(
    strong="b strong",
    em="cite dfn em i var",
    s="del s strike",
    u="ins u",
    code="code samp tt",
) | _alike("a kbd mark q small sub sup")
BLOCKS = _named(
    div="address article div footer header hgroup main nav section",
    ul="menu ul",
) | _alike(
    "aside blockquote caption center dd details dl dt figcaption figure h1 h2 h3 h4 h5 h6 li ol p"
    " summary table tbody td tfoot th thead tr"
)
# Their text is read, and they add nothing to it.
PLAIN = frozenset(_alike("abbr acronym bdi bdo big col colgroup font nobr picture span wbr"))
# Their text is read too, but what they stand for is lost.
REFUSED = frozenset(
    _alike(
        "applet area audio base body button canvas dialog embed fieldset form frame frameset head"
        " html iframe input label legend link map marquee meta meter noscript object option param"
        " progress rp rt ruby select source track video"
    )
)
# What they hold is not prose, and is left out with them.
OPAQUE = ("math", "script", "style", "svg", "template", "textarea")
# Opening one of these closes any of those that is open just above it.
CLOSES = {
    "li": ("li",),
    "dt": ("dt", "dd"),
    "dd": ("dt", "dd"),
    "td": ("td", "th", "caption"),
    "th": ("td", "th", "caption"),
    "tr": ("td", "th", "tr", "caption"),
    **dict.fromkeys(
        ("thead", "tbody", "tfoot"), ("td", "th", "tr", "thead", "tbody", "tfoot", "caption")
    ),
}
NEED_NO_END = frozenset({"p", "caption", *CLOSES})
# Attributes that are not read, though they change what the text says.
LOST = {"ol": ("reversed", "type"), "li": ("value",), "abbr": ("title",), "acronym": ("title",)}
# The attributes that people write with no value.
FLAGS = frozenset(
    _alike("alt border checked class compact hidden href markdown noshade nowrap open reversed")
)


@dataclass(frozen=True)
class Tag:
    name: str
    attributes: tuple[tuple[str, str], ...] = ()
    is_end: bool = False
    is_empty: bool = False

    @property
    def is_prose(self) -> bool:
        """Such as "choose <a weapon>" or "<table name>", whose words would be lost."""
        is_word = (not (value or name in FLAGS or "-" in name) for name, value in self.attributes)
        return bool(self.attributes) and all(is_word) and self.name not in (*OPAQUE, *REFUSED)


class _Reader(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.tags: list[Tag] = []
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        pairs = tuple((name, value or "") for name, value in attrs)
        is_empty = (self.get_starttag_text() or "").endswith("/>")
        self.tags.append(Tag(tag, pairs, is_empty=is_empty))

    def handle_endtag(self, tag: str) -> None:
        self.tags.append(Tag(tag, is_end=True))


@lru_cache(maxsize=256)
def read_tag(markup: str) -> Tag:
    """`markup` is one whole tag, as markdown-it matched it."""
    return next(iter(_Reader(markup).tags), Tag(""))
