"""`rulebook new`. Its commands come from the games' forms, and their flags from the languages."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import Any

import click

from rulebook.book.interface.forms import ID, Cells, Form
from rulebook.book.interface.game import installed_games
from rulebook.book.workspace import Workspace
from rulebook.cli.common import print_warnings, require_game, require_sound_declaration
from rulebook.contribute.columns import Columns, hint_at
from rulebook.contribute.drafts import DraftError, draft, label_of, reworded
from rulebook.contribute.form_lookup import book_forms, first_form, installed_forms
from rulebook.contribute.new_file import save_draft
from rulebook.contribute.prompts import Interview, flags_of, members_of
from rulebook.core.findings import FieldPath, Finding, FindingsError, Place, Problem
from rulebook.core.locales import name_in
from rulebook.core.text import base_language


class Forms(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(dict.fromkeys(kind for _, kind in _forms(ctx)))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`new --kind gear` and `new item --kind gear` are `new gear`.

        A later `--kind` is then left for a field of that name.
        """
        declared = {kind for (_, kind), form in _forms(ctx).items() if form.title}
        is_bare = bool(args) and args[0].startswith("-")
        if is_bare or (args and args[0] in ("item", "entry") and args[0] not in declared):
            rest = [it for each in args[not is_bare :] for it in _split_kind(each)]
            at = rest.index("--kind") if "--kind" in rest[:-1] else None
            if at is not None and (is_bare or rest[at + 1] in declared):
                args = [rest[at + 1], *rest[:at], *rest[at + 2 :]]
            elif declared and args[0].startswith("--game"):
                say = _workspace(ctx).reporter.say
                raise click.UsageError(say("import.which-kind", kinds=sorted(declared)), ctx)
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        """A form's flags depend on its game, so `--game` is read before them."""
        peek = click.Command("", params=[click.Option(["--game"])], add_help_option=False)
        lenient: dict[str, Any] = {"ignore_unknown_options": True, "resilient_parsing": True}
        ctx.meta["game"] = peek.make_context("", args[1:], **lenient).params["game"]
        if not ctx.resilient_parsing and args[0] not in self.list_commands(ctx):
            require_sound_declaration(_workspace(ctx), args[0])
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        workspace = _workspace(ctx)
        games = [ctx.meta.get("game") or ""]
        with suppress(FindingsError):
            games += workspace.settings.games
        games += installed_games()
        found = first_form(games, lambda form: form.kind == cmd_name, _forms(ctx))
        return _NewFile(workspace, *found).command() if found else None


def _workspace(ctx: click.Context) -> Workspace:
    return ctx.obj or Workspace(Path())  # A shell that completes a word runs no group.


def _forms(ctx: click.Context) -> dict[tuple[str, str], Form[Any]]:
    with suppress(FindingsError):  # `--help` works outside a book too.
        return book_forms(_workspace(ctx))
    return installed_forms()


def _split_kind(word: str) -> list[str]:
    return word.split("=", 1) if word.startswith("--kind=") else [word]


@click.group(cls=Forms)
def new() -> None:
    pass


class _NewFile:
    def __init__(self, workspace: Workspace, game: str, form: Form[Any]) -> None:
        self.workspace, self.game, self.form = workspace, game, form
        self.languages: tuple[str, ...] = ("es", "en")
        with suppress(FindingsError):
            self.languages = workspace.settings.languages
        self.flags = {ID: "--id"}

    def command(self) -> click.Command:
        options = [
            *self._question_options(),
            *self._game_option(),
            *self._languages_option(),
            click.Option(["--id", _parameter("--id")], help=self._say("new.help.id")),
            click.Option(
                ["--set", "others"],
                multiple=True,
                metavar="COLUMN=VALUE",
                help=self._say("new.help.set"),
            ),
        ]
        summary = self._asks()
        return click.Command(self.form.kind, callback=self._run, params=[*options], help=summary)

    def _question_options(self) -> Iterator[click.Option]:
        for question in (each for each in self.form.questions if each.has_flag):
            said = self._asks(question.name)
            hint = hint_at(self.form.dataset.schema, question.path)
            metavar = "|".join(map(self._typed, members_of(hint))) or None
            # `--spell` alone is `--spell yes`.
            bare: dict[str, Any] = {"is_flag": False, "flag_value": "true"} if hint is bool else {}
            for path, flag in flags_of(self.form, question, self.languages).items():
                self.flags[path] = flag
                own = said if flag == f"--{question.name}" else f"{said} ({path[-1]})"
                # A book of one language needs no suffix, but may give it.
                long = [f"{flag}-{path[-1]}"] if own is said and path != question.path else []
                names = [flag, *long, _parameter(flag)]
                yield click.Option(names, metavar=metavar, help=own, **bare)

    def _typed(self, choice: Enum) -> str:
        """As one word of the user's language. A game's own values are English already."""
        lang = self.workspace.lang
        if self.form.title or base_language(lang) == "en":
            return str(choice.value)
        return self.workspace.words.say(choice, lang).lower().replace(" ", "-")

    def _game_option(self) -> Iterator[click.Option]:
        """A form that has a question of that name keeps the flag for it."""
        if "--game" not in self.flags.values():
            yield click.Option(["--game", "_game"], metavar="ID", help=self._say("new.help.game"))

    def _languages_option(self) -> Iterator[click.Option]:
        if "--all-languages" not in self.flags.values():
            said = self._say("new.help.all-languages")
            yield click.Option(["--all-languages", "_all_languages"], is_flag=True, help=said)

    def _run(
        self,
        others: tuple[str, ...],
        _game: str | None = None,
        _all_languages: bool = False,
        **given: str | None,
    ) -> None:
        workspace = self.workspace
        require_game(workspace, _game or self.game)
        if _game and _game != self.game:
            raise click.UsageError(self._say("new.no-form", game=_game, kind=self.form.kind))
        cells = {path: given[_parameter(flag)] or "" for path, flag in self.flags.items()}
        cells = {path: text for path, text in {**cells, **self._others(others)}.items() if text}
        try:
            with workspace.needing():
                answers = self._completed(cells, _all_languages)
                made = draft(self.form, answers, workspace.shelf, completing=True)
                warnings = save_draft(workspace, self.form, made)
        except DraftError as error:
            raise FindingsError(self._findings(error.problems)) from None
        click.echo(f"\n{(workspace.root / made.file).read_text('utf-8')}")
        for note in made.notes:
            click.echo(self._say(note.key, **note.params))
        self._warn(warnings)
        click.echo(self._say("new.done", file=made.file))

    def _warn(self, warnings: list[Problem]) -> None:
        """However many texts lack a language, that is said once."""
        lacks = [each for each in warnings if each.code == "missing-language"]
        print_warnings(self._findings(it for it in warnings if it not in lacks), self.workspace)
        if awaited := dict.fromkeys(str(each.params["language"]) for each in lacks):
            said_in = self.workspace.words.texts["new.awaits"].language_for(self.workspace.lang)
            names = [name_in(each, said_in) for each in awaited]
            click.echo(self._say("new.awaits", languages=names))

    def _completed(self, cells: Cells, all_languages: bool) -> Cells:
        interview = Interview(self.workspace, self.form, cells, all_languages)
        try:
            return interview.complete(asking=bool(interview.missing()))
        except click.Abort as abort:
            if isinstance(abort.__cause__ or abort.__context__, EOFError) and (
                flags := interview.missing()
            ):
                raise click.UsageError(self._say("new.unanswered", flags=flags)) from None
            raise

    def _others(self, settings: Iterable[str]) -> dict[FieldPath, str]:
        columns, cells = Columns(self.form, self.workspace.shelf), {}
        for setting in settings:
            header, equals, text = setting.partition("=")
            if not (equals and (path := columns.find(header))):
                guess = columns.guess(header, self.workspace.lang)
                raise click.UsageError(self._say("new.bad-set", text=setting, guess=guess))
            cells[path] = text
        return cells

    def _findings(self, problems: Iterable[Problem]) -> list[Finding]:
        columns, lang = Columns(self.form, self.workspace.shelf), self.workspace.lang
        return [
            Finding(
                "bad-answer",
                Place(self.form.file("*", "" if self.form.title else "*")),
                {
                    "where": label_of(each.path, self.flags)
                    or columns.header(each.path, lang)
                    or f"new {self.form.kind}",
                    **reworded(each, "new", self.workspace.words),
                },
                each.severity,
            )
            for each in problems
        ]

    def _asks(self, *question: str) -> str:
        asked = self.form.asks(self.workspace.words, *question)
        return self._say(asked.key, **asked.params)

    def _say(self, key: str, **params: object) -> str:
        return self.workspace.reporter.say(key, **params)


def _parameter(flag: str) -> str:
    """Unlike `others`, which a declared field may be called."""
    return "given_" + flag.removeprefix("--").replace("-", "_").lower()
