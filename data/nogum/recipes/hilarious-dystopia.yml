number: 19
name: {es: La distopía hilarante, en: The Hilarious Dystopia}
genre:
  es: >-
    Farsa distópica
  en: >-
    Dystopian farce
world:
  es: >-
    El Ordenador gobierna un complejo subterráneo donde cada vecino sospecha del de al lado.
  en: >-
    The Computer runs an underground complex in which everyone suspects the person next door.
card: black-comedy
modules: [secret-rolls, clones]
settings: [generic]
ceiling: {physical: 1, mental: 1, social: 1, technical: 2, arcane: 2}
play:
  - es: >-
      Los jugadores conserváis todos vuestros acuerdos y el derecho a protestar, por mucho que el
      régimen se lo niegue a los personajes.
    en: >-
      As players you keep all your agreements and your right to object, however the regime treats
      characters who try it.
  - es: >-
      Cada uno tiene {=chest.clones} [clones](module:clones), y los gastará de forma ridícula. No
      siempre sabréis por qué: con el caos al máximo, [el DJ tira en oculto](module:secret-rolls) y
      puede mentir.
    en: >-
      You each have {=chest.clones} [clones](module:clones), and will lose them absurdly. You will
      not always know why: with chaos at its maximum, [the GM rolls in secret](module:secret-rolls)
      and may lie.
growth:
  - es: >-
      Gasta tus Llaves en Engaño para acusar a los compañeros, que normalmente podrán tirar para
      defenderse (§4.8). Al Ordenador, de nivel 5, no lo alcanzaréis nunca.
    en: >-
      Spend your Keys on Deception to accuse your colleagues, who will normally get a roll to defend
      themselves (§4.8). You will never catch up with the Computer, at level 5.
example:
  es: >-
    Preguntas si el reactor es seguro. El DJ tira tras la pantalla, sonríe y dice que sí. Tu
    siguiente clon llega a los cinco minutos con una fregona.
  en: >-
    You ask whether the reactor is safe. The GM rolls behind the screen, smiles and says yes. Your
    next clone arrives five minutes later with a mop.
