name: {es: Siroco (droga de combate), en: Sirocco (combat drug)}
group: gadgets
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Una dosis cuesta 1 de daño mental, que marcas cuando se pasa el efecto. Hasta entonces lees el
    mejor de 2d10 (Optimismo Alto) en Atletismo, en las esquivas y en toda tirada de reflejos.
  en: >-
    A dose costs 1 mental damage, marked when the effect ends. Until then you read the better of
    2d10 (High Optimism) for Athletics, dodges and any other roll of reflexes.
