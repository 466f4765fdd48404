title: {es: "Una tirada, paso a paso", en: "A roll, step by step"}
description:
  es: >-
    Tiras los dos dados y la tarjeta dice qué número lees. Si cae en una de sus bandas, es pifia o
    crítico, y no sumas nada. Si no, sumas tu bono. Si el total no llega a la TN, es un fallo. Si
    llega, es un éxito, que en algunas tarjetas tiene un coste cuando llega por poco.
  en: >-
    Roll both dice, and the card says which number you read. If it is in one of the card’s bands, it
    is a fumble or a critical, and you add nothing. If not, add your bonus. A total below the TN is
    a failure. One that reaches it is a success, which on some cards has a cost if it is narrow.
rows:
  - boxes:
      - text:
          es: Tira el dado rojo y el azul. La tarjeta dice qué número lees.
          en: Roll the red die and the blue. The card says which number you read.
        arrows: [{to: band}]
  - boxes:
      - {id: fumble, text: {es: Pifia, en: Fumble}, look: fumble, width: 2}
      - id: band
        text: {es: "¿Cae en una banda de la tarjeta?", en: "Is it in one of the card’s bands?"}
        width: 4
        arrows:
          - {to: fumble, label: {es: Baja, en: Low}}
          - {to: critical, label: {es: Alta, en: High}}
          - {to: total, label: {es: "No", en: "No"}}
      - {id: critical, text: {es: Crítico, en: Critical}, look: critical, width: 2}
  - boxes:
      - id: total
        text:
          es: "Suma tu bono, de {=+roll.anchor.low} a {=+roll.anchor.high}. ¿Llegas a la TN?"
          en: "Add your bonus, from {=+roll.anchor.low} to {=+roll.anchor.high}. Do you reach the TN?"
        arrows:
          - {to: failure, label: {es: "No", en: "No"}}
          - {to: cost, label: {es: Por poco, en: Only just}}
          - {to: success, label: {es: Sí, en: "Yes"}}
  - boxes:
      - {id: failure, text: {es: Fallo, en: Failure}, look: failure, width: 2}
      - id: cost
        text: {es: "Éxito; con coste en algunas tarjetas", en: "Success; at a cost on some cards"}
        look: cost
        width: 3
      - {id: success, text: {es: Éxito, en: Success}, look: success, width: 2}
