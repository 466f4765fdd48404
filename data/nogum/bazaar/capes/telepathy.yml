name: {es: Telepatía, en: Telepathy}
group: superpowers
category: weapon
attack:
  damage: 1
  bar: mental
  dodge: none
  soak: mind
effects:
  - kind: permit
    for: {es: Leer mentes, en: Reading minds}
price: {points: 0, keys: 2}
notes:
  es: >-
    El ataque, que se absorbe con Entereza, solo hace falta para llegar a lo profundo de una mente.
    Lo superficial lo captas sin tirar.
  en: >-
    The attack, soaked with Fortitude, is needed only to reach deep into a mind. You pick up what is
    on the surface with no roll.
