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
    El fuego la ignora (Abs: Nula). Los ataques contundentes pasan a tener Abs: Total.
  en: >-
    Fire ignores it (Soak: None). Blunt attacks become Soak: Full.
