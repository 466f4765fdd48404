# The closed list (2.3): each Sphere, its broad skills, and their specific skills.
physical:
  name: {es: Físico, en: Physical}
  broad:
    dexterity:
      name: {es: Destreza, en: Dexterity}
      specific:
        athletics: {es: Atletismo, en: Athletics}
        acrobatics: {es: Acrobacia, en: Acrobatics}
        stealth: {es: Sigilo, en: Stealth}
        sleight-of-hand: {es: Juego de manos, en: Sleight of Hand}
    vigour:
      name: {es: Vigor, en: Vigour}
      specific:
        might: {es: Potencia, en: Might}
        fortitude: {es: Entereza, en: Fortitude}
        brawling: {es: Pelea, en: Brawling}
        weapons: {es: Armas, en: Weapons}
mental:
  name: {es: Mental, en: Mental}
  broad:
    erudition:
      name: {es: Erudición, en: Erudition}
      specific:
        sciences: {es: Ciencias, en: Sciences}
        humanities: {es: Humanidades, en: Humanities}
        occultism: {es: Ocultismo, en: Occultism}
        current-affairs: {es: Actualidad, en: Current Affairs}
    wits:
      name: {es: Ingenio, en: Wits}
      specific:
        investigation: {es: Investigación, en: Investigation}
        alertness: {es: Alerta, en: Alertness}
        tactics: {es: Táctica, en: Tactics}
        survival: {es: Supervivencia, en: Survival}
social:
  name: {es: Social, en: Social}
  broad:
    influence:
      name: {es: Influencia, en: Influence}
      specific:
        persuasion: {es: Persuasión, en: Persuasion}
        deception: {es: Engaño, en: Deception}
        empathy: {es: Empatía, en: Empathy}
        seduction: {es: Seducción, en: Seduction}
    hierarchy:
      name: {es: Jerarquía, en: Hierarchy}
      specific:
        leadership: {es: Liderazgo, en: Leadership}
        intimidation: {es: Intimidación, en: Intimidation}
        contacts: {es: Contactos, en: Contacts}
        resources: {es: Recursos, en: Resources}
technical:
  name: {es: Técnico, en: Technical}
  broad:
    artifice:
      name: {es: Artificio, en: Artifice}
      specific:
        mechanics: {es: Mecánica, en: Mechanics}
        electronics: {es: Electrónica, en: Electronics}
        biotech: {es: Biotecnia, en: Biotech}
        crafting: {es: Artesanía, en: Crafting}
    operations:
      name: {es: Operaciones, en: Operations}
      specific:
        driving: {es: Pilotaje, en: Driving}
        flight: {es: Vuelo, en: Flight}
        systems: {es: Sistemas, en: Systems}
        security: {es: Seguridad, en: Security}
arcane:
  name: {es: Arcano, en: Arcane}
  broad:
    gift:
      name: {es: Don, en: Gift}
      specific:
        projection: {es: Proyección, en: Projection}
        alteration: {es: Alteración, en: Alteration}
        divination: {es: Adivinación, en: Divination}
        protection: {es: Protección, en: Protection}
    ritual:
      name: {es: Ritual, en: Ritual}
      specific:
        alchemy: {es: Alquimia, en: Alchemy}
        summoning: {es: Invocación, en: Summoning}
        enchantment: {es: Encantamiento, en: Enchantment}
        bonds: {es: Vínculos, en: Bonds}
