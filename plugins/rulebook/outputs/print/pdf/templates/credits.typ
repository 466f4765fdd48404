// The page behind the cover: the edition, the licence, and who made the pictures.

#import "look.typ": *
#import "covers/arrangement.typ": joined, series-of

#let edition-lines = {
  let publisher = if book.publisher == "" { "" } else { words.published-by + " " + book.publisher }
  let numbers = book.isbns.pairs().map(((format, number)) => {
    "ISBN " + number + " (" + words.at("isbn." + format) + ")"
  })
  let lines = (joined(book.printing, book.dated), publisher, ..numbers).filter(it => it != "")
  if lines != () { par(lines.join(linebreak())) }
}

// More credits than this would crowd the page, so they follow it in columns.
#let few-credits = 10

#let art-line(entry) = context {
  let places = entry.anchors.map(it => locate(label(it))).dedup(key: it => it.page()).sorted(key: it => it.page())
  let numbers = places.map(it => link(it, str(it.page()))).join(", ")
  let pages = if places.len() > 1 { words.pages } else { words.page }
  par(hanging-indent: 1em, entry.credit + " " + text(fill: muted)[(#pages~#numbers)])
}

#let art-heading = kicker(fill: accent, heading(outlined: false, bookmarked: true, words.art))
#let has-art = book.cover_credit != "" or book.art_credits != ()
#let art-follows = book.art_credits.len() > few-credits

#let art-lines = {
  set par(spacing: 0.7em)
  if book.cover_credit != "" {
    par(hanging-indent: 1em, book.cover_credit + " " + text(fill: muted)[(#lower(words.cover))])
  }
  book.art_credits.map(art-line).join()
}

#let imprint-page = page(footer: none, {
  v(1fr)
  block(width: calc.min(full, 125mm), compact({
    set par(spacing: 1.1em)
    display(size: 1.3em, fill: primary, title(book.title))
    par(joined(series-of(book), book.tagline))
    if book.edition != "" { par(book.edition) }
    edition-lines
    if book.credit + book.notice + book.site != "" {
      block(above: 2.4em, kicker(fill: accent, heading(outlined: false, bookmarked: true, words.credits)))
    }
    if book.credit != "" { par(strong(book.credit)) }
    if book.notice != "" { par(book.notice) }
    if book.site != "" { par(words.site + " " + link(book.site, text(fill: primary, book.site))) }
    if has-art and not art-follows {
      block(sticky: true, above: 2em, art-heading)
      block(below: 2em, art-lines)
    }
    let families = (fonts.body, fonts.detail, fonts.heading).dedup().join(", ")
    par(text(fill: muted, words.colophon + " " + words.typefaces + " " + families + "."))
  }))
})

#let credits = imprint-page + if art-follows {
  page(footer: none, columns: 2, compact({
    place(top, float: true, scope: "parent", clearance: 4mm, art-heading)
    art-lines
  }))
}
