"""`rulebook init`."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from rulebook.book.settings import LANGUAGE
from rulebook.book.workspace import Workspace
from rulebook.core.findings import FindingsError, Place, one_line
from rulebook.source.saving import create_all

PACKAGE = Path(__file__).parent.parent
PARTS = ("content", "data", "overrides", "mkdocs.yml", "LICENSE-CONTENT.md")
FOR_GIT = {".gitignore": b"/site/\n/dist/\n"}
LANGUAGES = ("es", "en")
TEXT = re.compile(r"\{es: (?P<es>[^{}]+), en: (?P<en>[^{}]+)\}")


def _source(blank: bool) -> Path:
    """A wheel carries the bundled book; in a checkout, it is the checkout."""
    if blank:
        return PACKAGE / "blank"
    return PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent.parent


def _languages(listed: str) -> list[str]:
    languages = list(dict.fromkeys(listed.replace(",", " ").split())) or [listed]
    if wrong := [each for each in languages if not LANGUAGE.fullmatch(each)]:
        raise FindingsError.of("bad-language", Place("--languages"), text=one_line(wrong[0]))
    return languages


def _in_languages(blank: Path, languages: Sequence[str], scratch: Path) -> dict[str, Path]:
    """The blank book's pages and data. A language that it lacks starts from the English."""
    models = {lang: "es" if lang.split("-")[0] == "es" else "en" for lang in languages}

    def text(found: re.Match[str]) -> str:
        versions = [f"{lang}: {found[model]}" for lang, model in models.items()]
        return f"{{{', '.join(versions)}}}" if len(versions) > 1 else found[models[languages[0]]]

    for lang, model in models.items():
        create_all(scratch / "content", {lang: blank / "content" / model})
    for path in (blank / "data").rglob("*.yml"):
        written = TEXT.sub(text, path.read_text("utf-8"))
        written = written.replace("[es, en]", f"[{', '.join(languages)}]")
        _write(scratch / path.relative_to(blank), written)
    return {name: scratch / name for name in ("content", "data")}


def _for_the_editor(scratch: Path) -> dict[str, Path]:
    """Imported late, so that other commands start sooner."""
    from rulebook.contribute.editor.vscode import first_settings

    for file, text in first_settings().items():
        _write(scratch / file, text)
    return {".vscode": scratch / ".vscode"}


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--blank", is_flag=True)
@click.option("--languages", metavar="CODES")
@click.pass_obj
def init(workspace: Workspace, folder: Path, blank: bool, languages: str | None) -> None:
    if languages is not None and not blank:
        raise click.UsageError(workspace.reporter.say("init.languages-need-blank"))
    source = _source(blank)
    parts: dict[str, Path | bytes] = {it: source / it for it in PARTS if (source / it).exists()}
    if taken := [folder / name for name in PARTS if os.path.lexists(folder / name)]:
        raise FindingsError.of("book-exists", Place(str(taken[0])))
    parts |= {name: text for name, text in FOR_GIT.items() if not os.path.lexists(folder / name)}
    try:
        with TemporaryDirectory(prefix="rulebook-") as scratch:
            if blank:
                chosen = LANGUAGES if languages is None else _languages(languages)
                parts |= _in_languages(source, chosen, Path(scratch))
            if not os.path.lexists(folder / ".vscode"):
                parts |= _for_the_editor(Path(scratch))
            create_all(folder, parts)
    except OSError as error:
        reason = error.strerror or str(error)
        raise FindingsError.of("init-failed", Place(str(folder)), reason=reason) from error
    click.echo(workspace.reporter.say("init.done", folder=folder))
