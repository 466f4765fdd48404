name: {es: Clon de sombras, en: Shadow Clone}
group: techniques
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Desviar ataques hacia un doble, en: Diverting attacks to a double}
price: {points: 0, keys: 2}
notes:
  es: La mitad de los ataques contra ti (50 %, al azar) se pierden en un doble.
  en: Half of the attacks on you (50%, at random) are wasted on a double.
