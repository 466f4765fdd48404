"""docs/guide/commands.md names every command and flag that there is, and no other."""

import re

import click

from helpers.commands import ROOT
from rulebook.book.workspace import Workspace
from rulebook.cli.main import main

FLAG = re.compile(r"(?<![\w-])(?:--[a-z][a-z-]*|-[A-Za-z]\b)")


def commands(command, path=()):
    """Each command that can be run, with its flags."""
    context = click.Context(command, obj=Workspace(ROOT))
    names = command.list_commands(context) if isinstance(command, click.Group) else ()
    if not path or not names:
        options = (each for each in command.params if isinstance(each, click.Option))
        yield " ".join(("rulebook", *path)), {f for o in options for f in o.opts + o.secondary_opts}
    for name in names:
        yield from commands(command.get_command(context, name), (*path, name))


def test_the_page_is_in_step_with_the_command_line():
    page = (ROOT / "docs/guide/commands.md").read_text("utf-8")
    rows = re.findall(r"^\| `(rulebook(?: [a-z]+)*)\b.*?` \| (.*?) \| .* \|$", page, re.MULTILINE)
    assert {name: set(FLAG.findall(flags)) for name, flags in rows} == dict(commands(main))
