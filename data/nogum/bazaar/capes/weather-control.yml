name: {es: Control del clima (rayo), en: Weather Control (Lightning)}
group: superpowers
category: weapon
attack:
  reaper: 3
  dodge: hard
  soak: none
price: {points: 2, keys: 2}
notes:
  es: Haces que la tormenta descargue un rayo sobre tu objetivo.
  en: You call lightning down from the storm onto your target.
