name: {es: El «Gordo» (lanzabombas), en: The “Fat Boy” (bomb launcher)}
group: scrap
category: weapon
access: 3
attack:
  reaper: 3
  dodge: partial
  soak: none
price: {points: 1, keys: 2}
notes:
  es: >-
    Dispara una bomba nuclear en miniatura. En un área como la de un edificio, todo queda fuera de
    combate y el lugar sigue radiactivo. Si hay pocas bombas, un Ajuste puede rebajar el precio.
  en: >-
    It fires a miniature nuclear bomb. Across a building-sized area, everything is put out of the
    fight and the place stays radioactive. If bombs are hard to come by, an Adjustment can lower the
    price.
