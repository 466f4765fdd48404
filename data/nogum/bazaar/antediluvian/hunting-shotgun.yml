name: {es: Escopeta de caza, en: Hunting Shotgun}
group: improvised
category: weapon
access: 2
attack:
  damage: 2
  dodge: none
  soak: full
price: {points: 0, keys: 1}
notes:
  es: >-
    Solo sirve de muy cerca, pero un disparo hiere a 2 blancos que estén pegados. Nadie de nivel 1
    la esquiva.
  en: >-
    It works only at very close range, but one shot catches 2 targets standing side by side. Nobody
    at level 1 can dodge it.
