name: {es: Siroco (droga de combate), en: Sirocco (combat drug)}
group: gadgets
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Bajo sus efectos, tiras 2d10 y eliges el mejor dado (Optimismo Alto) en todo lo que dependa de
    los reflejos, como esquivar o Atletismo. El bajón posterior te causa 1 de daño mental.
  en: >-
    Under its effect, roll 2d10 and keep the better die (High Optimism) for anything that relies on
    reflexes, such as dodging or Athletics. The comedown deals you 1 mental damage.
