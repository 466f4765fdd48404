"""A kind of file that contributors add, as a game describes it to `new` and to spreadsheets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from rulebook.core.findings import FieldPath
from rulebook.core.schema import ADDED
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, Words, phrase
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset, Shelf
from rulebook.source.yaml.writer import with_bare_texts

T = TypeVar("T")
# A value laid flat: what is typed for each of its fields, such as `("attack", "dodge")`.
Cells = Mapping[FieldPath, str]
ID: FieldPath = ("id",)


@dataclass(frozen=True)
class Question:
    """Asks for the field at `path`, in the words of the phrase `ask.GAME.KIND.name`.

    `name` is its flag too; a text has one for each language. `options` gives the ids that the
    field takes, each with its name. `when` looks at the earlier answers. A `label` stands in
    for the phrase. `check` refuses a well-typed answer, or one item of it that will not do.

    Two kinds of answer are for the form's `implied` to make sense of. `others` are the keys of
    phrases that will do besides the field's own values; such an answer's cell holds the key.
    A question whose `path` is no field has an `answer_type`.
    """

    name: str
    path: FieldPath
    required: bool = False
    options: Callable[[Shelf, Cells], Mapping[str, Text]] | None = None
    default: Callable[[Shelf], str] = lambda _: ""
    when: Callable[[Cells], bool] = lambda _: True
    has_flag: bool = True
    label: Text | Phrase | None = None
    check: Callable[[Any, Shelf], None] = lambda *_: None
    others: tuple[str, ...] = field(default=(), metadata=ADDED)
    answer_type: type | None = field(default=None, metadata=ADDED)


@dataclass(frozen=True)
class Form(Generic[T]):
    """`rulebook new KIND`. The value has a `name`, from which its id is made.

    `folder` names the column that says which folder the file goes in, if the dataset has several.
    `finish` fills in a value's `computed` fields if they are empty. `unsaid` are the fields that
    columns' headers leave out: `Dodge`, not `Attack: dodge`. A `spreadsheet` form is the one that
    `import` and `export --format csv` work on.

    The form of a declared catalogue has its `title`. Its headers and values are then spelt as in
    its files, its folder is optional, and its `rare` columns are exported only where they are used.
    One within a group is named as `might.bonus`.

    `new` works out what its user need not know. `implied` gives the cells that the answers
    amount to. `completed` adds to a value what it needs to pass its checks, and says what it did.
    """

    kind: str
    dataset: Dataset[T]
    questions: tuple[Question, ...]
    folder: str = ""
    computed: Callable[[T], tuple[str, ...]] = lambda _: ()
    finish: Callable[[T, Shelf], T] = lambda value, _: value
    unsaid: tuple[str, ...] = ()
    spreadsheet: bool = False
    title: Text | None = None
    rare: tuple[str, ...] = ()
    implied: Callable[[Cells], Cells] = field(default=lambda cells: cells, metadata=ADDED)
    completed: Callable[[T, Shelf], tuple[T, tuple[Phrase, ...]]] = field(
        default=lambda value, _: (value, ()), metadata=ADDED
    )

    def asks(self, words: Words, *question: str) -> Phrase:
        """A question's words or, with none, the form's own. Their key may leave out the game."""
        if self.title:
            own = (each.label for each in self.questions if (each.name,) == question)
            return phrase("ask.field" if question else "ask.entry", name=next(own, self.title))
        game, key = self.dataset.pattern.partition("/")[0], ".".join([self.kind, *question])
        whole = f"ask.{game}.{key}"
        return phrase(whole if whole in words.texts else f"ask.{key}")

    def file(self, key: str, folder: str) -> str:
        pattern = self.dataset.pattern.replace("**/", "*/" if folder else "")
        pattern = pattern.replace("*/", f"{folder}/")
        return "data/" + pattern.replace("*", key)

    def as_written(self, value: T, shelf: Shelf) -> T:
        """A declared entry's texts are bare in a book of one language."""
        is_bare = self.title and len(shelf.languages) == 1
        written: T = with_bare_texts(value) if is_bare else value
        return written

    def folder_of(self, entry: Entry[T]) -> str:
        """Nothing for an entry that lies in no folder of its own."""
        return (
            ""
            if self.file(entry.id, "").count("/") == entry.file.count("/") and self.title
            else entry.folder
        )


def names_in(dataset: Dataset[Any]) -> Callable[[Shelf, Cells], Mapping[str, Text]]:
    """The options of a field that names an entry of `dataset`."""
    return lambda shelf, _: {key: each.name for key, each in shelf.values(dataset).items()}
