name: {es: Chaleco voltaico, en: Voltaic Vest}
group: inventions
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Daño automático a quien te toca, en: Automatic damage to whoever touches you}
price: {points: 1, keys: 0}
notes:
  es: Quien te toque en combate cuerpo a cuerpo recibe una descarga de Daño 1, sin tirada.
  en: Anyone who touches you in melee gets a Damage 1 shock, with no roll.
