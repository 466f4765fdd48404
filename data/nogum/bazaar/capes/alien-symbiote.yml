name: {es: Simbionte alienígena, en: Alien Symbiote}
group: cosmic
category: artefact
effects:
  - kind: permit
    for: {es: "Un poder físico, como mínimo", en: At least one physical power}
price: {points: 0, keys: 1}
price_note: {es: como mínimo, en: at least}
notes:
  es: >-
    Te concede poderes físicos, que pagas uno por uno, pero su corrupción te inflige Daño Mental sin
    descanso. Si en vuestra mesa esa corrupción pesa de verdad, puede contar como Limitado.
  en: >-
    It gives you physical powers, paid for one by one, but its corruption deals you Mental Damage
    without let-up. If that corruption really bites at your table, it may count as Limited.
