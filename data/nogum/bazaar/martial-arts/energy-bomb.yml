name: {es: Bomba de energía (bomba de energía prestada), en: Energy Bomb (Borrowed-energy bomb)}
group: ki
category: weapon
attack:
  reaper: 4
  dodge: none
  soak: none
price: {points: 0, keys: 6}
notes:
  es: >-
    Para lanzar esta Parca de Rejilla 4 renuncias a defenderte durante 3 turnos de carga. La mesa
    puede compensarlo con un Ajuste en el precio.
  en: >-
    To launch this Grid 4 Reaper, you give up defending for 3 turns of charging. The table may allow
    for that with an Adjustment to the price.
