"""The way into the builder from a case file or a recipe."""

from urllib.parse import urlencode

from rulebook.api import Context, Paragraph, Ref


def builder_link(context: Context, kind: str, key: str) -> Paragraph:
    label = context.say("nogum.builder-page.open")
    link = Ref(context.game, "page", "builder", (label,), query=urlencode({kind: key}))
    return Paragraph((link,), "opens-tool")
