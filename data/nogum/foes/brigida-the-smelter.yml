name: {es: Brígida la Fundidora, en: Brígida the Smelter}
motive:
  es: Vender el bronce y comprar grano para los suyos antes del invierno.
  en: To sell the bronze and buy grain for her people before winter.
setting: dungeon
sphere: physical
own_weapon:
  name: {es: Hacha (con filo), en: Axe (edged)}
  attack: {damage: 2}
notes:
  es: >-
    La jefa de los chatarreros de [](page:adventure). Se encara con quien vaya mejor armado y no
    remata a nadie.
  en: >-
    The scrappers’ leader in [](page:adventure). She squares up to whoever is best armed, and
    finishes nobody off.
