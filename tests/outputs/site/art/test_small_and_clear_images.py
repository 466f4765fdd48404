"""Icons that float, and images with a transparent ground."""

import pytest
from PIL import Image, ImageDraw

from helpers.art.illustrated_book import WORDS, built_site, encoded, photo
from helpers.chromium import DESKTOP, PHONE
from helpers.mkdocs_site import page

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><circle r="15" {}/></svg>'


def ring(colour, ground=(0, 0, 0, 0), kind="PNG"):
    image = Image.new("RGBA", (600, 400), ground)
    ImageDraw.Draw(image).ellipse((50, 50, 550, 350), outline=colour, width=4)
    return encoded(image, kind)


LINE_ART = {"black.png": ring("black"), "black.gif": ring("#112", kind="GIF")}
LINE_ART["black.svg"] = SVG.format("")
OTHERS = {
    "white.png": ring("white"),
    "gold.png": ring("gold"),
    "opaque.png": ring("black", "white"),
    "white.svg": SVG.format('fill="#fff"'),
    "themed.svg": SVG.format('style="fill: light-dark(#000, #fff)"'),
    "damaged.png": ring("black")[:200],
}


@pytest.fixture(scope="module", params=["rulebook", "{name: material, palette: {scheme: slate}}"])
def root(request, tmp_path_factory, image_cache):
    images = LINE_ART | OTHERS
    icons = f"""# Icons

![Tower](/tower.jpg){{ .right }}
Short.

![Icon](/icon.jpg){{ .left caption="The mark of the guild" }}
{WORDS}"""
    files = images | {"icon.jpg": photo(24, 24), "tower.jpg": photo(300, 1200)}
    files["en/duel/inks.md"] = "\n\n".join(["# Inks", *(f"![{it}](/{it})" for it in images)])
    root = tmp_path_factory.mktemp("clear")
    theme = request.param.replace("material,", "material, font: false,")
    built_site(root, files | {"en/duel/icons.md": icons}, theme)
    return root


def test_only_dark_lines_on_a_clear_ground_count_as_line_art(root):
    assert [it["alt"] for it in page(root, "en/duel/inks/").select(".line-art")] == list(LINE_ART)


def test_line_art_gets_light_paper_on_a_dark_page(root, serve, visit):
    tab = visit(f"{serve(root / 'site').url}en/duel/inks/", color_scheme="dark")
    ground = "it => getComputedStyle(it).backgroundColor.match(/\\d+/g).map(Number)"
    assert min(tab.get_by_alt_text("black.png").evaluate(ground)) > 200
    assert tab.get_by_alt_text("white.png").evaluate(ground) == [0, 0, 0, 0]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_tiny_float_and_a_tall_one_keep_to_a_readable_size(root, serve, visit, device):
    tab = visit(f"{serve(root / 'site').url}en/duel/icons/", device)
    icon, caption, text = (
        tab.locator(f".art-left {it}").bounding_box() for it in ("img", "figcaption", "+ p")
    )
    assert icon["width"] == 24
    assert caption["width"] > caption["height"]
    assert text["y"] == pytest.approx(icon["y"], abs=20)
    assert tab.get_by_alt_text("Tower").bounding_box()["height"] == pytest.approx(600, abs=1)
