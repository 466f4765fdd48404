"""A book whose chapter has an image in every layout."""

import io

from PIL import Image, ImageDraw

from helpers.commands import run
from helpers.plain_book import plain_book

WORDS = "The tide brings the boats in at dusk, and the harbour master counts each one. " * 5
CREDIT = "Map studio <CC BY 4.0> *&*"
PORT = f"""# Port

![Dusk](dusk.jpg){{ .opener credit="Landscape studio" }}

{WORDS}

## Quays

![Harbour](/map.jpg){{ .left width=45% caption="The *harbour* at low water" credit="{CREDIT}" }}
{WORDS}

{WORDS}

![Sign](sign.svg){{ .right width=120 }}

::: note
{WORDS}
:::

## Hills

![Ridge](dusk.jpg){{ .wide caption="The ridge, seen from [the quays](#quays)" }}

![Plain](/map.jpg)

![Plan](sign.svg)

![Tower](tower.jpg){{ .page credit="{CREDIT}" }}

The end.
"""
NEWS = '# News\n\n![Map](map.jpg){ .left caption="A *new* map" credit="A & <b>" } Out now.'
SIGN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><circle r="20"/></svg>'


def encoded(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def photo(width, height, colour="#246"):
    image = Image.new("RGB", (width, height), colour)
    ImageDraw.Draw(image).ellipse((width / 4, height / 4, width / 2, height / 2), "#fc6")
    return encoded(image, "JPEG")


def built_site(root, files, theme="rulebook", **more):
    plain_book(root, files, mkdocs=f"theme: {theme}", **more)
    result = run("build", "--site-only", root=root)
    assert result.exit_code == 0, result.output
    return result.output


def illustrated_site(root, theme="rulebook"):
    files = {
        "en/duel/port.md": PORT,
        "en/duel/credits.md": "# Credits\n\nBy us.[^1]\n\n[^1]: All of us.",
        "en/duel/dusk.jpg": photo(2100, 900),
        "en/duel/tower.jpg": photo(900, 1300, "#633"),
        "en/duel/sign.svg": SIGN,
        "en/chase/rules.md": '# Rules\n\nSee ![Road](/map.jpg){ credit="Road studio" } here.',
        "map.jpg": photo(1600, 1200, "#364"),
        "news.md": NEWS,
    }
    built_site(root, files, theme)
    return root / "site"
