name: {es: Sable de energía, en: Energy Sword}
group: energy-weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: >-
    Atraviesa por igual cuerpos y acero, y lo único que lo detiene es otro campo de energía. Si
    pifias, te amputas un miembro: una consecuencia grave.
  en: >-
    It slices bodies and steel alike, and nothing but another energy field blocks it. Fumble and you
    sever a limb of your own: a severe consequence.
