name: {es: Pistolero, en: Gunman}
motive:
  es: Acabar un último trabajo sin que se sepa que pierde vista.
  en: To finish one last job before word gets out about his eyes.
sphere: physical
weapon: firearm
notes:
  es: >-
    Espera a cubierto y deja que te acerques, porque de lejos ya no distingue las caras. Antes de
    disparar te llama por tu nombre, a ver quién se vuelve.
  en: >-
    Waits in cover and lets you come to him, as he can no longer tell faces apart at a distance.
    Before firing he calls your name, to see who turns round.
