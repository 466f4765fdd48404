name: {es: Pesadilla, en: Nightmare}
place: {optimism: low, chaos: high}
reading: lower
tn: 6
fumble: 1
critical: 10
mood:
  es: Todo está en tu contra y nada obedece a la lógica.
  en: Everything is against you, and none of it makes sense.
advice:
  es: >-
    Se acierta lo mismo que en Angustia, pero basta un 1 en cualquier dado para pifiar, y de eso no
    se libra ni un maestro. Guárdala para una noche de terror o una escena suelta, y avisa antes a
    la mesa: en campaña agota.
  en: >-
    You succeed as often as on Anguish, but a 1 on either die is a fumble, and not even a master
    escapes that. Save it for a night of horror or a single scene, and warn the table first: over a
    campaign it is exhausting.
