"""`rulebook check` on a whole book: every fault in one run, and each only once."""

import json

import pytest

from helpers.commands import ROOT, edit, findings, informal_items, run, write
from helpers.tiny_bazaar import BATON, BATON_FILE, POTION, POTION_FILE, spots

ES, EN = "content/es/nogum/gear.md", "content/en/nogum/gear.md"
REAPER = """\
name: {es: Obús, en: Howitzer}
category: weapon
attack: {reaper: 2, soak: max-1}
price: {points: 1, keys: 1}
"""


def item(root, name, text):
    return write(root / f"data/nogum/bazaar/{name}.yml", text)


def test_the_shipped_book_has_no_findings_but_a_contributors_missing_language(book):
    """A release is built with `--strict`, which allows none."""
    contributed = {it.relative_to(ROOT).as_posix() for it in informal_items()}
    found = {(it.code, it.place.file in contributed) for it in book.findings}
    assert found <= {("missing-language", True)}


def test_five_kinds_of_fault_are_all_reported_in_one_run(tiny):
    edit(tiny / BATON_FILE, "points: 2", "points: 5")
    item(tiny, "city/rope", "name: {es: Cuerda, en: Rope}\ncategory: tol\nprice: {}\n")
    item(tiny, "moor/potion", POTION)
    item(tiny, "moor/map", "name: {es: Mapa}\ncategory: tool\nprice: {}\n")
    edit(tiny / EN, "little else", "a [](item:arc-batn), for {=price rope}")
    result = run("check", "--format", "json", root=tiny)
    found = {each.pop("code"): each for each in json.loads(result.stdout)["findings"]}
    assert result.exit_code == 1
    assert {code: (it["file"], it["line"], it["column"]) for code, it in found.items()} == {
        "wrong-price": (BATON_FILE, 13, 8),
        "bad-value": ("data/nogum/bazaar/city/rope.yml", 2, 11),
        "duplicate-id": ("data/nogum/bazaar/moor/potion.yml", 1, 1),
        "missing-language": ("data/nogum/bazaar/moor/map.yml", 1, 7),
        "dead-reference": (EN, 4, 10),
    }
    assert all(each["hint"] for each in found.values())
    assert [code for code, it in found.items() if it["severity"] != "error"] == ["missing-language"]
    assert POTION_FILE in found["duplicate-id"]["message"]
    assert found["dead-reference"]["hint"] == "Did you mean `item:arc-baton`?"
    cause, *working = found["wrong-price"]["message"].split("\n")
    assert "5 points and 1 Key" in cause
    assert "2 points and 1 Key" in working[-1]
    assert any("Partial" in line and "1 point" in line for line in working)
    assert "price: {points: 2, keys: 1}" in found["wrong-price"]["hint"]


def test_exit_codes(tiny):
    assert run("check", "--strict", root=tiny).exit_code == 0
    edit(tiny / BATON_FILE, "lands.", "lands #2")
    assert run("check", root=tiny).exit_code == 0
    assert run("check", "--strict", root=tiny).exit_code == 1
    assert run("check", "--format", "xml", root=tiny).exit_code == 2
    assert run("check", root=tiny / "nowhere").exit_code == 2
    assert run("check", root=tiny / "content").exit_code == 1


@pytest.mark.parametrize(
    ("price", "derived", "expected"),
    [
        (9, 2, []),
        (2, 2, ["arc-baton.yml:20:3 needless-exception"]),
        (9, 3, ["arc-baton.yml:20:12 stale-exception"]),
    ],
)
def test_an_exception_must_be_needed_and_up_to_date(tiny, price, derived, expected):
    excuse = f"exception:\n  derived: {{points: {derived}, keys: 1}}\n  reason: {{es: a, en: b}}\n"
    write(tiny / BATON_FILE, BATON.replace("points: 2", f"points: {price}") + excuse)
    assert spots(tiny) == expected
    assert run("check", root=tiny).exit_code == len(expected)


@pytest.mark.parametrize(
    ("file", "old", "new", "spot"),
    [
        (POTION_FILE, "tool", "[", "potion.yml:2:11 unclosed"),
        (BATON_FILE, "dodge:", "evasion:", "arc-baton.yml:6:3 unknown-field"),
        (BATON_FILE, "  soak", "soak", "arc-baton.yml:7:1 unknown-field"),
        (BATON_FILE, "  dodge", "  soak: full\n  dodge", "arc-baton.yml:8:3 duplicate-field"),
        (BATON_FILE, "y después", "y §9.9 después", "arc-baton.yml:17:7 dead-reference"),
        ("data/nogum/rules/pricing.yml", "ladder: square", "ladder: round", "bad-value"),
        ("data/nogum/settings/city.yml", "name:", "name", "city.yml:1:1 missing-colon"),
        ("data/nogum/game.yml", "name:", "nme:", "game.yml:1:1 unknown-field"),
        ("data/book.yml", "[es, en]", "[ES, en]", "book.yml:3:13 bad-language"),
        ("data/book.yml", "[es, en]", "[es, en, es]", "book.yml:3:21 listed-twice"),
        ("data/book.yml", "[nogum]", "[nogun]", "book.yml:4:9 dead-reference"),
        ("data/book.yml", "format: 1", "format: 3", "book.yml:1:9 out-of-range"),
        (ES, "## 1.1", "## 1.2", "gear.md:6:1 out-of-step"),
        (ES, "Daño", "Daño {#harm}", "gear.md:6:1 out-of-step"),
        (ES, "- Uno", "::items potion\n- Uno", "gear.md:8:1 out-of-step"),
        (ES, "- Uno", "::itms potion\n- Uno", "gear.md:8:1 unknown-directive"),
        (ES, "- Uno", "::: note\n- Uno", "gear.md:8:1 unpaired-callout"),
        (ES, "poco", "{=party.sise}", "gear.md:4:3 unknown-figure"),
        (ES, "poco", "[poco](otra.md)", "gear.md:4:10 dead-link"),
        (ES, "poco", "[poco](ssh2://otra)", "gear.md:4:10 bad-link"),
        (ES, "# 1. Equipo", "Equipo", "gear.md:1:1 missing-title"),
    ],
)
def test_one_fault_gives_one_finding(tiny, file, old, new, spot):
    edit(tiny / file, old, new)
    [found] = spots(tiny)
    assert found.endswith(spot)


def test_a_page_in_one_language_is_reported_and_hides_no_dead_item(tiny):
    write(tiny / "content/es/nogum/more.md", "# Más\n")
    edit(tiny / EN, "little", "[](page:more) [](item:rope)")
    dead, missing = findings(tiny)
    assert (dead["code"], dead["message"]) == ("dead-reference", "`item:rope` does not exist.")
    assert (missing["code"], missing["hint"]) == (
        "missing-translation",
        "Write content/en/nogum/more.md.",
    )


def test_a_figure_finds_a_rule_however_its_field_is_spelt(tiny):
    edit(tiny / "data/nogum/rules/pricing.yml", "top_level", "Top Level")
    edit(tiny / ES, "poco", "{=pricing.top_level}")
    assert spots(tiny) == []


def test_a_renamed_item_is_found_by_its_former_id(tiny):
    (tiny / POTION_FILE).unlink()
    item(tiny, "city/elixir", POTION)
    assert spots(tiny) == ["gear.md:3:12 dead-reference", "gear.md:3:14 dead-reference"]
    item(tiny, "city/elixir", POTION + "former_ids: [potion]\n")
    assert spots(tiny) == []
    item(tiny, "city/elixir", POTION + "former_ids: [potion, arc-baton]\n")
    assert spots(tiny) == ["elixir.yml:4:22 duplicate-id"]


def test_a_copy_that_windows_named_is_one_fault(tiny):
    item(tiny, "city/potion - copia", POTION)
    assert spots(tiny) == ["potion - copia.yml:1:1 bad-id"]


@pytest.mark.parametrize(
    ("name", "rules", "warns"),
    [
        ("{es: La porra electrica, en: Shock stick}", "", True),
        ("{es: Bastón, en: Batons of arc}", "", True),
        ("{es: Porra eléctica, en: Shock stick}", BATON.partition("\n")[2], True),
        ("{es: Porra eléctica, en: Shock stick}", "", False),
        ("{es: Porra eléctrica 2, en: Arc baton 2}", BATON.partition("\n")[2], False),
    ],
)
def test_a_likely_duplicate_is_a_warning(tiny, name, rules, warns):
    text = f"name: {name}\n" + (rules or "category: tool\nprice: {}\n")
    item(tiny, "moor/stick", text)
    found = findings(tiny)
    assert [(it["code"], it["severity"]) for it in found] == [
        ("likely-duplicate", "warning")
    ] * warns
    assert all(BATON_FILE in each["message"] for each in found)
    item(tiny, "moor/stick", text + "distinct_from: [arc-baton]\n")
    assert spots(tiny) == []


def test_distinct_from_must_name_an_item(tiny):
    item(tiny, "city/potion", POTION + "distinct_from: [potoin]\n")
    assert spots(tiny) == ["potion.yml:4:17 dead-reference"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (REAPER, ["gun.yml:3:27 odd-price"]),
        (REAPER + "intended: [capped-reaper]\n", []),
        (REAPER.replace("max-1", "max-2").replace("points: 1", "points: 0"), []),
        (REAPER + "intended: [capped-reaper, repeated-effect]\n", ["gun.yml:5:27 needless-excuse"]),
        (
            "name: {es: a, en: b}\ncategory: artefact\nprice: {keys: 2}\n"
            "effects:\n- kind: permit\n- kind: permit\n",
            ["gun.yml:6:3 odd-price"],
        ),
    ],
)
def test_an_odd_price_is_a_warning_unless_it_is_meant(tiny, text, expected):
    item(tiny, "city/gun", text)
    assert spots(tiny) == expected
    assert run("check", root=tiny).exit_code == 0


def test_a_finding_shows_its_line_with_a_caret_in_the_users_language(tiny):
    edit(tiny / BATON_FILE, "dodge: partial", "dodge: parcal")
    assert run("check", root=tiny, lang=None, env={"LC_ALL": "es_ES.UTF-8"}).stdout.split("\n") == [
        f"{BATON_FILE}:6:10: error [bad-value]: `parcal` no es un valor de este campo.",
        "  6 |   dodge: parcal",
        "    |          ^^^^^^",
        "  Solución: ¿Querías decir `parcial`?",
        "",
        "1 error y 0 avisos.",
        "",
    ]


def test_the_caret_stays_under_its_spot_on_a_long_line_and_the_terminal_is_safe(tiny):
    edit(tiny / BATON_FILE, "It hums", "hum " * 100 + "\x1b[2J" + "hum " * 100)
    _, line, caret, *_ = run("check", root=tiny, color=True).stdout.split("\n")
    assert len(line) < 110
    assert line[caret.index("^")] == "\ufffd"


def test_github_gets_one_command_for_each_finding_with_a_path_in_the_checkout(tiny, monkeypatch):
    edit(tiny / BATON_FILE, "points: 2", "points: 5")
    item(tiny, "city/a,100%", "name: {es: a, en: b}\ncategory: tool\nprice: {}\n")
    monkeypatch.chdir(tiny.parent)
    name, price = run("check", "--format", "github", root=tiny).stdout.splitlines()
    assert name.startswith("::error file=book/data/nogum/bazaar/city/a%2C100%25.yml,line=1,")
    assert price.startswith(f"::error file=book/{BATON_FILE},line=13,col=8,title=wrong-price::")
    assert "%0A" in price


def test_a_book_in_one_language_may_write_its_texts_bare(tmp_path):
    write(tmp_path / "data/book.yml", "format: 1\ntitle: Libro\nlanguages: [es]\ngames: [mine]\n")
    write(tmp_path / "data/mine/game.yml", "name: Mío\n")
    assert spots(tmp_path) == []


def test_the_documented_item_passes(tiny):
    text = (ROOT / "docs/games/nogum/items.md").read_text("utf-8")
    write(tiny / BATON_FILE, text.partition("arc-baton.yml\n")[2].partition("```")[0])
    assert spots(tiny) == []
