name: {es: Amuleto de protección, en: Protective charm}
group: defences
category: defence
access: 2
effects:
  - kind: permit
    for: {es: Reaccionar ante lo sobrenatural, en: Reacting to the supernatural}
price: {points: 0, keys: 1}
notes:
  es: Con él tienes reacción frente a lo sobrenatural; sin él, nadie la tiene.
  en: With it you get a reaction to the supernatural; without it, nobody does.
