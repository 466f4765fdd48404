// A game's book, from cover to cover.

#import "look.typ": *
#import "blocks.typ": with-notes
#import "chapters.typ": whole-chapter
#import "covers/arrangement.typ": joined, series-of
#import "covers/sides.typ": back, front
#import "covers/title-page.typ": title-page
#import "credits.typ": credits
#import "matter.typ": contents, index-pages
#import "pages.typ": chapter-pages, opener

#let (divisions, indexes) = json("body.json")
// A press folds its sheets into fours.
#let signature = 4

#show: base.with(joined(book.title, series-of(book)))
#show: with-notes
#show title: it => it.body

#if printer == none { front } else { title-page }
#credits
#contents(
  divisions.map(each => (each.title, each.chapters.first().anchor))
    + indexes.slice(0, calc.min(indexes.len(), 1)).map(index => ("", index.anchor)),
  divisions.map(each => each.chapters.len()).sum() > 20,
  nested: divisions.any(each => each.chapters.any(it => it.depth > 0)),
)

#for division in divisions {
  if press { pagebreak(weak: true, to: "odd") }
  // Each run of chapters starts a page. Above a chapter's title is that of its folder or division.
  let (runs, above) = ((), (division.title,))
  for chapter in division.chapters {
    above = above.slice(0, chapter.depth + 1) + (chapter.title,)
    if not chapter.runs-on { runs.push(()) }
    runs.last().push(chapter + (above: if chapter.runs-on { "" } else { above.at(-2) }))
  }
  set page(columns: column-count)
  set columns(gutter: gutter)
  for run in runs {
    chapter-pages(run, for chapter in run {
      set heading(offset: chapter.depth)
      whole-chapter(chapter + (ends-page: chapter.anchor == run.last().anchor), opener(chapter, chapter.above))
    })
  }
}
#index-pages(indexes)

// A printer's blank pages are added once the pages are counted.
#if printer == none {
  if press {
    page([#metadata(none)<first-blank>])
    context for _ in range(calc.rem-euclid(-locate(<first-blank>).page() - 1, signature)) { page[] }
  }
  back
}
