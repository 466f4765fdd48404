"""The symbols of games print with no font to add."""

import shutil

import pdfplumber
import pytest

from helpers.commands import ROOT, edit, run, write
from helpers.pdf_epub_readers import book_of

PLAIN = "⚀⚁⚂⚃⚄⚅ ♠♣♥♦♤♧♡♢ ★☆✦ ←↑→↓↔⇒➜ ☐☑☒ ✓✔✗✘✖ ⚔ ⭐✅❌❎🎲"
FROM_A_PHONE = " ".join(f"{each}\ufe0f" for each in "♥♠⚔➡⬅⬆⬇↗☑✔❤⭐")
SYMBOLS = f"{PLAIN} {FROM_A_PHONE}"
SPOTS = ("Body {}", "**Bold {}**", "*Italic {}*", "## Head {}", "| A |\n|---|\n| {} |", "`{}`")
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="30">{}</svg>'


def letters(path):
    with pdfplumber.open(path) as pdf:
        return [each for page in pdf.pages for each in page.chars]


@pytest.mark.parametrize("has_theme", [False, True])
def test_symbols_print_in_every_style_and_can_be_read_back(tmp_path, has_theme):
    page = "\n\n".join(each.format(SYMBOLS) for each in SPOTS)
    root = book_of(tmp_path, one=f"# One\n\n{page}\n\n![Drawn](drawn.svg)\n")
    text = f'<text y="20" font-family="Arial">Fight first {SYMBOLS}</text>'
    write(root / "content/en/mine/drawn.svg", DRAWING.format(text))
    edit(root / "data/mine/game.yml", "contents:", "handouts: [one]\ncontents:")
    if has_theme:
        shutil.copytree(ROOT / "overrides/print/fonts", root / "overrides/print/fonts")
        fonts = "{body: Source Serif 4, detail: Source Sans 3, heading: Bricolage Grotesque}"
        write(root / "overrides/print/theme.yml", f"fonts: {fonts}\n")
    for command in ("check", "pdf", "handouts"):
        result = run(command, "--strict", root=root)
        assert result.exit_code == 0, result.output
    found = letters(root / "dist/mine-one-en.pdf")
    text = "".join(each["text"] for each in found)
    assert [each for each in PLAIN if text.count(each) < len(SPOTS) + 1] == []
    dice = [each for each in found if each["text"] == "⚄" and "Mono" not in each["fontname"]]
    assert len(dice) == len(SPOTS)
    assert all(each["width"] > 0.8 * each["size"] for each in dice)


def test_a_symbol_that_the_theme_has_stays_in_its_font(tmp_path):
    root = book_of(tmp_path, one="# One\n\nGo → or ♥.\n")
    assert run("pdf", root=root).exit_code == 0
    fonts = [it["fontname"] for it in letters(root / "dist/mine-en.pdf") if it["text"] in "→♥"]
    assert ["Libertinus" in each for each in fonts] == [True, True]
