name: {es: Inmortalidad cómica, en: Comic Immortality}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: No salir nunca de la historia, en: Never leaving the story}
price: {points: 0, keys: 1}
notes:
  es: >-
    Siempre vuelves a la historia, un rato después de caer fuera de combate. No cuesta nada si en la
    sesión 0 se acuerda para todos, lo habitual en el Mundo Animado.
  en: >-
    You always return to the story, a while after being put out of the fight. It costs nothing if
    session zero grants it to everyone, as is usual in the Animated World.
