"""Whatever a cover says is whole, legible, inside the safe area and clear of everything else."""

import io
import random
from dataclasses import replace
from itertools import combinations, product

import pdfplumber
import pytest

from helpers.commands import ROOT
from helpers.pdf_epub_readers import book_of, squeezed
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.model import Imprint
from rulebook.outputs.print.options import Paper, PrintOptions, Profile
from rulebook.outputs.print.pdf.job import prepare
from rulebook.outputs.print.pdf.typeset import typeset
from rulebook.outputs.print.theme import read_theme

# `plain` is a book with no overrides, and `added` a game that ours has no design for.
DESIGNS = ("plain", "nogum", "accelerated", "nova", "nemesis", "added")
TITLES = (
    "Éxodo",
    "Salt and Lanterns",
    "The Long Road to the Winter Court",
    "The Extraordinary Adventures of the Keepers of the Last Lighthouse on the Northern Sea",
    "Donaudampfschiffahrtselektrizitätenhauptbetriebswerkbauunterbeamter",
)
WORDS = ("a", "of", "the", "storm", "harbour", "smugglers", "Águila", "quarrelling", "#[*x*]")
SAFE, BARCODE = 36, (180, 122.4)
CASES = [
    (design, paper, list(Profile)[(d + p) % 3], TITLES[(d + p) % 5])
    for (d, design), (p, paper) in product(enumerate(DESIGNS), enumerate(Paper))
]


@pytest.fixture(scope="module")
def covers(tmp_path_factory):
    workspace = Workspace(book_of(tmp_path_factory.mktemp("covers"), one="# One\n"))
    small = Binder(assemble(workspace), "mine", "en", PrintOptions()).whole()

    def make(design, imprint, options):
        root = small.root if design == "plain" else ROOT
        theme = read_theme(root, workspace.words).value.for_game(design)
        binding = replace(small, root=root, game=design, imprint=imprint)
        data, findings = typeset(prepare(binding, "book", options, theme))
        pages = pdfplumber.open(io.BytesIO(data)).pages
        return pages[0], pages[-1], [each.code for each in findings]

    return make


def imprint_of(title, seed):
    chance = random.Random(seed)

    def words(most):
        return " ".join(chance.choices(WORDS, k=chance.choice((0, 3, most // 3, most))))

    texts = (words(8), words(45), words(150), words(40), words(70), words(15))
    site = chance.choice(("", "https://example.org/" + "rules-of-play/" * 5))
    issue = ("Second edition", "2027-03", "March 2027", "Example Studio")
    return Imprint(title, *texts, site, *issue, {"pdf": "978-0-306-40615-7"})


def overlap(one, other):
    """A word's box is a whole em high, so those of two tight lines may touch."""
    across = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0.5 and down > 0.5


def assert_in_place(page, texts, is_back):
    left, top, right, bottom = getattr(page, "trimbox", page.mediabox)
    words = page.extract_words(use_text_flow=True, x_tolerance=1)
    said = squeezed("".join(each["text"] for each in words)).casefold()
    assert [text for text in texts if squeezed(text).casefold() not in said] == []
    for word in words:
        assert left + SAFE <= word["x0"] <= word["x1"] <= right - SAFE, word
        assert top + SAFE <= word["top"] <= word["bottom"] <= bottom - SAFE, word
    assert [pair for pair in combinations(words, 2) if overlap(*pair)] == []
    art = [each for each in (*page.curves, *page.rects, *page.lines) if each["x0"] > left]
    assert not [word["text"] for word in words if any(overlap(word, each) for each in art)]
    corner = {"x0": right - BARCODE[0], "x1": right, "top": bottom - BARCODE[1], "bottom": bottom}
    assert not (is_back and any(overlap(each, corner) for each in (*words, *art)))


@pytest.mark.parametrize(("design", "paper", "profile", "title"), CASES)
def test_texts_of_any_length_fit_and_the_title_leads(covers, design, paper, profile, title):
    book = imprint_of(title, f"{design} {paper} {profile}")
    front, back, findings = covers(design, book, PrintOptions(paper, profile))
    both = [book.title, book.series, book.credit, book.edition, book.printing, book.publisher]
    assert findings == []
    assert_in_place(front, [*both, book.tagline], False)
    rest = [book.summary, book.notice, book.site, book.dated, "ISBN 978-0-306-40615-7"]
    assert_in_place(back, [*both, *rest], True)
    assert min(each["size"] for each in (*front.chars, *back.chars)) > 6.99
    largest = max(each["size"] for each in front.chars)
    leading = "".join(each["text"] for each in front.chars if each["size"] > largest - 0.01)
    assert squeezed(leading) == squeezed(title)


def test_text_past_what_is_legible_is_reported_and_still_whole(covers):
    book = replace(imprint_of("Tides", 1), tagline="The tide turns. " * 250)
    front, _, findings = covers("plain", book, PrintOptions(Paper.A5))
    assert findings == ["overfull-cover"]
    assert_in_place(front, [book.title, book.tagline], False)


@pytest.mark.parametrize("design", DESIGNS)
def test_a_press_gets_a_ground_through_the_bleed_and_only_flat_opaque_colour(covers, design):
    *sides, _ = covers(design, imprint_of("Tides", 2), PrintOptions(Paper.TRADE, Profile.PRESS))
    grounds = set()
    for page in sides:
        picture = page.to_image(resolution=40).original.convert("RGB")
        corners = product((0, picture.width - 2), (0, picture.height - 2))
        grounds |= {picture.getpixel(corner) for corner in corners}
        assert not {"ExtGState", "Pattern", "Shading"} & set(page.page_obj.resources)
        assert not page.annots
    assert len(grounds) == 1
    assert grounds != {(255, 255, 255)}
