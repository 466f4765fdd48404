"""`rulebook submission`, on text as GitHub writes it and as a stranger might."""

import json
import random
import re
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from helpers.commands import findings, run
from helpers.github.issue_forms import form_in, submitted
from helpers.small_bazaar import BAZAAR, small_bazaar, snapshot
from rulebook.book.assembly import assemble
from rulebook.book.document import plain
from rulebook.book.workspace import Workspace

NAMED = {"Nombre (es)": "Látigo de púas", "Ambientación": "La Ciudad"}
WEAPON = {**NAMED, "Categoría": "Arma", "Acceso": "1", "Daño": "2", "Esquiva": "Nula"}
ARMOUR = {**NAMED, "Categoría": "Defensa", "Acceso": "1", "Protección: absorción fija": "2"}
HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "![a](https://example.org/a.png) www.example.org",
    "@octocat #12 :smile:",
    "``` `` ````yaml",
    "::error::forged ##[error]forged",
    "§99.9 {=price nothing} [a](item:nothing)",
    "$(touch owned) `touch owned`",
    "price: {points: 0} !!python/object &a *a",
    "<!-- </details>",
]


def with_forms(root):
    assert run("forms", "item", root=small_bazaar(root)).exit_code == 0
    return root


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """For whatever writes nothing."""
    return with_forms(tmp_path_factory.mktemp("book"))


def filled(root, answers, lang="es", **options):
    return submitted(form_in(root, f"nogum-item-{lang}"), answers, **options)


def send(root, text, *flags):
    return run("submission", "-", *flags, root=root, lang=None, input=text)


def tried(root, text, *flags):
    done = send(root, text, "--dry-run", "--format", "json", *flags)
    answer = json.loads(done.stdout)
    assert done.exit_code == (0 if answer["file"] else 1)
    return answer


def item_of(root, text):
    answer = tried(root, text)
    assert answer["content"], answer["findings"]
    return yaml.safe_load(answer["content"])


def codes(answer):
    return [each["code"] for each in answer["findings"]]


def test_a_weapon_an_armour_and_a_spell_in_spanish_alone_pass_the_check(tmp_path):
    root = with_forms(tmp_path)
    spell = {**NAMED, "Nombre (es)": "Luz fría", "Categoría": "Hechizo"}
    # No dodge is a Key, each point of fixed soak is a point, and a spell's permit is a Key.
    for name, answers, price in (
        ("latigo-de-puas", WEAPON, {"points": 0, "keys": 1}),
        ("peto", {**ARMOUR, "Nombre (es)": "Peto"}, {"points": 2, "keys": 0}),
        ("luz-fria", spell, {"points": 0, "keys": 1}),
    ):
        done = send(root, filled(root, answers))
        assert f"Guardado en {BAZAAR}/city/{name}.yml" in done.stdout, done.output
        item = yaml.safe_load((root / BAZAAR / f"city/{name}.yml").read_bytes())
        assert (item["name"], item["price"]) == ({"es": answers["Nombre (es)"]}, price)
    assert item["spell"] is True
    assert {each["code"] for each in findings(root)} == {"missing-language"}


def test_nothing_is_written_by_a_dry_run_or_over_an_item(shared):
    before = snapshot(shared)
    assert tried(shared, filled(shared, WEAPON))["saved"] is False
    done = send(shared, filled(shared, {**WEAPON, "Nombre (es)": "Rope"}))
    assert (done.exit_code, "Nombre (es): `rope` ya existe" in done.stdout) == (1, True)
    assert snapshot(shared) == before


def test_the_text_reads_the_same_however_it_was_saved(shared, tmp_path):
    text = filled(shared, {**WEAPON, "Notas": "Silba.\n\nY muerde."})
    expected = item_of(shared, text)
    assert expected["notes"] == {"es": "Silba.\n\nY muerde."}
    fenced = filled(shared, {**WEAPON, "Notas": "```text\nSilba.\n\nY muerde.\n```"}, tick="X")
    for variant in (
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.encode("utf-16"),
        text.encode("cp1252"),
        text.replace("á", "a\u0301").replace("_No response_", "```text\n\n```"),
        fenced.replace("Nula", "none"),
        re.sub("### .*\n\n_No response_\n\n", "", text),
    ):
        assert item_of(shared, variant) == expected
    (file := tmp_path / "issue.md").write_text(text, "utf-8")
    assert run("submission", file, "--dry-run", root=shared).exit_code == 0


def test_githubs_none_is_no_answer_and_is_not_mistaken_for_the_tag(shared):
    answers = {"Name (en)": "Lash", "Setting": "The City", "Category": "Weapon", "Damage": "1"}
    answer = tried(
        shared, filled(shared, {**answers, "Soak": "None at all"}, "en", no_choice="None")
    )
    assert yaml.safe_load(answer["content"])["attack"] == {"damage": 1, "soak": "none"}
    [warning] = answer["findings"]
    assert warning["message"].startswith("Dodge: ")
    assert "None at all" in warning["hint"]


def test_a_default_that_was_chosen_gives_an_armour_no_attack(shared):
    item = item_of(shared, filled(shared, {**ARMOUR, "Esquiva": "Total", "Hechizo": "No"}))
    assert not {"attack", "spell"} & set(item)


@pytest.mark.parametrize(
    ("changes", "field", "fix"),
    [
        ({"Daño": "7"}, "Daño", "de 0 a 2"),
        ({"Acceso": "mucho"}, "Acceso", "en cifras"),
        ({"Daño": ""}, "Esquiva", "Responde a uno"),
        ({"Parca": "3"}, "Daño", "Responde a uno"),
        ({"Ambientación": ""}, "Ambientación", "Escribe la respuesta"),
        ({"Ambientación": "El Páramo", "Grupo": "La Ciudad → Cuerpo a cuerpo"}, "Grupo", "Cambia"),
        ({"Efecto 2: tipo": "Bono"}, "Efecto 2: cantidad", "Escribe la respuesta"),
        ({"Efecto 1: cantidad": "2"}, "Efecto 1: tipo", "Escribe la respuesta"),
        ({"Protección: cuándo": "de noche"}, "Protección: cuándo", "absorción fija"),
        ({"Nombre (es)": "¡¿?!"}, "Nombre (es)", "letra latina"),
        ({"Nombre (es)": "x" * 201}, "Nombre (es)", "Acórtala"),
        ({"Nombre (es)": "Uno\nDos"}, "Nombre (es)", "una línea"),
        ({"Notas": "x" * 4001}, "Notas", "Acórtala"),
    ],
)
def test_a_finding_names_the_field_its_line_and_the_fix_in_the_forms_language(
    shared, changes, field, fix
):
    text = filled(shared, WEAPON | changes)
    [finding] = tried(shared, text)["findings"]
    assert finding["message"].startswith(field)
    assert text.split("\n")[finding["line"] - 1] == f"### {field}"
    assert fix in finding["hint"]


def test_a_choice_that_was_retyped_wrongly_gets_the_forms_own_choices(shared):
    [finding] = tried(shared, filled(shared, WEAPON).replace("Nula", "a ratos"))["findings"]
    assert finding["hint"] == "Usa uno de estos: Total, Fácil, Parcial, Difícil, Nula."


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("[x]", "[ ]", "no-consent"),
        ("y lo comparto", "y no lo comparto", "no-consent"),
        ("4.0.", "4.0.\n\nSalvo el nombre.", "no-consent"),
        ("### Licencia", "### Gracias", "unknown-section"),
        ("### Nombre", "Hola\n### Nombre", "text-outside-form"),
        ("Silba.", "### Daño\n\n0", "repeated-section"),
        ("Silba.", "```\n### Daño\n0\n```", "repeated-section"),
        ("Silba.", "### Historia\n\nVieja.", "unknown-section"),
        ("Silba.", "Silba\x1b[2J", "control-character"),
        ("Silba.", "x" * 2**18, "large-submission"),
        ("###", "##", "unknown-form"),
    ],
    ids=lambda each: each[:20],
)
def test_what_is_not_the_form_is_refused(shared, old, new, code):
    answer = tried(shared, filled(shared, {**WEAPON, "Notas": "Silba."}).replace(old, new))
    assert (codes(answer), answer["file"]) == ([code], None)


def test_a_heading_in_an_answer_cannot_stand_in_for_one_that_was_deleted(shared):
    text = filled(shared, {**WEAPON, "Notas": "Silba.\n### Gratis\nUn solo uso"})
    text = text.replace("### Gratis\n\n_No response_\n\n", "")
    assert codes(tried(shared, text)) == ["misplaced-section"]


@pytest.mark.parametrize("name", ["../../../.github/workflows/x", "C:\\con", "/etc/x.py", "NUL"])
def test_a_name_cannot_steer_the_path(shared, name):
    file = tried(shared, filled(shared, {**WEAPON, "Nombre (es)": name}))["file"]
    assert re.fullmatch(rf"{BAZAAR}/city/(?!nul\.)[a-z0-9-]+\.yml", file)


def test_nor_can_a_setting_or_an_id(shared):
    text = filled(shared, WEAPON)
    assert not tried(shared, text.replace("La Ciudad", "../../x"))["file"]
    assert tried(shared, text, "--id", "../x")["findings"][0]["message"].startswith("--id: ")
    assert tried(shared, text, "--id", "lash")["file"] == f"{BAZAAR}/city/lash.yml"


def test_the_book_shows_what_was_typed(tmp_path):
    root, name = with_forms(tmp_path), "<b>Látigo</b> {=x} §9"
    answers = {**WEAPON, "Nombre (es)": name, "Notas": "\n".join(HOSTILE)}
    answers |= {"Efecto 1: tipo": "Permiso", "Efecto 1: para": "ver §8.8 {=y}"}
    done = send(root, filled(root, answers), "--id", "lash")
    assert (done.exit_code, "El archivo los conserva" in done.stdout) == (0, True)
    pages = assemble(Workspace(root)).editions["es"].pages
    [page] = [each for each in pages if each.path.endswith("/lash/")]
    assert page.title == name
    assert [each for each in (*HOSTILE, "ver §8.8 {=y}") if each not in plain(page.blocks)] == []


def test_no_report_lets_an_answer_become_markup_or_a_workflow_command(shared):
    chance, reader = random.Random(7), MarkdownIt("commonmark", {"html": True})
    harmless = {"text", "code_inline", "strong_open", "strong_close", "softbreak"}
    for n in range(12):
        typed = "".join(chance.sample([*HOSTILE, "`", "``", " "], 3))
        where = ({"Notas": f"a\n\n{typed}\n\n::stop-commands::x"}, {"Acceso": typed})[n % 3 > 0]
        text = filled(shared, WEAPON | (where if n % 3 < 2 else {"Notas": f"### {typed}"}))
        form = ("text", "json")[n % 2]
        said = [send(shared, text, "--dry-run", "--format", it).output for it in (form, "markdown")]
        assert not re.search(r"(?m)^\s*::|##\[", "\n".join(said))
        blocks = reader.parse(said[1])
        assert [it.type for it in blocks if it.type in ("fence", "html_block")] == (
            [] if n % 3 else ["fence"]
        )
        inlines = [each for block in blocks for each in block.children or ()]
        assert {each.type for each in inlines} <= harmless
        words = " ".join(each.content for each in inlines if each.type == "text")
        assert not re.search(r"@\w|#\d|://|www\.\w|:smile:", words)


def test_an_issue_from_the_first_form_is_still_read(shared):
    """The sample stands for issues that are still open, so never edit it."""
    item = item_of(shared, Path(__file__).with_name("submission-1.md").read_text("utf-8"))
    assert (item["name"], item["price"]) == ({"es": "Látigo de púas"}, {"points": 0, "keys": 1})
