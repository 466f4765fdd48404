name: {es: Enterrador previsor, en: Far-sighted undertaker}
motive:
  es: Dar salida a una partida de ataúdes que compró a crédito.
  en: To shift a wagonload of coffins bought on credit.
sphere: social
setting: weird-west
own_weapon:
  name: {es: Cizaña y cinta métrica, en: Tall tales and a tape measure}
  attack: {damage: 1, bar: social, dodge: hard, soak: reputation}
notes:
  es: >-
    No va armado. Le cuenta a cada pistolero lo que supuestamente has dicho de él, y luego te toma
    las medidas en plena calle. Se esfuma si dos de sus víctimas comparan versiones.
  en: >-
    Carries no gun. He tells every gunfighter what you supposedly said about them, then measures you
    up in the street. He makes himself scarce if two of his victims compare stories.
