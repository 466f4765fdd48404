name: {es: Escopeta anudada, en: Knotted Shotgun}
group: joke-shop
category: weapon
access: 1
attack:
  damage: special
  damage_note: {es: "del arma, a quien dispara", en: "the gun's, to the shooter"}
  dodge: none
  soak: none
free: harms-user
price: {points: 0, keys: 0}
notes:
  es: >-
    El tiro sale por la culata: quien aprieta el gatillo sufre el daño de la escopeta.
  en: >-
    It backfires: whoever pulls the trigger suffers the shotgun's damage.
