// The front cover alone, for the EPUB.

#import "look.typ": base, book
#import "covers/sides.typ": front

#base(book.title, front)
