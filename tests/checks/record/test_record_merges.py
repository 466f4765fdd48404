"""Branches that add different items merge with plain git, and the record then watches them all."""

import random

import pytest

from helpers.commands import edit, findings, run, write
from helpers.git_repository import commit_all, git
from helpers.tiny_bazaar import BATON_FILE, POTION_FILE

LOCK = "data/translations.lock"
# Beside `potion`, beside one another, first, and after every other file of the book.
IDS = ("city/potion-a", "city/potion-b", "city/potio", "city/a", "moor/zy", "moor/zz")
STARTS = ("no record", "format 1", "format 1 with CRLF", "updates", "compacted")


def translations(root, *options):
    assert run("translations", *options, root=root).exit_code == 0


def begin(root, start):
    if start != "no record":
        translations(root, "--record", *([] if start == "updates" else ["--compact"]))
    if start.startswith("format 1"):
        lock = (root / LOCK).read_bytes().replace(b"format 2", b"format 1")
        (root / LOCK).write_bytes(lock.replace(b"\n", b"\r\n") if "CRLF" in start else lock)
    commit_all(root)


def add_item(root, key):
    file = f"data/nogum/bazaar/{key}.yml"
    name = f"{{es: Cosa {key}, en: Thing {key}}}"
    write(root / file, f"name: {name}\ncategory: tool\nprice: {{points: 0, keys: 0}}\n")
    return file


def reword_on_main(root):
    """In both languages and unrecorded, so that each branch's `--record` finds it different."""
    edit(root / POTION_FILE, "Poción", "Poción fina")
    edit(root / POTION_FILE, "Potion", "Potion fine")
    commit_all(root)


def stale(root):
    found = (each for each in findings(root) if each["code"] != "likely-duplicate")
    return sorted((each["file"], each["code"]) for each in found)


@pytest.mark.parametrize("seed", range(10))
def test_branches_that_add_items_merge_in_either_order(tiny, seed):
    chance = random.Random(seed)
    begin(tiny, STARTS[seed % len(STARTS)])
    first = chance.randrange(len(IDS) - 1)
    added = []
    for branch, key in zip(("one", "two"), IDS[first:], strict=False):
        git(tiny, "switch", "-c", branch)
        added.append(add_item(tiny, key))
        steps = [("--record",), ("--mark", added[-1]), ("--mark", "data")]
        for step in chance.sample(steps, chance.randint(1, 2)):
            translations(tiny, *step)
        git(commit_all(tiny), "switch", "main")
        if chance.random() < 0.7:
            reword_on_main(tiny)
    for order in (("one", "two"), ("two", "one")):
        git(tiny, "switch", "--discard-changes", "--detach", "main")
        for branch in order:
            git(tiny, "merge", "--no-edit", branch)
        assert stale(tiny) == []
        for file in added:
            edit(tiny / file, "Thing", "Object")
        assert stale(tiny) == [(file, "stale-translation") for file in sorted(added)]


def test_marks_in_one_file_both_hold_though_main_has_compacted(tiny):
    edits = {"one": ("Zumba", "Cruje", 18), "two": ("Porra", "Maza", 1)}
    begin(tiny, "updates")
    for branch, (old, new, line) in edits.items():
        git(tiny, "switch", "-c", branch, "main")
        edit(tiny / BATON_FILE, old, new)
        translations(tiny, "--mark", f"{BATON_FILE}:{line}")
        commit_all(tiny)
    git(tiny, "switch", "main")
    git(tiny, "merge", "--no-edit", "one")
    translations(tiny, "--compact")
    git(commit_all(tiny), "merge", "--no-edit", "two")
    assert stale(tiny) == []


def test_a_checkout_with_windows_line_ends_has_the_same_record(tiny, tmp_path_factory):
    begin(tiny, "updates")
    copy = tmp_path_factory.mktemp("windows")
    git(copy, "clone", "--config", "core.autocrlf=true", tiny, ".")
    assert "already up to date" in run("translations", "--record", root=copy).stderr
    edit(copy / POTION_FILE, "Potion", "Draught")
    assert stale(copy) == [(POTION_FILE, "stale-translation")]
