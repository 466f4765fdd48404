name: {es: Revólver «Pacificador» (.45), en: "“Peacemaker” Revolver (.45)"}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: none
  soak: max-1
price: {points: 1, keys: 1}
notes:
  es: Carga 6 balas. Es un arma de fuego, así que un blanco de nivel 1 no puede esquivarlo.
  en: It holds 6 rounds. It is a firearm, so a level 1 target cannot dodge it.
