"""What the PDF makes of a small book with every kind of block."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.awkward_texts import TYPED
from helpers.commands import run, write
from helpers.pdf_epub_readers import Epub, Pdf, book_of, epubcheck, squeezed
from rulebook.outputs.print.quotation_marks import typeset

PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="4000" height="900">'
    '<rect width="4000" height="900" fill="#00ff00"/></svg>'
)
ESCAPED = [re.sub(r"([^\w\s]|_)", r"\\\1", text) for text in TYPED]
NAMES = ("Zarpa", "Ojo", "Ñu", "Nube", "Ácido", "Abeja")
LONG_WORD = "abcdefghij" * 20
ONE = f"""# 1. Uno

Mira [Daño & curación](page:two#dano-curacion), la §2.1 y [Ñu](term:t2). Dijo "hola, mundo".

#### Un nivel saltado

## {"Un título sin fin. " * 20}

> Una cita

{chr(10).join(f"{line}{chr(10)}" for line in ESCAPED)}
::table awkward

![Un prado](field.svg)

[Fuera](https://example.org/a?b=1&c=2), `a < b`, {LONG_WORD}

3. Tercero
   - Dentro

```
a   b {LONG_WORD}
```

---

::: example Con título
{"Extraordinariamente, las circunstancias desacostumbradas continuaron. " * 150}FIN DEL EJEMPLO
:::

{"Extraordinariamente, las circunstancias desacostumbradas continuaron. " * 30}
"""
TWO = """# 2. Dos

| Número | [Nombre](section:1) |
|---:|---|
{rows}

## Daño & curación

Texto.

## 2.1 Daño +1

Texto.

::glossary
""".format(
    rows="\n".join(f"| {n} | inicio{n} {'relleno ' * (n % 4 * 12)}final{n}. |" for n in range(200))
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = book_of(tmp_path_factory.mktemp("tiny"), "es", one=ONE, two=TWO)
    write(root / "content/es/mine/field.svg", PICTURE)
    rows = [{"cells": ["dato", f"«{text}»"]} for text in TYPED]
    table = {"title": "Tabla", "columns": ["A", "B"], "rows": rows}
    write(root / "data/mine/tables/awkward.yml", json.dumps(table))
    terms = [{"id": f"t{n}", "name": name, "meaning": "Algo."} for n, name in enumerate(NAMES)]
    write(root / "data/mine/glossary.yml", json.dumps({"terms": terms}))
    return root


def make(root, out, command="pdf", *flags):
    result = run(command, "--strict", "--out", out, *flags, root=root, lang="es")
    assert result.exit_code == 0, result.output
    return (Pdf if command == "pdf" else Epub)(out / f"mine-es.{command}")


@pytest.fixture(scope="module")
def pdf(root):
    return make(root, root / "a5", "pdf", "--paper", "a5")


@pytest.fixture(scope="module")
def epub(root):
    return make(root, root / "dist", "epub")


@pytest.mark.parametrize("text", TYPED)
def test_text_stays_text_in_prose_and_in_data(pdf, epub, text):
    assert f" {text} " in pdf.text
    assert f"«{text}»" in pdf.text
    assert text in epub.texts("p")
    assert f"«{text}»" in epub.texts("td")


def test_a_long_table_repeats_its_header_and_cuts_no_row(pdf):
    starts = [pdf.pages_with(f"inicio{n} ")[0] for n in range(20, 200)]
    assert starts == [pdf.pages_with(f"final{n}.")[0] for n in range(20, 200)]
    assert len(set(starts)) > 5
    assert set(starts) <= set(pdf.pages_with("Número Nombre"))
    assert starts[-1] == starts[-2]


def test_a_link_to_an_accented_heading_leads_to_it(pdf, epub):
    (page,) = (page for _, title, page in pdf.bookmarks if title == "Daño & curación")
    assert (f"Daño & curación (p. {page})", page) in [(it.text, it.to_page) for it in pdf.links]
    links = [each for each in epub.find("a") if each.text == "Daño & curación"]
    assert [epub.target(each.get("href")).text for each in links] == ["Daño & curación"] * 2


def test_a_link_to_another_site_is_kept(pdf):
    assert [link.url for link in pdf.links if link.url] == ["https://example.org/a?b=1&c=2"]


def test_the_index_is_in_spanish_order(pdf, epub):
    order = ["Abeja", "Ácido", "Nube", "Ñu", "Ojo", "Zarpa"]
    index = pdf.pages[pdf.bookmarks[-1][2]]
    assert re.findall(r"(\w+), \d", index)[:6] == order
    assert " Ñ Ñu, 4, " in index
    listed = epub.trees["index-term.xhtml"].iterfind(".//{*}strong")
    assert [each.text for each in listed] == order


def test_quotation_marks_and_hyphens_are_spanish(pdf):
    assert "«hola, mundo»" in pdf.text
    assert "«Una cita»" in pdf.text
    syllables = (
        "ex tra or di na ria men te",
        "cir cuns tan cias",
        "de s a cos tum bra das",
        "con ti nua ron",
    )
    allowed = {"".join(word.split()[:n]) for word in syllables for n in range(1, 8)}
    broken = set(re.findall(r"(\w+)[\xad\x02\ufffe]", pdf.text.lower()))
    assert broken
    assert broken <= allowed


def test_what_is_too_large_for_the_page_is_broken_or_scaled_not_cut(pdf):
    assert pdf.pages_with("FIN DEL EJEMPLO") > pdf.pages_with("Con título")
    assert LONG_WORD in squeezed(pdf.text)
    edges = [pdf.text_edges(n) for n in pdf.pages if pdf.pages[n]]
    assert all(min(each[::2]) > 13 and min(each) > 5 for each in edges)
    greens = [pdf.pixels(n).count((0, 255, 0)) for n in range(4, 8)]
    width = 118 / 25.4 * 72 / 4
    assert max(greens) == pytest.approx(width * width * 900 / 4000, rel=0.15)


def test_a_skipped_heading_level_is_closed_up(pdf, epub):
    assert [depth for depth, title, _ in pdf.bookmarks if title == "Un nivel saltado"] == [1]
    assert "Un nivel saltado" in epub.texts("h2")


def test_the_same_input_gives_the_same_bytes(root, pdf, epub, tmp_path):
    assert make(root, tmp_path, "pdf", "--paper", "a5").path.read_bytes() == pdf.path.read_bytes()
    assert make(root, tmp_path, "epub").path.read_bytes() == epub.path.read_bytes()


def test_the_epub_of_every_kind_of_block_is_valid(epub):
    epubcheck(epub.path)


def test_english_prose_gets_english_marks():
    assert typeset("""She said "it's late", twice.""", "en") == "She said “it’s late”, twice."


@given(st.text("ab \"'.,(=¿", max_size=20), st.sampled_from(["es", "en"]))
def test_only_quotation_marks_ever_change(text, lang):
    assert typeset(text, lang).translate(str.maketrans("«»“”’", '""""\'')) == text


@pytest.mark.parametrize("links", ["[Ñu](term:gnu) y §2.1", "§2.1 y [Ñu](term:gnu)"])
def test_a_term_beside_its_section_does_not_repeat_the_page(tmp_path, links):
    one, two = f"# 1. Uno\n\nMira {links} ahora.\n", "# 2. Dos\n\n## 2.1 Ñu\n\n::glossary\n"
    root = book_of(tmp_path, "es", one=one, two=two)
    term = {"id": "gnu", "name": "Ñu", "meaning": "Algo.", "section": "2.1"}
    write(root / "data/mine/glossary.yml", json.dumps({"terms": [term]}))
    [sentence] = re.findall("Mira .*? ahora", make(root, root / "dist").text)
    assert sentence.count("(p") == 1, sentence
