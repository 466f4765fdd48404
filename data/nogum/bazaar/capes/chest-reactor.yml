name: {es: Reactor de pecho, en: Chest Reactor}
group: cosmic
category: tool
price: {points: 0, keys: 0}
notes:
  es: >-
    Da energía sin fin al equipo que lleves, que se compra por separado. El reactor en sí no cambia
    nada en tu ficha.
  en: >-
    It supplies endless power to the gear you carry, which you buy separately. The reactor itself
    changes nothing on your sheet.
