name: {es: Elixir de aceite de serpiente, en: Snake Oil Elixir}
group: occultism
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Una sola dosis y una apuesta al 50 %: o te sana o te envenena.
  en: >-
    A single dose and a fifty-fifty gamble: it either heals you or poisons you.
