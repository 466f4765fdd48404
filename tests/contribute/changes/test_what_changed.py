"""`rulebook diff --format page|pdf` tells players what a new edition changes."""

import random
import shutil

import pypdf
import pytest

from helpers.awkward_texts import TYPED
from helpers.commands import contents, edit, run, write
from helpers.git_repository import commit_all, git
from helpers.pdf_epub_readers import squeezed
from helpers.plain_book import faults, page_at, plain_book
from helpers.small_bazaar import BAZAAR, small_bazaar
from rulebook.book import document as doc
from rulebook.contribute.diff.editions.chapter_markdown import markdown

PAGE = "content/{}/duel/what-changed.md"
RULES = {
    "en": "# 1. Flying\n\n## 1.1 Lift\n\nA ship climbs 3 leagues a day.\n\n"
    "## 1.2 Money\n\nYou start with {=yard.budget} crowns.\n",
    "es": "# 1. Volar\n\n## 1.1 Ascenso\n\nUna nave sube 3 leguas al día.\n\n"
    "## 1.2 Dinero\n\nEmpiezas con {=yard.budget} coronas.\n",
}
PARTS = """\
title: {en: Parts, es: Piezas}
fields:
  weight: {type: number, name: {en: Weight, es: Peso}}
price:
  currencies: {crowns: {en: crown|crowns, es: corona|coronas}}
  lines:
    - {name: {en: Weight, es: Peso}, crowns: weight * yard.per_tonne}
"""


def part(root, key, en, es, weight, rate=2):
    text = f"name: {{en: {en}, es: {es}}}\nweight: {weight}\nprice: {{crowns: {weight * rate}}}\n"
    write(root / f"data/duel/parts/{key}.yml", text)


def tag(root, name):
    git(commit_all(root), "tag", name)
    return root


def first_edition(root, form=2):
    plain_book(root, {f"{it}/duel/rules.md": RULES[it] for it in RULES}, "en,es", form)
    write(root / "data/duel/catalogues/parts.yml", PARTS)
    write(root / "data/duel/rules/yard.yml", "per_tonne: 2\nbudget: 60\n")
    part(root, "hull", "Wicker hull", "Casco", 3)
    part(root, "gun", "Harpoon", "Arpón", 2)
    part(root, "oar", "Oar", "Remo", 1)
    return root


def reword(root):
    edit(root / "content/en/duel/rules.md", "a day", "an hour")


def saved(root, *arguments, lang="en"):
    result = run("diff", *arguments, "--format", "page", root=root)
    assert result.exit_code == 0, result.output
    checked = run("check", "--strict", root=root)
    assert checked.exit_code == 0, checked.output
    return (root / PAGE.format(lang)).read_text("utf-8")


def refusal(root, *arguments):
    result = run("diff", *arguments, root=root)
    assert result.exit_code == 2, result.output
    return result.output


def printed(path):
    return squeezed("".join(page.extract_text() for page in pypdf.PdfReader(path).pages))


@pytest.fixture
def first(tmp_path):
    return tag(first_edition(tmp_path / "book"), "v1")


@pytest.fixture(scope="module")
def two_editions(tmp_path_factory):
    root = tag(first_edition(tmp_path_factory.mktemp("editions")), "v1")
    edit(root / "data/duel/rules/yard.yml", "per_tonne: 2", "per_tonne: 5")
    part(root, "hull", "Wicker hull", "Casco", 3, 5)
    part(root, "gun", "Great harpoon", "Arpón", 4, 5)
    part(root, "sail", "Sail", "Vela", 7, 5)
    (root / "data/duel/parts/oar.yml").unlink()
    reword(root)
    return tag(root, "v2")


@pytest.fixture
def second(two_editions, tmp_path):
    return shutil.copytree(two_editions, tmp_path / "book")


def test_the_page_has_the_rule_then_its_prices_then_entries_then_chapters(second):
    page = saved(second, "v1", "v2")
    expected = [
        "between version v1 and version v2",
        "| Yard · Per tonne | 2 | 5 |",
        "| [Wicker hull](parts:hull) | 6 crowns | 15 crowns |",
        "- [Sail](parts:sail): 35 crowns",
        "- Oar\n",
        "- Harpoon → [Great harpoon](parts:gun)",
        "Price: 4 crowns → 20 crowns",
        "Weight: <del>2</del> → <ins>4</ins>",
        "[1.1 Lift](page:rules#s1-1)",
        "leagues <del>a day</del> <ins>an hour</ins>.",
    ]
    places = [page.index(each) for each in expected]
    assert places == sorted(places)
    assert "Money" not in page
    assert not (second / "content/en/chase").exists()


def test_a_language_is_told_only_its_own_changes(second):
    page = saved(second, "v1", "v2", lang="es")
    assert "| [Casco](parts:hull) | 6 coronas | 15 coronas |" in page
    assert "Arpón →" not in page
    assert "Ascenso" not in page


def test_the_page_builds_without_git_and_does_not_list_itself(second):
    page = saved(second, "v1")
    assert saved(tag(second, "v3"), "v1") == page
    for lang in RULES:
        (second / PAGE.format(lang)).rename(second / f"content/{lang}/duel/second-printing.md")
    assert saved(second, "v1") == page
    shutil.rmtree(second / ".git")
    assert run("build", "--site-only", "--strict", root=second).exit_code == 0
    assert "<s>a day</s>" in (second / "site/en/duel/what-changed/index.html").read_text("utf-8")


def test_an_edited_page_is_replaced_only_by_force(second):
    saved(second, "v1")
    spanish = second / PAGE.format("es")
    spanish.write_bytes(b"\xef\xbb\xbf" + spanish.read_bytes().replace(b"\n", b"\r\n"))
    saved(second, "v1", "v2")
    edit(spanish, "Estos son", "He aquí")
    before = contents(second / "content")
    result = run("diff", "v1", "--format", "page", root=second)
    assert (result.exit_code, contents(second / "content")) == (1, before)
    assert f"{PAGE.format('es')}:1:1: error [edited-changes]" in result.output
    assert "Estos son" in saved(second, "v1", "--force", lang="es")


def test_only_what_still_exists_is_linked(second):
    saved(second, "v1", "v2")
    (second / "data/duel/parts/sail.yml").unlink()
    assert "- Sail: 35 crowns" in saved(second, "v1", "v2")


def test_a_page_made_again_is_no_stale_translation(second):
    saved(second, "v1")
    assert run("translations", "--record", root=second).exit_code == 0
    edit(second / "content/en/duel/rules.md", "an hour", "a week")
    assert run("translations", "--mark", "content/es/duel/rules.md", root=second).exit_code == 0
    assert "<ins>week</ins>" in saved(second, "v1")


def test_editions_go_by_the_names_that_they_state(first):
    write(first / "data/duel/game.yml", "name: {en: Duel, es: Duel}\nedition: Second printing\n")
    reword(first)
    assert "between version v1 and “Second printing”" in saved(first, "v1")


def test_the_pdf_says_the_same_whatever_is_on_disk(second):
    edit(second / "content/en/duel/rules.md", "an hour", "a fortnight")
    for folder in ("one", "two"):
        call = ("diff", "v1", "v2", "--format", "pdf", "--out", second / folder)
        assert run(*call, root=second, lang=None).exit_code == 0
    made = contents(second / "one")
    assert sorted(made) == ["duel-changes-en.pdf", "duel-changes-es.pdf"]
    assert made == contents(second / "two")
    text = printed(second / "one/duel-changes-en.pdf")
    assert squeezed("Wicker hull 6 crowns 15 crowns") in text
    assert squeezed("leagues a day an hour") in text


def test_a_long_list_is_a_booklet_that_loses_nothing(tmp_path):
    sections = "".join(
        f"## 1.{n} Wind {n}\n\nIt blows {n} knots by day.\n\n" for n in range(1, 161)
    )
    plain_book(tmp_path, {"en/duel/rules.md": f"# 1. Winds\n\n{sections}"})
    write(
        tag(tmp_path, "v1") / "content/en/duel/rules.md",
        f"# 1. Winds\n\n{sections}".replace("day", "night"),
    )
    assert run("diff", "v1", "--format", "pdf", root=tmp_path).exit_code == 0
    text = printed(tmp_path / "dist/duel-changes-en.pdf")
    assert "Contents" in text
    assert all(f"Itblows{n}knotsbydaynight" in text for n in range(1, 161))


def test_two_revisions_are_compared_as_text_too(second):
    shutil.rmtree(second / "data/duel/parts")
    said = run("diff", "v1", "v2", root=second).stdout
    assert said.startswith("Changes from v1 (")
    assert "Wicker hull (hull): 6 crowns → 15 crowns" in said
    assert "  content/en/duel/rules.md" in said
    assert "content/es" not in said


def test_a_coded_games_rate_is_named_in_the_pages_language(tmp_path):
    root = tag(small_bazaar(tmp_path), "v1")
    edit(root / "data/nogum/rules/pricing.yml", "soak_cap: {points: 1}", "soak_cap: {points: 3}")
    edit(root / "data/nogum/rules/pricing.yml", "{points: 6,", "{points: 7,")
    edit(root / BAZAAR / "city/baton.yml", "points: 1", "points: 3")
    assert run("diff", "v1", "--format", "page", root=root).exit_code == 0
    rows = (root / "content/es/nogum/what-changed.md").read_text("utf-8").splitlines()
    assert [each for each in rows if each.startswith("| ")] == [
        "| Regla | Antes | Ahora |",
        "| Precios · Absorción con tope · Puntos | 1 | 3 |",
        "| Precio de | Antes | Ahora |",
        "| [Porra](item:baton) | 1 punto | 3 puntos |",
    ]


def test_a_format_1_book_gets_brackets_and_its_upgrade_is_no_change(tmp_path):
    root = tag(first_edition(tmp_path, form=1), "v1")
    reword(root)
    assert r"\[− a day\] \[+ an hour\]" in saved(root, "v1")
    edit(root / "data/book.yml", "format: 1", "format: 2")
    assert saved(root, "v1").count("<del>") == 2  # The key, and the change.


def test_what_an_old_revision_cannot_read_is_not_called_new(first):
    edit(first / "data/duel/rules/yard.yml", "budget: 60", "budget: [60")
    git(tag(first, "broken"), "checkout", "v1", "--", "data")
    reword(first)
    said = run("diff", "broken", "--format", "page", root=first).stderr
    assert "`broken`" in said
    assert "data/duel/rules/yard.yml" in said
    page = saved(first, "broken")
    assert "may be incomplete" in page
    assert "<ins>an hour</ins>" in page
    assert "Money" not in page
    assert "Wicker" not in page


def test_a_book_in_a_subfolder_keeps_its_inherited_drafts_secret(tmp_path):
    root = first_edition(tmp_path / "books/sky")
    write(tmp_path / "base.yml", "draft_docs: plot.md\n")
    edit(root / "mkdocs.yml", "site_name", "INHERIT: ../../base.yml\nsite_name")
    for lang in RULES:
        write(root / f"content/{lang}/duel/plot.md", "# Plot\n\nThe butler did it.\n")
    tag(tmp_path, "v1")
    write(tmp_path / "base.yml", "site_author: Nobody\n")
    for lang in RULES:
        write(root / f"content/{lang}/duel/plot.md", "# Plot\n\nThe cook did it.\n")
    page = saved(root, "v1")
    assert "This chapter is new." in page
    assert "butler" not in page


def test_chapters_are_followed_through_a_link_and_a_change_of_folder(first):
    (first / "content").rename(first / "text")
    (first / "content").symlink_to("text")
    tag(first, "linked")
    (first / "content").unlink()
    edit(first / "mkdocs.yml", "docs_dir: content", "docs_dir: text")
    result = run("diff", "linked", "--format", "page", root=first)
    assert "duel (en): nothing changes for a player" in result.stderr


@pytest.mark.parametrize("form", ["page", "pdf"])
def test_no_change_writes_nothing(first, form):
    edit(first / "data/duel/rules/yard.yml", "budget: 60", "budget: 60  # Agreed.")
    before = contents(first)
    result = run("diff", "v1", "--format", form, root=first)
    assert (result.exit_code, contents(first)) == (0, before)
    assert "duel (en): nothing changes for a player" in result.stderr


def test_what_cannot_be_compared_is_a_wrong_call(two_editions, tmp_path):
    assert "NEW: git does not know `v9`" in refusal(two_editions, "v1", "v9", "--format", "pdf")
    assert "`--force` works only with `--format page`" in refusal(two_editions, "v1", "--force")
    assert "duel" in refusal(two_editions, "v1", "--format", "page", "--game", "dual")
    git(tmp_path, "clone", "--depth", "1", two_editions.as_uri(), "shallow")
    assert "--unshallow" in refusal(tmp_path / "shallow", "v1", "v2", "--format", "page")
    loose = first_edition(tmp_path / "loose")
    assert "not a repository" in refusal(loose, "v1", "v2", "--format", "page")
    late = first_edition(tmp_path / "shallow/late")
    assert "had no `data/book.yml`" in refusal(late, "v2", "--format", "page")


@pytest.mark.parametrize("form", [1, 2])
def test_any_text_stays_text_in_the_saved_markdown(tmp_path, form):
    bits = [*TYPED, *"*_[](){}<>|~$#^=+-:!?/\\`&.§ 1a", "§1.1", "{=x}", "[a](item:b)", "1. ", "::x"]
    bits += ["!!! note", "==a==", "++a++", ":smile:", "[TOC]", "+---+", "/// a", "[ ] ", "{% a %}"]
    chance, blocks, texts = random.Random(form), [], []
    for _ in range(250):
        text = " ".join("".join(chance.choices(bits, k=chance.randint(1, 4))).split()) or "a"
        link = doc.Ref("duel", "page", "my rules", (text,))
        struck = doc.Styled("strike", (text,)) if form > 1 else doc.Strong((link,))
        blocks += [
            doc.Paragraph((text,)),
            doc.Bullets(((doc.Paragraph((struck, " ", text, link)),),)),
            doc.Table((("a",), ("b",)), (((text,), (link,)),)),
            doc.Heading(2, (text,), f"h{len(blocks)}"),
        ]
        texts += [text, f"{text} {text}{text}", f"ab{text}{text}", text]
    files = {"en/duel/a.md": f"# A\n\n{markdown(blocks, form > 1)}", "en/duel/my rules.md": "# B\n"}
    book = plain_book(tmp_path, files, form=form)
    assert [doc.plain((each,)) for each in page_at(book, "duel/a/").blocks] == texts
    assert faults(book) == []
