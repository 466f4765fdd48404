name: {es: Buggy de arena, en: Dune Buggy}
group: survival
category: vehicle
access: 2
price: {points: 0, keys: 0}
notes:
  es: Vehículo rápido de Rejilla 1, sin blindaje. Vas a tragar mucho polvo.
  en: A fast Grid 1 vehicle with no armour. Expect to swallow a lot of dust.
