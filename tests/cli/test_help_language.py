"""`--help` and the errors of a wrong call are in the user's language."""

import ast
import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from helpers.commands import ROOT, run, tiny_book, write
from rulebook.book.workspace import Workspace
from rulebook.cli.main import main
from rulebook.kit.commands import format_option, seed_option, strict_option

TEXTS = Workspace(ROOT).words.texts
# Neither Spanish words nor names that the user types.
ENGLISH = re.compile(
    r"(?i)\b(the|of|is|not|for|and|or|this|with|an|usage|options?|commands?|args|arguments?"
    r"|default|required|show|try|missing|invalid|value|such|did|got|integer|range|directory"
    r"|aborted)\b|(?-i:\b(TEXT|FILE|DIR|NAME|PATH|LANG|KIND|NOTATION|ROLL|OLD|NEW)\b)"
)


def english_in(text):
    return [found[0] for found in ENGLISH.finditer(re.sub(r"--[\w-]+(\n +[\w-]+)?", "", text))]


def walk(command=main, path=()):
    yield path, command
    context = click.Context(command, obj=Workspace(ROOT))
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from walk(command.get_command(context, name), (*path, name))


COMMANDS = dict(walk())
for group in ("roll", "odds"):
    COMMANDS[group, "duel"] = COMMANDS[group,].declared("duel")


def call(*arguments, system="C", **options):
    environment = {"LC_ALL": system}
    return CliRunner().invoke(
        main, arguments, env=environment, prog_name="rulebook", catch_exceptions=False, **options
    )


@pytest.fixture(autouse=True)
def outside_a_book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_every_command_and_option_has_help_in_both_languages_and_none_in_python():
    """The forms of `new` word their own, from their questions."""
    keys = []
    for path, command in COMMANDS.items():
        if path[:-1] != ("new",):
            own = ".".join(("help", *(path or ["rulebook"])))
            options = (each for each in command.params if isinstance(each, click.Option))
            keys.append(command.help or own)
            keys += (each.help or f"{own}.{max(each.opts, key=len)}" for each in options)
    assert "help.check.--fix" in keys
    assert [key for key in keys if not {"es", "en"} <= set(TEXTS.get(key, ()))] == []
    assert [key for key in keys if TEXTS[key]["es"] == TEXTS[key]["en"]] == []


def test_every_word_that_stands_for_a_value_has_a_phrase():
    metavars = (each.metavar or "" for command in COMMANDS.values() for each in command.params)
    words = set(re.findall(r"\b[A-Z]+\b", " ".join(metavars))) - {"ID", "IP", "N"}
    assert {word for word in words if f"help.value.{word.lower()}" not in TEXTS} == set()


def test_no_help_phrase_names_a_flag_that_is_gone():
    flags = {
        ".".join(("help", *(path or ["rulebook"]), flag))
        for path, command in COMMANDS.items()
        for each in command.params
        for flag in each.opts
    }
    assert {key for key in TEXTS if key.startswith("help.") and ".-" in key} - flags == set()


@pytest.mark.parametrize("path", COMMANDS, ids=" ".join)
def test_no_english_is_left_in_spanish_help(path, tmp_path):
    if "duel" in path:
        tiny_book(tmp_path)
    result = call(*path, "--help", "--lang", "es")
    assert result.exit_code == 0
    assert result.stdout.startswith("Uso: rulebook")
    assert "help." not in result.stdout
    assert english_in(result.stdout) == []


@pytest.mark.parametrize(
    ("line", "system", "start"),
    [
        ("--help", "es_ES.UTF-8", "Uso:"),
        ("--help", "fr_FR.UTF-8", "Usage:"),
        ("--help --lang es", "C", "Uso:"),
        ("--lang ES --help", "C", "Uso:"),
        ("--help --lang en", "es_ES", "Usage:"),
        ("roll --lang=es nova --help", "C", "Uso:"),
        ("--lang en roll nova --help --lang es", "C", "Uso:"),
        ("--lang es check --help --lang en", "es_ES", "Usage:"),
        ("check --help -- --lang es", "C", "Usage:"),
        ("", "es_MX", "Uso:"),
        ("roll", "es_MX", "Uso:"),
    ],
)
def test_the_last_lang_wins_wherever_it_stands_and_else_the_system(line, system, start):
    assert call(*line.split(), system=system).output.startswith(start)


# The English is Click's own.
WRONG_CALLS = [
    ("chek", "No such command 'chek'. Did you mean 'check'?", "¿Querías decir 'check'?"),
    ("roll nada", "No such command 'nada'.", "No existe la orden 'nada'."),
    ("-C .", "Missing command.", "Falta la orden."),
    ("check --fox", "No such option '--fox'.", "No existe la opción '--fox'."),
    ("pdf --colou", "(Did you mean one of: ", "(¿Querías decir una de estas: "),
    ("price", "Missing argument 'FILE|ID'.", "Falta el argumento 'ARCHIVO|ID'."),
    ("roll nemesis", "Missing option '--dice'.", "Falta la opción '--dice'."),
    ("check --format x", "'x' is not one of 'text', ", "'x' no es ninguno de estos: 'text', "),
    ("roll nogum --seed 1.5", "'1.5' is not a valid integer.", "'1.5' no es un número entero."),
    ("pdf --columns {x}", "'{x}' is not a valid integer range.", "'{x}' no es un número entero."),
    ("pdf --columns 3", "3 is not in the range 1<=x<=2.", "3 está fuera del intervalo 1<=x<=2."),
    ("-C nada check", "Directory 'nada' does not exist.", "'nada' no existe."),
    ("import nada.csv", "File 'nada.csv' does not exist.", "'ARCHIVO': 'nada.csv' no existe."),
    ("import .", "File '.' is a directory.", "'.' es una carpeta"),
    ("check uno", "Got unexpected extra argument (uno)", "Sobra un argumento (uno)"),
    ("check uno dos", "Got unexpected extra arguments (uno dos)", "Sobran argumentos (uno dos)"),
    ("check --fix=1", "Option '--fix' does not take a value.", "'--fix' no lleva valor."),
    ("check --format", "Option '--format' requires an argument.", "necesita un valor."),
    ("roll nogum --bonus " + "9" * 200, "a number has at most", "cifras como mucho."),
    ("roll dice 2x", "NOTATION: ", "NOTACIÓN: "),
]


@pytest.mark.parametrize(("line", "english", "spanish"), WRONG_CALLS, ids=lambda it: it[:20])
def test_a_wrong_call_exits_2_in_the_users_language(line, english, spanish):
    said, dicho = call(*line.split()), call(*line.split(), system="es_ES")
    assert (said.exit_code, dicho.exit_code) == (2, 2)
    assert english in said.stderr
    assert spanish in dicho.stderr
    assert english_in(dicho.stderr) == []


def test_a_lang_after_the_mistake_words_it():
    assert "No existe la orden" in call("chek", "--lang", "es").stderr
    assert "Los mensajes están en" in call("--lang", "es", "check", "--lang", "xx").stderr


def test_the_english_of_each_click_phrase_is_in_the_installed_click():
    written = {
        node.value.replace("!r}", "}")
        for path in Path(click.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    ours = {text["en"] for key, text in TEXTS.items() if key.startswith("click.")}
    assert ours - written <= {"Positional arguments"}  # Click 8.4 has no such heading.


@pytest.fixture
def stranger(monkeypatch):
    """A third party's command, under a name that one of ours has."""

    @click.command()
    @click.option("--fix", help="Mend the nets.")
    @format_option
    def check(fix, form):
        """Count the boats."""
        click.prompt("Barcos", type=int)

    monkeypatch.setitem(main.commands, "check", check)


@pytest.mark.usefixtures("stranger")
def test_a_command_with_no_phrases_keeps_its_own_help():
    shown = call("check", "--help", system="es").stdout
    assert all(it in shown for it in ("Count the boats.", "Mend the nets.", "de la respuesta."))
    assert "Count the boats." in call("--help", system="es").stdout


@pytest.mark.usefixtures("stranger")
def test_a_prompt_refuses_and_gives_up_in_spanish():
    result = call("check", system="es", input="x\n")
    assert "'x' no es un número entero." in result.output
    assert (result.exit_code, result.stderr.strip()) == (1, "Cancelado.")


def test_click_is_left_in_english_for_other_programs():
    call("--help", system="es")
    assert CliRunner().invoke(click.Command("other"), ["--help"]).output.startswith("Usage:")


def test_a_book_words_the_help_of_its_own_languages(tmp_path):
    root = tiny_book(tmp_path / "book", ("pt-BR", "es-MX"))
    phrases = 'help.check: {pt-BR: Confere tudo.}\nclick.no-option: {pt-BR: "Sem {name} {0} {"}\n'
    write(root / "data/ui/pt.yml", phrases)
    shown = run("check", "--help", root=root, lang="pt").stdout
    assert "Confere tudo." in shown
    assert "Fail on warnings too." in shown
    assert "Sem '--zzz' {0} {" in run("check", "--zzz", root=root, lang="pt").stderr
    assert run("check", "--help", root=root, lang="es-MX").stdout.startswith("Uso:")


def test_the_kits_options_read_in_english_in_a_command_of_its_own():
    command = click.command("toss")(seed_option(strict_option(format_option(lambda **_: None))))
    said = CliRunner().invoke(command, ["--help"]).output
    assert "Fail on warnings too." in said
    assert "help." not in said
