"""`rulebook rename`."""

from collections.abc import Iterator

import click

from rulebook.book.workspace import Workspace
from rulebook.checks.translations_lock import is_record
from rulebook.cli.common import require_game, require_sound_declaration
from rulebook.contribute.rename.former_ids import former_ids_after
from rulebook.contribute.rename.plan import Plan, plan_of
from rulebook.contribute.rename.renaming import typed_id
from rulebook.core.findings import Place, RefusalError, one_line
from rulebook.source.saving import save_all


@click.command()
@click.argument("kind")
@click.argument("old")
@click.argument("new")
@click.option("--game", metavar="GAME")
@click.option("--dry-run", is_flag=True)
@click.pass_obj
def rename(
    workspace: Workspace, kind: str, old: str, new: str, game: str | None, dry_run: bool
) -> None:
    if game is not None:
        require_game(workspace, game)
    require_sound_declaration(workspace)
    try:
        plan = plan_of(workspace, kind, typed_id(old), typed_id(new), game)
    except RefusalError as refusal:
        said = workspace.reporter.worded(refusal.problem.at(Place("")))
        raise click.UsageError(f"{said.message} {said.hint}") from None
    if not dry_run:
        save_all(plan.writes)
    click.echo("\n".join(_told(plan, workspace, dry_run)))


def _told(plan: Plan, workspace: Workspace, dry_run: bool) -> Iterator[str]:
    say, renaming = workspace.context("").say, plan.renaming
    moved = "" if renaming.is_moved else f"{one_line(renaming.entry.file)} → "
    yield moved + renaming.new_file
    if former := former_ids_after(renaming):
        yield f"  former_ids: [{', '.join(former)}]"
    yield from (f"{place}: {renaming.old} → {renaming.new}" for place in plan.references)
    recorded = (each.file for each in plan.writes if is_record(each.file))
    yield from (say("rename.record", file=each) for each in recorded)
    files = len({place.file for place in plan.references})
    if files:
        yield say("rename.references", count=len(plan.references), files=files)
    else:
        yield say("rename.no-references")
    yield say("rename.dry-run") if dry_run else say("rename.done", id=renaming.new)
