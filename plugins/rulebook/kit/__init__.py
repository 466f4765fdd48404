"""What games share, ready made: catalogues, tallies, dice commands, tools and sheets.

The site publishes `static/js/` beside the theme's own scripts, and joins `static/css/` to its
stylesheet. A tool's template reaches those in `templates/` as `kit/NAME.html`.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
