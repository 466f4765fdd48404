name: {es: Realista, en: Realist}
place: {optimism: neutral, chaos: low}
reading: sum
tn: 11
fumble: 2-3
critical: 19-20
mood:
  es: Pesa más la preparación que la suerte.
  en: Preparation counts for more than luck.
advice:
  es: >-
    Al sumar los dados, los extremos casi desaparecen: un buen plan suele salir y una ocurrencia, no.
    Elígela para el género policiaco o el histórico, y para investigaciones largas que una mala
    tirada no debería hundir.
  en: >-
    Adding the dice all but removes the extremes, so a sound plan tends to hold and a whim does not.
    Choose it for police work, for historical games and for long inquiries that one bad roll should
    not sink.
