"""`roll` and `odds`: for any notation, for the rolls that a game declares, and a game's own."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any

import click

from rulebook.book.settings import BOOK
from rulebook.book.workspace import Workspace
from rulebook.cli.common import require_game
from rulebook.core.notation import EXPLOSION_DEPTH, RolledDie, parse_notation, roll_notation
from rulebook.core.wording import Phrase, decimal, phrase
from rulebook.kit.commands import argument
from rulebook.kit.dice.commands import Answer, Chances, odds_command, roll_command
from rulebook.kit.dice.roll_files import read_settings, rolls_of, rules_for
from rulebook.kit.dice.roll_labels import outcome_labels
from rulebook.kit.dice.rolls import has_own_rolls
from rulebook.kit.engine.dice.odds import totals
from rulebook.kit.engine.rolls.declaration import DeclaredRoll
from rulebook.kit.engine.rolls.roller import forecast_of, throw_of
from rulebook.kit.engine.rolls.slots import explodes

NOTATION = click.argument("words", metavar="NOTATION", nargs=-1, required=True)
DECLARED = (
    click.argument("key", metavar="ROLL", default=""),
    click.option(
        "--set",
        "settings",
        metavar="INPUT=N",
        multiple=True,
        help="help.declared-set",
    ),
)
DEPTH = phrase("dice.depth", count=EXPLOSION_DEPTH)


class DiceGroup(click.Group):
    """Any game of the book is a subcommand too, which takes the id of a roll that it declares."""

    declared: Callable[[str], click.Command]

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        name, *rest = args
        workspace = ctx.find_object(Workspace)
        if workspace and self._is_declared(workspace, name, rest):
            return name, self.declared(name), rest
        return super().resolve_command(ctx, args)

    def _is_declared(self, workspace: Workspace, game: str, rest: list[str]) -> bool:
        """A game's own command keeps every call that does not ask for a declared roll."""
        if game.startswith("-") or not (workspace.root / "data" / BOOK.pattern).exists():
            return False
        if (own := self.commands.get(game)) is None:
            return True
        if has_own_rolls(game) or not (workspace.root / "data" / game / "rolls").is_dir():
            return False
        ids = workspace.shelf.files_of(rolls_of(game)).values()
        if any(isinstance(each, click.Argument) for each in own.params):
            return bool(rest) and rest[0] in ids
        parser = click.Command(game, params=own.params, add_help_option=False)
        lenient = click.Context(parser, ignore_unknown_options=True, resilient_parsing=True)
        _, spare, _ = parser.make_parser(lenient).parse_args(list(rest))
        return bool(spare) and (not spare[0].startswith("-") or any(it in ids for it in spare))


@click.group(cls=DiceGroup)
def roll() -> None:
    pass


@click.group(cls=DiceGroup)
def odds() -> None:
    pass


@odds_command(NOTATION)
def odds_dice(workspace: Workspace, words: tuple[str, ...]) -> Answer:
    with argument(workspace, "NOTATION"):
        notation = parse_notation(" ".join(words))
        chances = totals(notation)
    mean = sum(total * chance for total, chance in chances.items())
    lines = [Chances(chances), phrase("dice.mean", value=decimal(mean, workspace.lang))]
    if notation.explodes:
        return Answer({"outcomes": chances, "explosion_depth": EXPLOSION_DEPTH}, [*lines, DEPTH])
    return Answer({"outcomes": chances}, lines)


@roll_command(NOTATION)
def roll_dice(workspace: Workspace, words: tuple[str, ...], seed: int | None) -> Answer:
    with argument(workspace, "NOTATION"):
        notation = parse_notation(" ".join(words))
    rolled = roll_notation(notation, Random(seed))
    answer = {"notation": str(notation), "dice": rolled.dice, "total": rolled.total}
    return Answer(answer, list(_told(str(notation), rolled.dice, rolled.total)))


def odds_declared(game: str) -> click.Command:
    @odds_command(*DECLARED)
    def command(workspace: Workspace, key: str, settings: tuple[str, ...]) -> Answer:
        found, rules, given = _asked(workspace, game, key, settings)
        forecast, labels = forecast_of(found, rules, given), outcome_labels(found)
        lines = [
            phrase("rolls.heading", name=found.name, dice=forecast.notation),
            Chances({labels[each]: chance for each, chance in forecast.outcomes.items()}),
        ]
        return Answer(
            {"outcomes": forecast.outcomes}, [*lines, DEPTH] if explodes(found) else lines
        )

    command.help = "help.declared-odds"
    return command


def roll_declared(game: str) -> click.Command:
    @roll_command(*DECLARED)
    def command(
        workspace: Workspace, key: str, settings: tuple[str, ...], seed: int | None
    ) -> Answer:
        found, rules, given = _asked(workspace, game, key, settings)
        throw = throw_of(found, rules, given, seed)
        name = outcome_labels(found)[throw.outcome]
        return Answer(throw, [*_told(throw.notation, throw.dice, throw.total), name])

    command.help = "help.declared-roll"
    return command


def _asked(
    workspace: Workspace, game: str, key: str, settings: Iterable[str]
) -> tuple[DeclaredRoll, dict[str, object], dict[str, int]]:
    """The roll, the rule files that it names, and the inputs that are set."""
    require_game(workspace, game)
    with workspace.needing() as shelf:
        ids = list(shelf.files_of(rolls_of(game)).values())
        if not (ids and key):
            problem = "rolls.which" if ids else "rolls.none"
            raise click.UsageError(workspace.reporter.say(problem, game=game, options=ids))
        with argument(workspace, "ROLL"):
            found = workspace.lookup(rolls_of(game), key).value
        with argument(workspace, "--set"):
            return found, rules_for(shelf, game, found), read_settings(found, settings)


def _told(notation: str, dice: tuple[RolledDie, ...], total: int) -> Iterator[Phrase]:
    if dice:
        yield phrase("dice.faces", faces=[_face(each) for each in dice])
    yield phrase("roller.total", dice=notation, total=total)
    if any(len(each.throws) > EXPLOSION_DEPTH for each in dice):
        yield DEPTH


def _face(die: RolledDie) -> object:
    face = "+".join(map(str, die.throws)) if len(die.throws) > 1 else die.face
    return face if die.kept else phrase("dice.dropped", face=face)


for group, plain, declared in ((roll, roll_dice, roll_declared), (odds, odds_dice, odds_declared)):
    # So that `-1+d6` is notation, and not an option.
    plain.context_settings["ignore_unknown_options"] = True
    group.add_command(plain, "dice")
    group.declared = declared
