name: {es: Pistola ligera (9 mm), en: Light Pistol (9 mm)}
group: firearms
category: weapon
access: 0
attack:
  damage: 1
  dodge: none
  soak: full
price: {points: 0, keys: 1}
notes:
  es: Un arma corta corriente. Nadie de nivel 1 esquiva sus balas.
  en: An everyday handgun. Nobody at level 1 can dodge its bullets.
