"""Looks things up in an assembled Book."""

from rulebook.book.document import Ref, plain


def page_of(game, book, name, lang="en"):
    return next(it for it in book.editions[lang].pages if (it.game, it.name) == (game, name))


def text_of(game, book, name, lang="en"):
    """A page's words, with one plain space between them."""
    return " ".join(plain(page_of(game, book, name, lang).blocks).split())


def mentions_of(game, book, kind, key):
    """What links to a target, each as `kind:id`."""
    targets = book.editions["en"].links.mentions(Ref(game, kind, key))
    return {f"{each.mark.kind}:{each.mark.id}" for each in targets}
