"""What print needs to know of a language: its quotation marks, and its code as Typst takes it."""

import re

from rulebook.core.text import base_language

CURLY, ANGLED = ("“", "”"), ("«", "»")
MARKS = {
    **dict.fromkeys(["ast", "be", "ca", "el", "es", "eu", "gl", "it", "nb", "nn", "no"], ANGLED),
    **dict.fromkeys(["ru", "uk", "de-ch", "es-es", "pt-pt"], ANGLED),
    **dict.fromkeys(["bg", "cs", "de", "et", "is", "lt", "sk", "sl"], ("„", "“")),
    **dict.fromkeys(["hr", "hu", "pl", "ro"], ("„", "”")),
    **dict.fromkeys(["fi", "sv"], ("”", "”")),
    "da": ("»", "«"),
    "fr": ("«\N{NO-BREAK SPACE}", "\N{NO-BREAK SPACE}»"),
}
# Typst tells the two ways of writing Chinese apart by region alone.
REGIONS_OF_SCRIPTS = {"hans": "CN", "hant": "TW"}


def quotation_marks(lang: str) -> tuple[str, str]:
    base, region = base_language(lang), _region(lang)
    if own := MARKS.get(f"{base}-{region}"):
        return own
    # Spanish outside Spain prefers the curly ones.
    return CURLY if base == "es" and region else MARKS.get(base, CURLY)


def typst_locale(lang: str) -> dict[str, str | None]:
    """Typst's `lang` and `region`. It refuses a region in figures, as in `es-419`, and its
    `script` is OpenType's, which it works out from the text."""
    region = _region(lang)
    implied = (REGIONS_OF_SCRIPTS.get(part) for part in lang.lower().split("-"))
    return {
        "lang": base_language(lang),
        "region": region.upper() if region.isalpha() else next(filter(None, implied), None),
    }


def _region(lang: str) -> str:
    found = re.match(r"[a-z]+(?:-[a-z]{3,4})*-([a-z]{2}|[0-9]{3})\b", lang.lower())
    return found[1] if found else ""
