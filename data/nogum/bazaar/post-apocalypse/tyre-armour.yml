name: {es: Armadura de neumáticos, en: Tyre Armour}
group: survival
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    adjustment: limited
    for: {es: Absorber golpes contundentes, en: Soaking blunt attacks}
protection:
  full_soak: true
  when: {es: contra golpes contundentes, en: against blunt attacks}
price: {points: 1, keys: 0}
notes:
  es: >-
    Tratas los ataques contundentes como Abs: Total. Del fuego no te protege: cuenta como Abs: Nula.
  en: >-
    Treat blunt attacks as Soak: Full. It is no protection from fire, which counts as Soak: None.
