from helpers.commands import write
from rulebook.book.assembly import assemble
from rulebook.book.document import Ref, walk
from rulebook.book.workspace import Workspace


def book_linking_to(root, target):
    write(root / "data/book.yml", "format: 1\ntitle: {en: Mine}\nlanguages: [en]\ngames: [mine]\n")
    write(root / "data/mine/game.yml", f'name: Mine\nsummary: "As in [data]({target})."\n')
    write(root / "content/en/mine/more.md", f"# More\n\nAs in [prose]({target}).\n")
    return assemble(Workspace(root))


def test_a_link_into_a_game_that_the_book_leaves_out_is_optional(tmp_path):
    book = book_linking_to(tmp_path, "nogum:section:4")
    nodes = walk(page.blocks for page in book.editions["en"].pages)
    refs = [node for node in nodes if isinstance(node, Ref) and node.game == "nogum"]
    assert book.findings == ()
    assert {ref.children: ref.optional for ref in refs} == {("data",): True, ("prose",): True}


def test_a_link_into_a_misspelt_game_is_dead(tmp_path):
    book = book_linking_to(tmp_path, "nogun:section:4")
    assert [finding.code for finding in book.findings] == ["dead-reference"] * 2
