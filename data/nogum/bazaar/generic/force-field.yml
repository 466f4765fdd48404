name: {es: Campo de fuerza, en: Force field}
group: defences
category: defence
access: 3
effects:
  - kind: permit
    for: {es: Absorber lo que no se puede absorber, en: Soaking what cannot be soaked}
protection:
  fixed_soak: 2
  full_soak: true
  when: {es: hasta que se descarga, en: until it is drained}
price: {points: 0, keys: 1}
notes:
  es: >-
    Resta 2 fijos al daño, incluso al que ninguna otra cosa detiene, y con ello se descarga. Si no
    se puede recargar nunca, cuenta como de un solo uso y es gratis.
  en: >-
    It takes a fixed 2 off the damage, even damage that nothing else can stop, and is drained in
    doing so. If it can never be recharged, it counts as single use and is free.
