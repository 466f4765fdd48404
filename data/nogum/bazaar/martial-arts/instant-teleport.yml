name: {es: Teletransporte instantáneo, en: Instant Teleport}
group: ki
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Teletransportarte a cualquier distancia, en: Teleporting any distance}
price: {points: 0, keys: 2}
notes:
  es: >-
    Si conoces una firma de energía, puedes aparecer allí donde esté, sin necesidad de ver el lugar.
  en: >-
    If you know an energy signature, you can appear wherever it is, with no need to see the place.
