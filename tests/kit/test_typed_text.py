"""What a player types in a builder passes the check, shows as typed and comes back as typed."""

from random import Random
from unittest.mock import patch

import pytest

from helpers.awkward_texts import TYPED
from helpers.commands import write
from rulebook.book.assembly import assemble
from rulebook.book.document import plain
from rulebook.book.workspace import Workspace
from rulebook.source import browser_files

PIECES = (
    *("§", "§99", "§ 5.6", "§A", "{=", "{=character.points}", "{=§}", "{==}", "{=(}", "{{ x }}"),
    *("[a](item:railgun)", "[](dice:2d)", "[§1](page:b)", "[[link]]", "](", "x:y)", "::cases"),
    *("\\", "**", "<b>", "&amp;", "{", "}", "[", "]", "(", ")", "=", "9", " ", "ñ", "#", "\ufffd"),
)
SCHEMAS = {
    "nogum": "rulebook.games.nogum.engine.characters.case:Case",
    "accelerated": "rulebook.games.accelerated.engine.case:Character",
    "nova": "rulebook.games.nova.engine.character:Character",
}


def sheet_of(game, text):
    """Each call of `text` gives the words for one more field."""
    sheet = {"name": text(), "concept": text(), "notes": [text()]}
    if game == "nova":
        return sheet | {
            "attributes": dict.fromkeys(("physique", "mind", "will"), "A"),
            "talents": dict.fromkeys(("aim", "stealth", "weapons", "medicine", "science"), "B"),
            "specialities": {"science": text()},
            "perks": [{"name": text(), "cost": 12, "note": text()}],
            "reason": text(),
        }
    sheet |= {
        "experience": {"points": 20, "keys": 20},
        "skills": ["dexterity", "stealth", "gift"],
        "signatures": [{"discipline": "stealth", "name": text()}],
        "keys": [{"discipline": "stealth", "for": text()}],
        "borrowed_keys": [text()],
        "spells": [{"name": text(), "note": text()}],
    }
    if game == "accelerated":
        return sheet | {"gear": [{"item": "knife", "name": text()}]}
    return sheet | {
        "gear": [{"item": "combat-knife", "note": text()}],
        "advantages": [{"name": text(), "effects": [{"kind": "permit", "for": text()}]}],
        "transformations": [{"name": text(), "sphere": "physical", "note": text()}],
        "companions": [{"name": text(), "permits": [text()], "note": text()}],
        "flaws": [{"name": text(), "note": text()}],
    }


@pytest.fixture(autouse=True)
def in_the_browser(shelf):
    with patch.object(browser_files, "spoken", lambda: (shelf.languages, shelf.words)):
        yield


def test_any_text_in_any_field_survives_the_book_and_the_way_back(copy):
    rng, usual, typed = Random(99), list(TYPED), {}
    for game, schema in SCHEMAS.items():
        for n in range(12):
            own = typed[f"{game}/cases/typed-{n}/"] = []

            def text(own=own):
                made = "".join(rng.choices(PIECES, k=rng.randint(1, 7))).strip() or "§1"
                own.append(usual.pop() if usual else made)
                return {"es": own[-1], "en": own[-1]}

            sheet = sheet_of(game, text)
            file = browser_files.write_sheet(schema, sheet)
            write(copy / f"data/{game}/cases/typed-{n}.yml", file)
            back = browser_files.read_sheet(schema, file.encode(), "")
            assert back.value == browser_files.read_plain(schema, sheet).value
            assert not back.has_marks
    book = assemble(Workspace(copy))
    assert list(book.findings) == []
    pages = {page.path: page for page in book.editions["es"].pages}
    for path, texts in typed.items():
        shown = pages[path].title + plain(pages[path].blocks)
        assert [each for each in texts if each not in shown] == []
