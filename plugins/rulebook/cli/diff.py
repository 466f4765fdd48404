"""`rulebook diff`."""

import click

from rulebook.book.workspace import Workspace
from rulebook.contribute.diff.compare import difference
from rulebook.contribute.diff.render import Renderer
from rulebook.kit.commands import argument, formats


@click.command()
@click.argument("ref")
@formats("text", "markdown", help="How to answer.")
@click.pass_obj
def diff(workspace: Workspace, ref: str, form: str) -> None:
    """Say what has changed since REF, such as main, in the game's terms."""
    with argument(workspace, "REF"):
        found = difference(workspace, ref)
    renderer = Renderer(workspace.words, workspace.lang)
    click.echo(renderer.markdown(found, ref) if form == "markdown" else renderer.text(found, ref))
