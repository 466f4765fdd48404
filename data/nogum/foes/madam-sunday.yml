name: {es: Doña Domingo, en: Madam Sunday}
motive:
  es: Impedir que llegue el lunes en que su hija se va de la ciudad.
  en: To keep Monday from coming, because that is when her daughter moves away.
level: 4
sphere: arcane
setting: capes
own_weapon:
  name: {es: Modorra, en: Afternoon drowse}
  attack: {damage: 1, bar: mental, dodge: none, soak: will}
  spell: true
notes:
  es: >-
    Tiene la ciudad parada en una sobremesa eterna y adormece a quien lleve prisa.
    [Llave de un momento](term:borrowed-key): el despertador de su hija, mientras suene, te iguala a
    ella para atacar y resistir su magia.
  en: >-
    Holds the city in one endless afternoon, and lulls anyone in a hurry.
    [Momentary Key](term:borrowed-key): while her daughter’s alarm clock rings, you are her equal
    when attacking and when resisting her magic.
