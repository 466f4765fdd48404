name: {es: Clon de sombras, en: Shadow Clone}
group: techniques
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Desviar ataques hacia un doble, en: Diverting attacks to a double}
price: {points: 0, keys: 2}
notes:
  es: >-
    Haces aparecer un doble tuyo. Siempre que te atacan, hay un 50 % de probabilidades de que el
    golpe se lo lleve él.
  en: >-
    You conjure a double of yourself. Whenever you are attacked, the odds are 50 % that the double
    takes the blow.
