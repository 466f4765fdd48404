"""Texts that some template, parser or spreadsheet would take for its own syntax."""

TYPED = [
    "Corte | Golpe",
    "2*FUE + 3*DES",
    "Daño {1d6}",
    "- 2 a Sigilo",
    "<b>x</b>",
    "<script>",
    "{{ 7*7 }}",
    '{: onclick="x()"}',
    '--8<-- "mkdocs.yml"',
    "#panic()",
    "$x$",
    "=1+1",
    "[a](javascript:x)",
    "'=1+1",
    "@ref &amp; \\n // /* `c` _i_",
]
