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
    Una vez por sesión, nombra el objeto que te haga falta: lo llevas encima.
  en: >-
    Once a session, name the object you need: you have it on you.
