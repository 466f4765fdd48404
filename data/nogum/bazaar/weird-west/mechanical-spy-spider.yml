name: {es: Araña mecánica espía, en: Mechanical Spy Spider}
group: inventions
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Un pequeño espía que manejas a distancia a través de un cable.
  en: A little spy that you steer from afar through a cable.
