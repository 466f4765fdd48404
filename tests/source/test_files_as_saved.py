"""However a file was saved, it reads as the clean one or gets one finding. Every kind is tried."""

import codecs
import re
import unicodedata

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.commands import ROOT, write
from helpers.tiny_bazaar import BATON, BATON_FILE, PAGES, WORDS, read, spots
from rulebook.book.assembly import assemble
from rulebook.book.document import Break, plain, walk
from rulebook.book.workspace import Workspace
from rulebook.checks.report import Reporter
from rulebook.contribute.editor.schemas import typed_datasets
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.source.listing import list_files

FILES = list_files(ROOT, "data")
SAMPLES = {
    name: (dataset.schema, (ROOT / files[0]).read_text("utf-8"))
    for name, dataset in typed_datasets().items()
    if (files := [file for file in FILES if dataset.matches(file)])
}
SAMPLES["ui"] = (typed_datasets()["ui"].schema, "site.more:\n  es: Más\n  en: More\n")
SAMPLES["rules"] = (object, "size: 4\nsteps:\n  low: -2\n  names: [pequeño, grande]\n")


def indented(blank):
    return lambda text: re.sub("(?m)^(?:  )+", lambda it: blank * (len(it[0]) // 2), text).encode()


SAME = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "two-boms": lambda text: codecs.BOM_UTF8 * 2 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16-le": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "no-final-newline": lambda text: text.rstrip("\n").encode(),
    "blank-lines-around": lambda text: f"\n\n{text}\n\n".encode(),
    "trailing-blanks": lambda text: text.replace("\n", " \t\xa0  \n").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-break-indent": indented("\xa0\xa0"),
    "tab-indent": indented("\t"),
}
YAML_ONLY = {
    "ruled-lines": lambda text: f"---\n{text}---\n".encode(),
    "tab-after-colon": lambda text: re.sub(r"(?m)^(\w+): ", "\\1:\t", text).encode(),
    "no-break-after-colon": lambda text: re.sub(r"(?m)^(\w+): ", "\\1:\xa0", text).encode(),
}


def first_field(text):
    return re.search(r"(?m)^[\w.-]+(?=:)", text)[0]


REFUSED = {
    "empty": (lambda _: b"", "empty-file"),
    "only-comments": (lambda _: b"# nada\n---\n", "empty-file"),
    "two-documents": (lambda text: f"{text}---\n{text}", "two-documents"),
    "list-at-top": (lambda _: "- a: 1\n- b: 2\n", "expected-fields"),
    "key-twice": (lambda text: f"{text}{first_field(text)}: 1\n", "duplicate-field"),
    "anchor": (lambda text: f"{text}zz: &a [1]\n", "yaml-extras"),
    "alias": (lambda text: f"{text}zz: *a\n", "yaml-extras"),
    "tag": (lambda text: f"{text}zz: !!python/object/apply:id [1]\n", "yaml-extras"),
    "deep": (lambda text: f"{text}zz: {'[' * 20}{']' * 20}\n", "too-deep"),
    "large": (lambda text: text + "#" * 1024 * 1024, "file-too-large"),
    "lost-letter": (lambda text: f"{text}# Poci\ufffdn\n", "lost-character"),
    "utf-16-unmarked": (lambda text: text.encode("utf-16-le"), "unknown-encoding"),
    "word-document": (lambda _: b"PK\x03\x04\x14\x00\x81\x9d", "unknown-encoding"),
    "code-fence": (lambda text: f"```yaml\n{text}```\n", "code-fence"),
    "conflict": (lambda text: f"<<<<<<< HEAD\n{text}=======\n>>>>>>> b\n", "merge-conflict"),
}


def test_the_samples_cover_the_shared_formats_and_the_bazaar():
    assert {"book", "game", "tables", "glossary", "nogum-bazaar", "nogum-cards"} <= set(SAMPLES)


@pytest.mark.parametrize("way", [*SAME, *YAML_ONLY])
def test_an_ordinary_file_reads_as_the_clean_one(way):
    for name, (schema, text) in SAMPLES.items():
        clean, found = read(schema, text)
        assert clean is not None, (name, found)
        assert read(schema, (SAME | YAML_ONLY)[way](text)) == (clean, []), name


def test_the_python_parser_reads_every_kind_as_the_c_one_does(monkeypatch):
    clean = [read(*sample) for sample in SAMPLES.values()]
    monkeypatch.setattr("rulebook.source.yaml.nodes.LOADER", yaml.BaseLoader)
    assert [read(*sample) for sample in SAMPLES.values()] == clean


def test_windows_1252_reads_as_the_clean_file_with_a_warning():
    for name, (schema, sample) in SAMPLES.items():
        raw = f"# Poción\n{sample}".encode("cp1252", "ignore")
        value, [warning] = read(schema, raw)
        assert value == read(schema, raw.decode("cp1252"))[0], name
        assert (warning.code, warning.severity) == ("legacy-encoding", "warning")
        assert str(warning.place) == "x.yml:1:7"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["“IRMÃ”", "10–20", "PociÃ³n", "Â¡Ñu’s — 5 €"])
def test_valid_text_reads_as_typed_in_any_encoding(text, encoding):
    value, found = read(object, f"a: ó {text}\n".encode(encoding))
    assert value == {"a": f"ó {text}"}
    assert [each.code for each in found] == ["legacy-encoding"] * (encoding == "cp1252")


def test_a_file_in_two_encodings_is_pointed_out():
    _, [finding] = read(object, "a: ñ ".encode() + b"\xf3\n")
    assert (finding.code, str(finding.place)) == ("legacy-encoding", "x.yml:1:4")


@pytest.mark.parametrize("way", REFUSED)
def test_a_file_that_cannot_be_trusted_gets_one_finding(way):
    spoil, code = REFUSED[way]
    for name, (schema, text) in SAMPLES.items():
        value, found = read(schema, spoil(text))
        assert (value, [each.code for each in found]) == (None, [code]), name


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a: " + "[" * 500_000, "20"),
        ("a: [" + "1," * 400_000 + "]", "50000"),
        ("a: " + "x" * 1024 * 1024, "1 MiB"),
    ],
    ids=["nesting", "values", "size"],
)
def test_a_refusal_names_the_limit(text, limit):
    _, [finding] = read(object, text)
    assert limit in Reporter(WORDS, "en").worded(finding).message


def test_a_file_at_the_limits_is_read():
    assert read(object, "a: " + "[" * 19 + "]" * 19)[1] == []
    assert read(object, "a: " + "x" * (1024 * 1024 - 3))[1] == []


def test_a_file_of_nonsense_does_not_flood_the_report():
    _, found = read(Item, "".join(f"zz{n}: 1\n" for n in range(5000)))
    assert 100 <= len(found) < 150


@pytest.mark.parametrize("name", ["arc-baton.yaml", "arc-baton.YML"])
def test_either_ending_names_the_same_item(tiny, name):
    (tiny / BATON_FILE).rename((tiny / BATON_FILE).with_name(name))
    book = assemble(Workspace(tiny))
    assert book.findings == ()
    assert "bazaar/arc-baton" in [page.name for page in book.editions["es"].pages]


def test_a_name_that_notepad_changed_is_not_silently_left_out(tiny):
    write(tiny / f"{BATON_FILE}.txt", BATON)
    write(tiny / "content/es/nogum/more.md.txt", "# Más\n")
    assert spots(tiny) == ["more.md.txt:1:1 stray-page", "arc-baton.yml.txt:1:1 stray-file"]


@pytest.mark.parametrize("way", [*SAME, "no-break-after-hash"])
def test_an_ordinary_page_reads_as_the_clean_one(tiny, way):
    save = SAME.get(way, lambda text: text.replace("# ", "#\xa0").encode())
    (tiny / "content/es/nogum/gear.md").write_bytes(save(PAGES["es"]))
    book = assemble(Workspace(tiny))
    [page] = [page for page in book.editions["es"].pages if page.name == "gear"]
    assert book.findings == ()
    assert (page.title, plain(page.blocks)) == ("Equipo", "Lleva una  y poco más.DañoUnoDos")
    assert Break() not in walk(page.blocks)
    assert len(page.blocks[-1].items) == 1


@pytest.mark.parametrize(
    ("raw", "spot"),
    [
        (PAGES["es"].encode("cp1252"), "4:9 legacy-encoding"),
        (b"", "1:1 missing-title"),
        (b"x" * (1024 * 1024 + 1), "1:1 file-too-large"),
        (b"# 1. A\n" + b"::: note\n" * 2000, "22:1 too-deep"),
        (b"# 1. A\n" + b">" * 2000 + b" b\n", "2:1 too-deep"),
        (b"# 1. A\n" + b"*" * 2000 + b"b" + b"*" * 2000, "2:1 too-deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_page_gets_one_finding(tiny, raw, spot):
    (tiny / "content/es/nogum/gear.md").write_bytes(raw)
    assert spots(tiny) == [f"gear.md:{spot}"]


PIECES = [*"\"'\\#:,-?[]{}&*!|>%@`~\n\r\t\xa0\u0301\ufeff\x00 1", ": ", "- ", "\n  ", "---\n"]
PIECES += ["\\ud800", "\\UFFFFFFFF", "%YAML 1.", "null", "es", "price", "\n\t", "? "]
JUNK = st.lists(st.sampled_from(PIECES), max_size=6).map(lambda it: "".join(it).encode())


@st.composite
def mangled(draw, text, junk=JUNK):
    raw = text.encode()
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(raw)))
        raw = raw[:start] + draw(junk) + raw[start + draw(st.integers(0, 12)) :]
    return raw


def assert_value_or_findings(schema, raw):
    value, found = read(schema, raw)
    assert value is not None or any(each.severity == "error" for each in found)
    for each in found:
        said = Reporter(WORDS, "es").worded(each)
        assert said.message
        assert said.hint
        assert min(said.line, said.column) >= 1


@pytest.mark.parametrize("parser", ["CBaseLoader", "BaseLoader"])
@settings(max_examples=300)
@given(raw=st.binary(max_size=60) | JUNK | mangled(BATON))
def test_any_bytes_give_a_value_or_findings(parser, raw):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("rulebook.source.yaml.nodes.LOADER", getattr(yaml, parser))
        assert_value_or_findings(Item, raw)


@settings(max_examples=200)
@given(st.data())
def test_any_damage_to_any_kind_of_file_gives_a_value_or_findings(data):
    schema, text = SAMPLES[data.draw(st.sampled_from(sorted(SAMPLES)))]
    assert_value_or_findings(schema, data.draw(mangled(text[:3000])))
