"""A declared catalogue's cards to cut out."""

import re

import pytest

from helpers.catalogues.herbal import HERBS, awkward_prose, declare, herbal, made, words
from helpers.commands import edit, run, write
from helpers.pdf_epub_readers import MM, Pdf, squeezed

CARDS = "moor-herbs-cards-en.pdf"
TOOLS = "title: Tools\nfields:\n  bulk: {type: number, default: 1}\n"
# A sheet of A4 holds three rows of three, in its middle.
CARD, CORNER = (63, 88), (10.5, 16.5)


def cards_of(pdf):
    """The text within each card's margins: its face, and then its foot."""
    for page in pdf.document:
        text = page.get_textpage()
        for row, column in ((row, column) for row in (2, 1, 0) for column in (0, 1, 2)):
            left, bottom = CORNER[0] + column * CARD[0], CORNER[1] + row * CARD[1]
            face, foot = (
                text.get_text_bounded(*(MM * it for it in (left + 4, low, left + 59, high)))
                for low, high in ((bottom + 10, bottom + 84), (bottom + 4, bottom + 9.5))
            )
            if face.strip():
                yield squeezed(face), squeezed(foot)


@pytest.fixture
def shed(tmp_path):
    """Two kinds share the id `sage`, and a second game has herbs of its own."""
    herbal(tmp_path, {"sage": {"former_ids": ["salvia"]}, "rue": {}})
    declare(tmp_path, "tools", {"sickle": {}, "sage": {}}, TOOLS)
    edit(tmp_path / "data/book.yml", "[moor]", "[moor, fen]")
    write(tmp_path / "data/fen/game.yml", "name: Fen\n")
    return declare(tmp_path, "herbs", {"reed": {}}, HERBS, "fen")


def test_a_long_entry_runs_on_to_numbered_cards_and_loses_no_word(tmp_path):
    prose, expected = awkward_prose()
    herbal(tmp_path, {"yarrow": {"about": prose}, "rue": {"about": "Bitter."}})
    rue, *yarrow = cards_of(Pdf(made(tmp_path, "handouts")[CARDS]))
    assert rue == ("RueSoilClayBitter.", "HERBS")
    assert all(face.startswith("Yarrow") for face, _ in yarrow)
    count = len(yarrow)
    assert [foot for _, foot in yarrow] == [f"HERBS·{n + 1}/{count}" for n in range(count)]
    assert re.findall("|".join(expected), "".join(face for face, _ in yarrow)) == expected


def test_a_numbered_list_keeps_its_numbers_from_card_to_card(tmp_path):
    steps = [" ".join(words(f"step{letter}", 45)) for letter in "abcdefg"]
    herbal(tmp_path, {"yarrow": {"about": "".join(f"1. {each}\n" for each in steps)}})
    faces = [face for face, _ in cards_of(Pdf(made(tmp_path, "handouts")[CARDS]))]
    assert len(faces) > 2
    numbered = re.findall(r"([0-9])\.step(.)([0-9]{4})", "".join(faces))
    assert numbered == [(str(n), letter, "0000") for n, letter in enumerate("abcdefg", 1)]


def test_a_name_too_long_for_a_card_is_scaled_to_fit(tmp_path):
    name = words("name", 120)
    herbal(tmp_path, {"yarrow": {"name": " ".join(name), "about": "Feathery."}})
    faces = [face for face, _ in cards_of(Pdf(made(tmp_path, "handouts")[CARDS]))]
    assert "".join(name) in faces[0]
    assert "Feathery." in faces[-1]


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ("rue,rue,salvia", {"moor-herbs": ["Rue", "Rue", "Sage"]}),
        ("sage", {"moor-herbs": ["Sage"], "moor-tools": ["Sage"]}),
        ("tools:sage", {"moor-tools": ["Sage"]}),
        ("reed,sickle", {"fen-herbs": ["Reed"], "moor-tools": ["Sickle"]}),
    ],
)
def test_only_the_chosen_entries_get_cards(shed, items, expected):
    names = {
        name.removesuffix("-cards-en.pdf"): [
            re.match("[A-Z][a-z]+", face)[0] for face, _ in cards_of(Pdf(path))
        ]
        for name, path in made(shed, "handouts", "--item", items).items()
    }
    assert names == expected


def test_a_games_own_cards_and_a_declared_catalogues_each_take_their_ids(copy):
    declaration = TOOLS.replace("Tools", "{es: Aperos, en: Tools}")
    declare(
        copy, "gadgets", {"quern": {"name": {"es": "Molino", "en": "Quern"}}}, declaration, "nogum"
    )
    command = ("handouts", "item-cards", "gadgets-cards", "--item")
    assert set(made(copy, *command, "quern")) == {"nogum-gadgets-cards-en.pdf"}
    files = made(copy, *command, "quern,railgun")
    for name, expected in (("gadgets", "Quern"), ("item", "Railgun")):
        ((face, _),) = cards_of(Pdf(files[f"nogum-{name}-cards-en.pdf"]))
        assert face.startswith(expected)


def test_an_empty_catalogue_builds_with_no_cards(tmp_path):
    declare(herbal(tmp_path, {}), "tools", {"sickle": {}}, TOOLS)
    result = run("build", "--strict", root=tmp_path)
    assert result.exit_code == 0, result.output
    names = {path.name for path in tmp_path.glob("site/**/*.pdf")}
    assert names == {"moor-en.pdf", "moor-tools-cards-en.pdf"}
