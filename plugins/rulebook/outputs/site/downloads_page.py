"""The site's own page: the books built with it, saving it for offline use, and licences."""

from urllib.parse import quote

from rulebook.book import document as doc
from rulebook.book.content import DOWNLOADS
from rulebook.book.model import Book
from rulebook.core.wording import Speaker, decimal
from rulebook.outputs.downloads import Download
from rulebook.outputs.site.assets import Assets
from rulebook.outputs.site.licence_notices import Notice
from rulebook.outputs.site.markup import ROOT

FOLDER = DOWNLOADS


def downloads_page(
    book: Book, lang: str, downloads: tuple[Download, ...], assets: Assets
) -> doc.Page:
    say = Speaker(book.words, lang).say
    blocks: list[doc.Block] = [
        doc.Heading(2, (say("offline.title"),), "offline"),
        doc.Paragraph((say("offline.intro"),)),
        doc.Tool("", "offline", {"words": book.words.under("offline", lang)}),
    ]
    names = {game: volume.settings.name for game, volume in book.volumes.items()}
    for game, name in {"": book.settings.title, **names}.items():
        if files := [each for each in downloads if (each.game, each.lang) == (game, lang)]:
            blocks.append(doc.Heading(2, (name.pick(lang),), game or "_book"))
            blocks.append(doc.Cards(tuple(map(_card, files)), "downloads"))
    notices = (_notice(each, assets.folder, say("licences.source")) for each in assets.notices)
    blocks += [
        doc.Heading(2, (say("licences.title"),), "_licences"),
        doc.Paragraph((say("licences.intro"),)),
        doc.Bullets(tuple(notices)),
    ]
    title, summary = say("downloads.title"), say("downloads.summary")
    return doc.Page("", FOLDER, title, tuple(blocks), "tool", summary=summary)


def _notice(notice: Notice, folder: str, source: str) -> doc.Blocks:
    line: list[doc.Inline] = [doc.Link(ROOT + folder + quote(notice.file), (notice.name,))]
    line += [f" · {notice.terms}"] if notice.terms else []
    line += [" · ", doc.Link(notice.source, (source,))] if notice.source else []
    return (doc.Paragraph(tuple(line)),)


def _card(file: Download) -> doc.Card:
    size = decimal(max(file.path.stat().st_size / 1e6, 0.1), file.lang, 1)
    link = doc.Link(f"{ROOT}{FOLDER}/{file.path.name}", (file.title,))
    badge = doc.Badge(f"{file.path.suffix[1:].upper()} · {size} MB")
    lines = doc.one_to_a_line((each,) for each in file.details)
    return doc.Card((link,), (doc.Paragraph(lines, "small"),) if lines else (), (badge,))
