name: {es: Comedia negra, en: Black Comedy}
place: {optimism: neutral, chaos: high}
reading: red
tn: 6
fumble: 1-2
critical: 9-10
cost: 6-7
mood:
  es: Los pequeños líos se amontonan hasta el desastre.
  en: Small mishaps pile up into a disaster.
advice:
  es: >-
    Casi ninguna tirada sale limpia, tengas la ficha que tengas, así que el DJ improvisa más que con
    ninguna otra. Los dados solo ponen el enredo: lo sombrío depende de la ambientación y de jugar
    con vida Letal. Por eso vale igual para una farsa que para el ciberpunk.
  en: >-
    Few rolls come out clean, whatever your sheet says, so the GM improvises more than on any other
    card. The dice supply only the muddle: any grimness is down to the setting and to Lethal health.
    That is why it serves farce and cyberpunk alike.
