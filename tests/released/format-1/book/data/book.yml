format: 1
title: {es: La barca, en: The Ferry}
languages: [es, en]
games: [ferry]
tagline: {es: Un río y dos orillas, en: One river and two banks}
notice: {es: Libro de muestra., en: A sample book.}
