"""A kind of file that contributors add, as a game describes it to `new` and to spreadsheets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rulebook.core.findings import FieldPath
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, Words, phrase
from rulebook.source.shelf import Dataset, Shelf

T = TypeVar("T")
# A value laid flat: what is typed for each of its fields, such as `("attack", "dodge")`.
Cells = Mapping[FieldPath, str]
ID: FieldPath = ("id",)


@dataclass(frozen=True)
class Question:
    """Asks for the field at `path`, in the words of the phrase `ask.GAME.KIND.name`.

    `name` is its flag too; a text has one for each language. `options` gives the ids that the
    field takes, each with its name. `when` looks at the earlier answers.
    """

    name: str
    path: FieldPath
    required: bool = False
    options: Callable[[Shelf, Cells], Mapping[str, Text]] | None = None
    default: Callable[[Shelf], str] = lambda _: ""
    when: Callable[[Cells], bool] = lambda _: True
    has_flag: bool = True


@dataclass(frozen=True)
class Form(Generic[T]):
    """`rulebook new KIND`. The value has a `name`, from which its id is made.

    `folder` names the column that says which folder the file goes in, if the dataset has several.
    `finish` fills in a value's `computed` fields if they are empty. `unsaid` are the fields that
    columns' headers leave out: `Dodge`, not `Attack: dodge`. A `spreadsheet` form is the one that
    `import` and `export --format csv` work on.
    """

    kind: str
    dataset: Dataset[T]
    questions: tuple[Question, ...]
    folder: str = ""
    computed: Callable[[T], tuple[str, ...]] = lambda _: ()
    finish: Callable[[T, Shelf], T] = lambda value, _: value
    unsaid: tuple[str, ...] = ()
    spreadsheet: bool = False

    def asks(self, words: Words, *question: str) -> Phrase:
        """A question's words or, with none, the form's own. Their key may leave out the game."""
        game, key = self.dataset.pattern.partition("/")[0], ".".join([self.kind, *question])
        own = f"ask.{game}.{key}"
        return phrase(own if own in words.texts else f"ask.{key}")

    def file(self, key: str, folder: str) -> str:
        pattern = self.dataset.pattern.replace("*/", f"{folder}/")
        return "data/" + pattern.replace("*", key)


def names_in(dataset: Dataset[Any]) -> Callable[[Shelf, Cells], Mapping[str, Text]]:
    """The options of a field that names an entry of `dataset`."""
    return lambda shelf, _: {key: each.name for key, each in shelf.values(dataset).items()}
