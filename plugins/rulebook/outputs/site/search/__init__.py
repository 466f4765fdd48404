"""The search index of one language. `js/search/` ranks what it holds."""

from rulebook.outputs.site.search.index import search_files
from rulebook.outputs.site.search.spots import Passage

__all__ = ["Passage", "search_files"]
