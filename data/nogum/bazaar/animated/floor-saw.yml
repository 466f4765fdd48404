name: {es: Sierra de suelo, en: Floor Saw}
group: joke-shop
category: weapon
access: 0
attack:
  damage: special
  damage_note: {es: según la caída, en: from the fall}
  dodge: hard
  soak: none
effects:
  - kind: permit
    for: {es: Recortar el suelo, en: Cutting out the floor}
price: {points: 2, keys: 2}
notes:
  es: >-
    El blanco sufre una caída, con el daño que corresponda a la altura: 1, 2 o, desde muy arriba, la
    Parca.
  en: >-
    The target suffers a fall, with damage to suit the height: 1, 2 or, from very far up, the
    Reaper.
