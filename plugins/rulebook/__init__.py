"""Compile YAML rules and Markdown prose into a checked rulebook. Games import `rulebook.api`.

The browser loads this file with an engine alone, so it imports nothing but the aliases.
"""

import sys

from rulebook.aliases import Aliases

sys.meta_path.append(Aliases())
