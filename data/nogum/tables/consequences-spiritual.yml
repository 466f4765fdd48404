title: {es: Consecuencias espirituales, en: Spiritual consequences}
die: 10
columns:
  - {es: "Moderada ({=+combat.wounds.first})", en: "Moderate ({=+combat.wounds.first})"}
  - {es: "Grave ({=+combat.wounds.second})", en: "Severe ({=+combat.wounds.second})"}
rows:
  - roll: 1-2
    cells:
      - {es: "Aura gris: ningún animal se te acerca", en: "Grey aura: no animal will come near you"}
      - es: "Posesión parcial: en cada escena, una de tus acciones la elige el DJ"
        en: "Partial possession: in each scene, the GM picks one of your actions"
  - roll: 3-4
    cells:
      - es: "Mala suerte: una vez por escena, el DJ puede hacer repetir una tirada en tu contra"
        en: "Bad luck: once a scene, the GM may force a reroll against you"
      - es: "Vacío mágico: pagas el doble por usar tus poderes"
        en: "Magical void: using your powers costs twice as much"
  - roll: 5-6
    cells:
      - es: "Sin reflejo: ni las cámaras ni los espejos captan bien tu imagen"
        en: "No reflection: cameras and mirrors fail to catch your image"
      - es: "Hambre: te domina un apetito antinatural"
        en: "Hunger: an unnatural craving grips you"
  - roll: 7-8
    cells:
      - es: "Insomnio: un descanso breve no te repone"
        en: "Insomnia: a short rest does you no good"
      - es: "Sombra ajena: tu sombra va por su cuenta"
        en: "Stranger’s shadow: your shadow goes its own way"
  - roll: 9-10
    cells:
      - es: "Nombre marcado: los seres de otros mundos pueden llamarte"
        en: "Marked name: beings from other worlds can call you"
      - es: "Pacto abierto: le debes un favor a una entidad, y puede cobrárselo"
        en: "Open pact: you owe an entity a favour, and it may collect"
