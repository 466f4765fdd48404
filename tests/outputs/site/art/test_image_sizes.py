"""The files that the site makes of each image, read back with Pillow."""

import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms

from helpers.art.illustrated_book import built_site, encoded, photo
from helpers.commands import contents, run
from helpers.mkdocs_site import page
from helpers.plain_book import faults, plain_book

RED, BLUE = (220, 30, 30), (30, 30, 220)
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RNG = random.Random(3)
SHAPES = [(RNG.randint(401, 2300), RNG.randint(1, 300)) for _ in range(5)]
DRAWINGS = {
    'width="2in" height="1in"': (192, 96),
    'width="90" viewBox="0 0 3 2"': (90, 60),
    'height="50px" viewBox="0,0,4,1"': (200, 50),
    'width="100%" viewBox="0 0 2.5 1"': (1000, 400),
    'viewBox="0 0 0 0"': None,
}


def halves(size=(600, 450)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def images():
    turned = Image.Exif()
    turned[0x0112], turned[0x010F] = 6, "A camera"
    clear = halves().convert("RGBA")
    clear.paste((0, 0, 0, 0), (0, 0, 300, 450))
    first, second = (Image.new("RGB", (500, 100), each) for each in (RED, BLUE))
    return {
        "turned.JPG": encoded(halves(), "JPEG", exif=turned, icc_profile=PROFILE),
        "inks.jpg": encoded(halves().convert("CMYK"), "JPEG"),
        "clear.png": encoded(clear, "PNG"),
        "deep.png": encoded(Image.new("I;16", (500, 50), 0x8000), "PNG"),
        "moves.gif": encoded(
            first, "GIF", save_all=True, append_images=[second], duration=[70, 300]
        ),
        "icon.png": encoded(halves((64, 48)), "PNG"),
        "cut.png": encoded(halves(), "PNG")[:200],
        "a b,c#.jpg": photo(500, 300),
        **{f"{w}x{h}.jpg": photo(w, h) for w, h in SHAPES},
        **{f"{n}.svg": f"<svg {each}/>" for n, each in enumerate(DRAWINGS)},
    }


@pytest.fixture(scope="module")
def gallery(tmp_path_factory, image_cache):
    root, files = tmp_path_factory.mktemp("gallery"), images()
    text = "\n\n".join(f"![{it}](</{it.replace('#', '%23')}>)" for it in files)
    return root, built_site(root, {**files, "en/duel/all.md": text})


def tag_of(gallery, name):
    return page(gallery[0], "en/duel/all/").find("img", alt=name)


def sizes_of(gallery, name):
    pairs = (each.split() for each in tag_of(gallery, name)["srcset"].split(", "))
    folder = gallery[0] / "site/en/duel/all"
    return {int(width[:-1]): Image.open(folder / file) for file, width in pairs}


def is_near(pixel, colour):
    return all(abs(a - b) < 12 for a, b in zip(pixel, colour, strict=False))


def test_each_size_is_as_wide_as_it_says_and_none_is_wider_than_the_image(gallery):
    for width, height in SHAPES:
        name = f"{width}x{height}.jpg"
        tag, sizes = tag_of(gallery, name), sizes_of(gallery, name)
        assert (int(tag["width"]), int(tag["height"]), max(sizes)) == (
            width,
            height,
            min(width, 2000),
        )
        for stated, image in sizes.items():
            assert image.width == stated
            assert abs(image.height - stated * height / width) <= 1


def test_the_original_keeps_its_address_and_its_bytes(gallery):
    assert tag_of(gallery, "a b,c#.jpg")["src"] == "../../../a%20b%2Cc%23.jpg"
    assert (gallery[0] / "site/a b,c#.jpg").read_bytes() == photo(500, 300)
    assert list(sizes_of(gallery, "a b,c#.jpg")) == [200, 400, 500]


def test_a_photo_is_turned_upright_and_keeps_its_profile_but_not_its_camera(gallery):
    tag, image = tag_of(gallery, "turned.JPG"), sizes_of(gallery, "turned.JPG")[450]
    assert (tag["width"], tag["height"], image.size) == ("450", "600", (450, 600))
    assert is_near(image.getpixel((225, 50)), RED)
    assert is_near(image.getpixel((225, 550)), BLUE)
    assert (image.info["icc_profile"], dict(image.getexif())) == (PROFILE, {})


def test_inks_deep_greys_and_transparency_keep_their_look(gallery):
    assert is_near(sizes_of(gallery, "inks.jpg")[400].getpixel((20, 20)), RED)
    assert is_near(sizes_of(gallery, "deep.png")[400].getpixel((20, 20)), (128, 128, 128))
    clear = sizes_of(gallery, "clear.png")[400]
    assert [clear.getpixel((x, 20))[3] for x in (20, 380)] == [0, 255]


def test_an_animation_keeps_its_frames_and_their_times(gallery):
    image, frames = sizes_of(gallery, "moves.gif")[200], []
    for number, colour in enumerate((RED, BLUE)):
        image.seek(number)
        frames.append((is_near(image.getpixel((5, 5)), colour), image.info["duration"]))
    assert (frames, image.info["loop"]) == ([(True, 70), (True, 300)], 1)


def test_a_small_image_and_a_drawing_have_only_their_width_and_height(gallery):
    wanted = {"icon.png": (64, 48), **{f"{n}.svg": it for n, it in enumerate(DRAWINGS.values())}}
    for name, size in wanted.items():
        tag = tag_of(gallery, name)
        assert not tag.has_attr("srcset")
        assert (tag.get("width") and (int(tag["width"]), int(tag["height"]))) == size


def test_a_damaged_image_is_reported_and_stops_nothing(gallery):
    assert "all.md:13" in gallery[1]
    assert "`content/cut.png` is damaged" in gallery[1]


def test_a_rebuild_reads_the_cache_and_an_empty_cache_gives_the_same_bytes(tmp_path, monkeypatch):
    def made():
        assert run("build", "--site-only", root=root).exit_code == 0
        return contents(root / "site/assets/sized")

    root = tmp_path / "book"
    built_site(root, {"en/duel/a.md": "![A](a.jpg)", "en/duel/a.jpg": photo(450, 90)})
    first = contents(root / "site/assets/sized")
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path / "cache"))
    assert made() == first
    for each in (tmp_path / "cache").rglob("*.webp"):
        each.write_bytes(b"kept")
    assert made() == dict.fromkeys(first, b"kept")
    (root / "content/en/duel/a.jpg").write_bytes(photo(450, 90, "red"))
    assert made().keys().isdisjoint(first)


@pytest.mark.parametrize("side", [9000, 10_000, 60_000])
def test_a_huge_image_is_known_from_its_header(tmp_path, side):
    small = encoded(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    huge = small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
    book = plain_book(tmp_path, {"en/duel/a.md": "# A\n\n![A](a.png)", "en/duel/a.png": huge})
    assert faults(book) == ["warning huge-image a.md:3"]
