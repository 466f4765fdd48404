name: {es: Inmortalidad cómica, en: Comic Immortality}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: No salir nunca de la historia, en: Never leaving the story}
price: {points: 0, keys: 1}
notes:
  es: >-
    Quedar fuera de combate nunca te saca de la historia: pasas un rato con alas y arpa, y regresas.
    Solo se paga si eres el único que la tiene. Es gratis si la acordáis para todos en la sesión 0,
    como es habitual en el Mundo Animado.
  en: >-
    Being out of the fight never removes you from the story: you spend a while with wings and a
    harp, then return. You pay only if nobody else has it. It is free if agreed for everyone in
    session zero, as is usual in the Animated World.
