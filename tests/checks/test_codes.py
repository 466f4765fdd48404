"""Every code that any module raises is worded in both languages, and explained on the site."""

import ast
import re
from collections import Counter

import yaml

from helpers.commands import ROOT
from helpers.tiny_bazaar import WORDS
from rulebook.book.builtin.finding_codes import codes
from rulebook.book.document import Heading, plain
from rulebook.core.wording import SLOT
from rulebook.source.files import DAMAGE

PACKAGE = ROOT / "plugins/rulebook"
RAISERS = re.compile(r"Finding|Problem|RefusalError|of|_?(problem|report|refuse|warn(ing)?|fault)")


def raised():
    """The first argument of every call that makes a finding, and whether it brings its own fix."""
    for path in PACKAGE.rglob("*.py"):
        text = path.read_text("utf-8")
        for call in ast.walk(ast.parse(text)):
            if isinstance(call, ast.Call) and call.args:
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
                first = call.args[0]
                options = (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,)
                for each in options if RAISERS.fullmatch(name) else ():
                    if isinstance(each, ast.Constant) and re.fullmatch("[a-z-]+", str(each.value)):
                        yield each.value, bool(re.search(r'fix=|"fix"', text))
    yield from ((code, False) for code, _ in DAMAGE)


RAISED = set(raised())


def test_the_search_for_codes_finds_them():
    assert {"wrong-price", "too-deep", "not-whole", "odd-price"} <= {code for code, _ in RAISED}


def test_every_code_has_a_cause_and_a_fix_in_both_languages():
    keys = {f"finding.{code}" for code, _ in RAISED}
    keys |= {f"finding.{code}.fix" for code, own_fix in RAISED if not own_fix}
    assert [key for key in sorted(keys) if not {"es", "en"} <= set(WORDS.texts.get(key, ()))] == []


def test_both_languages_of_a_finding_say_the_same_things_in_their_own_words():
    for key, text in WORDS.texts.items():
        if key.startswith("finding."):
            es, en = ({slot[0] for slot in SLOT.findall(text[lang])} for lang in ("es", "en"))
            assert es == en, key
            assert text["es"] != text["en"] or not SLOT.sub("", text["en"]).strip(" .:"), key


def test_no_code_or_field_is_worded_twice():
    keys = Counter(
        key.value
        for path in PACKAGE.rglob("words/**/*.yml")
        for key, _ in yaml.compose(path.read_text("utf-8"), yaml.CBaseLoader).value
    )
    ours = ("finding.", "field.", "schema.")
    assert [key for key, count in keys.items() if count > 1 and key.startswith(ours)] == []


def test_the_site_explains_every_code(book):
    for lang, edition in book.editions.items():
        [page] = [page for page in edition.pages if page.path == "checks/"]
        anchors = [block.anchor for block in page.blocks if isinstance(block, Heading)]
        assert anchors == codes(WORDS)
        assert {code for code, _ in RAISED} <= set(anchors)
        assert WORDS.texts["finding.yaml-extras.why"][lang] in plain(page.blocks)
        assert {"es": "‹campo›", "en": "‹field›"}[lang] in plain(page.blocks)
        assert not SLOT.search(plain(page.blocks))
