name: {es: Ojo del mentiroso, en: Liar’s eye}
group: artefacts
category: artefact
effects:
  - kind: bonus
    amount: 1
    for: {es: "Empatía, para detectar mentiras", en: "Empathy, for spotting lies"}
price: {points: 1, keys: 0}
notes:
  es: Mejora tu Empatía para detectar mentiras. Como todo bono, se paga con puntos.
  en: It improves your Empathy for spotting lies. Like any bonus, it is paid for in points.
