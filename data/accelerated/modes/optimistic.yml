name: {es: Optimista, en: Optimistic}
order: 1
reading: higher
tn: 6
fumble: 1
critical: 10
blocks: 3
mood:
  es: La suerte juega en tu equipo. Te quedas con el mejor dado, así que solo pifias con dos unos y cualquier 10 es crítico.
  en: Luck plays for your team. You keep the better die, so only two ones fumble and any 10 is a critical.
