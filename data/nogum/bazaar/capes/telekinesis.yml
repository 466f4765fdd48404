name: {es: Telequinesis, en: Telekinesis}
group: superpowers
category: artefact
effects:
  - kind: permit
    for: {es: Mover cosas con la mente, en: Moving things with your mind}
price: {points: 0, keys: 1}
notes:
  es: Manipulas objetos con la mente. Si arrojas uno, es el objeto el que determina el daño.
  en: You handle objects with your mind. If you hurl one, the object determines the damage.
