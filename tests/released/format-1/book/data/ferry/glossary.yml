terms:
  - id: toll
    name: {es: Peaje, en: Toll}
    also: {es: Pasaje, en: Fare}
    section: "1.2"
    meaning: {es: Lo que cuesta cruzar., en: What a crossing costs.}
