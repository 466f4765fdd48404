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
    Hasta que un daño físico lo rompa, todo ataque de ki contra ti tiene Abs: Total, diga lo que
    diga su etiqueta.
  en: >-
    Until physical damage breaks it, every ki attack on you has Soak: Full, whatever its tag says.
