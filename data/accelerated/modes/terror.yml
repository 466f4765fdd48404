name: {es: Terror, en: Terror}
order: 4
reading: red
tn: 6
fumble: 1
critical: 10
blocks: 1
mood:
  es: Toda pelea es muy peligrosa. Tiras como en Neutro, pero con un tercio de la vida.
  en: Any fight is very dangerous. You roll as in Neutral, but with a third of the health.
