name: {es: Empujón del Flujo, en: Flow Push}
group: powers
category: weapon
attack:
  damage: 1
  dodge: hard
  soak: none
effects:
  - kind: permit
    for: {es: Empujar a distancia, en: Pushing from a distance}
price: {points: 2, keys: 2}
notes:
  es: >-
    Sin tocarlo, lanzas al blanco hacia atrás y lo tiras al suelo; el daño sube a 2 si se estrella
    contra un muro. Requiere un punto en Arcano (el Flujo).
  en: >-
    Without touching the target, you hurl them back and off their feet; the damage rises to 2 if
    they hit a wall. Requires a point in Arcane (the Flow).
