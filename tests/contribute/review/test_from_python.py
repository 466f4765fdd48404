"""What a program that calls `difference` gets."""

from helpers.commands import edit, write
from helpers.small_bazaar import BAZAAR
from rulebook.book.workspace import Workspace
from rulebook.contribute.diff.compare import difference


def test_the_details_of_an_item_can_be_put_into_words(repo):
    edit(repo / BAZAAR / "city/baton.yml", "access: 0", "access: 1")
    write(repo / BAZAAR / "city/red.yml", "name: {es: Red}\ncategory: tool\nprice: {}\n")
    workspace = Workspace(repo)
    details = (it for each in difference(workspace, "main").changes for it in each.details)
    said = [workspace.words.say(each, "en") for each in details]
    assert {"access: 0 → 1", "Category: Tool"} <= set(said)
    assert not [each for each in said if "=" in each and "(" in each.partition("=")[0]]
