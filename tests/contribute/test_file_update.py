"""`import` changes what a row changes, and leaves every other byte of the file."""

import re
import stat
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.commands import run, write
from helpers.small_bazaar import BAZAAR
from helpers.tiny_bazaar import WORDS
from rulebook.contribute.file_update import revised
from rulebook.core.json_values import from_plain
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.source.shelf import Dataset, Shelf

BATON = """\
# top
name: {es: Porra, en: Baton}
category: weapon
access: 0 #close
attack:
  #bare
  # spaced
  damage: 2   # heavy
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: |
    Una # sigue siendo texto
    y otra.

    Fin.
  en: "No. # 1"
# bottom
"""
CHANGED = (
    BATON.replace("access: 0", "access: 1")
    .replace("damage: 2", "damage: 1")
    .replace("points: 1", "points: 0")
    .replace('"No. # 1"', "Fresh")
)
SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "marked": lambda text: text.removesuffix("\n").encode("utf-8-sig"),
    "legacy": lambda text: text.replace("otra", "más").encode("cp1252"),
    "loose-accents": lambda text: text.replace("Porra", "Po\u0301rra").encode(),
    "tabs": lambda text: text.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t").encode(),
    "spanish": lambda text: text.replace("access", "Acceso").replace("damage", "Daño").encode(),
}


def import_(root, text):
    result = run("import", write(root.parent / "sheet.csv", text), root=root)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("way", SAVED)
def test_only_the_changed_values_differ(small, way):
    file = small / BAZAAR / "city/baton.yml"
    file.write_bytes(SAVED[way](BATON))
    file.chmod(0o600)
    import_(small, "Id,Access,Damage,Notes (en)\nbaton,1,1,Fresh")
    assert file.read_bytes() == SAVED[way](CHANGED)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_moved_file_keeps_its_bytes_and_its_permissions(small):
    old = small / BAZAAR / "city/baton.yml"
    old.write_bytes(SAVED["crlf"](BATON))
    old.chmod(0o640)
    import_(small, "Id,Setting\nbaton,wilds")
    new = small / BAZAAR / "wilds/baton.yml"
    assert (new.read_bytes(), old.exists()) == (SAVED["crlf"](BATON), False)
    assert stat.S_IMODE(new.stat().st_mode) == 0o640


def test_a_file_keeps_its_ending_and_a_legacy_one_takes_any_letter(small):
    file = (small / BAZAAR / "city/baton.yml").rename(small / BAZAAR / "city/baton.yaml")
    file.write_bytes(SAVED["legacy"](BATON))
    import_(small, "Id,Notes (en)\nbaton,−1 ≥ ā")
    assert file.read_text("utf-8") == BATON.replace("otra", "más").replace('"No. # 1"', '"−1 ≥ ā"')


def test_a_removed_field_leaves_its_comments_and_none_of_its_text(small):
    file = write(small / BAZAAR / "city/baton.yml", BATON)
    import_(small, "Id,Access,Damage,Soak,Dodge,Attack: bar,Notes (es),Notes (en)\nbaton,,,,,,,")
    assert file.read_text("utf-8").splitlines() == [
        *("# top", "name: {es: Porra, en: Baton}", "category: weapon"),
        *("#close", "#bare", "# spaced", "# heavy", "price: {points: 0, keys: 0}", "# bottom"),
    ]


def test_a_comment_that_loses_its_line_stays_out_of_a_text_of_several_lines(small):
    text = "{category: tool,\n name: {es: Porra, en: 'Big\n  Baton'}, access: # why\n 1, price: {}}"
    file = write(small / BAZAAR / "city/baton.yml", text)
    import_(small, "Id,Access\nbaton,")
    assert yaml.safe_load(file.read_text("utf-8"))["name"]["en"] == "Big Baton"
    assert "# why" in file.read_text("utf-8")


WORD = st.sampled_from(["Uno", "a # b", "x: y", "Dos\ntres", "larga " * 30 + "fin", "- 1", "¿ñ?"])
TEXT = st.fixed_dictionaries({"es": WORD, "en": WORD})
EFFECT = st.fixed_dictionaries(
    {"kind": st.sampled_from(["permit", "bonus"])},
    optional={
        "amount": st.integers(1, 2),
        "covers": st.lists(st.sampled_from(["reaper", "dodge", "soak"]), unique=True),
        "for": TEXT,
    },
)
OPTIONAL = {
    "access": st.integers(0, 1),
    "attack": st.fixed_dictionaries(
        {}, optional={"damage": st.integers(1, 2), "dodge": st.just("none"), "soak_note": TEXT}
    ),
    "effects": st.lists(EFFECT, max_size=3),
    "price": st.fixed_dictionaries({}, optional={"keys": st.integers(0, 1)}),
    "notes": TEXT,
    "source": WORD,
    "former_ids": st.lists(st.sampled_from("abc"), max_size=3),
}
FIELDS = st.fixed_dictionaries({"name": TEXT, "category": st.just("tool")}, optional=OPTIONAL)
STYLE = st.fixed_dictionaries(
    {
        "default_flow_style": st.sampled_from([False, None, True]),
        "default_style": st.sampled_from([None, None, '"', "|", ">"]),
        "indent": st.sampled_from([2, 4]),
        "width": st.sampled_from([30, 200]),
        "sort_keys": st.booleans(),
    }
)


class Dumper(yaml.SafeDumper):
    """Whatever the style, keys and numbers stay bare."""

    def ignore_aliases(self, data):
        return True

    def represent_scalar(self, tag, value, style=None):
        node = super().represent_scalar(tag, value, style)
        node.style = node.style if re.search(r"[^\w]|Uno", value) else None
        return node


def commented(text, fields, spots):
    """With a numbered comment on, or above, each chosen line where YAML takes it for one."""
    lines = text.removesuffix("\n").split("\n")
    for number, (spot, above) in enumerate(spots):
        tried, row = lines.copy(), spot % len(lines)
        tried[row : row + 1] = (
            [f"# c{number}", lines[row]] if above else [f"{lines[row]} # d{number}"]
        )
        try:
            lines = tried if yaml.safe_load("\n".join(tried)) == fields else lines
        except yaml.YAMLError:
            continue
    return "\n".join(lines)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("revising")


@settings(max_examples=300)
@given(
    old=FIELDS,
    new=FIELDS,
    style=STYLE,
    spots=st.lists(st.tuples(st.integers(0, 99), st.booleans()), max_size=8),
    end=st.sampled_from(["", "\n"]),
)
def test_any_change_in_any_layout_reads_back_and_keeps_every_comment(
    folder, old, new, style, spots, end
):
    text = commented(yaml.dump(old, Dumper=Dumper, allow_unicode=True, **style), old, spots) + end
    write(folder / "data/x.yml", text)
    shelf, dataset = Shelf(folder, ("es", "en"), WORDS), Dataset("x.yml", Item)
    entry, wanted = shelf.entry(dataset), from_plain(Item, new)
    result = revised(shelf, dataset, entry, wanted).decode()
    assert from_plain(Item, yaml.safe_load(result)) == wanted
    assert sorted(re.findall(r"# [cd]\d", result)) == sorted(re.findall(r"# [cd]\d", text))
    assert revised(shelf, dataset, entry, replace(entry.value)).decode() == text
