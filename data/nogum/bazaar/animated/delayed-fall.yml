name: {es: La caída diferida, en: The Delayed Fall}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Andar por el aire hasta mirar abajo, en: Walking on air until you look down}
price: {points: 0, keys: 1}
notes:
  es: >-
    La gravedad espera a que bajes la vista. Puedes ir por el aire de un lado a otro de un barranco,
    siempre que nadie te avise.
  en: >-
    Gravity waits for you to glance down. You can stroll over a gorge on thin air, provided nobody
    points it out.
