// A book's own cover.typ may import the plain cover by this name.

#import "covers/plain.typ": back, front
