"""The CSS that applies to each element of a drawing, as a browser in light mode would see it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

Style = Mapping[str, str]
# Typst draws black whatever is coloured with these.
COMPUTED = re.compile(r"light-dark\(|var\(", re.IGNORECASE)
INHERITED = {
    *("color", "font-family", "font-size", "font-style", "font-weight", "line-height"),
    *("text-align", "text-decoration", "visibility", "white-space"),
}
PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 37.8, "mm": 3.78, "rem": 16}
LENGTH = re.compile(r"(-?[0-9]*\.?[0-9]{1,20})([a-z%]*)")
FONT = re.compile(r"(.*?)([0-9.]+(?:px|pt|r?em|%))(?:\s*/\s*(\S+))?\s+(.+)")
SIZES = {"x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
SIDES = ("top", "right", "bottom", "left")
# Variables that are made of one another could otherwise grow without end.
LONGEST_VALUE = 2000
# What a browser does with each tag, unless it is told otherwise.
TAGS = {
    "div p h1 h2 h3 h4 h5 h6 ul ol li pre hr center blockquote body html": "display: block",
    "section table thead tbody tfoot tr td th": "display: block",
    "style script head title": "display: none",
    "b strong th h1 h2 h3 h4 h5 h6": "font-weight: bold",
    "i em cite": "font-style: italic",
    "u ins": "text-decoration: underline",
    "s strike del": "text-decoration: line-through",
    "center th": "text-align: center",
    "small": "font-size: 0.83em",
    "sub": "font-size: 0.83em; vertical-align: sub",
    "sup": "font-size: 0.83em; vertical-align: super",
    "h1": "font-size: 2em; margin: 0.67em 0",
    "h2": "font-size: 1.5em; margin: 0.83em 0",
    "h3": "font-size: 1.17em; margin: 1em 0",
    "p ul ol": "margin: 1em 0",
    "ul ol": "padding-left: 40px",
    "hr": "margin: 0.5em 0",
    "pre": "white-space: pre",
}


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def pixels(value: str | None, em: float = 16, whole: float = 0) -> float | None:
    """`whole` is what a percentage is of. Nothing, for a word such as `auto`."""
    found = LENGTH.fullmatch((value or "").strip().lower())
    unit = found and {**PIXELS, "em": em, "%": whole / 100}.get(found[2])
    return float(found[1]) * unit if found and unit else None


def font_size(style: Style) -> float:
    return float(style["font-size"])


def declarations(css: str | list[Any]) -> Iterator[tuple[str, str, bool]]:
    """Each property, its value, and whether it is `!important`."""
    for each in tinycss2.parse_blocks_contents(css, skip_comments=True):
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            yield name, tinycss2.serialize(each.value).strip(), each.important


def resolved(value: str, variables: Style) -> str:
    """With the light colour of each `light-dark()`, and the value of each `var()`."""

    def written(tokens: Iterable[Any]) -> str:
        return "".join(map(one, tokens)).strip()[:LONGEST_VALUE]

    def one(token: Any) -> str:
        if token.type != "function":
            return str(token.serialize())
        given = token.arguments
        comma = next((n for n, each in enumerate(given) if each == ","), len(given))
        if token.lower_name == "light-dark":
            return written(given[:comma])
        if token.lower_name == "var":
            return variables.get(written(given[:comma])) or written(given[comma + 1 :])
        return f"{token.name}({written(given)})"

    if not COMPUTED.search(value):
        return value
    return written(tinycss2.parse_component_value_list(value))


def cascade(root: Element) -> dict[Element, Style]:
    """Each element's style. What `resolved` changes is also written on the element itself."""
    matched = _matched(root)
    styles: dict[Element, Style] = {}

    def visit(element: Element, parent: Style) -> None:
        own = [*matched[element], *declarations(element.get("style", ""))]
        declared = {name: value for name, value, _ in sorted(own, key=lambda each: each[2])}
        style = {key: it for key, it in parent.items() if key in INHERITED or key[:2] == "--"}
        # Twice, since a variable may be made of one that is declared after it.
        for name in [name for name in declared if name.startswith("--")] * 2:
            style[name] = resolved(declared[name], style)
        _write_resolved(element, declared, style)
        for name, value in (*_implied(element), *declared.items()):
            if (value := resolved(value, style)) not in ("", "inherit", "initial", "currentColor"):
                style |= _longhands(name, value, font_size(parent))
        styles[element] = style
        for child in element:
            visit(child, style)

    visit(root, {"font-size": "16"})
    return styles


def _write_resolved(element: Element, declared: Style, variables: Style) -> None:
    for name, value in element.items():
        if name != "style" and COMPUTED.search(value):
            element.set(name, resolved(value, variables))
    changed = {name: it for name, it in declared.items() if COMPUTED.search(it)}
    if changed:
        inline = {name: declared[name] for name, _, _ in declarations(element.get("style", ""))}
        values = ((name, resolved(it, variables)) for name, it in (inline | changed).items())
        kept = (f"{name}: {it}" for name, it in values if it and not name.startswith("--"))
        element.set("style", "; ".join(kept))


def _implied(element: Element) -> Iterator[tuple[str, str]]:
    """By its tag and its attributes."""
    for tags, css in TAGS.items():
        if name_of(element) in tags.split():
            yield from ((name, value) for name, value, _ in declarations(css))
    for name, value in element.items():
        if (name := {"face": "font-family", "align": "text-align"}.get(name, name)) in INHERITED:
            yield name, value


def _longhands(name: str, value: str, em: float) -> dict[str, str]:
    if name in ("margin", "padding"):
        given = value.split()
        four = [*given, given[1]] if len(given) == 3 else given * 4
        return {f"{name}-{side}": each for side, each in zip(SIDES, four, strict=False)}
    if name == "font" and (found := FONT.fullmatch(value)):
        return _longhands("font-size", found[2], em) | {
            "font-weight": "bold" if re.search("bold|[6-9]00", found[1]) else "normal",
            "font-style": "italic" if "italic" in found[1] else "normal",
            "line-height": found[3] or "normal",
            "font-family": found[4],
        }
    if name == "font-size":
        size = SIZES.get(value, pixels(value, em, em))
        return {name: str(em if size is None else size)}
    return {"background-color" if name == "background" else name: value}


def _matched(root: Element) -> dict[Element, list[tuple[str, str, bool]]]:
    """What the drawing's own stylesheets declare for each element, the weakest rule first."""
    found: dict[Element, list[tuple[str, str, bool]]] = defaultdict(list)
    sheets = "\n".join(each.text or "" for each in root.iter() if name_of(each) == "style")
    rules = sorted(_rules(tinycss2.parse_stylesheet(sheets)), key=lambda it: _specificity(it[0]))
    if not rules:
        return found
    # Imported late: it is slow to load, and most drawings have no stylesheet.
    from bs4 import BeautifulSoup
    from soupsieve import SelectorSyntaxError

    soup = BeautifulSoup("", "html.parser")
    tags = {each: soup.new_tag(name_of(each), attrs=each.attrib) for each in root.iter()}
    for element, tag in tags.items():
        tag.extend([tags[child] for child in element])
    soup.append(tags[root])
    elements = {id(tag): element for element, tag in tags.items()}
    for selector, declared in rules:
        # A browser too skips a rule whose selector it does not know.
        with suppress(SelectorSyntaxError, NotImplementedError):
            for tag in soup.select(selector):
                found[elements[id(tag)]] += declared
    return found


def _rules(nodes: Iterable[Any]) -> Iterator[tuple[str, list[tuple[str, str, bool]]]]:
    for node in nodes:
        if node.type == "at-rule" and node.lower_at_keyword == "supports" and node.content:
            yield from _rules(tinycss2.parse_rule_list(node.content))
        elif node.type == "qualified-rule":
            declared = list(declarations(node.content))
            selectors = re.split(r",(?![^(]*\))", tinycss2.serialize(node.prelude))
            yield from ((each.strip(), declared) for each in selectors)


def _specificity(selector: str) -> tuple[int, ...]:
    return tuple(len(re.findall(each, selector)) for each in ("#", r"[.:\[]", r"(?:^|[\s>+~])\w"))
