"""The index is stemmed by Snowball's C, and a query by its Python, translated. They must agree."""

import random
import re

import pytest
import Stemmer

from helpers.commands import ROOT
from rulebook.outputs.site.search.stemmer_script import stemmer_script
from rulebook.outputs.site.search.vocabulary import Vocabulary, algorithm_for

STEMS = """async ([script, texts, isWhole]) => {
  const main = document.querySelector("script[src*='js/main.js']").src;
  const { Stemmer } = await import(new URL("search/snowball.js", main));
  const { Lexicon } = await import(new URL("search/lexicon.js", main));
  const made = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const stemmer = new (made.default(Stemmer))();
  const lexicon = new Lexicon(stemmer);
  return texts.map((text) => (isWhole ? lexicon.learn(text) : stemmer.stem(text)));
}"""
AWKWARD = [
    "Ｆｕｌｌ ﬁre, ½ d10+2 — don’t re-roll_it",
    "Pocio\u0301n POCIÓN pingüino Straße İstanbul",
    "ΟΔΥΣΣΕΥΣ боевой योद्धा 剣と盾sword 🎲 \u0301",
]


def test_every_stemmer_agrees_on_words_made_of_its_own_endings(visit):
    page, draw = visit("en/"), random.Random(15)
    for algorithm in Stemmer.algorithms():
        script = stemmer_script(algorithm)
        pieces = re.findall(r'\["([^"\\]+)",', script)
        words = ["".join(draw.choices(pieces, k=draw.randint(1, 5))) for _ in range(600)]
        wanted = Stemmer.Stemmer(algorithm).stemWords(words)
        assert wanted != words
        assert page.evaluate(STEMS, [script, words, False]) == wanted, algorithm


@pytest.mark.parametrize("lang", ["en", "es"])
def test_both_sides_cut_and_stem_the_books_own_text_alike(visit, lang):
    chapters = sorted((ROOT / "content" / lang).rglob("*.md"))
    texts = [*AWKWARD, *(each.read_text("utf-8") for each in chapters)]
    vocabulary = Vocabulary(lang)
    stems = visit("en/").evaluate(STEMS, [stemmer_script(vocabulary.algorithm), texts, True])
    assert stems == [*map(vocabulary.stems, texts)]


@pytest.mark.parametrize(
    ("lang", "algorithm"),
    [
        ("en-GB", "english"),
        ("pt-BR", "portuguese"),
        ("nb", "norwegian"),
        ("ja", None),
        ("xx", None),
    ],
)
def test_a_language_gets_its_own_stemmer_or_none(lang, algorithm):
    assert algorithm_for(lang) == algorithm
