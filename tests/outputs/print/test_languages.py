"""Regional and third languages, from `--lang` to the printed page."""

import json

import pytest

from helpers.commands import edit, findings, run, tiny_book, write
from helpers.pdf_epub_readers import Epub, Pdf, epubcheck

LANGUAGES = ("pt-BR", "en-GB", "es-MX", "es-419", "zh-Hant", "gl", "ast", "sv", "fr")
TERMS = ("Örn", "Zebra", "Åska", "Apa", "Orm")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tiny_book(tmp_path_factory.mktemp("languages"), LANGUAGES)
    for lang in LANGUAGES:
        page = '# 1. Rules\n\nSay "hello" now.\n\n> Quoted\n\n::glossary\n'
        write(root / f"content/{lang}/duel/rules.md", page)
    terms = [
        {"id": f"t{n}", "name": dict.fromkeys(LANGUAGES, name)}
        | {"meaning": dict.fromkeys(LANGUAGES, "Thing.")}
        for n, name in enumerate(TERMS)
    ]
    write(root / "data/duel/glossary.yml", json.dumps({"terms": terms}))
    write(root / "data/ui/print.yml", "print.contents: {pt-BR: Sumário}\nprint.cover: {pt: Capa}\n")
    for kind in ("pdf", "epub"):
        result = run(kind, "--strict", root=root, lang=None)
        assert result.exit_code == 0, result.output
    return root


@pytest.mark.parametrize(
    ("lang", "tag", "contents", "marks"),
    [
        ("pt-BR", "pt-BR", "Sumário", "“”"),
        ("en-GB", "en-GB", "Contents", "“”"),
        ("es-MX", "es-MX", "Índice", "“”"),
        ("es-419", "es", "Índice", "“”"),
        ("zh-Hant", "zh-TW", "Contents", "“”"),
        ("gl", "gl", "Contents", "«»"),
        ("ast", "ast", "Contents", "«»"),
        ("sv", "sv", "Contents", "””"),
        ("fr", "fr", "Contents", ("« ", " »")),
    ],
)
def test_each_language_prints_with_its_code_phrases_and_marks(root, lang, tag, contents, marks):
    pdf, epub = Pdf(root / f"dist/duel-{lang}.pdf"), Epub(root / f"dist/duel-{lang}.epub")
    assert pdf.catalog["/Lang"] == tag
    assert epub.texts("language") == [lang]
    assert contents in [title for _, title, _ in pdf.bookmarks]
    assert contents in epub.texts("h1")
    assert "hello".join(marks) in pdf.text
    assert "Quoted".join(marks) in pdf.text
    assert f"Say {'hello'.join(marks)} now." in [" ".join(it.split()) for it in epub.texts("p")]


def test_a_phrase_of_the_base_language_serves_its_variety(root):
    assert "Capa" in Epub(root / "dist/duel-pt-BR.epub").texts("title")
    epubcheck(root / "dist/duel-pt-BR.epub")


@pytest.mark.parametrize(
    ("lang", "order", "letters"),
    [("sv", "Apa Orm Zebra Åska Örn", "AOZÅÖ"), ("gl", "Apa Åska Orm Örn Zebra", "AOZ")],
)
def test_the_index_follows_the_alphabet_of_the_language(root, lang, order, letters):
    index = Epub(root / f"dist/duel-{lang}.epub").trees["index-term.xhtml"]
    assert [each.text for each in index.iterfind(".//{*}strong")] == order.split()
    assert [each.text for each in index.iterfind(".//{*}h2")] == list(letters)


@pytest.mark.parametrize(
    ("call", "made"),
    [
        ("--lang gl epub", "gl"),
        ("epub --lang gl", "gl"),
        ("--lang en epub --lang=pt_br", "pt-BR"),
        ("--lang en epub", "en-GB"),
        ("epub --lang es", "es-419 es-MX"),
    ],
)
def test_lang_prints_just_that_language(root, tmp_path, call, made):
    assert run(*call.split(), "--out", tmp_path, root=root, lang=None).exit_code == 0
    assert sorted(it.name for it in tmp_path.iterdir()) == [f"duel-{x}.epub" for x in made.split()]


@pytest.mark.parametrize("call", ["--lang de pdf", "check --lang de", "roll nova --lang de"])
def test_a_language_that_the_book_lacks_is_refused_with_those_that_it_has(root, call):
    result = run(*call.split(), root=root, lang=None)
    assert result.exit_code == 2
    assert "`de`" in result.output
    assert ", ".join(LANGUAGES) in result.output


def test_messages_come_from_the_base_language_and_then_from_english(root):
    said = {x: run("check", "--lang", x, root=root).output for x in ("es", "en", "es-MX", "gl")}
    assert said["es-MX"] == said["es"] != said["en"] == said["gl"]


def test_messages_may_be_in_a_language_that_the_book_cannot_print(tmp_path):
    root = tiny_book(tmp_path, ("gl",))
    assert run("check", root=root, lang="es").exit_code == 0
    refused = run("pdf", root=root, lang="es")
    assert (refused.exit_code, "Sus idiomas son: gl." in refused.output) == (2, True)


def test_a_broken_book_is_reported_whatever_the_language(tmp_path):
    write(tiny_book(tmp_path, ("gl",)) / "data/book.yml", "format: 1\nlanguages: [gl]\ngames: []\n")
    assert [each["code"] for each in findings(tmp_path, "gl")] == ["missing-field"]


def test_outside_a_book_only_the_languages_of_messages_are_known(tmp_path):
    result = run("init", tmp_path / "new", root=tmp_path, lang="gl")
    assert (result.exit_code, "es, en" in result.output) == (2, True)


def test_a_variety_of_english_lends_the_anchors(tmp_path):
    root = tiny_book(tmp_path, ("es-MX", "en-GB"))
    edit(root / "data/book.yml", "format: 1", "format: 2")
    for lang, word in (("es-MX", "Dados"), ("en-GB", "Dice")):
        write(root / f"content/{lang}/duel/rules.md", f"# A\n\n[B](page:rules#dice)\n\n## {word}\n")
    assert findings(root) == []
