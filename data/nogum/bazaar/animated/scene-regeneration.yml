name: {es: Regeneración de escena, en: Scene Regeneration}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Curar las consecuencias entre escenas, en: Healing consequences between scenes}
price: {points: 0, keys: 1}
notes:
  es: >-
    Con cada cambio de escena reapareces sano e impecable. No solo recuperas la barra, como
    cualquiera que esté a salvo: también se borran tus consecuencias.
  en: >-
    At each change of scene you reappear whole and clean. You do not just get your bar back, as
    anyone does in safety: your consequences go too.
