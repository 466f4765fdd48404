name: {es: Chatarrero del lago, en: Lakebed scrapper}
motive:
  es: Sacar algo de un año sin cosecha, y no morir por ello.
  en: To get something out of a year with no harvest, and not die for it.
setting: dungeon
sphere: physical
own_weapon:
  name: {es: Palanca (sin filo), en: Crowbar (blunt)}
  attack: {damage: 1}
notes:
  es: Un labrador arruinado de [](page:adventure). Suelta la palanca en cuanto la cosa va en serio.
  en: A ruined farmer from [](page:adventure). He drops his crowbar once things turn serious.
