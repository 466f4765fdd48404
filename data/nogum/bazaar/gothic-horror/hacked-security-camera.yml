name: {es: Cámara de seguridad hackeada, en: Hacked Security Camera}
group: resources
category: artefact
access: 0
price: {points: 0, keys: 0}
notes:
  es: >-
    No cuenta como permiso, y por eso es gratis: con Artificio se averigua lo mismo.
  en: >-
    It is not a permit, and so is free: Artifice would tell you as much.
