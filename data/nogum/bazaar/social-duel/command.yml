name: {es: La orden de mando (voz de alfa), en: The Command (Alpha Voice)}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: hard
  soak: will
price: {points: 2, keys: 0}
notes:
  es: Se absorbe con Entereza. Cuando el otro va a protestar, ya se ha puesto firme.
  en: It is soaked with Fortitude. By the time they think to object, they are standing to attention.
