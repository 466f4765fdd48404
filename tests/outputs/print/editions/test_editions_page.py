"""The examples of docs/print/editions.md, built and read back."""

import pytest

from helpers.commands import ROOT, edit, run, write
from helpers.manual_examples import blocks_of
from helpers.pdf_epub_readers import Epub, Pdf

PAGE = ROOT / "docs/print/editions.md"
SITE = "https://example.org/book/"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("editions") / "book"
    assert run("init", "--blank", root, lang=None).exit_code == 0
    edit(root / "mkdocs.yml", '!ENV [RULEBOOK_SITE_URL, ""]', SITE)
    for language, first_line, body in blocks_of(PAGE):
        if language == "yaml":
            write(root / first_line.removeprefix("# "), body)
        for line in (first_line, *body.splitlines()) if language == "console" else ():
            result = run(*line.split()[2:], root=root, lang=None)
            assert result.exit_code == 0, result.output
    return root


@pytest.fixture(scope="module")
def site(root):
    result = run("build", root=root, lang=None)
    assert result.exit_code == 0, result.output
    return root / "site"


@pytest.fixture(scope="module")
def supplement(root):
    return Pdf(root / "dist/my-game-climbers-en.pdf")


def test_the_flag_makes_the_supplement_alone(root):
    assert sorted(path.name for path in (root / "dist").iterdir()) == [
        f"my-game-climbers-{lang}.{kind}" for lang in ("en", "es") for kind in ("epub", "pdf")
    ]


def test_the_credits_page_states_the_edition_of_its_language(site):
    spanish, english = (Pdf(site / f"downloads/my-game-{it}.pdf").pages[2] for it in ("es", "en"))
    assert "Segunda edición · 14 de marzo de 2026" in spanish
    assert "Second edition · September 2026" in english
    assert "Example Press" in spanish
    assert (spanish.count("ISBN"), english.count("ISBN")) == (1, 3)
    assert "ISBN 978-0-00-000002-6 (print)" in english


def test_the_metadata_has_the_date_and_the_files_own_isbn(site):
    about = Pdf(site / "downloads/my-game-en.pdf").reader.metadata
    assert about.creation_date.date().isoformat() == "2026-09-01"
    assert about["/Keywords"] == "Second edition, Example Press, ISBN 978-0-00-000003-3"


def test_build_lists_the_supplement_and_makes_the_same_bytes(root, site):
    page = (site / "en/downloads/index.html").read_text("utf-8")
    assert "my-game-climbers-en.epub" in page
    assert "ISBN 978-0-00-000005-7" in page
    name = "my-game-climbers-en.pdf"
    assert (site / "downloads" / name).read_bytes() == (root / "dist" / name).read_bytes()


def test_a_supplement_has_its_own_imprint_and_names_the_book_that_it_needs(supplement):
    assert supplement.reader.metadata.title == "The climber’s guide · My game"
    credits = supplement.pages[2]
    assert "A supplement to My game (Second edition)" in credits
    assert "Example Press" in credits
    assert credits.count("ISBN") == credits.count("ISBN 978-0-00-000005-7") == 1


def test_a_supplement_holds_only_what_it_chose(root, supplement):
    epub = Epub(root / "dist/my-game-climbers-en.epub")
    for text in (supplement.text, " ".join(epub.texts("body"))):
        assert "Add the bonus of one thing" in text
        assert "Ladder" in text
        assert "Compass" not in text
        assert "When it goes wrong" not in text
        assert "see §1.2 of My game." in text


def test_a_reference_to_the_main_book_links_to_the_site(supplement):
    [url] = [link.url for link in supplement.links if link.text == "§1.2"]
    assert url.startswith(f"{SITE}en/my-game/rules/#")


def test_an_unknown_supplement_is_a_wrong_call(root):
    result = run("pdf", "--supplement", "climber", root=root)
    assert result.exit_code == 2
    assert "`climbers`" in result.output
