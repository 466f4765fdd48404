"""Cards, blank sheets and quick references."""

import pytest
import yaml

from helpers.awkward_texts import TYPED
from helpers.commands import ROOT, run, write
from helpers.pdf_epub_readers import Pdf
from rulebook.source.yaml.writer import to_yaml

LANGUAGES = ("es", "en")


@pytest.fixture(scope="module")
def handouts(tmp_path_factory, bundled):
    out = tmp_path_factory.mktemp("handouts")
    chosen = ("--item", "railgun,taser", "--item", "railgun")
    result = run("handouts", "--strict", "--out", out, *chosen, root=bundled, lang=None)
    assert result.exit_code == 0, result.output
    return {path.stem: Pdf(path) for path in out.iterdir()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_tone_card_is_there_with_its_mood(handouts, lang):
    pdf = handouts[f"nogum-tone-cards-{lang}"]
    cards = [yaml.safe_load(path.read_bytes()) for path in ROOT.glob("data/nogum/cards/*.yml")]
    assert len(cards) == 8
    assert all(pdf.pages_with(card["name"][lang] + card["mood"][lang]) for card in cards)


def test_a_tone_card_says_how_to_read_the_dice(handouts):
    assert handouts["nogum-tone-cards-en"].pages_with(
        "READ the sum TN 14 FUMBLE 2–3 CRITICAL 19–20"
    )


def test_item_cards_are_those_chosen_as_often_as_chosen(handouts):
    text = handouts["nogum-item-cards-en"].text
    assert (text.count("Railgun 3 Keys"), text.count("Taser"), text.count("Access")) == (2, 1, 3)


def test_the_blank_sheet_has_each_bar_at_all_three_zooms(handouts):
    pdf = handouts["nogum-blank-sheet-en"]
    for bar in ("Physical", "Mental", "Spiritual"):
        for zoom, boxes in (("Lethal", 3), ("Tactical", 9), ("War", 27)):
            assert pdf.pages_with(f"{bar} {zoom}, {boxes} {'□' * boxes}")


def test_accelerated_has_a_blank_sheet_of_its_own(handouts):
    pdf = handouts["accelerated-blank-sheet-en"]
    assert pdf.pages_with("Chaos " + "□" * 9)
    assert pdf.pages_with("Terror — — □□□")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_sheet_or_a_quick_reference_takes_one_side(handouts, lang):
    names = (
        *(f"{game}-blank-sheet" for game in ("nogum", "accelerated")),
        *(f"{game}-quick-reference" for game in ("nogum", "nova", "nemesis")),
        "accelerated-quick-reference",
    )
    assert {name: len(handouts[f"{name}-{lang}"].pages) for name in names} == dict.fromkeys(
        names, 1
    )


def test_every_page_of_a_handout_has_the_credit(handouts):
    for name, pdf in handouts.items():
        game, lang = name.split("-")[0], name[-2:]
        credit = yaml.safe_load((ROOT / f"data/{game}/game.yml").read_bytes())["credit"][lang]
        assert pdf.pages_with(credit) == list(pdf.pages), name
        assert pdf.catalog["/Lang"] == lang


def test_an_unknown_handout_is_a_wrong_call(tmp_path):
    result = run("handouts", "tone-card", "--out", tmp_path)
    assert (result.exit_code, "`tone-cards`" in result.stderr) == (2, True)


def test_a_card_shows_any_text_and_refuses_what_does_not_fit(copy):
    def item(key, name, notes):
        fields = {"name": {"es": name, "en": name}, "category": "tool", "access": 0}
        fields |= {"price": {"points": 0}, "notes": {"es": notes, "en": notes}}
        write(copy / f"data/nogum/bazaar/generic/{key}.yml", to_yaml(fields))

    for n, text in enumerate(TYPED):
        item(f"odd-{n}", text, f"See {text} here.")
    item("tome", "Tome", "Many words. " * 400)
    keys = ",".join(f"odd-{n}" for n in range(len(TYPED)))
    assert run("handouts", "item-cards", "--item", keys, root=copy).exit_code == 0
    pdf = Pdf(copy / "dist/nogum-item-cards-en.pdf")
    assert all(f"{text} Free" in pdf.text and f"See {text} here." in pdf.text for text in TYPED)
    result = run("handouts", "item-cards", "--item", "railgun,tome", root=copy)
    assert result.exit_code == 1
    assert "data/nogum/bazaar/generic/tome.yml:1:1: error [overfull-card]" in result.stderr
