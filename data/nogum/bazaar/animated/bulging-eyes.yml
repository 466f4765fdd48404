name: {es: Ojos saltones, en: Bulging Eyes}
group: toon-powers
category: artefact
effects:
  - kind: bonus
    amount: 1
    adjustment: limited
    for: {es: "Alerta, al ver a una chica guapa", en: "Alertness, on seeing a pretty girl"}
price: {points: 1, keys: 0}
notes:
  es: Cuando ves a una chica guapa se te salen los ojos de las órbitas y tienes +1 a Alerta.
  en: At the sight of a pretty girl, your eyes pop out and you have +1 to Alertness.
