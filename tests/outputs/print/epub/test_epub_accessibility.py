"""An EPUB claims only what it holds, and names its parts and their languages."""

import base64
import random

import pytest

from helpers.commands import write
from helpers.epub.book import TYPE, XML_LANG, epub_of, picture, stated, words
from helpers.plain_book import plain_book

GIF = base64.b64encode(picture("GIF", 2)).decode()
KEYFRAMES = "<style>@keyframes dash{to{opacity:0;}}#d .fast{animation:dash 1s infinite;}</style>"


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" id="d" viewBox="0 0 9 9">{body}</svg>'


def with_picture(root, name, data, alt="A harbour at dusk"):
    page = f"# Ports\n\n![{alt}]({name})\n"
    return epub_of(plain_book(root, {"en/duel/ports.md": page, f"en/duel/{name}": data}))


def marked(epub):
    return {(each.text, each.get("lang")) for each in epub.find("span") if each.get(XML_LANG)}


def test_a_book_of_text_claims_neither_pictures_nor_an_index(tmp_path):
    epub = epub_of(plain_book(tmp_path, {"en/duel/one.md": "# One\n\nText.\n"}))
    assert stated(epub, "schema:accessMode") == ["textual"]
    assert stated(epub, "schema:accessModeSufficient") == ["textual"]
    assert not {"index", "alternativeText"} & set(stated(epub, "schema:accessibilityFeature"))
    assert stated(epub, "schema:accessibilityHazard") == ["none"]
    assert "not a certification" in stated(epub, "schema:accessibilitySummary")[0]
    assert b"conformsTo" not in epub.files["package.opf"]


@pytest.mark.parametrize(
    ("alt", "is_enough"),
    [
        ("A harbour at dusk", True),
        *((each, False) for each in ("", "scan_04.png", "scan_04", "Old.JPG", "image", "Alt text")),
    ],
)
def test_text_suffices_only_if_every_picture_is_really_described(tmp_path, alt, is_enough):
    epub = with_picture(tmp_path, "scan_04.png", picture(), alt)
    assert stated(epub, "schema:accessMode") == ["textual", "visual"]
    assert ("textual" in stated(epub, "schema:accessModeSufficient")) is is_enough
    assert ("alternativeText" in stated(epub, "schema:accessibilityFeature")) is is_enough
    [summary] = stated(epub, "schema:accessibilitySummary")
    assert ("no description in: Ports." in summary) is not is_enough


MOVING = {
    "two.gif": picture("GIF", 2),
    "two.png": picture("PNG", 2),
    "two.webp": picture("WEBP", 2),
    "smil.svg": svg('<rect width="4" height="4"><animate attributeName="x" to="5"/></rect>'),
    "css.svg": svg(f'{KEYFRAMES}<path class="edge fast" d="M0 0H9"/>'),
    "holds.svg": svg(f'<image width="9" height="9" href="data:image/gif;base64,{GIF}"/>'),
}
STILL = {
    "one.gif": picture("GIF"),
    "one.webp": picture("WEBP"),
    "camera.jpg": picture("MPO", 2),
    "unused.svg": svg(f'{KEYFRAMES}<path class="edge" d="M0 0H9"/>'),
}


@pytest.mark.parametrize("name", [*MOVING, *STILL])
def test_hazards_are_unknown_if_a_picture_moves(tmp_path, name):
    epub = with_picture(tmp_path, name, (MOVING | STILL)[name])
    assert stated(epub, "schema:accessibilityHazard") == ["unknown" if name in MOVING else "none"]
    assert ("animations" in stated(epub, "schema:accessibilitySummary")[0]) is (name in MOVING)


@pytest.mark.parametrize("seed", range(5))
def test_no_two_files_share_a_title(tmp_path, seed):
    draw = random.Random(seed)
    titles = ["Cover", "Contents", "Rules", "Rules (2)", "Rules: Rules"]
    names = [f"en/duel/{draw.choice(['', 'rules/', 'gm/'])}p{n}.md" for n in range(12)]
    epub = epub_of(plain_book(tmp_path, {it: f"# {draw.choice(titles)}\n\nText." for it in names}))
    found = [each.findtext(".//{*}title") for name, each in epub.trees.items() if "xhtml" in name]
    assert len(set(found)) == len(found) >= 15


def test_chapters_of_one_title_are_told_apart_by_their_folders(tmp_path):
    pages = {f"en/duel/{each}/start.md": "# Overview\n\nText." for each in ("players", "wardens")}
    titles = epub_of(plain_book(tmp_path, pages)).texts("title")
    assert {"Players: Overview", "Wardens: Overview"} <= set(titles)


def test_each_part_has_its_type_and_its_role(tmp_path):
    terms = "terms:\n  - {id: guard, name: Guard, meaning: A stance.}\n"
    write(tmp_path / "data/duel/glossary.yml", terms)
    pages = {
        "en/duel/a.md": "# Fencing\n\nKeep [](term:guard).[^1]\n\n[^1]: Always.\n",
        "en/duel/b.md": "# Words\n\n::glossary\n",
        "en/duel/credits.md": "# Thanks\n\nTo the table.\n",
    }
    epub = epub_of(plain_book(tmp_path, pages))
    found = {
        (each.get(TYPE), each.get("role"), words(each)[:6])
        for tree in epub.trees.values()
        for each in tree.iterfind(".//*[@role]")
    }
    assert found >= {
        ("chapter", "doc-chapter", "Fencin"),
        ("glossary", "doc-glossary", "WordsG"),
        ("glossterm", "term", "Guard"),
        ("glossref", "doc-glossref", "Guard"),
        ("credits", "doc-credits", "Thanks"),
        ("credits", "doc-credits", "Credit"),
        ("index", "doc-index", "Index "),
        ("toc", "doc-toc", "Conten"),
        ("noteref", "doc-noteref", "1"),
        ("footnote", "doc-footnote", "1. Alw"),
        (None, "doc-cover", ""),
    }
    landmarks = {each.get(TYPE) for each in epub.trees["nav.xhtml"].iterfind(".//{*}a")}
    assert landmarks >= {"cover", "toc", "bodymatter", "glossary", "index"}
    assert "index" in stated(epub, "schema:accessibilityFeature")


def two_languages(root, credit, shared=""):
    pages = {
        "es/duel/a.md": f"# Uno\n\nUn juego de dados y de espadas.\n\n**{credit}.**\n\n{shared}",
        "en/duel/a.md": f"# One\n\nA game played by two.\n\n**{credit}.**\n\n{shared}",
    }
    return plain_book(root, pages, "es, en", game=f"credit: {{es: '{credit}', en: '{credit}'}}")


@pytest.mark.parametrize(
    ("credit", "language"),
    [
        ("Duelo, de Estudio Ejemplo · CC BY 4.0", "es"),
        ("Duel, by Example Studio & Co", "en"),
        ("Estudio Ejemplo · CC BY-SA 4.0 · example.org/duel", None),
    ],
)
def test_a_credit_left_untranslated_keeps_its_language_and_a_name_has_none(
    tmp_path, credit, language
):
    book = two_languages(tmp_path, credit)
    for lang in ("es", "en"):
        epub, foreign = epub_of(book, lang), None if language == lang else language
        assert marked(epub) == ({(credit, foreign)} if foreign else set())
        assert len(epub.find("span")) == (2 if foreign else 0)
        assert [each.get(XML_LANG) for each in epub.find("creator")] == [foreign]


def test_a_quotation_that_both_languages_share_keeps_its_own(tmp_path):
    motto = "Quien juega de noche pierde de día y de tarde."
    book = two_languages(tmp_path, "Estudio Ejemplo", f"> {motto}\n\n2d6 + 3 km\n")
    assert (marked(epub_of(book, "en")), marked(epub_of(book, "es"))) == ({(motto, "es")}, set())


@pytest.mark.parametrize(("lang", "says", "marks"), [("es", "El texto", None), ("fr", "The", "en")])
def test_the_summary_is_in_the_books_language_or_says_which(tmp_path, lang, says, marks):
    epub = epub_of(plain_book(tmp_path, {f"{lang}/duel/a.md": "# A\n\nB.\n"}, lang), lang)
    [summary] = (it for it in epub.find("meta") if "Summary" in it.get("property", ""))
    assert (summary.text.startswith(says), summary.get(XML_LANG)) == (True, marks)
    assert (("Contents", "en") in marked(epub)) is bool(marks)


def test_a_pictures_credit_is_marked_only_if_its_words_show_a_language(tmp_path):
    write(tmp_path / "content/map.svg", svg(""))
    credits = ("Ink studio", "Taller de mapas")
    art = "\n\n".join(f'![Map](/map.svg){{ credit="{each}" }}' for each in credits)
    book = two_languages(tmp_path, "Estudio Ejemplo", art)
    assert marked(epub_of(book, "en")) == {("Taller de mapas", "es")}
