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
      El caos está al máximo y [el DJ tira en oculto](module:secret-rolls), con permiso para mentir.
      Moriréis a menudo y de forma ridícula; para eso tenéis {=chest.clones} [clones](module:clones)
      cada uno.
    en: >-
      Chaos is at its maximum, and [the GM rolls in secret](module:secret-rolls), with leave to lie.
      You will die often and absurdly, which is why you each have {=chest.clones}
      [clones](module:clones).
  - es: >-
      El régimen castiga al disidente, pero solo en la ficción. Los jugadores conserváis todos
      vuestros acuerdos y el derecho a protestar.
    en: >-
      The regime punishes dissent, but only in the fiction. As players you keep all your agreements,
      and your right to object.
growth:
  - es: >-
      Tenéis 1 en Físico, Mental y Social frente al nivel 5 del Ordenador, y la desproporción es
      intencionada. Para acusar en falso, usa Engaño y sus Llaves. Lo normal es que el acusado pueda
      tirar para defenderse (§4.8).
    en: >-
      You have 1 in Physical, Mental and Social against the Computer’s level 5, and the mismatch is
      intended. To accuse someone falsely, use Deception and its Keys. The accused normally gets a
      roll (§4.8).
example:
  es: >-
    Preguntas si el reactor es seguro. El DJ tira tras la pantalla, sonríe y dice que sí. Tu
    siguiente clon llega a los cinco minutos con una fregona.
  en: >-
    You ask whether the reactor is safe. The GM rolls behind the screen, smiles and says yes. Your
    next clone arrives five minutes later with a mop.
