name: {es: Amuleto de protección, en: Protective charm}
group: defences
category: defence
access: 2
effects:
  - kind: permit
    for: {es: Reaccionar ante lo sobrenatural, en: Reacting to the supernatural}
price: {points: 0, keys: 1}
notes:
  es: Te da tirada de defensa contra ataques sobrenaturales.
  en: It gives you a defence roll against supernatural attacks.
