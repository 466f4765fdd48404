name: {es: Ayudante despedido, en: Sacked sidekick}
motive:
  es: Que se sepa quién resolvía de verdad los casos.
  en: To have it known who really solved the cases.
sphere: mental
setting: capes
own_weapon:
  name: {es: "Tu expediente, en voz alta", en: "Your file, read aloud"}
  attack: {damage: 2, bar: mental, soak: will}
notes:
  es: >-
    Ha estudiado a todos los enmascarados de la ciudad. Se cuela en tu comunicador y te va contando
    cuanto sabe de ti. Si le pides consejo en serio, no puede evitar dártelo.
  en: >-
    Has a file on every mask in the city. He breaks into your earpiece and reads you yours. Ask him
    sincerely for advice and he cannot help giving it.
