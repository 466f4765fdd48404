name: {es: La Ciudad de Neón, en: The City of Neon}
order: 2
summary:
  es: Balas, implantes y programas de asalto para el ciberpunk.
  en: Bullets, implants and attack software for cyberpunk.
groups:
  - {id: firearms, name: {es: Armas de fuego, en: Firearms}}
  - {id: melee, name: {es: Cuerpo a cuerpo de alta tecnología, en: High-tech melee}}
  - {id: gadgets, name: {es: Tecnología y gadgets, en: Technology and gadgets}}
