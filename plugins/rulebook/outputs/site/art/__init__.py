"""The site's images: their sizes, their HTML and their credits."""
