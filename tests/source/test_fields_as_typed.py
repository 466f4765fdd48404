"""What people type into a field, with both of PyYAML's parsers."""

import re
from dataclasses import dataclass
from fractions import Fraction

import pytest

from helpers.tiny_bazaar import BATON, WORDS, read
from rulebook.book.builtin.glossary import Glossary
from rulebook.checks.report import Reporter
from rulebook.core.dice import Span
from rulebook.games.nogum.engine.bazaar.items import Item

pytestmark = pytest.mark.usefixtures("either_parser")
NOTE = "It hums before it lands."


def baton(old, new):
    assert old in BATON
    return read(Item, BATON.replace(old, new, 1))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("soak: none", "soak: None"),
        ("soak: none", "soak: Nula"),
        ("soak: none", "Abs: NULA"),
        ("dodge: partial", "Esquiva: parcial"),
        ("category: weapon", "category: Arma"),
        ("category: weapon", "Categoría: “arma”"),
        ("access:", "Access:"),
        ("access: 1", "acceso : 1 #barato"),
        ("damage:", "daño:"),
        ("{es: Porra", "{ES: Porra"),
        ("{es: Porra", "{Español: Porra"),
        ("amount: 2", "amount: +2"),
        ("amount: 2", 'amount: "2"'),
        ("amount: 2", "amount: 2.0"),
        ("amount: 2", "amount: 02"),
        ("limited", "Limitada"),
        ("keys: 1}", "llaves: 1,}"),
        ("access: 1", "access: 1\nexception:\nfree: null\ngroup: ~"),
        ("  dodge", "\tdodge"),
        ("  - kind", "  -\xa0kind"),
    ],
)
def test_another_spelling_reads_as_the_canonical_one(old, new):
    assert baton(old, new) == read(Item, BATON)


@pytest.mark.parametrize(
    ("typed", "soak"), [("Máx 1", "max-1"), ("MAX_2", "max-2"), ("máx. 1", "max-1")]
)
def test_a_capped_soak_may_be_written_as_it_is_printed(typed, soak):
    assert baton("soak: none", f"soak: {typed}")[0].attack.soak == soak


@pytest.mark.parametrize("typed", ["-1", "−1", "–1", "'-1'", "-1.0"])
def test_any_minus_sign_makes_a_negative_number(typed):
    assert baton("amount: 2", f"amount: {typed}")[0].effects[0].amount == -1


@pytest.mark.parametrize(
    "text", ["No", "on", "1:30", ".38", "null", "0x10", "2026-01-02", "Who? Me?", "C#", "=1+1"]
)
def test_text_that_yaml_would_type_stays_text(text):
    assert baton(NOTE, text)[0].notes["en"] == text
    assert baton("Arc baton", text)[0].name["en"] == text


def test_section_5_10_is_not_section_5_1():
    text = "terms:\n- {id: a, name: {es: a, en: a}, meaning: {es: a, en: a}, section: 5.10}"
    assert read(Glossary, text)[0].terms[0].section == "5.10"


def test_ranges_fractions_and_switches_take_spanish_forms():
    @dataclass(frozen=True)
    class Sample:
        span: Span
        share: Fraction
        on: bool

    assert read(Sample, "{span: 2 – 3, share: 0,5, on: Sí}") == (
        Sample(Span(2, 3), Fraction(1, 2), True),
        [],
    )


@pytest.mark.parametrize(
    ("old", "new", "spot", "says"),
    [
        ("points: 2", "points: 1.000", "13:17 ambiguous-number", "thousands"),
        ("points: 2", "points: 1,000", "13:17 ambiguous-number", "`1,000`"),
        ("points: 2", "points: 1,5", "13:17 not-whole", "`1,5`"),
        ("amount: 2", "amount: 1,5", "10:13 not-whole", "`1,5`"),
        ("access: 1", "access: 4", "3:9 out-of-range", "from 0 to 3"),
        ("access: 1", "access: 1\nAcceso: 2", "4:1 duplicate-field", "line 3"),
        ("access: 1", "acess: 1", "3:1 unknown-field", "Did you mean `access`"),
        ("name:", "nombe:", "1:1 unknown-field", "Did you mean `name`"),
        ("access: 1", "id: baton", "3:1 unknown-field", "the file's name"),
        ("  soak", "soak", "7:1 unknown-field", "inside another field \\(attack\\)"),
        ("partial", "parcal", "6:10 bad-value", "Did you mean `partial`"),
        ("weapon", "sword", "2:11 bad-value", "weapon, defence, vehicle"),
        ("damage: 2", "damage: especal", "5:11 bad-value", "Did you mean `special`"),
        ("category: weapon\n", "", "1:1 missing-field", "`category`"),
        (", en: Arc baton", "", "1:7 missing-language", "`en`"),
        ("{es: Intimidar, en: Intimidating}", "Intimidar", "12:10 expected-languages", "es: …"),
        (NOTE, "A blow with Dodge: None", "18:7 needs-quotes", "in quotes"),
        (NOTE, "A blow\n    with Dodge: None", "19:15 needs-quotes", "in quotes"),
        (NOTE, "“Dodge: None”", "18:7 needs-quotes", "straight"),
        (NOTE, "- 2 to Stealth", "18:7 needs-quotes", "in quotes"),
        (NOTE, '"Hum" it goes', "18:7 needs-quotes", "in quotes"),
        (NOTE, "> 3 metres", "18:7 needs-quotes", "in quotes"),
        (NOTE, "@home", "18:7 needs-quotes", "in quotes"),
        (NOTE, "[](item:potion) helps", "18:7 needs-quotes", "in quotes"),
        (NOTE, "#1 in town", "18:7 needs-quotes", "in quotes"),
        (NOTE, "*STR* counts", "18:7 needs-quotes", "in quotes"),
        (NOTE, "{=party.size}", "18:7 expected-value", "in quotes"),
        (NOTE, '"C:\\games"', "18:10 bad-escape", "backslash"),
        (NOTE, '"\\0"', "18:7 bad-escape", "backslash"),
        (NOTE, "Potion #2", "18:14 became-comment", "`#2`"),
        ("Arc baton", "Dodge: None", "1:7 needs-quotes", "in quotes"),
        ("Arc baton", "Baton #2", "1:7 needs-quotes", "in quotes"),
        ("Porra eléctrica", "Espada, larga", "1:12 split-at-comma", "`larga`.*in quotes"),
        ("Porra eléctrica", "Una, dos, tres", "1:12 split-at-comma", "`dos`"),
        ("Porra eléctrica", "Pues, no", "1:12 split-at-comma", "`no`"),
        ("access: 1", "former_ids: a, b", "3:13 needs-brackets", r"\[a, b\]"),
        ("access: 1", "access:1", "3:7 missing-space", "space"),
        ("name: {", "name:{", "1:5 missing-space", "space"),
        ("damage: 2", "damage:2", "5:9 missing-space", "space"),
        ("keys: 1", "keys:1", "13:24 missing-space", "space"),
        ("- kind", "-kind", "9:3 missing-space", "space"),
        ("- kind", "– kind", "9:3 wrong-dash", "hyphen"),
        ("access: 1", "access 1", "3:1 missing-colon", "field: value"),
        ("damage: 2", "damage 2", "5:3 missing-colon", "field: value"),
        ("keys: 1}", "keys: 1", "13:8 unclosed", "not closed"),
        ("category: weapon", 'category: "weapon', "2:11 unclosed", "not closed"),
        ("access: 1", " access: 1", "3:2 bad-indentation", "line up"),
        ("  dodge", " dodge", "6:2 bad-indentation", "line up"),
        ("  damage: 2\n  dodge: partial\n  ", "damage: 2\n", "5:1 not-indented", "`attack`"),
        ("    y después", "\t\ty después", "17:1 mixed-indentation", "tabs"),
        ("dodge", "\x07dodge", "6:3 control-character", "U\\+0007"),
    ],
)
def test_one_slip_gets_one_finding_that_names_its_cause(old, new, spot, says):
    _, found = baton(old, new)
    assert len(found) == 1, found
    said = Reporter(WORDS, "en").worded(found[0])
    assert f"{said.line}:{said.column} {said.code}" == spot
    assert re.search(says, f"{said.message} {said.hint}")
    assert (said.severity == "warning") == (said.code in ("became-comment", "missing-language"))


def test_a_column_counts_a_tab_as_one():
    _, [finding] = read(Item, BATON.replace("  ", "\t").replace("amount: 2", "amount: x"))
    assert (finding.place.line, finding.place.column) == (10, 11)
