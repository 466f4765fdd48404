"""All that a game's package may import, besides the kit. docs/develop/api.md describes each name.

A game's engine also runs in the browser, so it imports `rulebook.core` instead.
"""

from rulebook.book.builtin.glossary import glossary_of
from rulebook.book.document import (
    Anchor,
    Badge,
    Block,
    Blocks,
    Break,
    Bullets,
    Card,
    Cards,
    Catalogue,
    Chart,
    Code,
    Dice,
    Emphasis,
    Facts,
    Filter,
    Heading,
    Image,
    Inline,
    Inlines,
    Link,
    Listing,
    Mark,
    Mentions,
    Page,
    Panel,
    Paragraph,
    Ref,
    Row,
    Series,
    Strong,
    Table,
    Tool,
    joined,
    one_to_a_line,
    page_path,
    plain,
    row,
    walk,
)
from rulebook.book.interface.changes import (
    Change,
    Comparison,
    Odds,
    field_changes,
    made_illegal,
    moved_odds,
    paired,
)
from rulebook.book.interface.context import Context
from rulebook.book.interface.forms import Cells, Form, Question, names_in
from rulebook.book.interface.game import Derived, Directive, Figure, Game, Part
from rulebook.book.interface.printing import Printing, Selection
from rulebook.book.workspace import Workspace
from rulebook.core.dice import Span, roll_die
from rulebook.core.findings import (
    FieldPath,
    Finding,
    FindingsError,
    Place,
    Problem,
    RefusalError,
    Repair,
    Severity,
)
from rulebook.core.ids import id_problem, is_id
from rulebook.core.json_values import compact, from_plain, to_plain
from rulebook.core.problems import dead_reference, out_of_range
from rulebook.core.schema import ADDED, Between
from rulebook.core.tally import Currencies, Line
from rulebook.core.text import Text, fold, marked_like, slug, sort_key, strung
from rulebook.core.wording import (
    Phrase,
    decimal,
    percent,
    phrase,
    signed,
    suggestion,
    with_percent_sign,
)
from rulebook.kit.commands import (
    argument,
    format_option,
    number_option,
    print_chances,
    print_json,
    seed_option,
)
from rulebook.kit.dice.tables import table_directive, tables_of
from rulebook.source.entry import Entry
from rulebook.source.scalars import choose, read_between, read_int, read_member, read_span
from rulebook.source.shelf import Dataset, Shelf, UnavailableError
from rulebook.source.yaml.writer import to_yaml

__all__ = [
    "ADDED", "Anchor", "Badge", "Between", "Block", "Blocks", "Break", "Bullets", "Card", "Cards",
    "Catalogue", "Cells", "Change", "Chart", "Code", "Comparison", "Context", "Currencies",
    "Dataset", "Derived", "Dice", "Directive", "Emphasis", "Entry", "Facts", "FieldPath", "Figure",
    "Filter", "Finding", "FindingsError", "Form", "Game", "Heading", "Image", "Inline", "Inlines",
    "Line", "Link", "Listing", "Mark", "Mentions", "Odds", "Page", "Panel", "Paragraph", "Part",
    "Phrase", "Place", "Printing", "Problem", "Question", "Ref", "RefusalError", "Repair", "Row",
    "Selection", "Series", "Severity", "Shelf", "Span", "Strong", "Table", "Text", "Tool",
    "UnavailableError", "Workspace", "argument", "choose", "compact", "dead_reference", "decimal",
    "field_changes", "fold", "format_option", "from_plain", "glossary_of", "id_problem", "is_id",
    "joined", "made_illegal", "marked_like", "moved_odds", "names_in", "number_option",
    "one_to_a_line", "out_of_range", "page_path", "paired", "percent", "phrase", "plain",
    "print_chances", "print_json", "read_between", "read_int", "read_member", "read_span",
    "roll_die", "row", "seed_option", "signed", "slug", "sort_key", "strung", "suggestion",
    "table_directive", "tables_of", "to_plain", "to_yaml", "walk", "with_percent_sign",
]  # fmt: skip
