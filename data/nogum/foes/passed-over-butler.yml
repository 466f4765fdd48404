name: {es: Mayordomo postergado, en: Passed-over butler}
motive:
  es: Recibir el mordisco que le prometieron de joven.
  en: To receive the bite that he was promised as a young man.
sphere: arcane
setting: gothic-horror
own_weapon:
  name: {es: Frío de panteón, en: Chill of the vault}
  attack: {damage: 1, bar: spiritual}
  spell: true
notes:
  es: >-
    Guarda la cripta de día con la poca magia que ha aprendido escuchando tras las puertas. Empieza
    por recogerte el abrigo. Cambia de bando si descubre que su señora ha convertido a otro.
  en: >-
    Guards the crypt by day, with what little magic he has picked up at keyholes. He begins by
    taking your coat. He changes sides if he learns that his mistress has turned someone else.
