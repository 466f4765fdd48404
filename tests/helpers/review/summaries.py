"""What `rulebook diff` tells a reviewer, as text and as the page that its Markdown makes."""

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from helpers.commands import run

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def said(root, *arguments, lang="en"):
    result = run("diff", *(arguments or ["main"]), root=root, lang=lang)
    assert result.exit_code == 0, result.output
    return result.stdout.replace("\N{NO-BREAK SPACE}", " ")


def rendered(markdown):
    return BeautifulSoup(MARKDOWN.render(markdown), "html.parser")


def summary(root, *revisions, lang="en"):
    return rendered(said(root, *(revisions or ["main"]), "--format", "markdown", lang=lang))


def texts(page, selector):
    return [each.get_text() for each in page.select(selector)]


def unopened(page):
    """The text that shows while every fold is closed."""
    for fold in page.select("details"):
        if not fold.decomposed:
            fold.replace_with(fold.summary.get_text())
    return page.get_text()
