name: {es: Suero del soldado perfecto, en: Perfect Soldier Serum}
group: cosmic
category: artefact
effects:
  - kind: grid
    levels: 1
    for: {es: Todo el Ámbito Físico, en: The whole Physical Sphere}
price: {points: 0, keys: 5}
notes:
  es: >-
    Tu Ámbito Físico entero sube a nivel 2 de Rejilla, el de un sobrehumano; no es un +4 a las
    tiradas. Esa subida la abre la historia, y el precio se aplica si la compras.
  en: >-
    Your whole Physical Sphere rises to a superhuman Grid level 2; this is not a +4 to rolls. The
    story unlocks the rise, and the price applies if you buy it.
