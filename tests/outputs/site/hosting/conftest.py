import pytest

from helpers.commands import run, write
from helpers.mkdocs_site import add_book, configure
from rulebook.outputs.site.pyodide import FILES

MATERIAL = """
  name: material
  font: false
  palette:
    - {scheme: default, primary: rulebook, toggle: {icon: material/weather-night}}
    - {scheme: slate, primary: rulebook, toggle: {icon: material/weather-sunny}}
"""
GEAR = "title: {es: Equipo, en: Gear}\nfields: {bulk: {type: number, default: 1, filter: true}}\n"
ROPE = "name: {es: Cuerda, en: Rope}\nformer_ids: [cord]\n"
LAZY = """# 3. Lazy

Roll [](dice:2d6).

=== "One"

    First.

=== "Two"

    Second.
"""


@pytest.fixture(params=["rulebook", "material"])
def theme(request):
    return request.param


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A small book's site, built once. Each `edition` has its own assets, pages and picture."""
    sites = {}

    def build(theme, edition=1, settings=""):
        if (key := (theme, edition, settings)) not in sites:
            root = add_book(tmp_path_factory.mktemp("book"))
            look = MATERIAL if theme == "material" else "\n  name: rulebook\n"
            plugins = "[{rulebook: {pyodide: python}}]"
            configure(root, settings, f"{look}  custom_dir: overrides", plugins)
            for name in FILES:  # No test here starts Python, so none need save 14 MB of it.
                write(root / "python" / name, name)
            write(root / "overrides/assets/book.css", f":root {{ --edition: {edition}; }}")
            for lang in ("en", "es"):
                write(root / f"docs/{lang}/duel/lazy.md", LAZY)
                write(root / f"docs/{lang}/duel/news.md", f"# 4. Edition {edition}\n")
            write(root / "docs/map.bin", "".join(f"{n:07} " for n in range(150_000)))
            write(root / "data/duel/catalogues/gear.yml", GEAR)
            write(root / "data/duel/gear/rope.yml", ROPE)
            for name in ("_headers", "_redirects", "CNAME", "en/web.config"):
                write(root / "docs" / name, "# For the host\n")
            result = run("build", "--site-only", root=root)
            assert result.exit_code == 0, result.output
            sites[key] = root / "site"
        return sites[key]

    return build
