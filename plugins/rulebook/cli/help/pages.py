"""A command's help and usage line, from the phrases `help.*`, at the time that they are shown."""

from copy import copy

import click

from rulebook.cli.help.call_language import call_language
from rulebook.kit.commands import placeholders


def word_help(command: click.Command) -> None:
    """Make `command` show its help in the language of the call, whatever its class."""
    kind = type(command)

    def format_help(ctx: click.Context, formatter: click.HelpFormatter) -> None:
        kind.format_help(_worded(command, ctx), ctx, formatter)

    def collect_usage_pieces(ctx: click.Context) -> list[str]:
        speaker = call_language().speaker
        return [placeholders(each, speaker) for each in kind.collect_usage_pieces(command, ctx)]

    vars(command).update(format_help=format_help, collect_usage_pieces=collect_usage_pieces)


def _path(ctx: click.Context) -> tuple[str, ...]:
    return (*_path(ctx.parent), ctx.info_name or "") if ctx.parent else ()


def _said(written: str | None, *path: str) -> str | None:
    """What the code gives as help stays, unless it is a phrase's key."""
    speaker, key = call_language().speaker, written or ".".join(("help", *path))
    return speaker.say(key) if key in speaker.words.texts else written


def _described(command: click.Command, *path: str) -> click.Command:
    shown = copy(command)
    shown.help = _said(command.help, *path)
    return shown


def _worded(command: click.Command, ctx: click.Context) -> click.Command:
    """A copy that serves only to be shown."""
    path, help_option = _path(ctx), command.get_help_option(ctx)
    own = path or ("rulebook",)
    shown = _described(command, *own)
    params = [copy(each) for each in command.get_params(ctx)]
    for option in (each for each in params if isinstance(each, click.Option)):
        written = "help.help" if help_option and option.opts == help_option.opts else option.help
        option.help = _said(written, *own, max(option.opts, key=len))
        if not isinstance(option.type, click.Choice):
            option.metavar = placeholders(option.make_metavar(ctx), call_language().speaker)
    vars(shown)["get_params"] = lambda _: params
    if isinstance(command, click.Group):

        def get_command(ctx: click.Context, name: str) -> click.Command | None:
            found = command.get_command(ctx, name)
            return found and _described(found, *path, name)

        vars(shown)["get_command"] = get_command
    return shown
