name: {es: Lanzallamas casero, en: Homemade Flamethrower}
group: scrap
category: weapon
access: 1
attack:
  damage: 2
  dodge: partial
  soak: none
price: {points: 1, keys: 1}
notes:
  es: Las llamas cubren un cono. Si pifias, te estalla encima y sufres 2 de daño.
  en: The flames cover a cone. Fumble and it blows up on you for 2 damage.
