name: {es: Dr. Tomás Areces, en: Dr Tomás Areces}
concept:
  es: Investigador de lo oculto, para una historia de horror en nuestros días.
  en: An occult investigator, for a horror story set today.
order: 2
mode: terror
skills:
  [erudition, occultism, humanities, wits, investigation, alertness, influence, empathy, deception, dexterity]
signatures:
  - {discipline: occultism, name: {es: Cultos y grimorios, en: Cults and grimoires}}
keys:
  - {discipline: occultism}
  - {discipline: investigation}
blank_keys: 3
gear:
  - {item: pistol, name: {es: Revólver viejo, en: Old revolver}}
notes:
  - es: >-
      Encaja en el modo Terror. Todos los monstruos lo superan en nivel, y su papel es descubrir las
      [Llaves](term:key) que el grupo necesita contra ellos.
    en: >-
      He suits Terror mode. Every monster is above his level, and his job is to discover the
      [Keys](term:key) that the group needs against them.
  - es: >-
      Sus Llaves propias están en Ocultismo e Investigación. Las tres en blanco se definen durante
      la partida.
    en: >-
      His own Keys are in Occultism and Investigation. The three blank ones are defined during play.
  - es: >-
      Es un experto en lo oculto (Cultos y grimorios, +4), pero no hace magia: no tiene nada en
      Arcano.
    en: >-
      He is an expert on the occult (Cults and grimoires, +4) but works no magic, having nothing in
      Arcane.
  - es: La libreta y la linterna son equipo cotidiano y no ocupan hueco.
    en: His notebook and torch are everyday kit, and fill no slot.
