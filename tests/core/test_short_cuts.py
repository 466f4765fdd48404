"""Each quick way gives what the plain way does."""

import codecs
import gc
import random
import re
import unicodedata

from bs4.dammit import UnicodeDammit

from rulebook.book import document as doc
from rulebook.book.garbage_collection import Pause
from rulebook.core.text import fold
from rulebook.source.files import DAMAGE, LEGACY, decoded


def texts(pieces, count=500):
    rng = random.Random(7)
    return ["".join(rng.choices(pieces, k=rng.randint(1, 8))) for _ in range(count)]


def test_utf8_is_read_as_beautiful_soup_reads_it():
    for text in texts(["a", "ñ", "€", "🎲", "\n", " ", "\ufeff", '<?xml encoding="latin-1"?>']):
        for raw in (text.encode(), codecs.BOM_UTF8 + text.encode(), text.encode(LEGACY, "replace")):
            theirs, ours = UnicodeDammit(raw, user_encodings=["utf-8", LEGACY]), decoded(raw)
            assert (ours.text, ours.encoding) == (theirs.unicode_markup, theirs.original_encoding)


def test_a_conflict_is_seven_signs_that_open_a_line():
    pattern = dict(DAMAGE)["merge-conflict"]
    for text in texts(["<<<<<<<", "<", "\n", " ", "a"]):
        expected = re.finditer("(?m)^<{7}(?= |$)", text)
        assert [it.span() for it in pattern.finditer(text)] == [it.span() for it in expected]


def test_folding_drops_every_combining_mark():
    for text in texts("aZ ñÉßﬁ½İ한ǅ\u0301\u0327"):
        letters = unicodedata.normalize("NFKD", text.casefold())
        assert fold(text) == "".join(it for it in letters if not unicodedata.combining(it))


def test_nodes_of_a_kind_come_in_reading_order():
    refs = [doc.Ref("duel", "page", str(n)) for n in range(5)]
    table = doc.Table(doc.row(refs[1]), (doc.row("a", doc.Strong((refs[2],))),))
    card = doc.Card((refs[3],), (doc.Paragraph((refs[4], doc.Badge("b"))),))
    panel = doc.Panel("note", (table, doc.Cards((card,))), (refs[0],))
    assert doc.nodes_of({doc.Ref}, (panel,)) == refs


def test_the_collector_comes_back_after_a_pause():
    pause = Pause()
    try:
        pause.begin()
        assert not gc.isenabled()
        pause.end()
        pause._timer.join()
        assert gc.isenabled()
    finally:
        gc.enable()
