name: {es: Lanza vibratoria, en: Vibro-Lance}
group: energy-weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: Un arma de gente noble, capaz de detener un sable de energía.
  en: A weapon of noble standing, able to parry an energy sword.
