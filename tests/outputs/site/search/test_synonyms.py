from helpers.commands import edit, findings, run, tiny_book, write

FILE = "data/duel/synonyms/rules.yml"
SOUND = """sections:
  1.1: {es: "tirada, prueba", en: "check, test"}
  rules: {es: normas, en: laws}
"""


def test_a_synonym_for_nothing_is_an_error_at_its_line_with_a_guess(tmp_path):
    write(tiny_book(tmp_path) / FILE, SOUND + "  rulse: {es: leyes, en: code}\n")
    [found] = findings(tmp_path)
    assert (found["code"], found["file"], found["line"]) == ("dead-reference", FILE, 4)
    assert "page:rules" in run("check", root=tmp_path).output


def test_a_term_that_the_glossary_lacks_is_an_error(tmp_path):
    write(tiny_book(tmp_path) / FILE, "terms:\n  luck: {es: suerte, en: fate}\n")
    assert [(it["code"], it["line"]) for it in findings(tmp_path)] == [("dead-reference", 2)]


def test_one_language_gains_a_synonym_without_making_the_other_stale(tmp_path):
    write(tiny_book(tmp_path) / FILE, SOUND)
    assert run("translations", "--record", root=tmp_path).exit_code == 0
    edit(tmp_path / FILE, "check, test", "check, test, save")
    edit(tmp_path / "content/en/duel/rules.md", "In en.", "Changed.")
    assert [it["file"] for it in findings(tmp_path)] == ["content/es/duel/rules.md"]
