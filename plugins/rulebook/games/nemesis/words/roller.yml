nemesis.roller.plan:
  es: "Tiras {pool} y necesitas {actions} {actions|serie|series} de {least} como mínimo."
  en: "You roll {pool}, and need {actions} {actions|set|sets} of at least {least}."
nemesis.roller.lost:
  es: "Se {count|pierde|pierden} {count}d por pasar de {most} dados."
  en: "{count}d {count|is|are} lost to the limit of {most} dice."
nemesis.roller.cancelled:
  es: "{count} {count|dado Experto anula|dados Expertos anulan} −{count}d y {count|se tira como normal|se tiran como normales}."
  en: "{count} Expert {count|die cancels|dice cancel} −{count}d and {count|is|are} rolled as normal."
nemesis.roller.removed:
  es: "El penalizador quita {count}d."
  en: "The penalty removes {count}d."
nemesis.roller.set:
  es: "{set}: tarda {time} {time|unidad|unidades} de tiempo."
  en: "{set}: takes {time} {time|unit|units} of time."
nemesis.roller.reserved:
  es: Solo vale para acciones de la reserva que has tirado.
  en: Only for actions of the pool that you rolled.
nemesis.roller.short: {es: "{set}: no llega al mínimo.", en: "{set}: falls short."}
