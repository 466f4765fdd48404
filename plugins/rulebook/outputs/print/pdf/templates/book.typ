// A game's book, from cover to cover.

#import "look.typ": *
#import "covers.typ": back, front
#import "matter.typ": contents, credits, index-pages
#import "pages.typ": chapter-body, chapter-pages, opener

#let (divisions, indexes) = json("body.json")
// A press folds its sheets into fours.
#let signature = 4

#show: base.with(book.title + " · " + book.series)
#show title: it => it.body

#front
#credits
#contents(
  divisions.map(each => (each.title, each.chapters.first().anchor))
    + indexes.slice(0, calc.min(indexes.len(), 1)).map(index => ("", index.anchor)),
  divisions.map(each => each.chapters.len()).sum() > 20,
)

#for division in divisions {
  if press { pagebreak(weak: true, to: "odd") }
  for chapter in division.chapters {
    chapter-pages(chapter, opener(chapter, division.title) + chapter-body(chapter.blocks))
  }
}
#for index in indexes { index-pages(index) }

#if press {
  page([#metadata(none)<first-blank>])
  context for _ in range(calc.rem-euclid(-locate(<first-blank>).page() - 1, signature)) { page[] }
}
#back
