"""What every command gains when it is called: `--lang`, and help in that language."""

from copy import copy
from typing import Any

import click

from rulebook.book.workspace import Workspace, user_language
from rulebook.cli.help.pages import word_help
from rulebook.cli.language import OPTION


def with_language(command: click.Command, ctx: click.Context) -> click.Command:
    """A copy, since a game may use one command twice. The commands under it get the same."""
    own = copy(command)
    if not any("--lang" in each.opts for each in command.params):
        own.params = [*command.params, OPTION]
    elif workspace := ctx.find_object(Workspace):
        # A game's own `--lang` is kept, and may mean anything.
        workspace.lang = workspace.chosen_lang or user_language()
    word_help(own)
    if isinstance(command, click.Group):

        def resolve_command(ctx: click.Context, args: list[str]) -> Any:
            name, found, rest = command.resolve_command(ctx, args)
            return name, found and with_language(found, ctx), rest

        vars(own)["resolve_command"] = resolve_command
    return own
