name: {es: Gema de luz, en: Light Gem}
group: protection
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Cegar a los seres de la oscuridad, en: Blinding creatures of the dark}
price: {points: 0, keys: 1}
notes:
  es: Da tanta luz como el sol, y los seres de la oscuridad quedan cegados.
  en: It is as bright as day, and leaves creatures of the dark blinded.
