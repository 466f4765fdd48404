"""Tables, from pipes and from HTML."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rulebook.book import document as doc

GITHUB = MarkdownIt("commonmark").enable("table")


def cells(rows):
    return [[doc.plain(cell) for cell in row] for row in rows]


CELLS = st.lists(st.sampled_from(["", " ", "a", " b ", "\\|", "*c*", "-", "`d`"]), max_size=4)
ROWS = st.builds(
    lambda left, row, right: left + "|".join(row) + right,
    st.sampled_from(["", "|"]),
    CELLS,
    st.sampled_from(["", "|"]),
)


@given(st.lists(ROWS, max_size=4), st.sampled_from(["|---|--:|", "--|:-:", "| - | - |"]))
def test_a_table_of_format_1_reads_as_in_markdown_it(read, rows, rule):
    text = "\n".join(["| x | y |", rule, *rows])
    theirs = BeautifulSoup(GITHUB.render(text), "html.parser")
    table = read(text, 1).blocks[0]
    assert cells([table.head, *table.rows]) == [
        [cell.text for cell in row(["th", "td"])] for row in theirs("tr")
    ]


@pytest.mark.parametrize("version", [1, 2])
def test_a_cell_too_many_is_reported_unless_it_is_empty(read, version):
    chapter = read("| a | b |\n|---|---|\n| 1 | 2 | Gone |\n| 3 | 4 | |", version)
    assert chapter.faults == ["5:11 extra-cell"]
    assert chapter.findings[0].params["text"] == "Gone"


def test_a_bar_in_code_splits_a_cell_only_in_format_1(read):
    text = "| a | b |\n|---|---|\n| `x|y` | Kept |"
    assert read(text, 1).codes == ["extra-cell"]
    chapter = read(text)
    assert (cells(chapter.blocks[0].rows), chapter.faults) == ([["x|y", "Kept"]], [])


def test_an_empty_header_is_not_drawn(read):
    long = "A long way to say very little at all"
    chapter = read(f"| | | |\n|-|-|-|\n| {long} | {long} | {long} |")
    assert chapter.soup.select("thead, .stacks") == []
    assert chapter.texts("th, td") == [long] * 3


def test_a_phone_may_reflow_a_headless_table_only_if_it_ends_in_prose(read):
    assert read(f"| 1 | Mist | {'Nobody sees far. ' * 6}").soup.select(".flows")
    assert not read("| 1 | Mist | Fog").soup.select(".flows")


def test_a_head_of_two_rows_stays_bold(read):
    text = "<table><tr><th rowspan=2>Level<th colspan=2>Slots<tr><th>1st<th>2nd<tr><td>1<td>2<td>0"
    chapter = read(f"{text}</table>")
    assert chapter.texts("th, strong") == ["Level", "Slots", "1st", "2nd", "1"]


@pytest.mark.parametrize(
    ("text", "head", "rows", "foot"),
    [
        ("| 1 | 2\n| 3 | 4 | 5", ["", "", ""], [["1", "2", ""], ["3", "4", "5"]], []),
        ("| a | b |\n|---|\n| 1 | 2 |", ["a", "b"], [["1", "2"]], []),
        ("|--+--|\n|a|b|\n|--+--|\n|1|2|\n|---|\n|-|-|", ["a", "b"], [["1", "2"], ["-", "-"]], []),
        ("| a | b |\n|-|-|\n| 1 | 2 |\n|===|\n| 3 | 4 |", ["a", "b"], [["1", "2"]], [["3", "4"]]),
    ],
)
def test_the_tables_of_kramdown(read, text, head, rows, foot):
    chapter = read(text)
    [table] = chapter.blocks
    assert (cells([table.head]), cells(table.rows), cells(table.foot)) == ([head], rows, foot)
    assert chapter.faults == []


def test_a_lone_line_after_a_bar_is_set_apart_from_format_2(read):
    assert read("| A remark.").texts(".quote") == ["A remark."]
    assert read("| A remark.", 1).text == "| A remark."


def test_an_html_table_keeps_its_spans_and_its_signs(read):
    text = """<table>
    <tr><th colspan=2>Arms<th>Cost
    <tr>
        <td rowspan="2">*</td><td>*</td><td align="right">{=pace.miles}</td></tr>
    <tr><td>
        -
    </td><td><ul><li>**a**<li>b</ul></td></tr>
    <tfoot><tr><td>All<td>2<td align="right">9</tfoot>
</table>"""
    chapter = read(text)
    [table] = chapter.blocks
    assert cells([table.head, *table.rows, *table.foot]) == [
        ["Arms", "", "Cost"],
        ["*", "*", "24"],
        ["", "-", "• a • b"],
        ["All", "2", "9"],
    ]
    assert table.spans == (doc.Span(0, 0, 1, 2), doc.Span(1, 0, 2, 1))
    assert (table.numeric, chapter.faults) == ((2,), [])
    assert [len(row(["th", "td"])) for row in chapter.soup("tr")] == [2, 3, 2, 3]


SIZES = st.tuples(st.integers(1, 3), st.integers(1, 3))


@given(st.lists(st.lists(SIZES, min_size=1, max_size=3), min_size=1, max_size=4))
def test_any_spans_give_a_full_grid_with_no_overlap_and_no_loss(read, sizes):
    rows = (
        "".join(f"<td rowspan={tall} colspan={wide}>{y}.{x}" for x, (tall, wide) in enumerate(row))
        for y, row in enumerate(sizes)
    )
    [table] = read(f"<table><tr>{'<tr>'.join(rows)}</table>").blocks
    grid = cells([table.head, *table.rows])
    typed = [f"{y}.{x}" for y, row in enumerate(sizes) for x in range(len(row))]
    assert [cell for row in grid for cell in row if cell] == typed
    assert len(set(map(len, grid))) == 1
    covered = [
        (y, x)
        for it in table.spans
        for y in range(it.row, it.row + it.rows)
        for x in range(it.column, it.column + it.columns)
    ]
    assert len(covered) == len(set(covered))
    assert sum(bool(grid[y][x]) for y, x in covered) == len(table.spans)


@pytest.mark.parametrize(
    "text",
    ["<table><tr><td colspan=999999999>a</table>", f"{'|a' * 300}|\n{'|-' * 300}|" + "\n|b" * 300],
    ids=["span", "short-rows"],
)
def test_a_table_of_mostly_unwritten_cells_is_refused(read, text):
    assert read(text).faults == ["3:1 table-too-large"]


def test_a_row_with_dashes_in_some_cells_is_data(read):
    chapter = read("| a | b |\n|---|---|\n| + | --- |\n| | --- |\n| | == |")
    assert chapter.texts("tbody tr > *") == ["+", "---", "", "---", "", "=="]


def test_an_attribute_list_cannot_merge_cells(read):
    assert read('| a | b |\n|---|---|\n| c {: colspan="2"} | |').faults == ["5:8 lost-attribute"]
