name: {es: Amuleto anti-detección, en: Anti-Detection Amulet}
group: protection
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Pasar inadvertido a los magos, en: Going undetected by wizards}
price: {points: 0, keys: 1}
notes:
  es: Te oculta de la detección de cualquier mago.
  en: It hides you from any wizard's detection.
