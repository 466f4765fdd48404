name: {es: Escolta juramentada, en: Sworn bodyguard}
motive:
  es: Mantener con vida a un heredero al que no soporta.
  en: To protect an heir whom she cannot stand.
level: 2
sphere: physical
zoom: tactical
weapon: long-blade
armour: shield
notes:
  es: >-
    Se planta en la puerta y nunca persigue a nadie. [Llave de un momento](term:borrowed-key): si el
    heredero echa a correr, pelea pendiente de él, y la igualas para atacar y defenderte.
  en: >-
    Holds the doorway and never gives chase. [Momentary Key](term:borrowed-key): set the heir
    running and she fights with one eye on him, which makes you her equal in attack and defence.
