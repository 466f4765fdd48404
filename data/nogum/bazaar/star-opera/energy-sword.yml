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
    Una pifia te cuesta un miembro, como consecuencia grave. Para parar la hoja hace falta un campo
    de energía.
  en: A fumble costs you a limb, as a severe consequence. Parrying the blade takes an energy field.
