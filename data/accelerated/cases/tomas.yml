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
      Tomás reconoce cualquier horror por sus huellas, pero carece de magia y todos le superan en
      nivel. Gana las peleas en la biblioteca: averigua qué [Llave](term:key) hace falta y dónde
      está. Sus Llaves en blanco se irán definiendo durante la partida.
    en: >-
      Tomás can name any horror from its tracks, but he has no magic and they all outrank him. He
      wins his fights in the library, by learning which [Key](term:key) is needed and where it lies.
      His blank Keys will take shape in play.
  - es: Lleva siempre libreta y linterna, que no ocupan hueco.
    en: He is never without a notebook and a torch, which take no slot.
