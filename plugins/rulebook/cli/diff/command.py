"""`rulebook diff`."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import click

from rulebook.book.workspace import Workspace
from rulebook.cli.diff.editions import Editions
from rulebook.cli.pdf_epub_handouts import FOLDER, game_option, out_option, paper_option
from rulebook.contribute.diff.compare import Difference, difference, difference_from
from rulebook.contribute.diff.editions.sides import Side
from rulebook.contribute.diff.git_revision import revision
from rulebook.contribute.diff.past_book import past_book
from rulebook.contribute.diff.render import Renderer
from rulebook.core.findings import RefusalError
from rulebook.kit.commands import argument, formats
from rulebook.outputs.destinations import refuse_source

FORMATS_OF = {"game": ("page", "pdf"), "out": ("pdf",), "paper": ("pdf",), "force": ("page",)}


@click.command()
@click.argument("ref")
@click.argument("new", required=False)
@formats("text", "markdown", "page", "pdf")
@game_option
@out_option
@paper_option
@click.option("--force", is_flag=True)
@click.pass_obj
def diff(
    workspace: Workspace,
    ref: str,
    form: str,
    new: str | None = None,
    game: str | None = None,
    out: Path | None = None,
    paper: str | None = None,
    force: bool = False,
) -> None:
    for name, value in {"game": game, "out": out, "paper": paper, "force": force}.items():
        if value and form not in FORMATS_OF[name]:
            params = {"flag": f"--{name}", "formats": "|".join(FORMATS_OF[name])}
            raise click.UsageError(workspace.reporter.say("changes.wrong-format", **params))
    if form in ("text", "markdown"):
        found, renderer = (
            _difference(workspace, ref, new),
            Renderer(workspace.words, workspace.lang),
        )
        click.echo(
            renderer.markdown(found, ref) if form == "markdown" else renderer.text(found, ref)
        )
        return
    out = out or workspace.root / FOLDER
    if form == "pdf":
        refuse_source(workspace, out)
    with _side(workspace, "REF", ref) as before, _side(workspace, "NEW", new) as after:
        if form == "pdf":
            Editions(workspace, before, after, game).print(out, paper)
        else:
            Editions(workspace, before, after, game).save(force)


def _difference(workspace: Workspace, ref: str, new: str | None) -> Difference:
    if new is None:
        with argument(workspace, "REF"):
            return difference(workspace, ref)
    with argument(workspace, "REF"):
        commit = revision(workspace.root, ref).commit
    with argument(workspace, "NEW"):
        until = revision(workspace.root, new)
    with ExitStack() as stack, argument(workspace, "NEW"):
        later = None
        # The files that can run code are flagged even in a revision whose book cannot be opened.
        with suppress(RefusalError):
            later = stack.enter_context(past_book(workspace, until))
        found = difference_from(workspace.root, commit, later, until)
        workspace.words = (later or workspace).words
    return found


@contextmanager
def _side(workspace: Workspace, name: str, ref: str | None) -> Iterator[Side]:
    """The revision that the argument `name` gives, or the files on disk."""
    with ExitStack() as stack:
        side = Side(workspace)
        if ref is not None:
            with argument(workspace, name):
                named = revision(workspace.root, ref)
                side = Side(stack.enter_context(past_book(workspace, named)), named)
        yield side
