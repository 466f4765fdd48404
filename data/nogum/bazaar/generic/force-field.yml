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
    Cada carga da absorción fija de 2 contra un golpe, sea cual sea su etiqueta Abs. Solo se paga si
    es recargable.
  en: >-
    Each charge gives fixed soak of 2 against one blow, whatever its Soak tag. You pay only if it
    can be recharged.
