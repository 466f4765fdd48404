"""`rulebook export` gives the whole Book, and its schema describes every field of it."""

import json

import pytest
from jsonschema import Draft202012Validator

from helpers.commands import ROOT, answer, edit, run, write
from helpers.small_bazaar import BAZAAR
from rulebook.outputs.export import book_json, schema_json


@pytest.fixture(scope="module")
def exported(book):
    return json.loads(book_json(book))


@pytest.fixture(scope="module")
def schema(book):
    return json.loads(schema_json(book))


def closed(schema):
    """The schema, forbidding the fields that it does not describe."""
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    result = {key: each if key == "if" else closed(each) for key, each in schema.items()}
    is_record = isinstance(schema.get("required"), list) and "allOf" not in schema
    return result | ({"additionalProperties": False} if is_record else {})


def nodes(tree):
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for each in tree.values() if isinstance(tree, dict) else tree:
            yield from nodes(each)


def sample(pages):
    """Pages that between them show every field of every kind of node. All would take minutes."""
    seen = set()
    for page in sorted(pages, key=lambda page: len(str(page))):
        shapes = {(node.get("type"), key) for node in nodes(page) for key in node if "type" in node}
        if shapes - seen:
            seen |= shapes
            yield page


def test_the_export_is_valid_and_its_schema_leaves_nothing_out(exported, schema):
    Draft202012Validator.check_schema(schema)
    editions = {
        lang: edition | {"pages": list(sample(edition["pages"]))}
        for lang, edition in exported["editions"].items()
    }
    Draft202012Validator(closed(schema)).validate(exported | {"editions": editions})


def test_the_schema_refuses_a_wrong_document(small):
    validator = Draft202012Validator(
        json.loads(run("export", "--format", "schema", root=small).stdout)
    )
    text = run("export", root=small).stdout
    assert validator.is_valid(json.loads(text))
    for right, wrong in (
        ('"format":1', '"format":2'),
        ('"soak":"max-1"', '"soak":"most"'),
        ('"type":"paragraph","children"', '"type":"paragraph","kids"'),
    ):
        assert right in text
        assert not validator.is_valid(json.loads(text.replace(right, wrong, 1)))


def test_every_data_file_and_every_page_is_there(book, exported):
    games = exported["games"]
    files = {e["file"] for g in games.values() for d in g["data"].values() for e in d.values()}
    on_disk = {
        path.relative_to(ROOT).as_posix()
        for game in book.settings.games
        for path in (ROOT / "data" / game).rglob("*.yml")
        if path != ROOT / "data" / game / "game.yml"
    }
    assert files == on_disk
    sources = {p.get("source") for e in exported["editions"].values() for p in e["pages"]}
    assert sources >= {path.relative_to(ROOT).as_posix() for path in ROOT.glob("content/**/*.md")}


def test_each_price_has_lines_that_add_up_to_it(exported):
    nogum = exported["games"]["nogum"]
    assert nogum["derived"]["prices"].keys() == nogum["data"]["bazaar"].keys()
    for key, price in nogum["derived"]["prices"].items():
        item = nogum["data"]["bazaar"][key]["value"]
        total = {name: sum(line[name] for line in price["lines"]) for name in ("points", "keys")}
        assert total == (item["exception"]["derived"] if item["exception"] else item["price"])
    assert nogum["derived"]["prices"]["railgun"] == answer("price", "railgun")


def test_format_1_keeps_its_shape(small):
    for lang in ("es", "en"):
        write(
            small / f"content/{lang}/nogum/tips.md",
            "# 2. Tips\n\n## 2.1 Go\n\n*Use* [](item:rope).",
        )
    out = small / "out/book.json"
    assert run("export", "--out", out, root=small).exit_code == 0
    document = json.loads(out.read_bytes())
    assert (document["format"], document["book"]["languages"]) == (1, ["es", "en"])
    baton = document["games"]["nogum"]["data"]["bazaar"]["baton"]
    assert (baton["folder"], baton["value"]["attack"]["soak"]) == ("city", "max-1")
    (page,) = (each for each in document["editions"]["en"]["pages"] if each["name"] == "tips")
    assert (page["title"], page["number"], page["path"]) == ("Tips", "2", "nogum/tips/")
    heading, paragraph = page["blocks"]
    assert (heading["type"], heading["anchor"], heading["children"]) == ("heading", "s2-1", ["Go"])
    link = {"game": "nogum", "kind": "item", "id": "rope", "title": "Rope"}
    assert paragraph == {
        "type": "paragraph",
        "children": [
            {"type": "emphasis", "children": ["Use"]},
            " ",
            {"type": "ref", **link, "path": "nogum/bazaar/rope/"},
            ".",
        ],
    }


def test_a_book_with_errors_leaves_the_last_export_whole(small):
    out = write(small / "book.json", "{}")
    edit(small / BAZAAR / "city/wings.yml", "keys: 1", "keys: 0")
    assert run("export", "--out", out, root=small).exit_code == 1
    assert out.read_text() == "{}"
