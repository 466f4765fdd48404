name: {es: Ópera de Estrellas, en: Opera of Stars}
order: 4
summary:
  es: Blásteres, escudos de energía y los poderes del Flujo.
  en: Blasters, energy shields and the powers of the Flow.
groups:
  - {id: energy-weapons, name: {es: Armas de energía, en: Energy weapons}}
  - {id: shields, name: {es: Escudos y trajes, en: Shields and suits}}
  - {id: powers, name: {es: Poderes del Flujo, en: Powers of the Flow}}
