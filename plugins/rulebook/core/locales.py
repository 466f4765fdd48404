"""Each language's name and way with numbers: from Babel in a build, and from `Intl` in the browser.

A language that the library does not know counts as English.
"""

import json
import sys
from datetime import date
from decimal import MAX_PREC, Decimal, localcontext
from functools import cache, lru_cache
from typing import Any

if sys.platform == "emscripten":
    from js import JSON, Intl

    def _for_js(value: object) -> Any:
        return JSON.parse(json.dumps(value))

    def format_number(number: Decimal, lang: str) -> str:
        options = {"useGrouping": False, "maximumFractionDigits": 20, "numberingSystem": "latn"}
        return Intl.NumberFormat.new(_for_js([lang, "en"]), _for_js(options)).format(str(number))

    @lru_cache(maxsize=1024)
    def plural_form(count: int, lang: str) -> str:
        return Intl.PluralRules.new(_for_js([lang, "en"])).select(float(count))

    def _name(lang: str) -> str:
        options = _for_js({"type": "language", "fallback": "none"})
        return Intl.DisplayNames.new(_for_js([lang, "en"]), options).of(lang) or ""

else:

    @cache
    def _locale(lang: str) -> Any:
        """Babel is imported late: most commands print no such number."""
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse(lang, sep="-")
        except (ValueError, UnknownLocaleError):
            return _locale(lang.rpartition("-")[0] or "en")

    @lru_cache(maxsize=1024)
    def format_number(number: Decimal, lang: str) -> str:
        """With every decimal that it has, and no mark between thousands."""
        from babel.numbers import format_decimal

        with localcontext(prec=MAX_PREC):
            return format_decimal(number, "0.#", _locale(lang), decimal_quantization=False)

    @lru_cache(maxsize=1024)
    def plural_form(count: int, lang: str) -> str:
        """Its Unicode CLDR category, such as `one` or `other`."""
        return str(_locale(lang).plural_form(count))

    def format_day(day: date, lang: str) -> str:
        """Only a build words dates. Plain `en` is British, as the program's own words are."""
        from babel.dates import format_date

        return format_date(day, "long", _locale("en-GB" if lang == "en" else lang))

    def format_month(day: date, lang: str) -> str:
        """The month that `day` is in, with its year."""
        from babel.dates import format_skeleton

        return format_skeleton("yMMMM", day, locale=_locale(lang))

    def name_in(lang: str, reader: str) -> str:
        """What the language `reader` calls `lang`, within a sentence."""
        return str(_locale(reader).languages.get(lang.partition("-")[0].lower(), lang))

    def _name(lang: str) -> str:
        """Babel adds a likely script or region of its own, so the code says which to name."""
        base, *parts = lang.split("-")
        locale = _locale(lang)
        if locale.language == "en" != base.lower():
            return ""
        names = {**locale.scripts, **locale.territories, **locale.variants}
        said = [names.get(each.title()) or names.get(each.upper()) or each for each in parts]
        name = locale.get_language_name()
        return f"{name} ({', '.join(said)})" if name and said else name or ""


def own_name(lang: str) -> str:
    """Such as `Português (Brasil)`. It is empty for a language that the library does not know."""
    name = _name(lang)
    return name[:1].title() + name[1:]
