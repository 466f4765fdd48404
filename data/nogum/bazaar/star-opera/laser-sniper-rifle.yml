name: {es: Rifle francotirador láser, en: Laser Sniper Rifle}
group: energy-weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: none
  soak: full
price: {points: 0, keys: 1}
notes:
  es: >-
    Nadie esquiva un haz de luz, ni siquiera en este género. A cambio carece de penetración: basta
    humo o un espejo para detenerlo.
  en: >-
    Nobody dodges a beam of light, even in this genre. It has no penetration, though: smoke or a
    mirror is enough to block it.
