from itertools import count

import pytest

from helpers.chapter_text import Chapter


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads a text as a chapter of a new book, of format 2 unless told."""
    folder, numbers = tmp_path_factory.mktemp("chapters"), count()
    return lambda text, version=2: Chapter(folder / str(next(numbers)), text, version)
