name: {es: Escudo de energía, en: Energy Shield}
group: ki
category: defence
effects:
  - kind: permit
    adjustment: limited
    for: {es: Absorber ataques de ki, en: Soaking ki attacks}
protection:
  full_soak: true
  when: {es: contra ataques de ki, en: against ki attacks}
price: {points: 0, keys: 1}
notes:
  es: >-
    Tratas cualquier ataque de ki como Abs: Total, incluso los que no admiten absorción. El daño
    físico rompe el escudo.
  en: >-
    Treat any ki attack as Soak: Full, even one that allows no soak. Physical damage shatters the
    shield.
