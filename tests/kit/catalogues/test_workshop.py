"""The workshop's engine, called as the browser calls it, against `check` and `new`."""

import json
import zipfile

import pytest

from helpers.awkward_texts import TYPED
from helpers.catalogues.workshop_book import FILES, GEAR, built, workshop_book
from helpers.commands import answer, findings, run, write
from rulebook.book.assembly import assemble
from rulebook.book.document import Paragraph, Tool, walk
from rulebook.book.workspace import Workspace
from rulebook.core import bridge
from rulebook.core.json_values import compact
from rulebook.kit.engine.catalogue import workshop

SPEAR = {"name": {"es": "Lanza", "en": "Spear"}, "kind": "weapon", "bulk": "2", "damage": "1d6"}
SCOUT = {"es": "Batidor", "en": "Scout"}


class Bench:
    """One workshop's page, with the pieces that it has fetched."""

    def __init__(self, book, kind, lang):
        path = f"duel/catalogues/{kind}/workshop/"
        [page] = [each for each in book.editions[lang].pages if each.path == path]
        [self.tool] = [each for each in page.blocks if isinstance(each, Tool)]
        self.kind, self.lang, self.fetched = kind, lang, {}

    def call(self, function, **given):
        arguments = json.dumps({"game": "duel", **given})
        return json.loads(bridge.call(workshop.__name__, function, arguments, self.lang))

    def ask(self, function, **given):
        while (
            got := self.call(function, kind=self.kind, lang=self.lang, **given)
        ) and "wanted" in got:
            piece = got["wanted"]
            assert piece not in self.fetched
            self.fetched[piece] = compact(self.tool.extras[piece])
            self.call("supply", piece=piece, text=self.fetched[piece])
        return got

    def review(self, values, **draft):
        return self.ask("review", draft={"values": values, **draft})

    def opened(self, key):
        return self.ask("opened", key=key)


@pytest.fixture
def root(tmp_path):
    return workshop_book(tmp_path)


@pytest.fixture
def bench(monkeypatch):
    def open_bench(root, kind, lang="en"):
        book = assemble(Workspace(root))
        assert not book.findings
        monkeypatch.setattr(bridge, "spoken", lambda: (book.settings.languages, book.words))
        workshop._stock.cache_clear()
        return Bench(book, kind, lang)

    yield open_bench
    workshop._stock.cache_clear()


def remarks(review):
    return [(each["code"], ".".join(map(str, each["path"]))) for each in review["remarks"]]


def save(root, review):
    write(root / review["file"], review["yaml"])
    assert findings(root) == []


@pytest.mark.parametrize("languages", [("es", "en"), ("en",)])
def test_the_file_is_the_one_that_new_writes(tmp_path, bench, languages):
    root = workshop_book(tmp_path, languages)
    name = {lang: SPEAR["name"][lang] for lang in languages}
    review = bench(root, "gear").review({**SPEAR, "name": name}, folder="arms")
    names = (
        [f"--name-{lang}={it}" for lang, it in name.items()] if "es" in name else ["--name=Spear"]
    )
    flags = ["--bulk=2", "--damage=1d6", "--set=kind=weapon", "--set=folder=arms"]
    result = run("new", "--game=duel", "--kind=gear", *names, *flags, root=root)
    assert result.exit_code == 0, result.output
    assert review["file"] == "data/duel/gear/arms/spear.yml"
    assert review["yaml"] == (root / review["file"]).read_text("utf-8")
    assert ("name: Spear\n" in review["yaml"]) == (languages == ("en",))
    assert review["price"] == "3 coins"


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize(
    ("field", "typed"),
    [("bulk", "3"), ("bulk", "4"), ("bulk", "1.5"), ("damage", "2d"), ("kind", "wepon")],
)
def test_a_finding_is_the_checks_own(root, bench, field, typed, lang):
    values = {**SPEAR, field: typed}
    review = bench(root, "gear", lang).review(values)
    write(root / "data/duel/gear/spear.yml", json.dumps({**values, "price": {"coins": 5}}))
    [found], [remark] = findings(root, lang), review["remarks"]
    assert (remark["code"], remark["message"]) == (found["code"], found["message"])
    assert remark["path"] == [field]
    assert (review["file"], review["yaml"]) == (None, "")


def test_the_price_needs_only_the_fields_that_its_formulas_read(root, bench):
    gear = bench(root, "gear")
    blank = gear.review({})
    assert remarks(blank) == [("missing-field", "name"), ("missing-field", "kind")]
    assert blank["price"] is None
    review = gear.review({"name": {"es": "Peto"}, "kind": "armour", "damage": "many"})
    assert review["price"] == "7 coins"
    assert [(it["label"], it["figures"]) for it in review["lines"]] == [
        ("Bulk", ["2"]),
        ("Armour", ["5"]),
    ]
    assert review["lines"][0]["working"][0].endswith("= round up(1 × 3 ÷ 2)")
    assert [path for _, path in remarks(review)] == ["damage"]


def test_a_kit_sums_over_other_entries_and_keeps_to_its_budget(root, bench):
    kits = bench(root, "kits")
    values = {"name": SCOUT, "gear": [{"item": "hacha", "count": "4"}], "base": "Raider"}
    review = kits.review({**values, "shares": "3"})
    assert review["price"] == "20 coins"
    assert review["derived"]["load"]["figures"] == ["4/3 kg"]
    assert "item: axe" in review["yaml"]
    over = kits.review({**values, "gear": [{"item": "Mail shirt", "count": "2"}]})
    assert (over["price"], remarks(over)) == ("28 coins", [("broken-limit", "price")])
    save(root, review)
    assert answer("price", "--game", "duel", "scout", root=root)["coins"] == 20


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"gear": [{"item": "axe"}, {"item": "harp"}]}, [("dead-reference", "gear.1.item")]),
        ({"gear": [{"item": " "}, {"item": "axe"}]}, [("missing-field", "gear.0.item")]),
        ({"gear": [], "shares": "0"}, [("formula-fault", "")]),
        ({"gear": [], "base": "scout"}, [("formula-fault", "")]),
    ],
)
def test_a_kit_that_cannot_be_worked_out_says_why(root, bench, values, expected):
    review = bench(root, "kits").review({"name": SCOUT, **values})
    assert (remarks(review), review["file"]) == (expected, None)


@pytest.mark.parametrize("languages", [("es", "en"), ("en",)])
@pytest.mark.parametrize("path", [name for name in FILES if name.startswith(("gear", "kit", "be"))])
def test_an_entry_that_is_opened_and_saved_is_the_same_entry(tmp_path, bench, path, languages):
    root, (kind, *_, key) = workshop_book(tmp_path, languages), path.split("/")
    before = run("export", "--format", "json", root=root)
    own = bench(root, kind)
    review = own.ask("review", draft=own.opened(key))
    assert (review["file"], review["corrects"]) == (f"data/duel/{path}.yml", True)
    save(root, review)
    assert key in before.stdout
    assert run("export", "--format", "json", root=root).stdout == before.stdout


def test_a_copys_texts_stay_text_and_a_half_changed_one_is_pointed_out(root, bench):
    beasts = bench(root, "beasts")
    values = beasts.opened("bat")["values"] | {"name": {"es": "Búho", "en": "Owl"}}
    values["tags"] = [{"es": "pequeño", "en": "banned by §99"}]
    review = beasts.review(values, origin="bat", is_copy=True)
    assert remarks(review) == [("copied-text", "tags.0.es"), ("mark-as-text", "tags.0.en")]
    save(root, review)
    values["actions"][0]["effect"] = {"es": "Mira §99.", "en": "It *pecks*."}
    review = beasts.review(values, origin="bat", is_copy=True)
    assert ("unchecked-markup", "actions.0.effect.es") in remarks(review)


def test_an_edit_keeps_former_ids_and_the_exception_while_it_holds(root, bench):
    gear = bench(root, "gear")
    values = gear.opened("chain")["values"]
    renamed = gear.review({**values, "name": {"es": "Loriga", "en": "Hauberk"}}, origin="mail")
    assert (renamed["file"], renamed["price"]) == ("data/duel/gear/mail.yml", "8 coins")
    assert [each["figures"] for each in renamed["totals"]] == [["10"], ["8"]]
    assert "It is rusty." in renamed["yaml"]
    assert "former_ids: [chain]" in renamed["yaml"]
    lighter = gear.review({**values, "bulk": "2"}, origin="mail")
    assert remarks(lighter) == [("stale-exception", "price")]
    assert "exception" not in lighter["yaml"]
    copy = gear.review({**values, "name": SPEAR["name"]}, origin="mail", is_copy=True)
    assert copy["price"] == "10 coins"
    assert "exception" not in copy["yaml"]
    assert "former_ids" not in copy["yaml"]
    assert gear.opened("harp") is None
    for each in (renamed, lighter, copy):
        save(root, each)


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        ({"id": "axe"}, ("duplicate-id", "id")),
        ({"id": "chain"}, ("duplicate-id", "id")),
        ({"id": "My spear"}, ("bad-id", "id")),
        ({"id": "index"}, ("index-id", "id")),
        ({"folder": "../kits"}, ("bad-id", "folder")),
        ({"values": {**SPEAR, "name": {"es": "Lanza", "en": "槍"}}}, ("bad-id", "id")),
    ],
)
def test_a_new_entry_needs_a_place_of_its_own(root, bench, draft, expected):
    review = bench(root, "gear").review(**{"values": SPEAR, **draft})
    assert (remarks(review), review["file"]) == ([expected], None)


def test_a_like_name_is_a_warning_that_distinct_from_settles(root, bench):
    gear, values = bench(root, "gear"), {**SPEAR, "name": {"es": "Jubón", "en": "Shirt, mail"}}
    warned = gear.review(values)
    assert remarks(warned) == [("likely-duplicate", "name.en")]
    write(root / warned["file"], warned["yaml"])
    assert [each["code"] for each in findings(root)] == ["likely-duplicate"]
    save(root, gear.review(values, distinct_from=[warned["remarks"][0]["excuse"]]))


def test_a_stated_price_is_asked_and_a_derived_field_is_not(root, bench):
    beasts = bench(root, "beasts")
    review = beasts.review({"might": {"score": "15"}, "class": [], "moods": []})
    assert [path for _, path in remarks(review)] == ["name", "level", "swims", "price.gold"]
    assert review["derived"]["might.bonus"]["figures"] == ["+2"]
    values = beasts.opened("bat")["values"] | {"name": SCOUT, "price": {"favours": "2"}}
    values["tags"] = [dict.fromkeys(SCOUT, each) for each in TYPED if "javascript" not in each]
    review = beasts.review({**values, "moods": [], "lair": None})
    assert review["price"] == "2 favours"
    assert "moods: []" in review["yaml"]
    assert "lair" not in review["yaml"]
    save(root, review)
    assert bench(root, "beasts").opened("scout")["values"]["tags"] == values["tags"]


def test_only_what_a_formula_reads_is_fetched(tmp_path, bench):
    rod = "name: <Vara {0}|Rod {0}>\nkind: weapon\nnotes: <Larga.|Lengthy.>\nprice: {{coins: 2}}\n"
    root = workshop_book(tmp_path, ("en",), **{f"gear__rod-{n}": rod.format(n) for n in range(600)})
    kits = bench(root, "kits")
    kits.review({"gear": []})
    assert list(kits.fetched) == ["rules", "kits/names"]
    assert kits.review({"gear": [{"item": "Rod 99"}]})["price"] == "2 coins"
    assert list(kits.fetched)[2:] == ["gear/names", "gear/values/1"]
    assert not any("Lengthy" in each for each in kits.fetched.values())
    assert "heir" not in compact(dict(kits.tool.extras))


def test_a_formula_may_read_another_entrys_prose(tmp_path, bench):
    shelves = """title: <Baldas|Shelves>
fields:
  item: {type: reference, of: gear}
  noted: {type: boolean, formula: has(item.notes)}
"""
    own = bench(workshop_book(tmp_path, catalogues__shelves=shelves), "shelves", "es")
    shown = (own.review({"item": key})["derived"]["noted"]["figures"] for key in ("axe", "mail"))
    assert list(shown) == [["Sí"], ["No"]]


def test_lists_and_entries_lead_to_the_workshop_unless_it_is_turned_off(tmp_path):
    entry = "name: <Taller|Workshop>\ngear: []\nprice: {coins: 0}\n"
    root = workshop_book(tmp_path, catalogues__gear=f"{GEAR}workshop: false", kits__workshop=entry)
    book = assemble(Workspace(root))
    assert not book.findings
    edition = book.editions["en"]
    links = {
        page.path: (edition.links.find(node.children[0]).address, node.children[0].query)
        for page in edition.pages
        for node in walk(page.blocks)
        if isinstance(node, Paragraph) and node.role == "opens-tool"
    }
    assert links["duel/kits/"] == ("duel/catalogues/kits/workshop/", "")
    assert links["duel/kits/workshop/"] == ("duel/catalogues/kits/workshop/", "item=workshop")
    assert not [path for path in links if "gear" in path]
    assert "duel/catalogues/gear/workshop/" not in [page.path for page in edition.pages]


def test_a_book_ships_only_the_python_that_its_workshops_need(tmp_path):
    def packages(name, **files):
        site = built(workshop_book(tmp_path / name, ("en",), **files), "rulebook")
        assert (site / "pyodide").exists() == any(site.rglob("engine.zip"))
        names = (it for each in site.rglob("engine.zip") for it in zipfile.ZipFile(each).namelist())
        return {each.split("/")[0] for each in names}

    closed = {name: f"{it}workshop: false" for name, it in FILES.items() if "catalogues" in name}
    assert packages("closed", **closed) == set()
    assert packages("open") & {"simpleeval.py", "icepool"} == {"simpleeval.py"}
