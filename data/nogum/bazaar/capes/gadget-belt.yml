name: {es: Cinturón de artilugios, en: Gadget Belt}
group: gadgets
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Tener a mano el artilugio justo, en: Having the right gadget to hand}
price: {points: 0, keys: 1}
notes:
  es: >-
    Llevas en él exactamente lo que pide la situación, sea un antídoto, una ganzúa o repelente de
    tiburones. Funciona una vez por sesión.
  en: >-
    It holds just what the situation calls for, be that an antidote, a lockpick or shark repellent.
    It works once per session.
