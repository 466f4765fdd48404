name: {es: Capa planeadora, en: Gliding Cape}
group: gadgets
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Planear, en: Gliding}
price: {points: 0, keys: 1}
notes:
  es: Con ella bajas planeando, por muy alta que sea la caída.
  en: It lets you glide down, however long the drop.
