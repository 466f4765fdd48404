name: {es: Estoque de duelista, en: Duellist's Rapier}
group: edged
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: none
  soak_note: {es: apuntando a los huecos, en: when aiming for gaps}
price: {points: 0, keys: 1}
notes:
  es: >-
    Puedes cambiar su Abs: Total por Abs: Nula en un ataque. Avisa antes de tirar de que buscas un
    hueco, y tira a Difícil (−2).
  en: >-
    You may trade its Soak: Full for Soak: None on an attack. Say before rolling that you are after
    a gap, and roll at Hard (−2).
