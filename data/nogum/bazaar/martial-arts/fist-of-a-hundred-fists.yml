name: {es: El puño de los cien puños, en: Fist of a Hundred Fists}
group: techniques
category: weapon
attack:
  reaper: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: >-
    Su Parca no admite tirada de defensa y actúa con retraso: el blanco no cae hasta que acaba el
    turno.
  en: >-
    Its Reaper allows no defence roll and acts late: the target does not drop until the turn is
    over.
