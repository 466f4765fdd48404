import pytest

from helpers.catalogues.armoury import armoury
from helpers.commands import edit, write
from helpers.small_bazaar import small_bazaar

TABLE = """\
title: {es: %s, en: %s}
die: 2
columns: [{es: Qué, en: What}]
rows:
  - {roll: 1, cells: ["1"]}
  - {roll: 2, cells: ["2"]%s}
"""
CHAPTER = """\
# NOGUM

[](item:wings), [](case:magpie), [](foe:crow), [a](page:recipes/heist), [b](recipes/heist.md).

{=price wings}, {=spent magpie}.

::items rope wings

::foes crow

::case magpie

::table weather
"""


@pytest.fixture
def bazaar(tmp_path):
    """One of each of NOGUM's main kinds, each named by a page and by another data file."""
    root = small_bazaar(tmp_path / "book")
    data = root / "data/nogum"
    edit(root / "data/book.yml", "format: 1", "format: 2")
    write(data / "tables/weather.yml", TABLE % ("Tiempo", "Skies", ""))
    write(data / "tables/journey.yml", TABLE % ("Viaje", "Journey", ", then: weather"))
    foe = "name: {es: Cuervo, en: Crow}\nsphere: physical\nweapon: baton\n"
    write(data / "foes/crow.yml", foe)
    edit(data / "recipes/heist.yml", "ceiling:", "items: [wings]\ntables: [weather]\nceiling:")
    game = """\
name: {es: NOGUM, en: NOGUM}
contents:
  - {title: {es: Todo, en: All}, pages: [bazaar/wings, recipes/heist]}
handouts: [cases/magpie]
"""
    write(data / "game.yml", game)
    write(data / "synonyms/all.yml", "sections:\n  foes/crow: {es: grajo, en: rook}\n")
    extra = "title: {es: Más, en: More}\nchapters: [bazaar/wings]\nentries: [crow, 'case:magpie']\n"
    write(data / "supplements/extra.yml", extra)
    for lang in ("es", "en"):
        write(root / f"content/{lang}/nogum/index.md", CHAPTER)
    return root


@pytest.fixture
def duel(tmp_path):
    """Declared catalogues, in one language."""
    return armoury(tmp_path / "book")
