name: {es: La mirada (dominación), en: The Gaze (Dominate)}
group: blood-powers
category: weapon
attack:
  damage: 2
  bar: mental
  dodge: none
  soak: mind
effects:
  - kind: permit
    for: {es: Dominar una mente ajena, en: Controlling another's mind}
price: {points: 0, keys: 2}
notes:
  es: >-
    La víctima no puede esquivarla, solo resistirla con la mente. Si llega a sufrir daño, tiene que
    cumplir una orden simple tuya.
  en: >-
    The victim cannot dodge it, only resist with their mind. If they take any damage, they have to
    carry out one simple order from you.
