name: {es: Casco con visor táctico, en: Helmet with Tactical Visor}
group: shields
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Apuntar con el visor, en: Aiming with the visor}
price: {points: 1, keys: 0}
notes:
  es: >-
    El visor señala los blancos como una mira automática, y una cobertura ligera no los protege de
    ti.
  en: >-
    The visor picks out targets like an automatic sight, and light cover does not protect them from
    you.
