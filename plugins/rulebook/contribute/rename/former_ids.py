"""Writes the old id into the renamed file's `former_ids`."""

from rulebook.contribute.rename.data_files import field_places
from rulebook.contribute.rename.renaming import Renaming
from rulebook.core.ids import id_problem
from rulebook.source.files import decode
from rulebook.source.shelf import Shelf
from rulebook.source.yaml.edits import edited
from rulebook.source.yaml.entry_edits import EntryEdits
from rulebook.source.yaml.nodes import ListNode, parse

FIELD = "former_ids"


def former_ids_after(renaming: Renaming) -> tuple[str, ...]:
    """The new id is no longer a former one. A name that was no valid id never had an address."""
    old = [] if id_problem(renaming.old, is_page=True) else [renaming.old]
    every = dict.fromkeys([*renaming.entry.value.former_ids, *old])
    return tuple(each for each in every if each != renaming.new)


def with_former_ids(shelf: Shelf, renaming: Renaming, raw: bytes) -> bytes:
    """One step at a time, so that a list keeps its layout and its comments."""
    wanted, file = former_ids_after(renaming), renaming.entry.file
    present = list(renaming.entry.value.former_ids)
    while tuple(present) != wanted:
        text = decode(raw, file, [])
        tree, editor = parse(text, file), EntryEdits(text, file)
        place = field_places(shelf, renaming.dataset, tree).get((FIELD,))
        index = next((n for n, (_, it) in enumerate(tree.pairs) if it.place == place), None)
        index = next((n for n, (it, _) in enumerate(tree.pairs) if it.text == FIELD), index)
        if index is None:
            return edited(raw, editor.insert(tree, len(tree.pairs), FIELD, wanted))
        if not wanted:
            return edited(raw, editor.remove(tree, index))
        if not isinstance(listed := tree.pairs[index][1], ListNode):
            return edited(raw, editor.replace(tree, index, wanted))
        if wanted[-1] not in present:
            raw = edited(raw, editor.insert(listed, len(present), None, wanted[-1]))
            present.append(wanted[-1])
        else:
            surplus = next(
                n for n, it in enumerate(present) if it not in wanted or it in present[:n]
            )
            raw = edited(raw, editor.remove(listed, surplus))
            del present[surplus]
    return raw
