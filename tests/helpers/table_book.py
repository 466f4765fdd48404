"""A book in English with one game, `fen`, that has only prose and tables."""

from helpers.commands import findings, run, write


def table(die, *rolls, more="", title="Trouble", **leads):
    """Row N reads `Event N`, counting from 0, and is on line N + 4. `rN` gives its `then`."""
    rows = "".join(
        f'  - {{roll: "{roll}", cells: [Event {n}], then: [{leads.get(f"r{n}", "")}]}}\n'
        for n, roll in enumerate(rolls)
    )
    return f'die: "{die}"\ncolumns: [What]\nrows:\n{rows}title: {title}\n{more}'


def table_book(root, prose="", theme="rulebook", book_format=2, **tables):
    book = f"format: {book_format}\ntitle: Fen\nlanguages: [en]\ngames: [fen]\n"
    write(root / "data/book.yml", book)
    write(root / "data/fen/game.yml", "name: Fen\n")
    write(root / "data/fen/rules/pike.yml", "dice: 3\nbonus: -1\n")
    write(root / "docs/en/fen/rules.md", f"# Rules\n\n{prose}\n")
    write(root / "mkdocs.yml", f"site_name: Fen\nplugins: [rulebook]\ntheme: {theme}\n")
    for key, text in tables.items():
        write(root / f"data/fen/tables/{key}.yml", text)
    return root


def faults(root):
    return [(each["code"], each["line"]) for each in findings(root)]


def built(root):
    result = run("build", "--site-only", root=root)
    assert result.exit_code == 0, result.output
    return root / "site"
