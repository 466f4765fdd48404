"""The YAML tags of mkdocs.yml, as the entries of the setting `yaml.customTags`."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from rulebook.book.mkdocs_config import read_mkdocs_config
from rulebook.source.files import read_text

SETTING = "yaml.customTags"
PYTHON = "tag:yaml.org,2002:python"
# MkDocs's own, and those that Material's manual has its users write.
USUAL_TAGS = (
    "!ENV scalar",
    # To a schema of mkdocs.yml, `!ENV [NAME, default]` is then a text. The first entry counts, and
    # an extension too old to understand it takes the second.
    "!ENV sequence:string",
    "!ENV sequence",
    "!relative scalar",
    f"{PYTHON}/name:material.extensions.emoji.to_svg scalar",
    f"{PYTHON}/name:material.extensions.emoji.twemoji scalar",
    f"{PYTHON}/name:pymdownx.superfences.fence_code_format scalar",
    f"{PYTHON}/object/apply:pymdownx.slugs.slugify mapping",
)
KINDS = {
    yaml.ScalarEvent: "scalar",
    yaml.SequenceStartEvent: "sequence",
    yaml.MappingStartEvent: "mapping",
}


def tags_of(root: Path) -> Iterator[str]:
    """The usual ones, then any other that the book's mkdocs.yml has, or a file that it inherits."""
    yield from USUAL_TAGS
    for file, _ in read_mkdocs_config(root).files:
        for event in yaml.parse(read_text(root / file, file, []), yaml.BaseLoader):
            tag = getattr(event, "tag", None)
            if tag and tag not in yaml.SafeLoader.yaml_constructors:
                yield f"{tag} {KINDS[type(event)]}"
